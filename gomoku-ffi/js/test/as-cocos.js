// Compiles an entry as Cocos Creator would, and writes one that loads the module: as-cocos.js PROJECT
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformFileSync } from "@babel/core";

const project = process.argv[2];
const { code } = transformFileSync(join(project, "node_modules/gomoku-referee/esm/bare.js"), {
  cwd: import.meta.dirname,
  presets: [["@babel/preset-env", { loose: true, modules: false }]],
});
writeFileSync(join(project, "loose-bare.js"), code);
writeFileSync(
  join(project, "loose.js"),
  `import { readFileSync } from "node:fs";
  import { initialize } from "./loose-bare.js";
  initialize(new WebAssembly.Module(readFileSync("node_modules/gomoku-referee/gomoku.wasm")));
  export * from "./loose-bare.js";`,
);
