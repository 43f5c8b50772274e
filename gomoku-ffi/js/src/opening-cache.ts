// Where openings live.
//
// The garbage collector frees strings, but not WebAssembly's memory. So an `Opening` holds only its saved
// text. The library's own openings are cached here by that text, so that it is not parsed for every question.

import { readResult, readText, wasm, writeText } from "./wasm.js";

/** At 1 KB each, they take 1 MB. */
const MOST_KEPT = 1024;

const addresses = new Map<string, number>();

/** The address of the opening with this text. It is valid until the next call into this file. */
export function addressOf(saved: string): number {
  return addresses.get(saved) ?? addressOf(keep(restore(saved)));
}

/** Lets `change` alter the opening with this text, and gives its new text. If it throws, nothing has changed. */
export function alter(saved: string, change: (opening: number) => void): string {
  const address = addressOf(saved);
  change(address);
  addresses.delete(saved);
  return keep(address);
}

/** Takes over an opening of the library's, and gives its text. */
export function keep(address: number): string {
  const saved = readText((...out) => wasm.gomoku_opening_save(address, ...out));
  // Free any cached opening with the same text. Otherwise, if the cache is full, free the oldest.
  if (addresses.has(saved)) drop(saved);
  else if (addresses.size === MOST_KEPT) drop(addresses.keys().next().value as string);
  addresses.set(saved, address);
  return saved;
}

export function restore(text: string): number {
  return readResult((opening) => wasm.gomoku_opening_restore(writeText(text), 0, opening));
}

function drop(saved: string): void {
  wasm.gomoku_opening_free(addresses.get(saved) as number);
  addresses.delete(saved);
}
