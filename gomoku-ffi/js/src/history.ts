// A game's state is its history, which is plain data. The library's own game is only a cache of that.
//
// The collector cannot see the module's memory, so only so many games are kept there. One that has lost
// its place, or has been copied or changed behind our back, is played again from its history.

import { configOf, type Fields, readFields } from "./config.js";
import { describe, GomokuError } from "./errors.js";
import { check, readList, readResult, readText, scratch, wasm, writeText } from "./wasm.js";

/** Both are strings, so no copy shares them, no proxy wraps them, and one comparison shows any change. */
export interface History {
  /** The saved text of the game before its first move, or "" once it is disposed. */
  start: string;
  /** Such as "h8 i9 pass". */
  moves: string;
}

/** A game of the library's, with the history that it stands for. */
export interface Cached extends History {
  /** It is 0 once the game has been freed. */
  address: number;
  /** Its place in `slots`. */
  readonly slot: number;
  /** The name of each cell, after a space. */
  readonly names: readonly string[];
  /** The saved text of an empty board, once it has been needed. */
  empty: string | null;
}

export const PASS = -1;
/** At 5 KB each, they take 5 MB. */
const MOST_CACHED = 1024;

const caches = new WeakMap<History, Cached>();
/** The games in the module's memory. A new one takes a vacant slot, or else each of them in turn. */
const slots: Cached[] = [];
const vacant: number[] = [];
let nextSlot = 0;
const namesBySize = new Map<string, string[]>();

/** The library's game for a history. Getting it may overwrite anything that was written for a call. */
export function cacheOf(history: History): Cached {
  const cached = caches.get(history);
  const isCurrent = cached?.moves === history.moves && cached.start === history.start;
  if (isCurrent && cached.address !== 0) return cached;
  free(history);
  return keep(history, replay(history));
}

export const addressOf = (history: History): number => cacheOf(history).address;

/** Takes over a game that the library has just made, and gives its history. */
export function adopt(address: number, { start, moves } = historyOf(address)): History {
  const history = { start, moves };
  keep(history, address);
  return history;
}

/** Notes a move that the library's game has just made. */
export function noteMove(history: History, cached: Cached, index: number): void {
  const name = index === PASS ? " pass" : cached.names[index];
  setMoves(history, cached, cached.moves === "" ? name.slice(1) : cached.moves + name);
}

export function noteUndo(history: History, cached: Cached): void {
  setMoves(history, cached, cached.moves.slice(0, Math.max(cached.moves.lastIndexOf(" "), 0)));
}

/** Notes that the library's game has a new position, and no moves. */
export function noteStart(history: History, cached: Cached, start: string): void {
  cached.start = start;
  // A framework may look at the game between these two, and the old start with no moves is a valid one.
  setMoves(history, cached, "");
  history.start = start;
}

function setMoves(history: History, cached: Cached, moves: string): void {
  // The cache comes first, so that it shows as out of date if the history turns out to be frozen.
  cached.moves = moves;
  try {
    history.moves = moves;
  } catch (error) {
    if (!Object.isFrozen(history)) throw error;
    throw new TypeError(
      "the game is frozen, as Immer leaves it: change it in a draft, or change its clone()",
    );
  }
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

export function fieldsOf(address: number): Fields {
  wasm.gomoku_game_config(address, scratch.list);
  return readFields();
}

/** A new game of the library's, played from a history. */
export function replay({ start, moves }: History): number {
  if (start === "") throw new GomokuError("disposed", "the game has been disposed");
  const address = restore(start);
  try {
    const config = configOf(fieldsOf(address));
    for (const name of moves === "" ? [] : moves.split(" ")) {
      const index = name === "pass" ? PASS : check(wasm.gomoku_parse_cell(config, writeText(name)));
      check(
        index === PASS ? wasm.gomoku_game_pass_turn(address, 0) : wasm.gomoku_game_play(address, index, 0),
      );
    }
    return address;
  } catch (error) {
    wasm.gomoku_game_free(address);
    const cause = (error as GomokuError).message;
    throw new GomokuError("bad_save", `the moves ${describe(moves)} cannot be played: ${cause}`);
  }
}

function historyOf(address: number): History {
  const names = namesOf(address);
  const played = readList((...out) => wasm.gomoku_game_moves(address, ...out));
  const moves = played.map((index) => (index === PASS ? " pass" : names[index])).join("");
  const first = readResult((game) => wasm.gomoku_game_start(address, game));
  const start = save(first);
  wasm.gomoku_game_free(first);
  return { start, moves: moves.slice(1) };
}

function namesOf(address: number): string[] {
  const fields = fieldsOf(address);
  const size = `${fields.width}x${fields.height}`;
  const nameOf = (_: unknown, index: number) =>
    ` ${readText((...out) => wasm.gomoku_cell_name(configOf(fields), index, ...out))}`;
  const names = namesBySize.get(size) ?? Array.from({ length: fields.width * fields.height }, nameOf);
  namesBySize.set(size, names);
  return names;
}

function keep(history: History, address: number): Cached {
  if (vacant.length === 0 && slots.length === MOST_CACHED) {
    evict(slots[nextSlot]);
    nextSlot = (nextSlot + 1) % MOST_CACHED;
  }
  const { start, moves } = history;
  const slot = vacant.pop() ?? slots.length;
  slots[slot] = { start, moves, address, slot, names: namesOf(address), empty: null };
  caches.set(history, slots[slot]);
  return slots[slot];
}

function evict(cached: Cached): void {
  if (cached.address === 0) return;
  wasm.gomoku_game_free(cached.address);
  cached.address = 0;
  vacant.push(cached.slot);
}
