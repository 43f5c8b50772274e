// Two players at one screen, under renju. Black's fouls are marked, refused and explained.

import { type Explanation, Game, type Outcome } from "gomoku-referee";

const game = new Game({ size: 15, rule: "renju", onFoul: "refuse" });

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const inWords = (name: string) => name.replace("_", " ");

const cells = Array.from({ length: game.width * game.height }, (_, index) => {
  const cell = document.createElement("button");
  cell.id = game.referee.cellName(index);
  cell.addEventListener("click", () => {
    const isFoul = game.outcome === null && game.fouls().has(index);
    if (isFoul) return draw(game.explain(index));
    game.tryPlay(index);
    draw();
  });
  return cell;
});

function describe(outcome: Outcome | null): string {
  if (outcome === null) return `It is ${game.turn}'s turn.`;
  return outcome.winner === null ? "The game is drawn." : `The winner is ${outcome.winner}.`;
}

function draw(why?: Explanation): void {
  const involved = why?.threats.flatMap((threat) => threat.stones) ?? [];
  const { outcome } = game;
  const fouls = outcome === null ? game.fouls() : new Map<number, string>();
  const last = game.moves().at(-1);
  cells.forEach((cell, index) => {
    const stone = game.stoneAt(index);
    const foul = fouls.get(index);
    cell.className = stone ?? (foul ? "foul" : "");
    cell.classList.toggle("last", index === last);
    cell.classList.toggle("won", outcome?.line.includes(index) ?? false);
    cell.classList.toggle("why", involved.includes(index));
    cell.title = `${cell.id} ${stone ?? inWords(foul ?? "empty")}`;
  });
  byId("status").textContent = describe(outcome);
  byId("why").textContent = why?.text ?? "";
}

byId("undo").addEventListener("click", () => {
  if (game.moves().length > 0) game.undo();
  draw();
});
byId("reset").addEventListener("click", () => {
  game.reset();
  draw();
});
byId("board").append(...cells);
draw();
