// A GomokuConfig, which the module's memory has room for one of at a time.

import { FOUL_POLICIES, type FoulPolicy, RULES, type Rule } from "./enums.g.js";
import { GomokuError } from "./errors.js";
import { scratch, words } from "./wasm.js";

/** Its fields, but for the foul policy, which only a new game needs, and the codes. */
export interface Fields {
  readonly width: number;
  readonly height: number;
  readonly rule: Rule;
  readonly k: number;
}

export const WALL = 3;

/** Writes a config, and gives its address. Cells are always sent as 0, 1, 2 and `WALL`, whatever the caller's codes. */
export function configOf({ width, height, rule, k }: Fields, onFoul = 0): number {
  const at = scratch.config >> 2;
  words[at] = width;
  words[at + 1] = height;
  words[at + 2] = RULES.indexOf(rule);
  words[at + 3] = k;
  words[at + 4] = onFoul;
  for (let code = 0; code <= WALL; code++) words[at + 5 + code] = code;
  return scratch.config;
}

/** Reads the config that a call wrote to `scratch.list`. */
export function readFields(): Fields {
  const at = scratch.list >> 2;
  return { width: words[at], height: words[at + 1], rule: RULES[words[at + 2]], k: words[at + 3] };
}

/** Refuses a game or an opening whose referee was edited, so that it no longer has the settings of the moves. */
export function expectSameFields(edited: Fields, { width, height, rule, k }: Fields): void {
  if (edited.width === width && edited.height === height && edited.rule === rule && edited.k === k) return;
  const settings = `${width}x${height} under ${rule} with k=${k}`;
  throw new GomokuError(
    "bad_save",
    `the referee's settings were edited, but the moves were played on ${settings}`,
  );
}

/** The foul policy of the same config. */
export function readFoulPolicy(): FoulPolicy {
  return FOUL_POLICIES[words[(scratch.list >> 2) + 4]];
}
