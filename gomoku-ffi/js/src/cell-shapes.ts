// The shapes of one cell of the caller's board, for which only the four lines through the cell are read.

import { type Board, BoardCopy, expectWall, readerOf } from "./board.js";
import { configOf } from "./config.js";
import type { Stone } from "./enums.g.js";
import { fromStone } from "./outcome.js";
import type { Settings } from "./settings.js";
import { type FourShapes, readFourShapes } from "./shapes.js";
import { check, scratch, wasm } from "./wasm.js";

/** How many cells each way `gomoku_shapes_of_lines` takes. */
const REACH = 5;

export function shapesOfCell(settings: Settings, board: Board, index: number, stone: Stone): FourShapes {
  const side = fromStone(stone);
  if (settings.k !== REACH || !askWithBits(settings, board, index, side, stone === "black")) {
    askWithCopy(settings, board, index, side);
  }
  return readFourShapes();
}

/** False if the shapes depend on cells that are further away than `REACH`. */
function askWithBits(
  settings: Settings,
  board: Board,
  index: number,
  side: number,
  isBlack: boolean,
): boolean {
  const read = readerOf(settings, board);
  const { width, height, codes } = settings;
  const row = (index / width) | 0;
  const column = index - row * width;
  const [empty, own, other] = [codes[0], codes[isBlack ? 1 : 2], codes[isBlack ? 2 : 1]];
  const left = Math.min(column, REACH);
  const up = Math.min(row, REACH);
  const right = Math.min(width - 1 - column, REACH);
  const down = Math.min(height - 1 - row, REACH);
  const readLine = (dx: number, dy: number, before: number, after: number): number => {
    let line = 0;
    let x = (column + after * dx) | 0;
    let y = (row + after * dy) | 0;
    for (let rest = before + after; rest >= 0; rest--, x -= dx, y -= dy) {
      const value = read(board, x, y, width);
      // Branches on the value would be mispredicted, so the comparisons are used as bits.
      const isOwn = +(value === own);
      const bits = isOwn | +(value === empty) | ((isOwn | +(value === other)) << 16);
      if (bits === 0) expectWall(settings, value, y * width + x);
      line = (line << 1) | bits;
    }
    return line << (REACH - before);
  };
  const across = readLine(1, 0, left, right);
  const vertical = readLine(0, 1, up, down);
  const falling = readLine(1, 1, Math.min(left, up), Math.min(right, down));
  const rising = readLine(-1, 1, Math.min(right, up), Math.min(left, down));
  const config = configOf(settings);
  const status = wasm.gomoku_shapes_of_lines(config, side, across, vertical, falling, rising, scratch.list);
  if (status < 0) check(status);
  return status === 0;
}

function askWithCopy(settings: Settings, board: Board, index: number, side: number): void {
  new BoardCopy(settings, board, index).lendTo((cells, length) =>
    wasm.gomoku_shapes_at_u8(configOf(settings), cells, length, index, side, scratch.list),
  );
}
