// The options of a search for a forced win.

import type { Stone } from "./enums.g.js";
import { describe, GomokuError } from "./errors.js";
import { expectBoolean } from "./settings.js";
import { scratch, wasm, words } from "./wasm.js";

/** What `forcedWin` takes. `defences` and `isLost` take `fours`, `threats` and `budget`. */
export interface SearchOptions {
  /** By default the side to move. It is taken to be that side's turn. */
  stone?: Stone | undefined;
  /** The most fours that a win may have. With threats, this limits only the win that each threat threatens. */
  fours?: number | undefined;
  /**
   * The most threats that a win may have, besides its fours. The default is 0. A threat is a move after
   * which the mover would win by fours if the opponent passed, such as an open three.
   */
  threats?: number | undefined;
  /** With false, the line is the first win that is proved, which takes less of the budget. */
  shortest?: boolean | undefined;
  /**
   * How many positions to look at. Running out throws the code "over_budget". The default lasts about
   * two seconds on a desktop processor, or five without WebAssembly.
   */
  budget?: number | undefined;
}

/** Checks the options, writes them as a GomokuLimits, and gives its address. */
export function limitsOf({ fours, threats = 0, shortest = true, budget }: SearchOptions): number {
  expectWhole("fours", fours, 0);
  expectWhole("threats", threats, 0);
  expectWhole("the budget", budget, 1);
  expectBoolean("shortest", shortest);
  wasm.gomoku_limits_init(scratch.limits);
  // The budget has 64 bits, low half first.
  const positions = Math.min(budget ?? 0, Number.MAX_SAFE_INTEGER);
  const counts = [fours ?? -1, threats].map((count) => Math.min(count, 2 ** 31 - 1));
  words.set([positions >>> 0, positions / 2 ** 32, ...counts, +shortest], scratch.limits >> 2);
  return scratch.limits;
}

function expectWhole(what: string, value: number | undefined, least: number): void {
  if (value === undefined || (value >= least && Math.floor(value) === value)) return;
  throw new GomokuError(
    "argument",
    `${what} is ${describe(value)}, but must be a whole number from ${least}`,
  );
}
