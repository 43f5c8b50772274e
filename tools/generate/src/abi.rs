//! The C ABI's declarations, for C and for C#.

use std::path::PathBuf;
use std::{env, fs, process};

use crate::{in_project, read};

const SAFETY: &str = " *\n * # Safety\n *\n * Each pointer must be as the top of gomoku.h says.\n";

pub fn c_header() -> String {
    let config = cbindgen::Config::from_file(in_project("gomoku-ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let mut header = Vec::new();
    builder.with_src(in_project("gomoku-ffi/src/lib.rs")).generate().unwrap().write(&mut header);
    // The header states this once, at its top.
    String::from_utf8(header).unwrap().replace(SAFETY, "")
}

/// The files of the crate's public modules.
fn exported_modules() -> Vec<PathBuf> {
    let root = read("gomoku-ffi/src/lib.rs");
    let names = root.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    names.map(|name| in_project(&format!("gomoku-ffi/src/{name}.rs"))).collect()
}

pub fn csharp_imports() -> String {
    let modules = exported_modules();
    // csbindgen writes only to a file.
    let output = env::temp_dir().join(format!("gomoku-{}.g.cs", process::id()));
    modules
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Gomoku")
        .csharp_class_name("Native")
        .csharp_dll_name("gomoku_ffi")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("GOMOKU_"))
        .generate_csharp_file(&output)
        .unwrap();
    // csbindgen knows Rust's name for this type, and not C's.
    let imports = fs::read_to_string(&output).unwrap().replace("size_t", "nuint");
    fs::remove_file(output).unwrap();
    // The imports are internal, and gomoku.h has their documentation.
    let is_code = |line: &&str| !line.trim_start().starts_with("///");
    let imports: String = imports.split_inclusive('\n').filter(is_code).collect();

    // C# has no fixed array of structs, but fields that follow one another lie as one does.
    let array = imports.lines().find(|line| line.ends_with("*/ threats[8];")).unwrap();
    let others: String = (1..8).map(|nth| format!(", threats_{nth}")).collect();
    let imports = imports.replace(array, &format!("        public GomokuThreat threats{others};"));

    // csbindgen skips negative constants.
    let sources: String = modules.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let negative_constants: String = sources
        .lines()
        .filter_map(|line| line.strip_prefix("pub const "))
        .filter(|constant| constant.contains("= -"))
        .map(|constant| format!("internal const int {}\n        ", constant.replace(": i32", "")))
        .collect();
    let first_status = "internal const int GOMOKU_OK";
    imports.replace(first_status, &(negative_constants + first_status))
}
