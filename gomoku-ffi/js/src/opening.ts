import { type Cell, expectOneCell, nameInMessage } from "./cell.js";
import { expectSameFields, readFields } from "./config.js";
import {
  OPENING_ACTIONS,
  OPENING_RULES,
  type OpeningAction,
  type OpeningRule,
  RULES,
  type Stone,
} from "./enums.g.js";
import { describe, expectNothing, GomokuError, placeOf } from "./errors.js";
import { type Game, gameOf } from "./game.js";
import { adopt } from "./history.js";
import { addressOf, alter, keep, restore } from "./opening-cache.js";
import { fromStone, toStone } from "./outcome.js";
import { Referee } from "./referee.js";
import {
  type BoardOptions,
  expectOptions,
  GAME_OPTIONS,
  type GameOptions,
  gameConfigOf,
  isIndex,
  toBoardOptions,
  toCount,
  toSavedText,
} from "./settings.js";
import { markAsValue } from "./value.js";
import { check, expectAttached, readList, readResult, readText, scratch, wasm, words } from "./wasm.js";

/** A function of the C ABI that takes an opening first. */
type Call = (opening: number, ...rest: number[]) => number;

/**
 * The steps before ordinary play. The players are 1 and 2, and player 1 starts as Black. A step
 * against the rule throws, says what was expected, and changes nothing.
 *
 * @example
 * const opening = new Opening("swap2");
 * for (const move of ["h8", "i9", "a1"]) opening.play(move);
 * opening.choose("white");
 * const game = opening.game();
 */
export class Opening<Code = number> {
  /** A referee with the game's size, rule and codes, which also names cells. */
  readonly referee: Referee;
  /** @internal */
  private saved: string;

  /** The options are those of its game. By default the `rule` is the one that the opening is usually played with. */
  constructor(openingRule: OpeningRule, options: GameOptions<Code> = {}) {
    expectOptions(options, GAME_OPTIONS);
    expectAttached();
    // The core reads this spelling too, but the C ABI takes no names of opening rules.
    const name = (openingRule as string) === "soosorv8" ? "soosyrv8" : openingRule;
    const number = placeOf(OPENING_RULES, name, "the opening rule", "opening_rule");
    const { onFoul, rule = RULES[wasm.gomoku_opening_default_rule(number)], ...settings } = options;
    this.referee = new Referee({ ...settings, rule });
    const config = gameConfigOf(this.referee, onFoul);
    const about = `${name} on ${this.referee.width}x${this.referee.height}`;
    this.saved = keep(readResult((made) => wasm.gomoku_opening_new(number, config, made), about));
  }

  /** The opening that `save` wrote. Codes and order, for its game, are no part of the text. */
  static restore<Code = number>(
    text: string,
    options?: Pick<GameOptions<Code>, "codes" | "order">,
  ): Opening<Code>;
  /** The opening of which `structuredClone` or `postMessage` made this copy. */
  static restore<Code = number>(
    copy: Opening<Code>,
    options?: Pick<GameOptions<Code>, "codes" | "order">,
  ): Opening<Code>;
  static restore<Code>(given: string | Opening<Code>, options: BoardOptions<Code> = {}): Opening<Code> {
    const board = toBoardOptions(given, options);
    const saved = keep(restore(toSavedText(typeof given === "string" ? given : given?.saved, "an opening")));
    wasm.gomoku_opening_config(addressOf(saved), scratch.list);
    const referee = new Referee({ ...readFields(), ...board });
    return Object.assign(Object.create(Opening.prototype), { referee, saved });
  }

  get openingRule(): OpeningRule {
    return OPENING_RULES[this.ask(wasm.gomoku_opening_rule)];
  }

  /** Who acts, or null once the opening is done. */
  get player(): 1 | 2 | null {
    return (this.ask(wasm.gomoku_opening_player) || null) as 1 | 2 | null;
  }

  /** What that player may do now. */
  get actions(): OpeningAction[] {
    return this.listBy(wasm.gomoku_opening_actions).map((number) => OPENING_ACTIONS[number]);
  }

  /** The cells that have been offered, in order. They are no stones. */
  get offers(): number[] {
    return this.listBy(wasm.gomoku_opening_offers);
  }

  /** How many offers there are to be in all, or null until that is settled. */
  get offerCount(): number | null {
    return this.ask(wasm.gomoku_opening_offer_count) || null;
  }

  /** Whether no step is left but ordinary play. */
  get isDone(): boolean {
    return this.player === null;
  }

  /** The cells that may be played, offered or picked now. */
  allowedCells(): number[] {
    return this.listBy(wasm.gomoku_opening_allowed_cells);
  }

  /** The stones so far, in order: black, white, black and so on. */
  moves(): number[] {
    return this.listBy(wasm.gomoku_opening_moves);
  }

  /** The colour that player 1 or 2 holds now. */
  stoneOf(player: number): Stone {
    const number = toCount(player, "the player", "player");
    return toStone(check(this.ask(wasm.gomoku_opening_stone_of, number))) as Stone;
  }

  /** Places the next stone, whichever colour it has. */
  play(move: Cell): void;
  play(move: Cell, y?: unknown, list?: unknown): void {
    expectOneCell(y, list);
    this.stepOn(wasm.gomoku_opening_play, move);
  }

  /** Gives `stone` to the player who acts, and the other colour to the opponent. */
  choose(stone: Stone): void {
    this.step(wasm.gomoku_opening_choose, fromStone(stone));
  }

  /** Says how many fifth stones Black must offer. */
  declare(n: number): void {
    this.step(wasm.gomoku_opening_declare, toCount(n, "the number of offers", "offer_count"));
  }

  /** Offers one cell for the fifth stone. */
  offer(move: Cell): void;
  offer(move: Cell, y?: unknown, list?: unknown): void {
    expectOneCell(y, list);
    this.stepOn(wasm.gomoku_opening_offer, move);
  }

  /** Places the fifth stone on one of the offers. */
  pick(move: Cell): void;
  pick(move: Cell, y?: unknown, list?: unknown): void {
    expectOneCell(y, list);
    this.stepOn(wasm.gomoku_opening_pick, move);
  }

  /** Takes back the last step. */
  undo(): void;
  undo(extra?: unknown): void {
    expectNothing(extra, "call undo() once for each step");
    this.step(wasm.gomoku_opening_undo, 0);
  }

  /** The game that goes on from an opening that is done. */
  game(): Game<Code> {
    this.expect(this.ask(wasm.gomoku_opening_game, scratch.result));
    return gameOf(adopt(words[scratch.result >> 2]), this.referee);
  }

  /** The opening as one line of text, for `Opening.restore`. */
  save(): string {
    return this.saved;
  }

  /** As `save`, so that `JSON.stringify` keeps the opening. */
  toJSON(): string {
    return this.saved;
  }

  /** What is expected next, as a sentence. */
  toString(): string {
    return readText((...out) => this.ask(wasm.gomoku_opening_text, ...out));
  }

  /** @internal */
  private ask(call: Call, ...rest: number[]): number {
    return call(addressOf(this.saved), ...rest);
  }

  /** @internal */
  private listBy(call: Call): number[] {
    return readList((...out) => this.ask(call, ...out));
  }

  /** @internal */
  private stepOn(call: Call, move: Cell): void {
    this.ask(wasm.gomoku_opening_config, scratch.list);
    expectSameFields(this.referee, readFields());
    const index = this.referee.indexOf(move);
    this.step(call, index, nameInMessage(this.referee, index));
  }

  /** @internal */
  private step(call: Call, value: number, about?: string): void {
    this.saved = alter(this.saved, (opening) => this.expect(call(opening, value), about));
  }

  /** Throws a status that is an error, with what was expected. @internal */
  private expect(status: number, about?: string): void {
    try {
      check(status, about);
    } catch (error) {
      const { code, message } = error as GomokuError;
      throw new GomokuError(code, `${message}; ${this}`);
    }
  }
}

markAsValue(Opening, "Opening");

/** The code and the name of the renju opening that a 15x15 game with these moves starts with, if any. */
export function openingName(moves: readonly (Cell | null)[]): { code: string; name: string } | null {
  if (!Array.isArray(moves))
    throw new GomokuError("argument", `the moves must be an array, not ${describe(moves)}`);
  const referee = new Referee();
  // An index off the board fits no opening, as in the other languages.
  const first = moves
    .slice(0, 3)
    .map((move) => (move === null ? -1 : isIndex(move) ? move : referee.indexOf(move)));
  words.set(first, scratch.list >> 2);
  const [code, name] = readText((...out) =>
    wasm.gomoku_opening_name(scratch.list, first.length, ...out),
  ).split(" ");
  return name ? { code, name } : null;
}
