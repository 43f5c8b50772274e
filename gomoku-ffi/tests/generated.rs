//! The committed files that are generated must not drift. `make generate` rewrites them.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use gomoku_core::{Codes, Line, Reason, Referee, Rule, Size, Stone};
use gomoku_naive::random;

fn assert_current(path: &str, generated: &str) {
    if env::var_os("GOMOKU_GENERATE").is_some() {
        fs::write(path, generated).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == generated, "{path} is stale: run `make generate`");
}

#[test]
fn the_c_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    assert_current("../include/gomoku.h", &String::from_utf8(header).unwrap());
}

#[test]
fn the_csharp_imports_are_current() {
    let modules = [
        "config",
        "constants",
        "game",
        "game_state",
        "names",
        "outcome",
        "position",
        "referee",
        "status",
    ];
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Native.g.cs");
    let add =
        |builder: csbindgen::Builder, module| builder.input_extern_file(format!("src/{module}.rs"));
    modules
        .into_iter()
        .fold(csbindgen::Builder::default(), add)
        .csharp_namespace("Gomoku")
        .csharp_class_name("Native")
        .csharp_dll_name("gomoku_ffi")
        .csharp_dll_name_if(
            "(UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR",
            "__Internal",
        )
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("GOMOKU_"))
        .generate_csharp_file(&output)
        .unwrap();
    // csbindgen skips negative constants, and does not know libc's name for `usize`.
    let sources =
        modules.map(|module| fs::read_to_string(format!("src/{module}.rs")).unwrap()).concat();
    let negative = sources
        .lines()
        .filter_map(|line| line.strip_prefix("pub const "))
        .filter(|line| line.contains("= -"));
    let declare =
        |constant: &str| format!("internal const int {}\n        ", constant.replace(": i32", ""));
    let first_status = "internal const int GOMOKU_OK";
    let imports = fs::read_to_string(output)
        .unwrap()
        .replace(first_status, &(negative.map(declare).collect::<String>() + first_status))
        .replace("size_t", "nuint");
    assert_current("csharp/Gomoku/Native.g.cs", &imports);
}

/// The table that every host replays: the core's answer to a few moves of each kind under each rule.
#[test]
fn the_shared_cases_are_current() {
    let mut table = String::from(
        "rule k width height stone index cells status winner reason start step length\n",
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for (number, &rule) in Rule::ALL.iter().enumerate() {
        let mut seen: HashMap<_, u32> = HashMap::new();
        for round in 0..2000 {
            let size = Size::new(rng.usize(2..=10), rng.usize(2..=10)).unwrap();
            let (rules, stone) = (random::rules(&mut rng, rule), Stone::ALL[rng.usize(..2)]);
            let board = if round % 2 == 0 {
                random::tangle(&mut rng, size, rules, stone)
            } else {
                random::board(&mut rng, size, rules)
            };
            let codes = Codes::new(b'.', b'X', b'O').unwrap();
            let mut cells: Vec<u8> = board.cells.iter().map(|&stone| codes.encode(stone)).collect();
            cells[rng.usize(..size.area())] = b'.';
            let referee = Referee::new(size, rules, codes).unwrap();
            if referee.judge(&cells) != Ok(None) {
                continue;
            }
            for index in (0..size.area()).filter(|&index| cells[index] == b'.') {
                let outcome = referee.check_move(&cells, index, Some(stone)).unwrap();
                let (reason, line) =
                    (outcome.map(|end| end.reason()), outcome.and_then(|end| end.line()));
                let slope =
                    line.map(|line| (line.step() > 1).then(|| line.step().cmp(&size.width())));
                let count = seen.entry((reason, slope, stone)).or_default();
                *count += 1;
                if *count > 1 {
                    continue;
                }
                let letter = |stone| if stone == Stone::Black { b'B' } else { b'W' };
                let status = reason.map_or(0, |reason| {
                    if reason == Reason::Row { 1 } else { 2 + u8::from(reason.is_foul()) }
                });
                let winner = outcome.and_then(|end| end.winner()).map_or(0, letter);
                let reason = reason.map_or(0, |reason| reason as u8 + 1);
                let [start, step, length] =
                    [Line::start, Line::step, Line::length].map(|part| line.map_or(0, part));
                let (k, width, height, stone) =
                    (rules.k(), size.width(), size.height(), letter(stone));
                let cells = String::from_utf8_lossy(&cells);
                writeln!(table, "{number} {k} {width} {height} {stone} {index} {cells} {status} {winner} {reason} {start} {step} {length}").unwrap();
            }
        }
    }
    assert_current("tests/hosts/cases.txt", &table);
}
