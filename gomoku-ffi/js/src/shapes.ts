// Shapes, as the library writes them to `scratch.list`.

import type { Shape } from "./enums.g.js";
import { describe, GomokuError } from "./errors.js";
import type { Settings } from "./settings.js";
import { bytes, scratch } from "./wasm.js";

export type FourShapes = [across: Shape, down: Shape, downRight: Shape, downLeft: Shape];

/** The caller's array once it is checked, or else a new one. */
export function roomForShapes({ width, height }: Settings, out?: Uint8Array): Uint8Array {
  const length = 4 * width * height;
  if (out === undefined) return new Uint8Array(length);
  // `instanceof` would refuse an array from another realm, such as a test runner's.
  if (!ArrayBuffer.isView(out) || out.BYTES_PER_ELEMENT !== 1) {
    throw new GomokuError("argument", `out must be a Uint8Array, not ${describe(out)}`);
  }
  if (out.length === length) return out;
  throw new GomokuError("length", `out has the length ${out.length}, but must have ${length}`);
}

/** A view of the last answer. It is kept, since making one for each call would be garbage. */
let written: Uint8Array = new Uint8Array(0);

export function readShapes(room: Uint8Array): Uint8Array {
  if (written.length !== room.length || written.buffer !== bytes.buffer) {
    written = bytes.subarray(scratch.list, scratch.list + room.length);
  }
  room.set(written);
  return room;
}

export function readFourShapes(): FourShapes {
  const at = scratch.list;
  return [bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]] as FourShapes;
}
