// A page for playing five in a row, against a friend or the computer. Fouls are marked, refused and explained.

import { Game, RULES, type Rule } from "gomoku-referee";
import { byId, drawBoard, type Note, setUpBoard } from "./board.js";
import { forcedWin, hint, RULE_TEXTS, whyForbidden } from "./notes.js";
import { bestMove } from "./opponent.js";

const KEY = "five-in-a-row";
const ruleChoice = byId<HTMLSelectElement>("rule");
const computer = byId<HTMLInputElement>("computer");

let game = new Game({ rule: "renju", onFoul: "refuse" });
/** The game that "New game" put aside, which Undo brings back. */
let previous: Game | null = null;

const isComputersTurn = () => computer.checked && game.turn === "white" && !game.outcome;

function show(note: Note = { text: "" }): void {
  const { outcome } = game;
  const ending = outcome?.winner ? `The winner is ${outcome.winner}.` : "The game is drawn.";
  byId("status").textContent = outcome ? ending : `It is ${game.turn}'s turn.`;
  byId("why").textContent = note.text;
  byId("rule-text").textContent = RULE_TEXTS[game.rule][1];
  ruleChoice.value = game.rule;
  for (const id of ["hint", "win", "pass"]) byId<HTMLButtonElement>(id).disabled = outcome !== null;
  drawBoard(game, outcome?.winner ? { ...note, lines: [outcome.line] } : note);
}

/** Call this after any change to the game. */
function goOn(note?: Note): void {
  show(note);
  // The pause lets the browser draw the player's stone first.
  if (isComputersTurn()) setTimeout(playForComputer, 50);
  // In JSON, a game is its saved text.
  withStorage(() =>
    localStorage.setItem(KEY, JSON.stringify({ game, previous, computer: computer.checked })),
  );
}

/** A browser may forbid storage, or hold something else there. The page then works without it. */
function withStorage(use: () => void): void {
  try {
    use();
  } catch (error) {
    byId("why").textContent = `The game could not be stored or read back: ${error}`;
  }
}

function playForComputer(): void {
  if (!isComputersTurn()) return;
  const move = bestMove(game);
  if (move === null) game.passTurn();
  else game.play(move);
  goOn({ text: `The computer ${move === null ? "passes" : `plays ${game.referee.cellName(move)}`}.` });
}

function choose(index: number): void {
  if (game.outcome || game.stoneAt(index) || isComputersTurn()) return;
  if (game.tryPlay(index).error) show(whyForbidden(game, index));
  else goOn();
}

function startAnew(): void {
  if (game.moves().length > 0) previous = game;
  game = new Game({ rule: ruleChoice.value as Rule, onFoul: "refuse" });
  goOn({ text: previous ? "Undo brings the last game back." : "" });
}

byId("hint").onclick = () => show(hint(game));
byId("win").onclick = () => show(forcedWin(game));
byId("pass").onclick = () => {
  if (isComputersTurn()) return;
  game.passTurn();
  goOn({ text: game.outcome ? "Both sides have passed." : "Another pass now would draw the game." });
};
byId("undo").onclick = () => {
  if (game.moves().length > 0) {
    game.undo();
    if (isComputersTurn()) game.undo();
  } else if (previous) [game, previous] = [previous, null];
  goOn();
};
byId("new").onclick = startAnew;
ruleChoice.onchange = startAnew;
computer.onchange = () => goOn();

ruleChoice.append(...RULES.map((rule) => new Option(RULE_TEXTS[rule][0], rule)));
setUpBoard(game.referee, choose);
withStorage(() => {
  const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
  if (!kept) return;
  [game, previous] = [Game.restore(kept.game), kept.previous && Game.restore(kept.previous)];
  computer.checked = kept.computer;
});
goOn({ text: byId("why").textContent ?? "" });
