//! Writing a move list.

use std::fmt::Write;

use gomoku_core::Move;

use crate::{Record, Recorded};

pub(crate) fn write(record: &Record, steps: &[Move]) -> String {
    let mut text = String::new();
    // Without the filler, a lone move would be joined to its neighbours when read.
    if record.recorded != Recorded::Unknown || steps.len() < 2 {
        _ = write!(text, "{} {}", record.recorded, if steps.len() < 2 { "-- " } else { "" });
    }
    for step in steps {
        match step.index().and_then(|index| record.size.cell_name(index)) {
            Some(name) => _ = write!(text, "{name} "),
            None => text.push_str("pass "),
        }
    }
    text.pop();
    text + "\n"
}
