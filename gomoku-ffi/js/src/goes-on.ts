// Showing that a move decides nothing, without copying the board to the library.

import type { Board, Reader } from "./board.js";
import { mayFoul, type Stone } from "./enums.g.js";
import { type Settings, wallOf } from "./settings.js";

const DX = [1, 0, 1, -1];
const DY = [0, 1, 1, 1];

/**
 * True if the move is valid, cannot be a foul, makes no run of `k`, and leaves an empty cell. That
 * holds under every rule, and whatever an unknown value stands for. False says nothing: the library
 * must be asked.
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
  const other = own === black ? white : black;
  const wall = wallOf(settings);
  if (mayFoul(rule, own === black) && isCrowded(settings, board, read, column, row, other)) return false;

  for (let line = 0; line < 4; line++) {
    let run = 1;
    for (let sign = 1; sign >= -1; sign -= 2) {
      // -1 * 0 is -0, which is no integer, and would make the engine count in floating point.
      const dx = (sign * DX[line]) | 0;
      const dy = (sign * DY[line]) | 0;
      for (let x = column + dx, y = row + dy; x >= 0 && x < width && y >= 0 && y < height; x += dx, y += dy) {
        const value = read(board, x, y, width);
        if (value !== own) {
          // A branch on which code ends the run would be mispredicted, so the comparisons are numbers.
          if ((+(value === empty) | +(value === other)) === 0 && value !== wall) return false;
          break;
        }
        run++;
      }
    }
    if (run >= k) return false;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (read(board, x, y, width) === empty && (x !== column || y !== row)) return true;
    }
  }
  return false;
}

/**
 * Every foul needs four more stones within four steps on one line, or two on each of two lines.
 * An unknown value may be such a stone.
 */
function isCrowded(
  settings: Settings,
  board: Board,
  read: Reader,
  column: number,
  row: number,
  other: unknown,
): boolean {
  const { width, height, codes } = settings;
  const [empty, wall] = [codes[0], wallOf(settings)];
  let pairs = 0;
  for (let line = 0; line < 4; line++) {
    let stones = 0;
    for (let steps = -4; steps <= 4; steps++) {
      const x = (column + steps * DX[line]) | 0;
      const y = (row + steps * DY[line]) | 0;
      if (steps === 0 || x < 0 || x >= width || y < 0 || y >= height) continue;
      const value = read(board, x, y, width);
      stones += +(value !== empty) & +(value !== other) & +(value !== wall);
    }
    pairs += stones >> 1;
  }
  return pairs >= 2;
}
