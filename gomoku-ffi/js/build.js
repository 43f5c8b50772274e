// Builds the package into OUT/gomoku-referee-VERSION.tgz, with the Rust that is installed: build.js OUT
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const PROJECT = dirname(fileURLToPath(import.meta.url));
const ROOT = resolve(PROJECT, "../..");
const TARGET = "wasm32-unknown-unknown";
const ENTRIES = ["index", "bare", "no-wasm"];

const read = (path) => readFileSync(resolve(PROJECT, path), "utf8");

function run(program, words, options = {}) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, words, { cwd: PROJECT, encoding: "utf8", stdio, ...options }).trim();
}

const tool = (name, ...words) => run(join(PROJECT, "node_modules/.bin", name), words);

/** The source of the standard library, which is fetched if the installed Rust lacks it. */
function rustSource() {
  const inside = (root) => join(root, "lib/rustlib/src/rust/library");
  const installed = inside(run("rustc", ["--print", "sysroot"]));
  if (existsSync(installed)) return installed;
  const version = run("rustc", ["--version"]).split(" ")[1];
  const fetched = join(ROOT, `build/toolchains/rust-src-${version}`);
  if (existsSync(inside(fetched))) return inside(fetched);
  try {
    // This comes first since it leaves the installed Rust as it is.
    const where = ["--root-prefix", join(ROOT, "build/toolchains/cache"), "--prefix", fetched];
    run("micromamba", ["create", "--yes", ...where, "-c", "conda-forge", `rust-src=${version}`]);
    return inside(fetched);
  } catch {
    console.error("The build needs Rust's component rust-src, and is asking rustup for it.");
    run("rustup", ["component", "add", "rust-src"]);
    return installed;
  }
}

/** WebAssembly 1.0. The standard library is rebuilt, as the stock one has instructions that old phones lack. */
function compile() {
  const output = join(ROOT, "build/wasm");
  const folders = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), rustSource()];
  // The messages of panics name source files, which must not show the builder's folders.
  const hidden = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  const env = {
    ...process.env,
    RUSTC_BOOTSTRAP: "1",
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-cpu=mvp", "-Cpanic=abort", ...hidden].join("\x1f"),
    // Cargo has no other setting for a source that lies outside the toolchain.
    __CARGO_TESTS_ONLY_SRC_ROOT: rustSource(),
  };
  const what = ["--locked", "--release", "-p", "gomoku-ffi", "--crate-type=cdylib"];
  const how = [`--target=${TARGET}`, `--target-dir=${output}`, "-Zbuild-std=std,panic_abort"];
  run("cargo", ["rustc", ...what, ...how], { env });
  return join(output, TARGET, "release/gomoku_ffi.wasm");
}

/** Keeps only the functions that the glue calls. */
function trim(whole, out, scratch) {
  const kept = ["memory", ...read("src/wasm.ts").match(/(?<=\| ")gomoku_\w+/g)];
  const graph = [
    { name: "glue", root: true, reaches: kept },
    ...kept.map((name) => ({ name, export: name })),
  ];
  writeFileSync(join(scratch, "graph.json"), JSON.stringify(graph));
  tool("wasm-metadce", whole, "--graph-file", join(scratch, "graph.json"), "-o", out);
  const stripped = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // Legalizing splits each 64-bit argument in two, so that JavaScript needs no BigInt.
  tool("wasm-opt", out, "--legalize-js-interface", "--mvp-features", ...stripped, "-o", out);
}

/** Each entry is one file, for hosts that resolve no imports. */
function bundle(folder, scratch) {
  const alias = {
    "gomoku:bytes": join(scratch, "gomoku.bin"),
    "gomoku:wasm2js": join(scratch, "wasm2js.js"),
  };
  copyFileSync(join(folder, "gomoku.wasm"), alias["gomoku:bytes"]);
  tool("wasm2js", join(folder, "gomoku.wasm"), "-O2", "-o", alias["gomoku:wasm2js"]);
  const common = {
    absWorkingDir: PROJECT,
    alias,
    bundle: true,
    minify: true,
    target: "es2017",
    loader: { ".bin": "binary" },
    external: ["../gomoku.wasm"],
  };
  for (const [format, entries] of Object.entries({ esm: [...ENTRIES, "workerd"], cjs: ENTRIES })) {
    const entryPoints = entries.map((entry) => `src/${entry}.ts`);
    buildSync({ ...common, entryPoints, format, outdir: join(folder, format) });
    tool("tsc", "--outDir", join(folder, format));
  }
  writeFileSync(join(folder, "cjs/package.json"), '{ "type": "commonjs" }\n');
  const script = { format: "iife", globalName: "GomokuReferee", outfile: join(folder, "gomoku-referee.js") };
  buildSync({ ...common, entryPoints: ["src/index.ts"], ...script });
}

/** These tools do not read `exports`. */
function serveOlderTools(folder) {
  // Jest 27 and TypeScript's older resolution look for a real folder.
  for (const entry of ["bare", "no-wasm"]) {
    mkdirSync(join(folder, entry));
    writeFileSync(join(folder, entry, "package.json"), `{ "main": "../cjs/${entry}.js" }\n`);
  }
  // WeChat copies this folder, and cannot compile the module that `main` has inside it.
  mkdirSync(join(folder, "miniprogram"));
  copyFileSync(join(folder, "cjs/no-wasm.js"), join(folder, "miniprogram/index.js"));
}

function describe(folder) {
  const [version] = read("../../Cargo.toml").match(/(?<=^version = ")[^"]+/m);
  const manifest = { ...JSON.parse(read("package.json")), version, devDependencies: undefined };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(join(PROJECT, "README.md"), join(folder, "README.md"));
  copyFileSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
}

const out = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
try {
  const folder = join(scratch, "package");
  for (const path of [out, folder]) mkdirSync(path, { recursive: true });
  trim(compile(), join(folder, "gomoku.wasm"), scratch);
  bundle(folder, scratch);
  serveOlderTools(folder);
  describe(folder);
  const name = run("npm", ["pack", "--loglevel=error", "--pack-destination", out], { cwd: folder });
  console.log(`${join(out, name)} holds WebAssembly, for every platform`);
} finally {
  rmSync(scratch, { recursive: true });
}
