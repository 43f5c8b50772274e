// Generated from the Rust enums by `make generate`.

/** A stone, and the side that plays it. Black starts. */
export type Stone =
  | "black"
  | "white";

export const STONES: readonly Stone[] = Object.freeze([
  "black",
  "white",
]);

export const STONE_NUMBERS: readonly number[] = [66, 87];

/** Which runs win and which moves are fouls. */
export type Rule =
  | "freestyle"
  | "standard"
  | "renju"
  | "caro"
  | "caro6"
  | "omok"
  | "caro_open";

export const RULES: readonly Rule[] = Object.freeze([
  "freestyle",
  "standard",
  "renju",
  "caro",
  "caro6",
  "omok",
  "caro_open",
]);

/** What a game does with a forbidden move. */
export type FoulPolicy =
  | "lose"
  | "refuse";

export const FOUL_POLICIES: readonly FoulPolicy[] = Object.freeze([
  "lose",
  "refuse",
]);

/** Why a game ended. */
export type Reason =
  | "row"
  | "overline"
  | "double_four"
  | "double_three"
  | "board_full"
  | "two_passes";

export const REASONS: readonly Reason[] = Object.freeze([
  "row",
  "overline",
  "double_four",
  "double_three",
  "board_full",
  "two_passes",
]);

/** A rotation or reflection of the board. No rule can tell a position from its image. */
export type Symmetry =
  | "identity"
  | "flip_x"
  | "flip_y"
  | "rotate_180"
  | "transpose"
  | "rotate_90"
  | "rotate_270"
  | "anti_transpose";

export const SYMMETRIES: readonly Symmetry[] = Object.freeze([
  "identity",
  "flip_x",
  "flip_y",
  "rotate_180",
  "transpose",
  "rotate_90",
  "rotate_270",
  "anti_transpose",
]);

/** The state of a board in one byte. */
export type Verdict =
  | "ongoing"
  | "black"
  | "white"
  | "draw"
  | "both_won";

export const VERDICTS: readonly Verdict[] = Object.freeze([
  "ongoing",
  "black",
  "white",
  "draw",
  "both_won",
]);

/** What a stone makes along one line. */
export type ThreatKind =
  | "win"
  | "overline"
  | "blocked"
  | "straight_four"
  | "four"
  | "three";

export const THREAT_KINDS: readonly ThreatKind[] = Object.freeze([
  "win",
  "overline",
  "blocked",
  "straight_four",
  "four",
  "three",
]);

/** How the first stones are placed, and the colours shared out. */
export type OpeningRule =
  | "pro"
  | "long_pro"
  | "swap1"
  | "swap"
  | "swap2"
  | "rif"
  | "yamaguchi"
  | "soosyrv8"
  | "tarannikov"
  | "taraguchi10";

export const OPENING_RULES: readonly OpeningRule[] = Object.freeze([
  "pro",
  "long_pro",
  "swap1",
  "swap",
  "swap2",
  "rif",
  "yamaguchi",
  "soosyrv8",
  "tarannikov",
  "taraguchi10",
]);

/** What a player can do in an opening. */
export type OpeningAction =
  | "play"
  | "choose"
  | "declare"
  | "offer"
  | "pick";

export const OPENING_ACTIONS: readonly OpeningAction[] = Object.freeze([
  "play",
  "choose",
  "declare",
  "offer",
  "pick",
]);

/** The way that a line runs, towards higher indices. Row 0 is the top. */
export type Direction =
  | "across"
  | "down"
  | "down_right"
  | "down_left";

export const DIRECTIONS: readonly Direction[] = Object.freeze([
  "across",
  "down",
  "down_right",
  "down_left",
]);

/** What a stone makes along one line, by how few more would win. The weakest is first. */
export const Shape = Object.freeze({
  /** No stones can make a win here, or the cell is the opponent's or a wall. */
  Dead: 0,
  /** Four or more further stones would win. */
  One: 1,
  /** Three further stones would win. */
  ClosedTwo: 2,
  /** Three further stones would win, and two would make a straight four. */
  Two: 3,
  /** Two further stones would win. */
  ClosedThree: 4,
  /** Two further stones would win, and one would make a straight four. */
  Three: 5,
  /** One further stone would win. */
  Four: 6,
  /** Two fours on one line. */
  DoubleFour: 7,
  /** Four in a row that win at either end, even after the opponent takes the other. */
  StraightFour: 8,
  /** A winning run. */
  Win: 9,
} as const);

export type Shape = (typeof Shape)[keyof typeof Shape];

/** Why a call was refused. */
export type LibraryError =
  | "null"
  | "size"
  | "rule"
  | "k"
  | "foul_policy"
  | "equal_codes"
  | "code_range"
  | "reserved"
  | "stone"
  | "symmetry"
  | "length"
  | "capacity"
  | "off_board"
  | "cell_name"
  | "empty_cell"
  | "occupied"
  | "unknown_cell"
  | "both_won"
  | "unknown_turn"
  | "game_over"
  | "nothing_to_undo"
  | "overline"
  | "double_four"
  | "double_three"
  | "over_budget"
  | "out_of_memory"
  | "internal"
  | "bad_save"
  | "newer_save"
  | "view"
  | "text"
  | "opening_rule"
  | "opening_size"
  | "wrong_action"
  | "out_of_zone"
  | "offer_count"
  | "offer_clash"
  | "not_offered"
  | "player"
  | "wall";

export const LIBRARY_ERRORS: readonly LibraryError[] = Object.freeze([
  "null",
  "size",
  "rule",
  "k",
  "foul_policy",
  "equal_codes",
  "code_range",
  "reserved",
  "stone",
  "symmetry",
  "length",
  "capacity",
  "off_board",
  "cell_name",
  "empty_cell",
  "occupied",
  "unknown_cell",
  "both_won",
  "unknown_turn",
  "game_over",
  "nothing_to_undo",
  "overline",
  "double_four",
  "double_three",
  "over_budget",
  "out_of_memory",
  "internal",
  "bad_save",
  "newer_save",
  "view",
  "text",
  "opening_rule",
  "opening_size",
  "wrong_action",
  "out_of_zone",
  "offer_count",
  "offer_clash",
  "not_offered",
  "player",
  "wall",
]);

/** Whether a rule forbids some moves to a side. */
export const mayFoul = (rule: Rule, isBlack: boolean): boolean => (isBlack ? rule === "renju" || rule === "omok" : rule === "omok");
