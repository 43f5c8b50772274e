// A caller's options, checked once.

import { Config, type Fields, readFields } from "./config.js";
import { FOUL_POLICIES, type FoulPolicy, RULES, RULES_WITH_FOULS, type Rule, type Stone } from "./enums.g.js";
import { describe, type ErrorCode, GomokuError, placeOf } from "./errors.js";
import { check, expectAttached, scratch, wasm } from "./wasm.js";

/** How nested arrays are indexed: "yx" for `board[y][x]`, and "xy" for `board[x][y]`. */
export type AxisOrder = "yx" | "xy";

export interface RefereeOptions<Code = unknown> {
  /** The side of a square board. By default 15. */
  size?: number | undefined;
  /** With `height`, in place of `size`. */
  width?: number | undefined;
  height?: number | undefined;
  /** By default "freestyle". */
  rule?: Rule | undefined;
  /** The run that wins. By default 5. */
  k?: number | undefined;
  /** What your board holds for empty, black and white: any three values. By default 0, 1 and 2. */
  codes?: readonly Code[] | undefined;
  /** How your board is indexed, if it is nested arrays. */
  order?: AxisOrder | undefined;
}

export interface GameOptions<Code = number> extends RefereeOptions<Code> {
  /** By default "refuse" under omok, and otherwise "lose". */
  onFoul?: FoulPolicy | undefined;
}

export const REFEREE_OPTIONS = ["size", "width", "height", "rule", "k", "codes", "order"];
export const GAME_OPTIONS = [...REFEREE_OPTIONS, "onFoul"];

export interface Codes {
  readonly empty: unknown;
  readonly black: unknown;
  readonly white: unknown;
}

export const listCodes = ({ empty, black, white }: Codes): unknown[] => [empty, black, white];

export interface Settings extends Fields {
  /** Whether the rule forbids some moves to each side. */
  readonly mayFoul: Readonly<Record<Stone, boolean>>;
  readonly codes: Codes;
  readonly order: AxisOrder | undefined;
  /** For cells that are sent as 0, 1 and 2. */
  readonly config: Config;
}

/** A misspelt option would otherwise be ignored. */
export function expectOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new GomokuError("argument", `the options must be an object, not ${describe(options)}`);
  }
  for (const name of Object.keys(options)) placeOf(known, name, "an option", "argument");
}

export function toSettings(options: GameOptions<unknown>): Settings {
  expectAttached();
  const [width, height] = toSides(options);
  const { rule = "freestyle", k = 5, onFoul } = options;
  const ruleNumber = placeOf(RULES, rule, "rule", "rule");
  check(wasm.gomoku_config_init(scratch.list, width, height, ruleNumber), `${width}x${height}`);
  const defaults = readFields();
  const fields = {
    ...defaults,
    k: toCount(k, "k", "k"),
    onFoul: onFoul === undefined ? defaults.onFoul : placeOf(FOUL_POLICIES, onFoul, "onFoul", "foul_policy"),
  };
  const settings = withBoardOptions(fields, options);
  check(wasm.gomoku_config_validate(settings.config.address()), `k is ${k}`);
  return settings;
}

export function withBoardOptions(fields: Fields, { codes, order }: RefereeOptions): Settings {
  if (order !== undefined) placeOf(["yx", "xy"], order, "order", "argument");
  const { width, height, rule, k, onFoul } = fields;
  const mayFoul = {
    black: RULES_WITH_FOULS.black.includes(RULES[rule]),
    white: RULES_WITH_FOULS.white.includes(RULES[rule]),
  };
  return {
    width,
    height,
    rule,
    k,
    onFoul,
    mayFoul,
    codes: toCodes(codes),
    order,
    config: new Config(fields),
  };
}

function toSides({ size, width, height }: RefereeOptions): [number, number] {
  if (width === undefined && height === undefined) {
    const side = toCount(size === undefined ? 15 : size, "size", "size");
    return [side, side];
  }
  if (size !== undefined || width === undefined || height === undefined) {
    throw new GomokuError("size", "give either size, or both width and height");
  }
  return [toCount(width, "width", "size"), toCount(height, "height", "size")];
}

/** WebAssembly would turn any value into some 32-bit number without a word. */
export function toCount(value: unknown, what: string, code: ErrorCode): number {
  if (isIndex(value)) return value;
  throw new GomokuError(code, `${what} is ${describe(value)}, but must be a whole number from 0`);
}

export function isIndex(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

export function toCodes(given: readonly unknown[] = [0, 1, 2]): Codes {
  if (!Array.isArray(given) || given.length !== 3 || given.some(Number.isNaN)) {
    throw new GomokuError("argument", "codes must be [empty, black, white], and none can be NaN");
  }
  if (new Set(given).size !== 3) {
    throw new GomokuError("equal_codes", "the codes for empty, black and white must all differ");
  }
  return { empty: given[0], black: given[1], white: given[2] };
}

/** Checks the arguments of a `restore`, and gives the text without the white space around it. */
export function toSavedText(text: unknown, options: unknown): string {
  expectOptions(options, ["codes", "order"]);
  expectAttached();
  // The library trims too, but `writeText` would first turn a byte order mark into a question mark.
  if (typeof text === "string") return text.trim();
  throw new GomokuError("argument", `the saved text must be a string, not ${describe(text)}`);
}
