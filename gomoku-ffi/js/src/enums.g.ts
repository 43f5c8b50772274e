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

/** The state of a board in one byte, numbered alike in every language. */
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
  | "player";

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
]);

/** For each side, the rules that forbid some moves to it. */
export const RULES_WITH_FOULS = { black: ["renju", "omok"], white: ["omok"] };
