// The default entry, which has the module inside it.

import bytes from "gomoku:bytes";
import { attach } from "./wasm.js";

attach(new WebAssembly.Instance(new WebAssembly.Module(bytes), {}).exports);

export * from "./api.js";
