// The library's facts, put into words and marks.

import { type Game, GomokuError, type Rule } from "gomoku-referee";
import type { Note } from "./board.js";

/** The name of each rule, and what it says. */
export const RULE_TEXTS: Record<Rule, [string, string]> = {
  freestyle: ["Freestyle", "Five or more in a row wins."],
  standard: ["Standard", "Exactly five in a row wins. Six or more does not."],
  renju: ["Renju", "Five in a row wins. Black may not make two threes at once, two fours, or six in a row."],
  caro: ["Caro", "Exactly five in a row wins, unless opposing stones block both its ends."],
  caro6: ["Caro, six wins", "Six or more in a row wins. So does five, unless both its ends are blocked."],
  caro_open: ["Caro, five or more", "Five or more in a row wins, unless both its ends are blocked."],
  omok: ["Omok", "Exactly five in a row wins. Neither side may make two threes at once."],
};

const names = (game: Game, cells: number[]) => cells.map((cell) => game.referee.cellName(cell)).join(" ");

export function whyForbidden(game: Game, index: number): Note {
  const { text, threats } = game.explain(index);
  return { text, lines: threats.filter((threat) => threat.isReal).map((threat) => threat.stones) };
}

export function hint(game: Game): Note {
  const advice = game.forcedWin({ fours: 1 });
  if (advice) return { text: `You win by playing ${names(game, advice)}.`, advised: advice };

  // One four is what an open three needs to win.
  const advised = game.defences({ fours: 1 });
  if (advised.length === game.legalMoves().length) return { text: "Nothing threatens you yet." };
  const opposing = game.moves().filter((move) => move !== null && game.stoneAt(move) !== game.turn);
  const threats = opposing.flatMap((move) => game.explain(move as number).threats);
  const lines = threats.filter((threat) => threat.isReal).map((threat) => threat.stones);
  const answer = advised.length > 0 ? `You can answer on ${names(game, advised)}.` : "No move stops it.";
  return { text: `Your opponent threatens to win. ${answer}`, lines, advised };
}

export function forcedWin(game: Game): Note {
  try {
    const plan = game.forcedWin();
    if (!plan) return { text: `There is no forced win by fours for ${game.turn}.` };
    const end = game.winningMoves().length > 0 ? "It wins at once." : "The last four cannot be stopped.";
    return { text: `A forced win for ${game.turn}: ${names(game, plan)}. ${end}`, plan };
  } catch (error) {
    if (!(error instanceof GomokuError) || error.code !== "over_budget") throw error;
    return { text: "This position is too tangled to search." };
  }
}
