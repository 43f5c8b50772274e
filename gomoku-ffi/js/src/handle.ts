// Where games live.
//
// The collector cannot see the module's memory, and finalizers run late, never during a loop, and on
// some hosts not at all. So only so many games are kept in that memory. To make room for another, one
// of them is put away as its saved text, which the collector does see, until it is next used.

import { GomokuError } from "./errors.js";
import { readResult, readText, wasm, writeText } from "./wasm.js";

/** At 5 KB each, they take 5 MB. */
const MOST_RESIDENTS = 1024;

const residents: (Handle | null)[] = [];
const vacancies: number[] = [];
/** The residents are put away in turn. */
let nextToLeave = 0;

export class Handle {
  /** The game's address, or 0 while it is put away and once it is disposed. */
  address = 0;
  private place = 0;
  private saved: string | null = null;

  /** Takes over a game that the library has just made. */
  constructor(address: number) {
    this.moveIn(address);
  }

  static restore(text: string): Handle {
    return new Handle(restore(text));
  }

  /** The game's address. Getting it may overwrite anything that was written for a call. */
  use(): number {
    if (this.address !== 0) return this.address;
    if (this.saved === null) throw new GomokuError("disposed", "the game has been disposed");
    this.moveIn(restore(this.saved));
    this.saved = null;
    return this.address;
  }

  get isDisposed(): boolean {
    return this.address === 0 && this.saved === null;
  }

  save(): string {
    if (this.saved !== null) return this.saved;
    const address = this.use();
    return readText((text, capacity) => wasm.gomoku_game_save(address, text, capacity));
  }

  dispose(): void {
    this.saved = null;
    if (this.address !== 0) this.moveOut();
  }

  private moveIn(address: number): void {
    if (vacancies.length === 0 && residents.length === MOST_RESIDENTS) {
      residents[nextToLeave]?.putAway();
      nextToLeave = (nextToLeave + 1) % MOST_RESIDENTS;
    }
    this.address = address;
    this.place = vacancies.pop() ?? residents.length;
    residents[this.place] = this;
  }

  private putAway(): void {
    this.saved = this.save();
    this.moveOut();
  }

  private moveOut(): void {
    wasm.gomoku_game_free(this.address);
    this.address = 0;
    residents[this.place] = null;
    vacancies.push(this.place);
  }
}

function restore(text: string): number {
  return readResult((game) => wasm.gomoku_game_restore(writeText(text), 0, game));
}
