// Checking a move on a typed array, which one copy puts into the module's memory as it is.

import type { Board } from "./board.js";
import { Config } from "./config.js";
import { listCodes, type Settings } from "./settings.js";
import { bytes, scratch, signedBytes, wasm, words } from "./wasm.js";

/** The most cells that `scratch.board` holds. Past that, copying them all is the slower way. */
const MOST_CELLS = 32 * 32;

export class TypedArrays {
  private readonly area: number;
  /** For each kind of array, a config with the codes as the library will see them, if it can hold them. */
  private readonly int8: Config | null;
  private readonly uint8: Config | null;
  private readonly int32: Config | null;

  constructor(settings: Settings) {
    const codes = listCodes(settings.codes) as number[];
    this.area = settings.width * settings.height;
    const isOfUse = this.area <= MOST_CELLS && settings.order !== "xy" && codes.every(Number.isInteger);
    const config = (least: number, most: number, mask: number) =>
      isOfUse && codes.every((code) => least <= code && code <= most)
        ? new Config(
            settings,
            codes.map((code) => code & mask),
          )
        : null;
    this.int8 = config(-128, 127, 0xff);
    this.uint8 = config(0, 255, 0xff);
    this.int32 = config(-(2 ** 31), 2 ** 31 - 1, -1);
  }

  /** Returns the library's status. It is negative too if the board is no array that can be copied so. */
  checkMove(board: Board, index: number, stone: number): number {
    const { area } = this;
    // Between arrays of one kind, `set` is a plain copy of memory.
    if (board instanceof Int8Array && this.int8 !== null && board.length === area) {
      signedBytes.set(board, scratch.board);
      return wasm.gomoku_check_move_u8(
        this.int8.address(),
        scratch.board,
        area,
        index,
        stone,
        scratch.outcome,
      );
    }
    if (board instanceof Uint8Array && this.uint8 !== null && board.length === area) {
      bytes.set(board, scratch.board);
      return wasm.gomoku_check_move_u8(
        this.uint8.address(),
        scratch.board,
        area,
        index,
        stone,
        scratch.outcome,
      );
    }
    if (board instanceof Int32Array && this.int32 !== null && board.length === area) {
      words.set(board, scratch.board >> 2);
      return wasm.gomoku_check_move_i32(
        this.int32.address(),
        scratch.board,
        area,
        index,
        stone,
        scratch.outcome,
      );
    }
    return -1;
  }
}
