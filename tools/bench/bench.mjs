// The JavaScript package against the plain scan in JavaScript: bench.mjs ENTRY CALL BOARD WORKLOAD
//
// Each job has a process of its own, as a program has one kind of board, for which its code is compiled.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const PATIENCE = 4000; // Milliseconds: a shared machine can be slow for seconds.
const END = 0xffff;

const [entry, call, form, path] = process.argv.slice(2);
const { Game, Referee } = await import(entry);
const words = new Uint16Array(Uint8Array.from(readFileSync(path)).buffer);
const moves = words.filter((word) => word !== END).length;

const BOARDS = {
  Int8Array: new Int8Array(225),
  Int32Array: new Int32Array(225),
  "number[]": Array(225).fill(0),
};
const cells = BOARDS[form] ?? BOARDS["number[]"];
const rows = Array.from({ length: 15 }, () => Array(15).fill(0));
const cellAt = (x, y) => rows[y][x];
const nested = { "number[][]": rows, function: cellAt }[form];
const referee = new Referee({ order: "yx" });
const game = new Game();
const tables = Array.from({ length: form === "500 games" ? 500 : 0 }, () => ({ game: new Game(), at: 0 }));
const map = new Uint8Array(900);
const DX = [1, 0, 1, -1];
const DY = [0, 1, 1, 1];

function plainScan(board, width, height, index) {
  const stone = board[index];
  const row = (index / width) | 0;
  const column = index - row * width;
  for (let line = 0; line < 4; line++) {
    let count = 1;
    for (let sign = 1; sign >= -1; sign -= 2) {
      const dx = sign * DX[line];
      const dy = sign * DY[line];
      let x = column + dx;
      let y = row + dy;
      for (; x >= 0 && x < width && y >= 0 && y < height && board[y * width + x] === stone; count++) {
        x += dx;
        y += dy;
      }
    }
    if (count >= 5) return 1;
  }
  for (let at = 0; at < board.length; at++) if (board[at] === 0) return 0;
  return 2;
}

// The same on a board that `at` reads. It is always `cellAt`, which the engine then inlines.
function plainScanBy(at, width, height, column, row) {
  const stone = at(column, row);
  for (let line = 0; line < 4; line++) {
    let count = 1;
    for (let sign = 1; sign >= -1; sign -= 2) {
      const dx = sign * DX[line];
      const dy = sign * DY[line];
      let x = column + dx;
      let y = row + dy;
      for (; x >= 0 && x < width && y >= 0 && y < height && at(x, y) === stone; count++) {
        x += dx;
        y += dy;
      }
    }
    if (count >= 5) return 1;
  }
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (at(x, y) === 0) return 0;
  return 2;
}

// Each of these plays every game, and counts the moves that end one.
function scan() {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    cells.fill(0);
    for (let stone = 1; words[at] !== END; at++, stone ^= 3) {
      cells[words[at]] = stone;
      if (plainScan(cells, referee.width, referee.height, words[at]) !== 0) ends++;
    }
  }
  return ends;
}

function check() {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    cells.fill(0);
    for (let stone = 1; words[at] !== END; at++, stone ^= 3) {
      cells[words[at]] = stone;
      if (referee.checkMove(cells, words[at]) !== null) ends++;
    }
  }
  return ends;
}

function scanRows() {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    for (const row of rows) row.fill(0);
    for (let stone = 1; words[at] !== END; at++, stone ^= 3) {
      const x = words[at] % 15;
      const y = (words[at] / 15) | 0;
      rows[y][x] = stone;
      if (plainScanBy(cellAt, referee.width, referee.height, x, y) !== 0) ends++;
    }
  }
  return ends;
}

function checkRows(board) {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    for (const row of rows) row.fill(0);
    for (let stone = 1; words[at] !== END; at++, stone ^= 3) {
      rows[(words[at] / 15) | 0][words[at] % 15] = stone;
      if (referee.checkMove(board, words[at]) !== null) ends++;
    }
  }
  return ends;
}

function play() {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    game.reset();
    for (; words[at] !== END; at++) if (game.play(words[at]) !== null) ends++;
  }
  return ends;
}

// A server's games take turns. One that ends starts again with the next moves of the workload.
function playByTurns() {
  let [ends, unplayed] = [0, 0];
  const takeMoves = () => {
    const first = unplayed;
    unplayed = words.indexOf(END, first) + 1 || words.length;
    return first;
  };
  for (const table of tables) {
    table.game.reset();
    table.at = takeMoves();
  }
  for (let played = 0; played < moves; ) {
    for (const table of tables) {
      if (table.at === words.length) continue;
      if (table.game.play(words[table.at++]) !== null) ends++;
      played++;
      if (words[table.at] !== END) continue;
      table.game.reset();
      table.at = takeMoves();
    }
  }
  return ends;
}

function shapes() {
  let ends = 0;
  for (let at = 0; at < words.length; at++) {
    game.reset();
    for (; words[at] !== END; at++) {
      game.shapes("black", map);
      if (game.play(words[at]) !== null) ends++;
    }
  }
  return ends;
}

// A search on the caller's own board asks a question before each move, and ends no game.
function search(ask) {
  for (let at = 0; at < words.length; at++) {
    if (nested) for (const row of rows) row.fill(0);
    else cells.fill(0);
    for (let stone = 1; words[at] !== END; at++, stone ^= 3) {
      ask(nested ?? cells, words[at], stone === 1 ? "black" : "white");
      if (nested) rows[(words[at] / 15) | 0][words[at] % 15] = stone;
      else cells[words[at]] = stone;
    }
  }
}

function searching(mostScans, ask) {
  return [() => search(ask), scan, nested ? 2 * mostScans : mostScans];
}

// Our job, its baseline, and the most scans that the job should cost.
const [ourJob, baseline, mostScans] = {
  "Game.play": tables.length > 0 ? [playByTurns, scan, 3] : [play, scan, 1],
  "Game.shapes": [shapes, scan, 60],
  checkMove: nested
    ? [() => checkRows(nested), scanRows, form === "function" ? 2 : 1.25]
    : [check, scan, 1.25],
  shapesAt: searching(6, (board, move, stone) => referee.shapesAt(board, move, stone)),
  shapes: searching(60, (board, _, stone) => referee.shapes(board, stone, map)),
  nearbyMoves: searching(40, (board, _, stone) => referee.nearbyMoves(board, stone)),
}[call];
const best = [Infinity, Infinity];
const ends = [0, 0];
// The first round of each job includes its compiling.
for (let round = 0, began = performance.now(); round < 3 || performance.now() - began < PATIENCE; round++) {
  [ourJob, baseline].forEach((run, nth) => {
    const start = performance.now();
    ends[nth] = run();
    best[nth] = Math.min(best[nth], ((performance.now() - start) * 1e6) / moves);
  });
}
if (ends[0] !== undefined && ends[0] !== ends[1]) throw new Error("The same games must end.");

const hasWasm = !entry.endsWith("no-wasm");
const scans = best[0] / best[1];
const name = `JS ${call}, ${form}${hasWasm ? "" : ", no wasm"}`;
const [ours, theirs] = best.map((time) => `${time.toFixed(1).padStart(9)} ns`);
const verdict = hasWasm ? `  at most ${mostScans}${scans > mostScans ? " MISSED" : ""}` : "";
const workload = basename(path, ".bin").padEnd(20);
console.log(
  `${name.padEnd(28)} ${workload} ${ours}  plain scan     ${theirs} ${scans.toFixed(2).padStart(7)} scans${verdict}`,
);
