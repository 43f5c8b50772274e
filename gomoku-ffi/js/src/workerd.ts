// What the default entry is on Cloudflare Workers, which may not compile bytes.

import module from "../gomoku.wasm";
import { attach } from "./wasm.js";

attach(new WebAssembly.Instance(module, {}).exports);

export * from "./api.js";
