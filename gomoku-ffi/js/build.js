// Builds OUT/gomoku-referee-VERSION.tgz, on any system with Rust and Node: node build.js [OUT]
import { execFileSync, execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT = dirname(fileURLToPath(import.meta.url));
const ROOT = resolve(PROJECT, "../..");
const TARGET = "wasm32-unknown-unknown";
const ENTRIES = ["index", "bare", "no-wasm"];

const read = (path) => fs.readFileSync(resolve(PROJECT, path), "utf8");
const manifestValue = (key) => read("../../Cargo.toml").match(new RegExp(`^${key} = "(.+)"`, "m"))[1];

function run(program, words, options = {}) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, words, { cwd: PROJECT, encoding: "utf8", stdio, ...options }).trim();
}

// On Windows, npm is a .cmd file, which only a shell can start. So are the files in node_modules/.bin.
const npm = (words, cwd) => execSync(`npm ${words} --loglevel=error`, { cwd, encoding: "utf8" });
const tool = (path, ...words) => run(process.execPath, [join(PROJECT, "node_modules", path), ...words]);

/** The cargo and rustc of a Rust that has the target. If rustup cannot add it, micromamba fetches another Rust. */
function rustWithTarget() {
  const version = `${manifestValue("rust-version")}.0`;
  const fetched = join(ROOT, `build/toolchains/rust-${version}-wasm`);
  const where = ["--root-prefix", join(ROOT, "build/toolchains/cache"), "--prefix", fetched];
  const packages = ["-c", "conda-forge", `rust=${version}`, `rust-std-${TARGET}=${version}`];
  const programs = join(fetched, process.platform === "win32" ? "Library/bin" : "bin");
  for (const [folder, installer, words] of [
    ["", "rustup", ["target", "add", TARGET]],
    [programs, "micromamba", ["create", "--yes", ...where, ...packages]],
  ]) {
    const [cargo, rustc] = [join(folder, "cargo"), join(folder, "rustc")];
    const ask = ["--print=target-libdir", `--target=${TARGET}`];
    const hasTarget = () => fs.existsSync(spawnSync(rustc, ask, { encoding: "utf8" }).stdout?.trim() ?? "");
    if (!hasTarget()) spawnSync(installer, words, { stdio: ["ignore", process.stderr, process.stderr] });
    if (hasTarget()) return [cargo, rustc];
  }
  throw new Error(`Install Rust with the target ${TARGET}. Neither rustup nor micromamba could do so.`);
}

/** WebAssembly 1.0, as old phones lack newer instructions. The module has no libc, so it keeps std for memory. */
function compile() {
  const [cargo, RUSTC] = rustWithTarget();
  const output = join(ROOT, "build/wasm");
  // The standard library names a newer processor, whose features must each be switched off. Rust warns of some.
  const features = run(RUSTC, ["--print=target-features", `--target=${TARGET}`]).match(/(?<=^ {4})\S+/gm);
  const off = ["--", `-Ctarget-feature=-${features.join(",-")}`, "-Awarnings"];
  // The messages of panics name source files, which must not show the builder's folders.
  const folders = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), run(RUSTC, ["--print=sysroot"])];
  const hidden = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  const flags = ["-Ctarget-cpu=mvp", ...hidden].join("\x1f");
  const env = { ...process.env, RUSTC, CARGO_ENCODED_RUSTFLAGS: flags };
  const what = ["--locked", "--release", "-p", "gomoku-ffi", "--crate-type=cdylib"];
  run(cargo, ["rustc", ...what, `--target=${TARGET}`, `--target-dir=${output}`, ...off], { env });
  return join(output, TARGET, "release/gomoku_ffi.wasm");
}

/** Keeps only the functions that the glue calls. */
function trim(whole, out, scratch) {
  const kept = ["memory", ...read("src/wasm.ts").match(/(?<=\| ")gomoku_\w+/g)];
  const graph = [
    { name: "glue", root: true, reaches: kept },
    ...kept.map((name) => ({ name, export: name })),
  ];
  fs.writeFileSync(join(scratch, "graph.json"), JSON.stringify(graph));
  tool("binaryen/bin/wasm-metadce", whole, "--graph-file", join(scratch, "graph.json"), "-o", out);
  const stripped = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // Legalizing splits each 64-bit argument in two, so that JavaScript needs no BigInt.
  tool("binaryen/bin/wasm-opt", out, "--legalize-js-interface", "--mvp-features", ...stripped, "-o", out);
}

/** Each entry is one file, for hosts that resolve no imports. */
function bundle(folder, scratch) {
  const alias = {
    "gomoku:bytes": join(scratch, "gomoku.bin"),
    "gomoku:wasm2js": join(scratch, "wasm2js.js"),
  };
  fs.copyFileSync(join(folder, "gomoku.wasm"), alias["gomoku:bytes"]);
  // Inlining every function with one caller would give functions that are too long for an engine to optimise.
  const optimised = ["-O2", "--one-caller-inline-max-function-size=200"];
  tool("binaryen/bin/wasm2js", join(folder, "gomoku.wasm"), ...optimised, "-o", alias["gomoku:wasm2js"]);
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
    tool("typescript/bin/tsc", "--outDir", join(folder, format));
  }
  fs.writeFileSync(join(folder, "cjs/package.json"), '{ "type": "commonjs" }\n');
  const script = { format: "iife", globalName: "GomokuReferee", outfile: join(folder, "gomoku-referee.js") };
  buildSync({ ...common, entryPoints: ["src/index.ts"], ...script });
}

/** These tools do not read `exports`. */
function serveOlderTools(folder) {
  // Jest 27 and TypeScript's older resolution look for a real folder.
  for (const entry of ["bare", "no-wasm"]) {
    fs.mkdirSync(join(folder, entry));
    fs.writeFileSync(join(folder, entry, "package.json"), `{ "main": "../cjs/${entry}.js" }\n`);
  }
  // WeChat copies this folder, and cannot compile the module that `main` has inside it.
  fs.mkdirSync(join(folder, "miniprogram"));
  fs.copyFileSync(join(folder, "cjs/no-wasm.js"), join(folder, "miniprogram/index.js"));
}

function describe(folder) {
  const version = manifestValue("version");
  const manifest = { ...JSON.parse(read("package.json")), version, devDependencies: undefined };
  fs.writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  fs.copyFileSync(join(PROJECT, "README.md"), join(folder, "README.md"));
  fs.copyFileSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
}

const changed = (path) => fs.statSync(join(PROJECT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) npm("ci", PROJECT);
const { buildSync } = await import("esbuild");
const out = resolve(process.argv[2] ?? join(ROOT, "dist"));
const scratch = fs.mkdtempSync(join(tmpdir(), "gomoku-"));
try {
  const folder = join(scratch, "package");
  for (const path of [out, folder]) fs.mkdirSync(path, { recursive: true });
  trim(compile(), join(folder, "gomoku.wasm"), scratch);
  bundle(folder, scratch);
  serveOlderTools(folder);
  describe(folder);
  npm("pack", folder);
  const name = `gomoku-referee-${manifestValue("version")}.tgz`;
  fs.copyFileSync(join(folder, name), join(out, name));
  console.log(`${join(out, name)} holds WebAssembly, for every platform`);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
