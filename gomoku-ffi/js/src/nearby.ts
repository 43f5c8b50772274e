// Showing that a game goes on without reading the whole board.
//
// The move is checked on a small board that has only the four lines through it, with walls elsewhere.
// If the game goes on there, it does on the whole board; the core's tests hold it to that. Any other
// answer is left to the full check. For k = 3:
//
//   a b c # #     three of the board's first cells, among which the library looks for room to go on
//   # # # # #
//   . # . # .
//   # . . . #
//   . . ? . .     the move, and k - 1 cells each way
//   # . . . #
//   . # . # .

import { isMistake } from "./board.js";
import { Config } from "./config.js";
import type { Codes, Settings } from "./settings.js";
import { bytes, ONGOING, scratch, wasm } from "./wasm.js";

const EXTRA_ROWS = 2;
const SAMPLES = 3;
/** Plans are kept for boards up to this size. */
const MOST_PLANS = 32 * 32;

/** What to do for one move. It depends only on the move and the settings, so it is worked out once. */
interface Plan {
  /**
   * The cells to copy. An entry has the cell's place on the small board above bit 20, and below that
   * its index or, in nested arrays, its two indices. One may be repeated, to make their number even.
   */
  readonly copies: number[];
  /** The places on the move's lines that are off the board. */
  readonly walls: number[];
}

/** The `k` for which the rest of the small board is walls. */
let walledFor = 0;

export class Nearby {
  private readonly plans: Plan[] = [];
  private readonly config: Config;
  private readonly area: number;
  private readonly centre: number;

  constructor(
    private readonly settings: Settings,
    private readonly isNested: boolean,
  ) {
    const { k } = settings;
    const side = 2 * k - 1;
    this.config = new Config({ ...settings, width: side, height: EXTRA_ROWS + side }, [1, 2, 4]);
    this.area = side * (EXTRA_ROWS + side);
    this.centre = side * (EXTRA_ROWS + k - 1) + k - 1;
  }

  /** The board's shape must have been checked. */
  goesOn(board: ArrayLike<unknown>, index: number, stone: number): boolean {
    const { k, codes } = this.settings;
    const { window } = scratch;
    const memory = bytes;
    if (walledFor !== k) memory.fill(0, window, window + this.area);
    walledFor = k;

    const { copies, walls } = this.plans[index] ?? this.plan(index);
    for (let nth = 0; nth < walls.length; nth++) memory[window + walls[nth]] = 0;
    const isCopied = this.isNested
      ? copyNested(board as ArrayLike<ArrayLike<unknown>>, copies, codes, memory, window)
      : copyFlat(board, copies, codes, memory, window);
    return (
      isCopied &&
      wasm.gomoku_check_move_u8(this.config.address(), window, this.area, this.centre, stone, 0) === ONGOING
    );
  }

  private plan(index: number): Plan {
    const { width, height, k, order } = this.settings;
    const side = 2 * k - 1;
    const [movedX, movedY] = [index % width, Math.floor(index / width)];
    const source = (x: number, y: number) =>
      !this.isNested ? y * width + x : order === "yx" ? (y << 10) | x : (x << 10) | y;
    const plan: Plan = { copies: [], walls: [] };
    const add = (place: number, x: number, y: number) => {
      if (x < 0 || x >= width || y < 0 || y >= height) plan.walls.push(place);
      else plan.copies.push((place << 20) | source(x, y));
    };

    for (let x = 0; x < SAMPLES; x++) add(x, x === index ? -1 : x, 0);
    for (let dy = 1 - k; dy < k; dy++) {
      const steps = dy === 0 ? Array.from({ length: side }, (_, nth) => nth + 1 - k) : [-dy, 0, dy];
      for (const dx of steps) add(this.centre + dy * side + dx, movedX + dx, movedY + dy);
    }
    if (plan.copies.length % 2 === 1) plan.copies.push(plan.copies[0]);
    if (width * height <= MOST_PLANS) this.plans[index] = plan;
    return plan;
  }
}

/** 1, 2 or 4 for empty, black or white; 0 for a wall; and -1 for a mistake. */
function toCode(value: unknown, empty: unknown, black: unknown, white: unknown): number {
  // Branches on the value would be mispredicted, so each comparison gives a bit.
  const code = +(value === empty) | (+(value === black) << 1) | (+(value === white) << 2);
  return code === 0 && isMistake(value) ? -1 : code;
}

/** False if a value is a mistake. It takes two cells a turn, since engines check the arrays once a turn. */
function copyFlat(
  board: ArrayLike<unknown>,
  copies: number[],
  { empty, black, white }: Codes,
  memory: Uint8Array,
  window: number,
): boolean {
  for (let nth = 0; nth < copies.length; nth += 2) {
    const first = copies[nth];
    const second = copies[nth + 1];
    const firstCode = toCode(board[first & 0xfffff], empty, black, white);
    const secondCode = toCode(board[second & 0xfffff], empty, black, white);
    if ((firstCode | secondCode) < 0) return false;
    memory[window + (first >> 20)] = firstCode;
    memory[window + (second >> 20)] = secondCode;
  }
  return true;
}

function copyNested(
  rows: ArrayLike<ArrayLike<unknown>>,
  copies: number[],
  { empty, black, white }: Codes,
  memory: Uint8Array,
  window: number,
): boolean {
  for (const entry of copies) {
    const code = toCode(rows[(entry >> 10) & 0x3ff][entry & 0x3ff], empty, black, white);
    if (code < 0) return false;
    memory[window + (entry >> 20)] = code;
  }
  return true;
}
