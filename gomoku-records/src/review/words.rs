//! A review in sentences.

use gomoku_core::{Game, Move, Size, Stone};

use super::{Ending, Mistake, MistakeKind};

pub(super) fn mistake(mistake: &Mistake, before: &Game) -> String {
    let size = before.size();
    let Mistake { move_number, stone, played, kind, ref line, ref defences, .. } = *mistake;
    let played = played.index().map_or("a pass".into(), |cell| any_of(&[cell], size));
    let (mover, opponent, line) = (side(stone), side(!stone), names(line, size, " "));
    let what = match kind {
        MistakeKind::MissedWin => format!("misses {mover}'s forced win: {line}"),
        MistakeKind::LosingMove if line.is_empty() => "loses: it is a foul".into(),
        MistakeKind::LosingMove => format!("loses: {opponent} wins with {line}"),
    };
    let advice = match defences[..] {
        _ if kind == MistakeKind::LosingMove && can_draw(before) => {
            " A second pass would have drawn.".into()
        }
        [] => String::new(),
        _ => format!(" {mover} could have defended with {}.", any_of(defences, size)),
    };
    format!("Move {move_number}, {played}, {what}.{advice}")
}

pub(super) fn has_win(game: &Game, line: &[usize]) -> String {
    format!("{} is to move, and wins with {}.", side(game.turn()), names(line, game.size(), " "))
}

pub(super) fn wins_by_block(game: &Game, line: &[usize]) -> String {
    let (mover, opponent, line) =
        (side(game.turn()), side(!game.turn()), names(line, game.size(), " "));
    format!("{mover} must block a four, and {opponent} is then lost: {line}.")
}

pub(super) fn undecided(game: &Game, threats: usize) -> String {
    if can_draw(game) {
        format!("{} can draw with a second pass.", side(game.turn()))
    } else if threats == 0 {
        "Fours alone do not decide the last position.".into()
    } else {
        let plural = if threats == 1 { "" } else { "s" };
        format!("Fours and {threats} threat{plural} do not decide the last position.")
    }
}

/// The text of an ending whose search gave no answer, or no line.
pub(super) fn ran_out_at(ending: &Ending) -> String {
    if ending.is_lost {
        format!("{} is lost. The search for a line ran out of budget.", side(ending.stone))
    } else {
        "The search of the last position ran out of budget.".into()
    }
}

/// The text of an ending that comes before a move which cannot be played.
pub(super) fn cut_short(ending: &Ending) -> String {
    format!("The review stops before move {}. {}", ending.move_number, ending.text)
}

fn can_draw(game: &Game) -> bool {
    game.last_move() == Some(Move::Pass)
}

/// The `line` starts with a move of the side that is lost. It is empty if no move even delays the `threat`.
pub(super) fn is_lost(game: &Game, threat: &[usize], line: &[usize]) -> String {
    let (mover, opponent, size) = (side(game.turn()), side(!game.turn()), game.size());
    let wins = Vec::from_iter(game.winning_moves(!game.turn()));
    let threat = if wins.is_empty() { names(threat, size, " ") } else { any_of(&wins, size) };
    let why = match line.split_first() {
        None => "No legal move stops that".into(),
        Some((&reply, win)) => {
            let (reply, win) = (any_of(&[reply], size), names(win, size, " "));
            format!("If {mover} plays {reply}, {opponent} wins with {win}")
        }
    };
    format!("{mover} is lost: {opponent} threatens to win with {threat}. {why}.")
}

/// The warning for the moves at which a search gave no answer, if there are any.
pub(super) fn ran_out(moves: &[usize]) -> Option<String> {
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

/// Such as "a1, b2 or c3".
fn any_of(cells: &[usize], size: Size) -> String {
    let list = names(cells, size, ", ");
    list.rsplit_once(", ").map_or(list.clone(), |(others, last)| format!("{others} or {last}"))
}
