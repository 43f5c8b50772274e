// A game's state is its history, which is plain data. The library's own game is only a cache of that.
//
// Each call compares the data with what the cache was made from, so the answers follow any edit. A history
// is two strings, because a string cannot be changed in place and is compared with itself at once.
//
// The collector cannot see the module's memory, so only so many games are kept there. One that has lost
// its place, or whose data has changed, is played again from its history.

import { expectSameFields, type Fields, readFields } from "./config.js";
import { describe, GomokuError } from "./errors.js";
import type { Settings } from "./settings.js";
import { check, readList, readResult, readText, scratch, wasm, writeText } from "./wasm.js";

export interface History {
  /** The saved text of the game before its first move, or "" once it is disposed. */
  start: string;
  /** Each move's index, or "pass", with a space before it: " 112 pass 97". */
  moves: string;
}

/** What a `Game` holds. */
export interface GameData {
  readonly referee: Settings;
  readonly gomokuHistory: History;
}

/** A game of the library's, with the history and the settings that it has. */
export interface Cached extends History {
  readonly fields: Fields;
  /** It is 0 once the game has been freed. */
  address: number;
  /** Its place in `slots`. */
  readonly slot: number;
  /** The saved text of an empty board, once it has been needed. */
  empty: string | null;
}

/** At 5 KB each, they take 5 MB. */
const MOST_CACHED = 1024;

const caches = new WeakMap<History, Cached>();
/** The games in the module's memory. A new one takes a vacant slot, or else each of them in turn. */
const slots: Cached[] = [];
const vacant: number[] = [];
let nextSlot = 0;

/** The library's game for this data. Getting it may overwrite anything that was written for a call. */
export function cacheOf({ referee, gomokuHistory: history }: GameData): Cached {
  const found = caches.get(history);
  const isCurrent =
    found !== undefined &&
    found.start === history.start &&
    found.moves === history.moves &&
    found.address !== 0;
  const cached = isCurrent ? found : keep(history, replay(history));
  expectSameFields(referee, cached.fields);
  return cached;
}

export const addressOf = (game: GameData): number => cacheOf(game).address;

/** Takes over a game that the library has just made, and gives its history. A copy has that of its `original`. */
export function adopt(address: number, original?: History): History {
  const { start, moves } = original ?? { start: startOf(address), moves: toText(movesOf(address)) };
  const history = { start, moves };
  keep(history, address);
  return history;
}

// Each of the next three notes what the library's game has just done. The cache is changed first, so that
// it is seen to be out of date if the history turns out to be frozen.

export function noteMove(history: History, cached: Cached, move: number | null): void {
  setMoves(history, cached, cached.moves + textOfMove(move));
}

export function noteUndo(history: History, cached: Cached): void {
  setMoves(history, cached, cached.moves.slice(0, cached.moves.lastIndexOf(" ")));
}

export function noteStart(history: History, cached: Cached, start: string): void {
  cached.start = start;
  // A framework may look at the game after each change, and the old start with no moves is a valid game.
  setMoves(history, cached, "");
  history.start = start;
}

function setMoves(history: History, cached: Cached, moves: string): void {
  cached.moves = moves;
  try {
    history.moves = moves;
  } catch (error) {
    const advice = "the game is frozen, as Immer leaves it: change it in a draft, or change its clone()";
    throw Object.isFrozen(history) ? new TypeError(advice) : error;
  }
}

const textOfMove = (move: unknown): string => (move === null ? " pass" : ` ${move}`);

/** Moves in an array are converted, since that is how a structured clone of release 1.2 has them. */
function toText(moves: string | readonly unknown[]): string {
  return Array.isArray(moves) ? Array.from(moves, textOfMove).join("") : (moves as string);
}

export function free(history: History): void {
  const cached = caches.get(history);
  if (cached !== undefined) evict(cached);
}

export function save(address: number): string {
  return readText((...out) => wasm.gomoku_game_save(address, ...out));
}

export function restore(text: string): number {
  return readResult((game) => wasm.gomoku_game_restore(writeText(text), 0, game));
}

/** A new game of the library's, played from a history. */
export function replay(history: History): number {
  if (history.start === "") throw new GomokuError("disposed", "the game has been disposed");
  const refuse = (cause: string) =>
    new GomokuError("bad_save", `the game's moves cannot be played: ${cause}`);
  const moves = toText(history.moves);
  if (typeof moves !== "string" || !/^( \d{1,4}| pass)*$/.test(moves))
    throw refuse(`they are ${describe(moves)}`);
  const address = restore(history.start);
  try {
    if (movesOf(address).length > 0) throw new Error("its start has moves of its own");
    for (const move of moves.split(" ").slice(1)) {
      if (move === "pass") check(wasm.gomoku_game_pass_turn(address, 0));
      else check(wasm.gomoku_game_play(address, Number(move), 0));
    }
    return address;
  } catch (error) {
    wasm.gomoku_game_free(address);
    throw refuse((error as Error).message);
  }
}

/** The library lists a pass as -1. */
export function movesOf(address: number): (number | null)[] {
  return readList((...out) => wasm.gomoku_game_moves(address, ...out)).map((move) =>
    move < 0 ? null : move,
  );
}

function startOf(address: number): string {
  const first = readResult((game) => wasm.gomoku_game_start(address, game));
  const start = save(first);
  wasm.gomoku_game_free(first);
  return start;
}

function keep(history: History, address: number): Cached {
  free(history);
  if (vacant.length === 0 && slots.length === MOST_CACHED) {
    evict(slots[nextSlot]);
    nextSlot = (nextSlot + 1) % MOST_CACHED;
  }
  const slot = vacant.pop() ?? slots.length;
  wasm.gomoku_game_config(address, scratch.list);
  const [start, moves] = [history.start, toText(history.moves)];
  slots[slot] = { start, moves, fields: readFields(), address, slot, empty: null };
  caches.set(history, slots[slot]);
  return slots[slot];
}

function evict(cached: Cached): void {
  if (cached.address === 0) return;
  wasm.gomoku_game_free(cached.address);
  cached.address = 0;
  vacant.push(cached.slot);
}
