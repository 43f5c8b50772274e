// Reading the caller's board, whatever its shape and its codes.

import { nameInMessage } from "./cell.js";
import { LIBRARY_ERRORS } from "./enums.g.js";
import { describe, GomokuError } from "./errors.js";
import { type AxisOrder, listCodes, type RefereeOptions, type Settings } from "./settings.js";
import { bytes, check, reserve } from "./wasm.js";

/**
 * A flat array, row by row; nested arrays, in the `order` of the options; or a function from x and y
 * to a cell. Each cell is one of the `codes`.
 */
export type Board = ArrayLike<unknown> | ((x: number, y: number) => unknown);

type Reader = (x: number, y: number) => unknown;

/** What stands for a value outside the codes, which are sent as 0, 1 and 2. */
export const WALL = 3;

/** Checks the board's shape, and says whether it is nested arrays. */
export function checkShape(settings: Settings, board: ArrayLike<unknown>): boolean {
  const { width, height, order } = settings;
  if (typeof board?.length !== "number") {
    throw new GomokuError("argument", `a board is an array or a function, not ${describe(board)}`);
  }
  if (typeof board[0] === "number" || !isNested(board, listCodes(settings.codes), order)) {
    if (order === "xy") {
      throw new GomokuError("argument", 'a flat array goes row by row: the order "xy" is for nested ones');
    }
    if (board.length !== width * height) throw wrongLength(board, width * height, "the board", settings);
    return false;
  }
  if (order === undefined) {
    throw new GomokuError(
      "argument",
      'nested arrays need an order: "yx" for board[y][x], or "xy" for board[x][y]',
    );
  }
  const count = order === "yx" ? height : width;
  const length = order === "yx" ? width : height;
  if (board.length !== count) throw wrongLength(board, count, "the board", settings);
  for (let nth = 0; nth < count; nth++) {
    if (board[nth]?.length !== length) throw wrongLength(board[nth], length, `row ${nth}`, settings);
  }
  return true;
}

function toReader(settings: Settings, board: Board): Reader {
  if (typeof board === "function") return board;
  if (!checkShape(settings, board)) return (x, y) => board[y * settings.width + x];
  const rows = board as ArrayLike<ArrayLike<unknown>>;
  return settings.order === "yx" ? (x, y) => rows[y][x] : (x, y) => rows[x][y];
}

/** A row may be an array, a typed array or a string of marks, unless it is one of the codes. */
function isNested(
  board: ArrayLike<unknown>,
  codes: readonly unknown[],
  order: AxisOrder | undefined,
): board is ArrayLike<ArrayLike<unknown>> {
  const first = board[0];
  if (typeof first === "number" || codes.includes(first)) return false;
  if (typeof first === "string") {
    const areLetters = codes.every((code) => typeof code === "string" && code.length === 1);
    return (
      first.length > 1 && (order !== undefined || (areLetters && first.length === String(board[1]).length))
    );
  }
  return Array.isArray(first) || ArrayBuffer.isView(first);
}

/** The sides that an array has, as far as the options leave them open. */
export function sidesOf(
  board: Board,
  { size, width, height, codes, order }: RefereeOptions,
): RefereeOptions<never> {
  const isArray = typeof board !== "function" && typeof board?.length === "number";
  if (!isArray || size !== undefined || height !== undefined) return {};
  if (isNested(board, Array.isArray(codes) ? codes : [], order)) {
    const [outer, inner] = [board.length, board[0].length];
    return order === "xy"
      ? { width: width ?? outer, height: inner }
      : { width: width ?? inner, height: outer };
  }
  const rows = board.length / (width ?? Math.sqrt(board.length));
  if (Number.isInteger(rows)) return { width: width ?? rows, height: rows };
  const shape = width === undefined ? "a square board: give the width" : `rows of ${describe(width)}`;
  throw new GomokuError("length", `${board.length} cells are not ${shape}`);
}

export function listBoards(settings: Settings, boards: ArrayLike<unknown>): Board[] {
  if (Array.isArray(boards)) return boards;
  if (!ArrayBuffer.isView(boards)) {
    throw new GomokuError("argument", `the boards must be an array, not ${describe(boards)}`);
  }
  // Cells that are left over make a short last board, which is refused in its turn.
  const area = settings.width * settings.height;
  return Array.from({ length: Math.ceil(boards.length / area) }, (_, nth) =>
    (boards as Uint8Array).subarray(nth * area, (nth + 1) * area),
  );
}

function wrongLength(
  array: ArrayLike<unknown> | undefined,
  length: number,
  what: string,
  { width, height }: Settings,
): GomokuError {
  const found = array?.length === undefined ? `is ${describe(array)}` : `has the length ${array.length}`;
  return new GomokuError(
    "length",
    `${what} ${found}, but for ${width}x${height} its length must be ${length}`,
  );
}

/** Whether a value outside the codes cannot be meant as a wall: a hole, a fraction or NaN. */
export function isMistake(value: unknown): boolean {
  return value === undefined || (typeof value === "number" && !Number.isInteger(value));
}

function unknownValue(settings: Settings, value: unknown, index: number): GomokuError {
  const codes = `[${listCodes(settings.codes).map(describe).join(", ")}]`;
  const cell = nameInMessage(settings, index);
  return new GomokuError(
    "unknown_cell",
    `${cell} holds ${describe(value)}, which is none of the codes ${codes}`,
  );
}

/** A whole board, as the library reads it. */
export class BoardCopy {
  private readonly cells: Uint8Array;
  private readonly read: Reader;

  /** The caller's code runs here, before the module's memory is written. */
  constructor(
    private readonly settings: Settings,
    board: Board,
  ) {
    const { width, height } = settings;
    const { empty, black, white } = settings.codes;
    const read = toReader(settings, board);
    const cells = new Uint8Array(width * height);
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        const value = read(x, y);
        // Branches on the value would be mispredicted, so the comparisons are added up as numbers.
        const code = 3 - 3 * +(value === empty) - 2 * +(value === black) - +(value === white);
        if (code === WALL && isMistake(value)) throw unknownValue(settings, value, index);
        cells[index] = code;
      }
    }
    this.read = read;
    this.cells = cells;
  }

  /** Lends the cells to `call`, and checks its status. `moved` is the cell that an error may be about. */
  lendTo(call: (cells: number, length: number) => number, moved?: number): number {
    const { settings, cells } = this;
    const address = reserve(cells.length);
    bytes.set(cells, address);
    const status = call(address, cells.length);
    if (LIBRARY_ERRORS[-1 - status] === "unknown_cell") {
      // The status names no cell. This is the first unknown one from the move on, or else the last before it.
      const after = cells.indexOf(WALL, moved);
      const index = after >= 0 ? after : cells.lastIndexOf(WALL);
      throw unknownValue(
        settings,
        this.read(index % settings.width, Math.floor(index / settings.width)),
        index,
      );
    }
    return check(status, status < 0 && moved !== undefined ? nameInMessage(settings, moved) : undefined);
  }
}
