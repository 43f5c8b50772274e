//! A review in sentences.

use std::collections::BTreeSet;

use gomoku_core::{Size, Stone};

use super::{Mistake, MistakeKind};

pub(super) const ENDING_OPEN: &str = "Fours alone do not decide the last position.";
pub(super) const ENDING_UNKNOWN: &str = "The search of the last position ran out of budget.";

pub(super) fn mistake(mistake: &Mistake, size: Size) -> String {
    let Mistake { move_number, stone, played, kind, ref line, ref defences, .. } = *mistake;
    let played = played.index().map_or("a pass".into(), |cell| names(&[cell], size, ""));
    let (mover, opponent, line) = (side(stone), side(!stone), names(line, size, " "));
    let what = match kind {
        MistakeKind::MissedWin => format!("misses {mover}'s forced win: {line}"),
        MistakeKind::LosingMove if line.is_empty() => "loses: it is a foul".into(),
        MistakeKind::LosingMove => format!("loses: {opponent} wins with {line}"),
    };
    let advice = match defences.split_last() {
        None => String::new(),
        Some((_, [])) => format!(" {mover} could have held with {}.", names(defences, size, "")),
        Some((&last, others)) => {
            let (others, last) = (names(others, size, ", "), names(&[last], size, ""));
            format!(" {mover} could have held with {others} or {last}.")
        }
    };
    format!("Move {move_number}, {played}, {what}.{advice}")
}

pub(super) fn has_win(stone: Stone, line: &[usize], size: Size) -> String {
    format!("{} is to move, and wins with {}.", side(stone), names(line, size, " "))
}

pub(super) fn is_lost(stone: Stone, threat: &[usize], line: &[usize], size: Size) -> String {
    let (mover, opponent, threat) = (side(stone), side(!stone), names(threat, size, " "));
    let why = match line.split_first() {
        None => "which cannot be stopped".into(),
        Some((&reply, win)) => {
            let (reply, win) = (names(&[reply], size, ""), names(win, size, " "));
            format!("and after {reply} wins with {win}")
        }
    };
    format!("{mover} is lost: {opponent} threatens {threat}, {why}.")
}

/// The warning for the moves at which a search gave no answer, if there are any.
pub(super) fn ran_out(moves: &BTreeSet<usize>) -> Option<String> {
    let first = moves.first()?;
    let which = match moves.len() {
        1 => format!("move {first}"),
        count => format!("{count} moves, first at move {first}"),
    };
    Some(format!(
        "the search for forced wins ran out of budget at {which}, so the review may lack a mistake"
    ))
}

pub(super) fn side(stone: Stone) -> &'static str {
    if stone == Stone::Black { "Black" } else { "White" }
}

fn names(cells: &[usize], size: Size, separator: &str) -> String {
    let names = cells.iter().filter_map(|&cell| size.cell_name(cell));
    Vec::from_iter(names.map(|name| name.to_string())).join(separator)
}
