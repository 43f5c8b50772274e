// Replays the cases through one way of loading the package: entries.js WAY
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { replay } from "./replay.js";

const require = createRequire(import.meta.url);
const table = readFileSync("cases.txt", "utf8");
const folder = join(require.resolve("gomoku-referee/package.json"), "..");
const bytes = readFileSync(require.resolve("gomoku-referee/gomoku.wasm"));

function initialized(entry, source) {
  entry.initialize(source);
  return entry;
}

/** A new context has the language and no more: no TextDecoder, Buffer, atob, fetch or require. */
function inBareContext(name, ...alsoMissing) {
  const context = { module: {} };
  const removals = ["eval", "FinalizationRegistry", "WeakRef", ...alsoMissing].map(
    (key) => `delete globalThis.${key};`,
  );
  const options = { contextCodeGeneration: { strings: false } };
  runInNewContext(removals.join("") + readFileSync(require.resolve(name), "utf8"), context, options);
  return context.module.exports ?? context.GomokuReferee;
}

const WAYS = {
  import: () => import("gomoku-referee"),
  require: () => require("gomoku-referee"),
  "bare-import-module": async () =>
    initialized(await import("gomoku-referee/bare"), new WebAssembly.Module(bytes)),
  "bare-require-result": async () =>
    initialized(require("gomoku-referee/bare"), await WebAssembly.instantiate(bytes)),
  "bare-context-instance": async () =>
    initialized(
      inBareContext("gomoku-referee/bare", "WebAssembly"),
      (await WebAssembly.instantiate(bytes)).instance,
    ),
  context: () => inBareContext("gomoku-referee"),
  "no-wasm-import": () => import("gomoku-referee/no-wasm"),
  "no-wasm-context": () => inBareContext("gomoku-referee/no-wasm", "WebAssembly", "BigInt"),
  script: () => inBareContext("gomoku-referee/gomoku-referee.js"),
  miniprogram: () =>
    inBareContext(join(folder, require(`${folder}/package.json`).miniprogram), "WebAssembly"),
  // Given a path, Node ignores `exports`, as Jest 27 always does.
  "no-wasm-by-path": () => require(join(folder, "no-wasm")),
};

console.log(replay(await WAYS[process.argv[2]](), table));
