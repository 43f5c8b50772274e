// The C ABI as WebAssembly exports it, and the memory through which we talk to it.

import { LIBRARY_ERRORS, type LibraryError } from "./enums.g.js";
import { GomokuError } from "./errors.js";

/** The functions that the module keeps, of gomoku.h and of src/javascript.rs. The build reads this list. */
type FunctionName =
  | "gomoku_cell_name"
  | "gomoku_check_move_u8"
  | "gomoku_config_init"
  | "gomoku_config_validate"
  | "gomoku_error_message"
  | "gomoku_explain_u8"
  | "gomoku_fouls_u8"
  | "gomoku_game_canonical_key"
  | "gomoku_game_clone"
  | "gomoku_game_config"
  | "gomoku_game_defences"
  | "gomoku_game_is_lost"
  | "gomoku_game_explain"
  | "gomoku_game_forced_win"
  | "gomoku_game_fouls"
  | "gomoku_game_free"
  | "gomoku_game_key"
  | "gomoku_game_legal_mask"
  | "gomoku_game_legal_moves"
  | "gomoku_game_load_u8"
  | "gomoku_game_moves"
  | "gomoku_game_nearby_moves"
  | "gomoku_game_new"
  | "gomoku_game_outcome"
  | "gomoku_game_pass_turn"
  | "gomoku_game_planes"
  | "gomoku_game_play"
  | "gomoku_game_reset"
  | "gomoku_game_restore"
  | "gomoku_game_rollout"
  | "gomoku_game_save"
  | "gomoku_game_shapes"
  | "gomoku_game_shapes_at"
  | "gomoku_game_start"
  | "gomoku_game_stone_at"
  | "gomoku_game_svg"
  | "gomoku_game_svg_without_fouls"
  | "gomoku_game_text"
  | "gomoku_game_to_cells_u8"
  | "gomoku_game_transformed"
  | "gomoku_game_turn"
  | "gomoku_game_undo"
  | "gomoku_game_winning_moves"
  | "gomoku_judge_u8"
  | "gomoku_limits_init"
  | "gomoku_nearby_moves_u8"
  | "gomoku_opening_actions"
  | "gomoku_opening_allowed_cells"
  | "gomoku_opening_choose"
  | "gomoku_opening_config"
  | "gomoku_opening_declare"
  | "gomoku_opening_default_rule"
  | "gomoku_opening_free"
  | "gomoku_opening_game"
  | "gomoku_opening_moves"
  | "gomoku_opening_name"
  | "gomoku_opening_new"
  | "gomoku_opening_offer"
  | "gomoku_opening_offer_count"
  | "gomoku_opening_offers"
  | "gomoku_opening_pick"
  | "gomoku_opening_play"
  | "gomoku_opening_player"
  | "gomoku_opening_restore"
  | "gomoku_opening_rule"
  | "gomoku_opening_save"
  | "gomoku_opening_stone_of"
  | "gomoku_opening_text"
  | "gomoku_opening_undo"
  | "gomoku_parse_cell"
  | "gomoku_shapes_at_u8"
  | "gomoku_shapes_of_lines"
  | "gomoku_shapes_u8"
  | "gomoku_transform_move"
  | "gomoku_winning_moves_u8";

type Exports = Record<FunctionName, (...numbers: number[]) => number> & {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
};

/** The status of a move after which the game goes on. */
export const ONGOING = 0;

const PAGE = 1 << 16;
/** The longest list is a game's moves: two for each of 32x32 cells. */
export const LIST_CAPACITY = 2048;
/** The longest text explains four overlines across a board of 1,024 cells a side: under 29,000 bytes. */
const TEXT_CAPACITY = 1 << 15;
/** No name or saved game is as long, so longer text may be cut here and is still refused. */
const LONGEST_INPUT = PAGE - 1;

export let wasm: Exports;

/** Views of the module's memory. They are renewed whenever it may have grown. */
export let bytes: Uint8Array;
export let words: Int32Array;

/** The addresses of our own page of that memory. Any call may overwrite them. */
export const scratch = { config: 0, limits: 0, outcome: 0, result: 0, list: 0, text: 0 };

let buffer = { address: 0, size: 0 };

export function attach(exports: object): void {
  if (!("gomoku_game_play" in exports)) {
    throw new GomokuError("argument", "the module is not this package's gomoku.wasm");
  }
  wasm = exports as Exports;
  const page = grow(PAGE);
  scratch.config = page;
  scratch.outcome = page + 64;
  scratch.result = page + 96;
  scratch.limits = page + 128;
  scratch.list = page + 192;
  scratch.text = scratch.list + 4 * LIST_CAPACITY;
}

export function expectAttached(): void {
  if (wasm === undefined) {
    throw new GomokuError("not_initialized", "call initialize() before using this entry");
  }
}

/** Adds pages to the memory. The module's allocator uses only those that it added itself. */
function grow(size: number): number {
  const address = wasm.memory.grow(Math.ceil(size / PAGE)) * PAGE;
  renewViews();
  return address;
}

function renewViews(): void {
  if (bytes?.buffer === wasm.memory.buffer) return;
  bytes = new Uint8Array(wasm.memory.buffer);
  words = new Int32Array(wasm.memory.buffer);
}

/** Room for a text or a board, until the next call of this function. */
export function reserve(size: number): number {
  // Memory cannot shrink, so doubling keeps what outgrown buffers waste below one buffer's size.
  if (size > buffer.size) {
    const larger = Math.max(size, 2 * buffer.size, PAGE);
    buffer = { address: grow(larger), size: larger };
  }
  return buffer.address;
}

/**
 * Returns a status that is no error, and throws one that is, with `about` before its words.
 * Every call that may allocate must pass its status through here before memory is read.
 */
export function check(status: number, about?: string): number {
  renewViews();
  if (status >= 0) return status;
  const code = LIBRARY_ERRORS[-1 - status];
  if (about && PREDICATES[code]) throw new GomokuError(code, `${about} ${PREDICATES[code]}`);
  const address = wasm.gomoku_error_message(status);
  const message = readAscii(address, bytes.indexOf(0, address) - address);
  throw new GomokuError(code, about ? `${about}: ${message}` : message);
}

/** What an error says about the cell of a refused move: "h8 (112) is occupied". */
const PREDICATES: Partial<Record<LibraryError, string>> = {
  off_board: "is off the board",
  occupied: "is occupied",
  empty_cell: "is empty: place the stone first, or say which it is",
  wall: "is a wall, which no move and no game can use",
  overline: "is a foul: an overline",
  double_four: "is a foul: a double-four",
  double_three: "is a foul: a double-three",
};

/** Has `call` write one 32-bit result, such as a new game's address. */
export function readResult(call: (result: number) => number, about?: string): number {
  check(call(scratch.result), about);
  return words[scratch.result >> 2];
}

/** Has `call` write a list of numbers, and return its length. */
export function readList(call: (list: number, capacity: number) => number): number[] {
  const length = check(call(scratch.list, LIST_CAPACITY));
  const [list, first] = [new Array<number>(length), scratch.list >> 2];
  for (let nth = 0; nth < length; nth++) list[nth] = words[first + nth];
  return list;
}

/** Has `call` write `length` bytes, and copies them. */
export function readBytes(length: number, call: (address: number, length: number) => number): Uint8Array {
  check(call(scratch.list, length));
  return bytes.slice(scratch.list, scratch.list + length);
}

/** Has `call` write a text, as gomoku_game_text does. */
export function readText(call: (text: number, capacity: number) => number): string {
  return readAscii(scratch.text, check(call(scratch.text, TEXT_CAPACITY)));
}

/** One character for each byte. */
export function readAscii(address: number, length: number): string {
  // A call can take only so many arguments.
  const CHUNK = 4096;
  let text = "";
  for (let at = address; at < address + length; at += CHUNK) {
    const chunk = bytes.subarray(at, Math.min(at + CHUNK, address + length));
    text += String.fromCharCode.apply(null, chunk as unknown as number[]);
  }
  return text;
}

/** Writes a C string. The library reads only ASCII, and refuses the "?" that stands for the rest. */
export function writeText(text: string): number {
  const length = Math.min(text.length, LONGEST_INPUT);
  const address = reserve(length + 1);
  for (let at = 0; at < length; at++) {
    const unit = text.charCodeAt(at);
    bytes[address + at] = unit > 0 && unit < 128 ? unit : "?".charCodeAt(0);
  }
  bytes[address + length] = 0;
  return address;
}
