// The options of a search for a forced win.

import type { Stone } from "./enums.g.js";
import { describe, GomokuError } from "./errors.js";

/** What `forcedWin` takes. `defences` takes the same but for the stone. */
export interface SearchOptions {
  /** By default the side to move. It is taken to be that side's turn. */
  stone?: Stone | undefined;
  /** The most fours that a win may have. */
  fours?: number | undefined;
  /**
   * How many positions to look at. Running out throws the code "over_budget", unless a win is proved by
   * then: the line is then the shortest so far.
   */
  budget?: number | undefined;
}

/** The C ABI's numbers: the fours, and then the budget, which the build splits in two, low half first. */
export function toLimits(fours: number, budget: number | undefined): [number, number, number] {
  const isWhole = (value: number, least: number) => value >= least && Math.floor(value) === value;
  if (!isWhole(fours, 0)) {
    throw new GomokuError("argument", `fours is ${describe(fours)}, but must be a whole number from 0`);
  }
  if (budget !== undefined && !isWhole(budget, 1)) {
    throw new GomokuError("argument", `the budget is ${describe(budget)}, but must be a whole number from 1`);
  }
  const positions = Math.min(budget ?? 0, Number.MAX_SAFE_INTEGER);
  return [Math.min(fours, 2 ** 32 - 1), positions >>> 0, positions / 2 ** 32];
}
