// The little that this package assumes of its host and of its own build.

declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports: object);
    readonly exports: object;
  }
}

/** The module. The bundler inlines it as base64, with a decoder that needs nothing of the host. */
declare module "gomoku:bytes" {
  const bytes: Uint8Array;
  export default bytes;
}

/** The module's exports, as plain JavaScript. */
declare module "gomoku:wasm2js" {}

/** Cloudflare gives an imported .wasm file as a compiled module. */
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
