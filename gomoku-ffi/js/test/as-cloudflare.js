// Has Node import a .wasm file as Cloudflare does: as a compiled module. No other bytes may compile.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  register(import.meta.url);
  globalThis.compiled = new WebAssembly.Module(readFileSync("node_modules/gomoku-referee/gomoku.wasm"));
  WebAssembly.Module = undefined;
}

export function load(url, context, next) {
  if (!url.endsWith(".wasm")) return next(url, context);
  return { format: "module", source: "export default globalThis.compiled;", shortCircuit: true };
}
