// A GomokuConfig, which the module's memory has room for one of at a time.

import { scratch, words } from "./wasm.js";

/** The fields in the order that gomoku.h has them. The enums are the C ABI's numbers. */
export interface Fields {
  readonly width: number;
  readonly height: number;
  readonly rule: number;
  readonly k: number;
  readonly onFoul: number;
}

let inMemory: Config | null = null;

export class Config {
  private readonly values: number[];

  /** Cells are always sent as 0, 1 and 2, whatever the caller's codes. */
  constructor({ width, height, rule, k, onFoul }: Fields) {
    this.values = [width, height, rule, k, onFoul, 0, 1, 2];
  }

  /** Puts it into the memory, unless it is still there, and returns its address. */
  address(): number {
    if (inMemory !== this) {
      for (let nth = 0; nth < this.values.length; nth++)
        words[(scratch.config >> 2) + nth] = this.values[nth];
      inMemory = this;
    }
    return scratch.config;
  }
}

/** Reads the config that a call wrote to `scratch.list`. */
export function readFields(): Fields {
  const at = scratch.list >> 2;
  return {
    width: words[at],
    height: words[at + 1],
    rule: words[at + 2],
    k: words[at + 3],
    onFoul: words[at + 4],
  };
}
