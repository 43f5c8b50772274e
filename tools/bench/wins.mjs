// The search for a forced win in JavaScript, as abi.c times it in C: wins.mjs ENTRY
import { readFileSync } from "node:fs";

const entry = process.argv[2];
const { Game } = await import(entry);

const isReal = ([rule, , , , tag]) => rule === "renju" && tag === "real";
const isKind = (wanted) => (row) => row[0] === "renju" && row[3] === wanted;
const { WINS, PUZZLES, HARD } = process.env;
const POSITIONS = [
  { name: "real", table: WINS, isTaken: isReal, tries: 15 },
  { name: "puzzles", table: PUZZLES, isTaken: isKind("fours"), tries: 15 },
  {
    name: "puzzles, first win",
    table: PUZZLES,
    isTaken: isKind("fours"),
    limits: { shortest: false },
    tries: 15,
  },
  { name: "hard", table: HARD, isTaken: () => true, tries: 1 },
  {
    name: "short threats",
    table: PUZZLES,
    isTaken: isKind("three moves"),
    limits: { threats: 20 },
    tries: 15,
  },
  { name: "long threats", table: PUZZLES, isTaken: isKind("threats"), limits: { threats: 20 }, tries: 1 },
];

function timeOf(game, limits) {
  const start = performance.now();
  try {
    game.forcedWin(limits);
  } catch (error) {
    if (error.code !== "over_budget") throw error;
  }
  return (performance.now() - start) * 1e6;
}

for (const { name, table, isTaken, limits, tries } of POSITIONS.filter(({ table }) => table)) {
  const [, ...rows] = readFileSync(table, "utf8").trim().split("\n");
  const games = rows
    .map((row) => row.split("\t"))
    .filter(isTaken)
    .map(([rule, turn, board]) => {
      const cells = Array.from(board, (cell) => ".XO".indexOf(cell));
      return () => Game.fromCells(cells, { rule, turn, width: Math.sqrt(cells.length) });
    });
  const times = games.map(() => Infinity);
  // A position is timed three times in a row, as in C.
  for (let round = 0; round < tries; round += 3) {
    games.forEach((load, nth) => {
      const game = load();
      for (let again = 0; again < Math.min(tries, 3); again++) {
        times[nth] = Math.min(times[nth], timeOf(game, limits));
      }
      game.dispose();
    });
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const figures = { mean, median: times[times.length >> 1], slowest: times.at(-1) };
  for (const [figure, time] of Object.entries(figures)) {
    const job = `${entry} forcedWin, ${name}, ${figure}`;
    console.log(`JS ${job.padEnd(62)} ${time.toFixed(0).padStart(10)} ns`);
  }
}
