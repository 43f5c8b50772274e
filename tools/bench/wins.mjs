// The search for a forced win in JavaScript, as abi.c times it in C: wins.mjs TABLE
import { readFileSync } from "node:fs";
import { Game } from "gomoku-referee";

const rows = readFileSync(process.argv[2], "utf8")
  .split("\n")
  .map((row) => row.split("\t"))
  .filter(([rule, , , , tag]) => rule === "renju" && tag === "real");
const game = new Game({ rule: "renju" });
const times = rows.map(() => Infinity);
for (let round = 0; round < 5; round++) {
  rows.forEach(([, turn, board], nth) => {
    const cells = Array.from(board, (cell) => ".XO".indexOf(cell));
    game.load(cells, turn);
    for (let again = 0; again < 3; again++) {
      const start = performance.now();
      game.forcedWin();
      times[nth] = Math.min(times[nth], (performance.now() - start) * 1e6);
    }
  });
}
times.sort((a, b) => a - b);
const mean = times.reduce((sum, time) => sum + time) / times.length;
for (const [name, time] of Object.entries({
  mean,
  median: times[times.length >> 1],
  slowest: times.at(-1),
})) {
  console.log(`JS forcedWin, ${name.padEnd(35)} ${time.toFixed(0).padStart(9)} ns`);
}
