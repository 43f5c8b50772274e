// What every entry exports.

export type { Board } from "./board.js";
export type { Cell } from "./cell.js";
export type {
  Direction,
  FoulPolicy,
  OpeningAction,
  OpeningRule,
  Reason,
  Rule,
  Stone,
  Symmetry,
  ThreatKind,
  Verdict,
} from "./enums.g.js";
export { OPENING_RULES, RULES, Shape } from "./enums.g.js";
export { type ErrorCode, GomokuError } from "./errors.js";
export type { Explanation, Threat } from "./explanation.js";
export { type Attempt, Game, type Tally } from "./game.js";
export { Opening, openingName } from "./opening.js";
export type { Outcome } from "./outcome.js";
export type { SvgOptions } from "./picture.js";
export { Referee } from "./referee.js";
export type { SearchOptions } from "./search.js";
export type { AxisOrder, GameOptions, RefereeOptions } from "./settings.js";
