// The library's facts, put into words and marks.

import { type Game, GomokuError, type Rule } from "gomoku-referee";
import type { Note } from "./board.js";

export const RULE_TEXTS: Record<Rule, string> = {
  freestyle: "Five or more in a row wins.",
  standard: "Exactly five in a row wins. Six or more does not.",
  renju:
    "Five in a row wins. Black may not make two open threes at once, two fours at once, or six in a row.",
  omok: "Exactly five in a row wins. Neither side may make two open threes at once.",
  caro: "Exactly five in a row wins, unless opposing stones block both its ends.",
  caro6: "Six or more in a row wins. So does five, unless opposing stones block both its ends.",
  caro_open: "Five or more in a row wins, unless opposing stones block both its ends.",
};

const names = (game: Game, cells: number[]) => cells.map((cell) => game.referee.cellName(cell)).join(" ");

export function whyForbidden(game: Game, index: number): Note {
  const { text, threats } = game.explain(index);
  return { text, lines: threats.filter((threat) => threat.isReal).map((threat) => threat.stones) };
}

export function hint(game: Game): Note {
  const wins = game.winningMoves();
  if (wins.length > 0) return { text: `You win at once on ${names(game, wins)}.`, advised: wins };

  // One four is what an open three needs to win.
  const advised = game.defences({ fours: 1 });
  if (advised.length === game.legalMoves().length) return { text: "Nothing threatens you yet." };
  const opposing = game.moves().filter((move) => move !== null && game.stoneAt(move) !== game.turn);
  const threats = opposing.flatMap((move) => game.explain(move as number).threats);
  const lines = threats.filter((threat) => threat.isReal).map((threat) => threat.stones);
  const answer = advised.length > 0 ? `Answer on one of ${names(game, advised)}.` : "No move stops it.";
  return { text: `Your opponent threatens to win. ${answer}`, lines, advised };
}

export function forcedWin(game: Game): Note {
  try {
    const plan = game.forcedWin();
    if (!plan) return { text: `There is no forced win by fours for ${game.turn}.` };
    return {
      text: `A forced win for ${game.turn}: ${names(game, plan)}. The last move cannot be stopped.`,
      plan,
    };
  } catch (error) {
    if (!(error instanceof GomokuError) || error.code !== "over_budget") throw error;
    return { text: "This position is too tangled to search." };
  }
}
