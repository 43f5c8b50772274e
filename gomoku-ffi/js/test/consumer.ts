// What a strict project may write, and what it may not. It is compiled both as ESM and as CommonJS.
import { Game, GomokuError, type Outcome, type Reason, Referee, type Stone } from "gomoku-referee";
import { initialize } from "gomoku-referee/bare";
import { Game as PlainGame } from "gomoku-referee/no-wasm";

const referee = new Referee({ size: 15, rule: "freestyle", codes: [0, 1, 2] });
export const checked: Outcome | null = referee.checkMove(new Int8Array(225), { x: 7, y: 7 }, "black");
export const winner: Stone | null | undefined = new Game({ rule: "renju" }).play("h8")?.winner;
export const fouls: Map<number, Reason> = Game.fromCells([0], { rule: "renju", turn: "black" }).fouls();
export const numbers: number[] = new PlainGame().toCells();
export const marks: (string | null)[] = new Game({ codes: [null, "X", "O"] }).toCells();
export const isOccupied = (error: unknown) => error instanceof GomokuError && error.code === "occupied";
export const start = (module: object) => initialize(module);

// @ts-expect-error There is no such rule.
new Game({ rule: "chess" });
// @ts-expect-error A pair could be (x, y) or (row, column).
new Game().play([7, 7]);
// @ts-expect-error A stone is not a cell's code.
referee.checkMove([0], 0, 1);
// @ts-expect-error It is internal.
referee.settings;
