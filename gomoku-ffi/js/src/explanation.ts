// What a stone makes along each line, as plain values.

import {
  DIRECTIONS,
  type Direction,
  REASONS,
  type Reason,
  THREAT_KINDS,
  type ThreatKind,
} from "./enums.g.js";
import { newReasons, type Outcome, readOutcome } from "./outcome.js";
import { readText, scratch, words } from "./wasm.js";

/** A run, a four or a three. */
export interface Threat {
  kind: ThreatKind;
  direction: Direction;
  /** Lowest first, the move included. */
  stones: number[];
  /** A four's winning points, or the extensions that make a three a straight four. */
  points: number[];
  /** For Black in renju, each extension that does not count: its foul, or "row" if it would make a five. */
  barred: Map<number, Reason>;
  /** False only for a three whose every extension is barred. */
  isReal: boolean;
}

/** What a stone makes along each line through it. */
export interface Explanation {
  /** What playing the move gives, with a foul losing. */
  outcome: Outcome | null;
  /** Those across, down, down-right and down-left, in that order. */
  threats: Threat[];
  /** The same in short sentences, one to a line. */
  text: string;
}

/** The 32-bit words of a GomokuOutcome and of a GomokuThreat. */
const OUTCOME_WORDS = 8;
const THREAT_WORDS = 11;

/** Has `call` write a GomokuExplanation and its text. */
export function readExplanation(
  call: (explanation: number, text: number, capacity: number) => number,
): Explanation {
  const text = readText((...out) => call(scratch.list, ...out));
  const count = (scratch.list >> 2) + OUTCOME_WORDS;
  const threats = Array.from({ length: words[count] }, (_, nth) =>
    readThreat(count + 1 + nth * THREAT_WORDS),
  );
  return { outcome: readOutcome(scratch.list), threats, text };
}

function readThreat(at: number): Threat {
  const [kind, isReal, start, step, length, pointCount] = words.subarray(at);
  const points = Array.from(words.subarray(at + 6, at + 6 + pointCount));
  const cells = Array.from({ length }, (_, nth) => start + nth * step);
  const barred = newReasons();
  points.forEach((point, nth) => {
    const reason = words[at + 8 + nth];
    if (reason !== 0) barred.set(point, REASONS[reason - 1]);
  });
  const stones = cells.filter((cell) => !points.includes(cell));
  const direction = DIRECTIONS[words[at + 10]];
  return { kind: THREAT_KINDS[kind], direction, stones, points, barred, isReal: isReal !== 0 };
}
