// Makes and drops a million games in one go, and prints the megabytes of the process after each tenth.
import { Game } from "gomoku-referee";

const kept = new Game();
kept.play("h8");
for (let tenth = 0; tenth < 10; tenth++) {
  for (let nth = 0; nth < 100_000; nth++) new Game().play(nth % 225);
  console.log(Math.round(process.memoryUsage.rss() / 1e6));
}
if (kept.stoneAt("h8") !== "black") throw new Error("The game that was kept is lost.");
