// Showing that a move decides nothing, without copying the board to the library.

import { type Board, isMistake, type Reader } from "./board.js";
import { mayFoul, type Stone } from "./enums.g.js";
import type { Settings } from "./settings.js";

const DX = [1, 0, 1, -1];
const DY = [0, 1, 1, 1];

/**
 * True if the move is valid, cannot be a foul, makes no run of `k`, and leaves an empty cell. That
 * holds under every rule. False says nothing: the library must be asked.
 */
export function surelyGoesOn(
  settings: Settings,
  board: Board,
  read: Reader,
  index: number,
  stone?: Stone,
): boolean {
  const { width, height, rule, k, codes } = settings;
  const [empty, black, white] = [codes[0], codes[1], codes[2]];
  const row = (index / width) | 0;
  const column = index - row * width;
  const found = read(board, column, row, width);
  const own = stone === undefined ? found : stone === "black" ? black : white;
  if (found !== own && found !== empty) return false;
  if (own !== black && own !== white) return false;
  if (mayFoul(rule, own === black) && isCrowded(settings, board, read, column, row, own)) return false;

  for (let line = 0; line < 4; line++) {
    let run = 1;
    for (let sign = 1; sign >= -1; sign -= 2) {
      const dx = sign * DX[line];
      const dy = sign * DY[line];
      for (let x = column + dx, y = row + dy; x >= 0 && x < width && y >= 0 && y < height; x += dx, y += dy) {
        const value = read(board, x, y, width);
        if (isMistake(value) && value !== empty) return false;
        if (value !== own) break;
        run++;
      }
    }
    if (run >= k) return false;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = read(board, x, y, width);
      if (value === empty && (x !== column || y !== row)) return true;
      if (isMistake(value) && value !== empty) return false;
    }
  }
  return false;
}

/** Every foul needs four more stones within four steps on one line, or two on each of two lines. */
function isCrowded(
  { width, height }: Settings,
  board: Board,
  read: Reader,
  column: number,
  row: number,
  own: unknown,
): boolean {
  let pairs = 0;
  for (let line = 0; line < 4; line++) {
    let stones = 0;
    for (let steps = -4; steps <= 4; steps++) {
      const x = column + steps * DX[line];
      const y = row + steps * DY[line];
      if (steps !== 0 && x >= 0 && x < width && y >= 0 && y < height)
        stones += +(read(board, x, y, width) === own);
    }
    pairs += stones >> 1;
  }
  return pairs >= 2;
}
