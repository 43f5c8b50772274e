// The default entry, which has the module inside it.

import inlined from "gomoku:inlined";
import { unpack } from "./unpack.js";
import { attach } from "./wasm.js";

attach(new WebAssembly.Instance(new WebAssembly.Module(unpack(inlined)), {}).exports);

export * from "./api.js";
