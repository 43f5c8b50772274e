// The entry for a host with no WebAssembly. wasm2js has made plain JavaScript of the module.

import * as translated from "gomoku:wasm2js";
import { attach } from "./wasm.js";

attach({ ...translated });

export * from "./api.js";
