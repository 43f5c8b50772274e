import { type Board, BoardCopy, sidesOf } from "./board.js";
import { type Cell, expectOneCell, nameInMessage, toIndex } from "./cell.js";
import { readFields, readFoulPolicy } from "./config.js";
import { type FoulPolicy, type Reason, type Rule, type Stone, SYMMETRIES, type Symmetry } from "./enums.g.js";
import { describe, type ErrorCode, expectNothing, GomokuError, placeOf } from "./errors.js";
import { type Explanation, readExplanation } from "./explanation.js";
import {
  addressOf,
  adopt,
  cacheOf,
  free,
  type History,
  movesOf,
  noteMove,
  noteStart,
  noteUndo,
  replay,
  restore,
  save,
} from "./history.js";
import { fromOptionalStone, type Outcome, readOutcome, toFouls, toStone } from "./outcome.js";
import { type SvgOptions, svg } from "./picture.js";
import { Referee } from "./referee.js";
import { limitsOf, type SearchOptions } from "./search.js";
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
import { type FourShapes, readFourShapes, readShapes, roomForShapes } from "./shapes.js";
import { markAsValue } from "./value.js";
import { check, ONGOING, readBytes, readList, readResult, readText, scratch, wasm, words } from "./wasm.js";

/** What `tryPlay` gives. */
export interface Attempt {
  /** Why the move was refused, or null if it was played. A foul that loses the game was played. */
  error: ErrorCode | null;
  /** How the game stands afterwards, whether the move was played or not. */
  outcome: Outcome | null;
}

/** What `rollout` gives. */
export interface Tally {
  black: number;
  white: number;
  draws: number;
}

/**
 * A board with its turn, outcome and history. Black starts. A call that throws has changed nothing.
 * Its properties are plain data, so it can be compared, deeply copied, and kept in a framework's state.
 *
 * @example
 * const game = new Game({ size: 15, rule: "renju" });
 * const outcome = game.play("h8");
 */
export class Game<Code = number> {
  /** A referee with this game's size, rule and codes, which also names cells. */
  readonly referee: Referee;
  /** The long name keeps clear of a subclass's own fields. @internal */
  readonly gomokuHistory: History;

  constructor(options: GameOptions<Code> = {}) {
    expectOptions(options, GAME_OPTIONS);
    const { onFoul, ...settings } = options;
    this.referee = new Referee(settings);
    const config = gameConfigOf(this.referee, onFoul);
    const size = `${this.width}x${this.height}`;
    this.gomokuHistory = adopt(readResult((game) => wasm.gomoku_game_new(config, game), size));
  }

  /** A game that starts from a position, as `load` takes it. An array gives the size, if the options do not. */
  static fromCells<Code = number>(
    board: Board,
    options: GameOptions<Code> & { turn?: Stone | undefined } = {},
  ): Game<Code> {
    expectOptions(options, [...GAME_OPTIONS, "turn"]);
    const { turn, ...settings } = options;
    const game = new Game({ ...settings, ...sidesOf(board, settings) });
    game.load(board, turn);
    return game;
  }

  /** The game that `save` wrote, history included. Codes and order are no part of the text. */
  static restore<Code = number>(
    text: string,
    options?: Pick<GameOptions<Code>, "codes" | "order">,
  ): Game<Code>;
  /** The game of which `structuredClone` or `postMessage` made this copy, which has the data but no methods. */
  static restore<Code = number>(
    copy: Game<Code>,
    options?: Pick<GameOptions<Code>, "codes" | "order">,
  ): Game<Code>;
  static restore<Code>(saved: string | Game<Code>, options: BoardOptions<Code> = {}): Game<Code> {
    const board = toBoardOptions(saved, options);
    const history = (saved as Game<Code> | undefined)?.gomokuHistory;
    const address = history
      ? replay({ start: toSavedText(history.start, "a game"), moves: history.moves })
      : restore(toSavedText(saved, "a game"));
    wasm.gomoku_game_config(address, scratch.list);
    const fields = readFields();
    return gameOf(adopt(address), new Referee({ ...fields, ...board }));
  }

  get width(): number {
    return this.referee.width;
  }

  get height(): number {
    return this.referee.height;
  }

  get rule(): Rule {
    return this.referee.rule;
  }

  /** The length of the run that wins. */
  get k(): number {
    return this.referee.k;
  }

  /** What happens to a foul. */
  get onFoul(): FoulPolicy {
    wasm.gomoku_game_config(addressOf(this), scratch.list);
    return readFoulPolicy();
  }

  /** The side to move. After the end, the side that would have been next. */
  get turn(): Stone {
    return toStone(wasm.gomoku_game_turn(addressOf(this))) as Stone;
  }

  /** How the game ended, or null while it goes on. */
  get outcome(): Outcome | null {
    return outcomeOf(addressOf(this));
  }

  /** Places a stone for the side to move, and gives the outcome if that ends the game. */
  play(move: Cell): Outcome | null;
  play(move: Cell, y?: unknown, list?: unknown): Outcome | null {
    if (y !== undefined) expectOneCell(y, list);
    // The library refuses an index that is off the board.
    const index = isIndex(move) ? move : toIndex(this.referee, move);
    const cached = cacheOf(this);
    const status = wasm.gomoku_game_play(cached.address, index, 0);
    if (status < 0) check(status, nameInMessage(this.referee, toIndex(this.referee, index)));
    const outcome = status === ONGOING ? null : outcomeOf(cached.address);
    noteMove(this.gomokuHistory, cached, index);
    return outcome;
  }

  /** As `play`, but any bad move is reported and not thrown, as a server wants. */
  tryPlay(move: Cell): Attempt;
  tryPlay(move: Cell, y?: unknown, list?: unknown): Attempt {
    expectOneCell(y, list);
    try {
      return { error: null, outcome: this.play(move) };
    } catch (error) {
      if (!(error instanceof GomokuError)) throw error;
      return { error: error.code, outcome: this.outcome };
    }
  }

  /** Gives up the turn. The second pass in a row draws the game. */
  passTurn(): Outcome | null;
  passTurn(extra?: unknown): Outcome | null {
    expectNothing(extra, "passTurn() is for the side to move");
    const cached = cacheOf(this);
    check(wasm.gomoku_game_pass_turn(cached.address, scratch.outcome));
    const outcome = readOutcome();
    noteMove(this.gomokuHistory, cached, null);
    return outcome;
  }

  /** Takes back the last move, which reopens a finished game. It stops at a loaded position. */
  undo(): void;
  undo(extra?: unknown): void {
    expectNothing(extra, "call undo() once for each move");
    const cached = cacheOf(this);
    check(wasm.gomoku_game_undo(cached.address));
    noteUndo(this.gomokuHistory, cached);
  }

  /** Empties the board and gives Black the move. */
  reset(): void;
  reset(extra?: unknown): void {
    expectNothing(extra, "reset() keeps the settings, so make a new Game for others");
    const cached = cacheOf(this);
    wasm.gomoku_game_reset(cached.address);
    cached.empty ??= save(cached.address);
    noteStart(this.gomokuHistory, cached, cached.empty);
  }

  /**
   * Replaces the position and forgets the history. A won or full board loads as finished.
   * With no `turn`, Black moves if the stone counts are equal and White if Black has one more.
   */
  load(board: Board, turn?: Stone): void {
    const copy = new BoardCopy(this.referee, board);
    const [cached, side] = [cacheOf(this), fromOptionalStone(turn, "turn")];
    copy.lendTo((cells, length) => wasm.gomoku_game_load_u8(cached.address, cells, length, side, 0));
    noteStart(this.gomokuHistory, cached, save(cached.address));
  }

  /** The stone on a cell, or null if it is empty. */
  stoneAt(cell: Cell): Stone | null;
  stoneAt(cell: Cell, y?: unknown, list?: unknown): Stone | null {
    expectOneCell(y, list);
    const index = this.referee.indexOf(cell);
    return toStone(wasm.gomoku_game_stone_at(addressOf(this), index));
  }

  /** The name of a cell, such as "h8". Rows count from 1 at the bottom. */
  cellName(cell: Cell): string;
  cellName(cell: Cell, y?: unknown, list?: unknown): string {
    expectOneCell(y, list);
    return this.referee.cellName(cell);
  }

  /** A new flat array of the board in the game's codes. It goes row by row, whatever the `order`. */
  toCells(): Code[] {
    const codes = this.referee.codes as Code[];
    return Array.from(this.bytesBy(wasm.gomoku_game_to_cells_u8), (code) => codes[code]);
  }

  /** The moves since the game was created, reset or loaded. A pass is null. */
  moves(): (number | null)[] {
    return movesOf(addressOf(this));
  }

  /** The empty cells that are no foul for the side to move; none once the game is over. */
  legalMoves(): number[];
  legalMoves(extra?: unknown): number[] {
    expectNothing(extra, "legalMoves() are those of the side to move");
    return this.listBy(wasm.gomoku_game_legal_moves);
  }

  /** The legal moves within `radius` cells of any stone. On an empty board it is the centre. */
  nearbyMoves(radius = 2): number[] {
    const steps = toCount(radius, "the radius", "argument");
    return this.listBy((game, ...out) => wasm.gomoku_game_nearby_moves(game, steps, ...out));
  }

  /**
   * The `Shape` that `stone`, by default the side to move, has or would have on each cell: a board each
   * for across, down, down-right and down-left. With `out` it fills that, and allocates nothing.
   */
  shapes(stone?: Stone, out?: Uint8Array): Uint8Array {
    const room = roomForShapes(this.referee, out);
    check(wasm.gomoku_game_shapes(addressOf(this), fromOptionalStone(stone), scratch.list, room.length));
    return readShapes(room);
  }

  /** The four shapes of one cell. */
  shapesAt(cell: Cell, stone?: Stone): FourShapes {
    const [index, side] = [this.referee.indexOf(cell), fromOptionalStone(stone)];
    check(wasm.gomoku_game_shapes_at(addressOf(this), index, side, scratch.list));
    return readFourShapes();
  }

  /** The empty cells where `stone`, by default the side to move, would make a winning run. */
  winningMoves(stone?: Stone): number[] {
    const side = fromOptionalStone(stone);
    return this.listBy((game, ...out) => wasm.gomoku_game_winning_moves(game, side, ...out));
  }

  /** The empty cells forbidden to `stone`, by default the side to move, each with its reason. */
  fouls(stone?: Stone): Map<number, Reason> {
    const side = fromOptionalStone(stone);
    return toFouls(this.bytesBy((game, ...out) => wasm.gomoku_game_fouls(game, side, ...out)));
  }

  /**
   * The legal moves that win, or after which the opponent has no winning move. With `fours`, the
   * opponent must also be left no forced win within so many fours. A limit of 1 stops an open three, and
   * `Infinity` is no limit. A four that only delays the loss is then no defence. With `threats`, the
   * opponent must be left no win within that many threats, and by default its fours then have no limit.
   */
  defences(options: Pick<SearchOptions, "fours" | "threats" | "budget"> = {}): number[] {
    expectOptions(options, ["fours", "threats", "budget"]);
    return this.listBy((game, ...out) => wasm.gomoku_game_defences(game, limitsOf(options), ...out));
  }

  /**
   * Whether the side to move loses by force whatever it plays: it has no defence, and a pass would lose
   * too. By default the opponent's wins may have any number of fours, and no threats. It is false once
   * the game is over.
   */
  isLost(options: Pick<SearchOptions, "fours" | "threats" | "budget"> = {}): boolean {
    expectOptions(options, ["fours", "threats", "budget"]);
    return check(wasm.gomoku_game_is_lost(addressOf(this), limitsOf(options))) === 1;
  }

  /**
   * A line that wins with the fewest fours, with the forced replies between them, or null if there is
   * proved to be none. It ends on the four that cannot be stopped. With `threats`, a side that has no win by
   * fours may also play threats. The line is then one way for the game to go, and may use more threats than necessary.
   */
  forcedWin(options: SearchOptions = {}): number[] | null {
    expectOptions(options, ["stone", "fours", "threats", "shortest", "budget"]);
    const side = fromOptionalStone(options.stone);
    const line = this.listBy((game, ...out) =>
      wasm.gomoku_game_forced_win(game, side, limitsOf(options), ...out),
    );
    return line.length > 0 ? line : null;
  }

  /**
   * What a stone makes along each line. The cell may hold it or be empty, and the game may be over.
   * `stone` is by default the one that is there, or else that of the side to move.
   */
  explain(move: Cell, stone?: Stone): Explanation {
    const [index, side] = [this.referee.indexOf(move), fromOptionalStone(stone)];
    const [game, cell] = [addressOf(this), nameInMessage(this.referee, index)];
    return readExplanation((...out) => check(wasm.gomoku_game_explain(game, index, side, ...out), cell));
  }

  /** 1 for each of the `legalMoves`, and 0 for each other cell. */
  legalMask(): Uint8Array;
  legalMask(extra?: unknown): Uint8Array {
    expectNothing(extra, "legalMask() is that of the side to move");
    return this.bytesBy(wasm.gomoku_game_legal_mask);
  }

  /**
   * A network's input, as four boards of ones and zeros: the stones of `stone`, by default the side
   * to move, the opponent's, the last move, and the turn, which is all ones if Black is to move.
   */
  planes(stone?: Stone): Uint8Array {
    const side = fromOptionalStone(stone);
    return this.bytesBy((game, ...out) => wasm.gomoku_game_planes(game, side, ...out), 4);
  }

  /**
   * Plays `n` uniformly random legal games from this position, and counts their results. A side with
   * only fouls left passes. A seed gives the same games on every platform.
   */
  rollout(n: number, seed: number): Tally {
    const games = toCount(n, "n", "argument");
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new GomokuError("argument", `the seed is ${describe(seed)}, but must be a whole number from 0`);
    }
    // The build splits a 64-bit argument in two, low half first.
    check(wasm.gomoku_game_rollout(addressOf(this), games, seed >>> 0, seed / 2 ** 32, scratch.list));
    const count = (nth: number) => words[(scratch.list >> 2) + nth] >>> 0;
    return { black: count(0), white: count(1), draws: count(2) };
  }

  /** A 64-bit key of the size, the stones and the side to move, the same in every release. */
  key(): bigint {
    return this.keyBy(wasm.gomoku_game_key);
  }

  /** As `key`, but equal for all turned and mirrored images of the position. */
  canonicalKey(): bigint {
    return this.keyBy(wasm.gomoku_game_canonical_key);
  }

  /** An independent copy, history included. */
  clone(): Game<Code> {
    return this.gameBy(wasm.gomoku_game_clone, cacheOf(this));
  }

  /** As `clone`, but as the game was before its first move. */
  start(): Game<Code> {
    return this.gameBy(wasm.gomoku_game_start);
  }

  /** As `clone`, on a turned or mirrored board. */
  transformed(symmetry: Symmetry): Game<Code> {
    const number = placeOf(SYMMETRIES, symmetry, "the symmetry", "symmetry");
    return this.gameBy((game, image) => wasm.gomoku_game_transformed(game, number, image));
  }

  /** The game as one line of text, for `Game.restore`. */
  save(): string {
    return save(addressOf(this));
  }

  /** As `save`, so that `JSON.stringify` keeps the game. */
  toJSON(): string {
    return this.save();
  }

  /** The board as an SVG document. */
  svg(options: SvgOptions = {}): string {
    return svg(this, options);
  }

  /** The board as labelled text. */
  toString(): string {
    if (this.gomokuHistory.start === "") return "A disposed game";
    const game = addressOf(this);
    return readText((...out) => wasm.gomoku_game_text(game, ...out));
  }

  /** Frees the game now, and makes any later use of it throw. A dropped game is collected without this. */
  dispose(): void {
    free(this.gomokuHistory);
    if (!Object.isFrozen(this.gomokuHistory)) Object.assign(this.gomokuHistory, { moves: "", start: "" });
  }

  /** @internal */
  private listBy(call: Call): number[] {
    const game = addressOf(this);
    return readList((list, capacity) => call(game, list, capacity));
  }

  /** @internal */
  private bytesBy(call: Call, boards = 1): Uint8Array {
    const game = addressOf(this);
    return readBytes(boards * this.width * this.height, (address, length) => call(game, address, length));
  }

  /** @internal */
  private keyBy(call: Call): bigint {
    check(call(addressOf(this), scratch.result));
    const half = (place: number) => BigInt(words[(scratch.result >> 2) + place] >>> 0);
    return (half(1) << BigInt(32)) | half(0);
  }

  /** @internal */
  private gameBy(call: Call, original?: History): Game<Code> {
    const game = addressOf(this);
    return gameOf(
      adopt(
        readResult((other) => call(game, other)),
        original,
      ),
      this.referee,
    );
  }
}

/** A function of the C ABI that takes a game, and then room for its results. */
type Call = (game: number, ...out: number[]) => number;

markAsValue(Game, "Game");

/** The referee is copied, since another game's may be inside a framework's proxy. @internal */
export function gameOf<Code>(
  history: History,
  { width, height, rule, k, codes, order }: Referee,
): Game<Code> {
  const settings = { width, height, rule, k, codes: Array.from(codes), order };
  const referee = Object.assign(Object.create(Referee.prototype), settings);
  return Object.assign(Object.create(Game.prototype), { referee, gomokuHistory: history });
}

function outcomeOf(address: number): Outcome | null {
  wasm.gomoku_game_outcome(address, scratch.outcome);
  return readOutcome();
}
