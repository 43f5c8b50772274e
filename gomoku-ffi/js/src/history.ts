// A game's state is its history, which is plain data. The library's own game is only a cache of that.
//
// The collector cannot see the module's memory, so only so many games are kept there. One that has lost
// its place, or has been copied or changed behind our back, is played again from its history.

import { GomokuError } from "./errors.js";
import { isIndex } from "./settings.js";
import { check, readList, readResult, readText, wasm, writeText } from "./wasm.js";

export interface History {
  /** The saved text of the game before its first move, or "" once it is disposed. */
  start: string;
  /** A pass is null. */
  moves: (number | null)[];
}

/** A game of the library's. */
export interface Cached {
  /** It is 0 once the game has been freed. */
  address: number;
  /** Its place in `slots`. */
  readonly slot: number;
  start: string;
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

/**
 * The game of the last call. A proxy and its target share their moves but not their cache, so the moves are
 * compared one by one whenever another game has been used. Until then their array and their number will do,
 * as a new start always comes with a new array.
 */
const last = { moves: [] as History["moves"], length: -1, cached: { address: 0 } as Cached };

/** The library's game for a history. Getting it may overwrite anything that was written for a call. */
export function cacheOf(history: History): Cached {
  const { moves } = history;
  if (moves !== last.moves || moves.length !== last.length) {
    const found = caches.get(history);
    last.cached = found && isCurrent(found, history) ? found : keep(history, replay(history));
    last.moves = moves;
    last.length = moves.length;
  }
  return last.cached;
}

export const addressOf = (history: History): number => cacheOf(history).address;

/** Takes over a game that the library has just made, and gives its history. */
export function adopt(address: number, start = startOf(address)): History {
  const history = { start, moves: movesOf(address) };
  keep(history, address);
  return history;
}

// Each of the next three notes what the library's game has just done. `last` is changed first, so that it is
// seen to be out of date if the history turns out to be frozen.

export function noteMove(history: History, move: number | null): void {
  last.length++;
  try {
    history.moves.push(move);
  } catch (error) {
    throw explainFrozen(history, error);
  }
}

export function noteUndo(history: History): void {
  last.length--;
  try {
    history.moves.pop();
  } catch (error) {
    throw explainFrozen(history, error);
  }
}

export function noteStart(history: History, start: string): void {
  const moves: History["moves"] = [];
  last.moves = moves;
  last.length = 0;
  last.cached.start = start;
  try {
    // A framework may look at the game after each of these, so each leaves a valid one.
    history.moves = [];
    history.start = start;
    history.moves = moves;
  } catch (error) {
    throw explainFrozen(history, error);
  }
}

function explainFrozen(history: History, error: unknown): unknown {
  const advice = "the game is frozen, as Immer leaves it: change it in a draft, or change its clone()";
  return Object.isFrozen(history) ? new TypeError(advice) : error;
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
export function replay({ start, moves }: History): number {
  if (start === "") throw new GomokuError("disposed", "the game has been disposed");
  const address = restore(start);
  try {
    for (const move of moves) {
      if (move === null) check(wasm.gomoku_game_pass_turn(address, 0));
      // No board has the cell -1, and WebAssembly would take any other value for some number.
      else check(wasm.gomoku_game_play(address, isIndex(move) ? move : -1, 0));
    }
    return address;
  } catch (error) {
    wasm.gomoku_game_free(address);
    throw new GomokuError("bad_save", `the game's moves cannot be played: ${(error as Error).message}`);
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

function isCurrent(cached: Cached, { start, moves }: History): boolean {
  if (cached.address === 0 || cached.start !== start) return false;
  const played = movesOf(cached.address);
  return played.length === moves.length && played.every((move, nth) => move === moves[nth]);
}

function keep(history: History, address: number): Cached {
  free(history);
  if (vacant.length === 0 && slots.length === MOST_CACHED) {
    evict(slots[nextSlot]);
    nextSlot = (nextSlot + 1) % MOST_CACHED;
  }
  const slot = vacant.pop() ?? slots.length;
  slots[slot] = { address, slot, start: history.start, empty: null };
  caches.set(history, slots[slot]);
  return slots[slot];
}

function evict(cached: Cached): void {
  if (cached.address === 0) return;
  wasm.gomoku_game_free(cached.address);
  cached.address = 0;
  vacant.push(cached.slot);
  if (cached === last.cached) last.length = -1;
}
