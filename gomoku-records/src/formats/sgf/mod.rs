//! The Smart Game Format: what the properties of a game's main line mean.

mod repair;
mod syntax;
mod tags;
mod tree;
mod write;

use gomoku_core::{Move, Point, Size, Stone};
pub(crate) use syntax::opens_game;
use syntax::{Property, Reading};
use tree::Tree;
pub(crate) use write::{variation, write};

use crate::draft::rule_names::rule_named;
use crate::draft::{Draft, Item, facts};
use crate::error::Result;
use crate::text::{Cursor, quote, results};
use crate::{Error, ProblemKind, Record, WarningKind};

pub(crate) fn read(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
    let before = syntax::seek_game(cursor);
    (before.is_err() || !cursor.rest.is_empty()).then(|| read_game(cursor, before?, draft))
}

fn read_game(cursor: &mut Cursor<'_>, before: Cursor<'_>, draft: &mut Draft) -> Result<()> {
    draft.record.line_number = cursor.line;
    before.lines().for_each(|line| draft.skip(&line));
    let start = *cursor;
    let mut parse = |reading| -> Result<_> {
        let (mut tree, mut record) = (Tree::default(), draft.record.clone());
        *cursor = start;
        syntax::read_game(cursor, reading, |event| tree.take(event, &mut record))?;
        Ok((tree, record, reading))
    };
    let strict = parse(Reading::Strict).ok().filter(|(tree, ..)| !tree.seems_to_lack_a_move());
    let (tree, record, reading) = strict.map_or_else(|| parse(Reading::Repairing), Ok)?;
    draft.record = record;
    take_main_line(&tree.finish(reading, &mut draft.record)?, draft)?;
    let mut ahead = *cursor;
    if let Some(after) = syntax::seek_game(&mut ahead).ok().filter(|_| ahead.rest.is_empty()) {
        after.lines().for_each(|line| draft.skip(&line));
    }
    Ok(())
}

fn take_main_line(main: &[Property<'_>], draft: &mut Draft) -> Result<()> {
    let find = |name: &str| main.iter().find(|property| property.name == name);
    let one_line = |value| syntax::unescape(value).replace(['\n', '\t'], " ");
    let text = |name: &str| find(name).map(|found| (one_line(found.value), found.line));
    if let Some((size, line)) = text("SZ").filter(|_| draft.options.size.is_none()) {
        let unfit = || Error::malformed(line, format!("{} is not a size", quote(&size)));
        draft.settings.sides = Some(facts::sides(&size).ok_or_else(|| unfit().settled_by("size"))?);
    }
    let size = draft.settle_size()?;
    text("RU").into_iter().for_each(|(name, line)| draft.rule(rule_named(&name), &name, line));
    for (name, stone) in [("PB", Stone::Black), ("PW", Stone::White)] {
        draft.record.set_player(stone, &text(name).unwrap_or_default().0);
    }
    let (words, _) = text("RE").unwrap_or_default();
    draft.record.set_result(results::result(&words), &words);
    let is_other =
        |game: &str| draft.settings.rule.is_none() && is_other_game(game.trim(), &draft.record);
    if let Some((game, line)) = text("GM").filter(|(game, _)| is_other(game)) {
        let which = if game.trim() == "1" { "go" } else { "another game" };
        let cause = format!("GM is {}, so this may be {which} and not gomoku", quote(&game));
        draft.warn(WarningKind::OtherGame, line, cause);
    }

    let mut cells = vec![None; size.area()];
    let mut moves = Vec::new();
    for property in main {
        match &*property.name {
            "B" => moves.push((Stone::Black, property)),
            "W" => moves.push((Stone::White, property)),
            "AB" | "AW" | "AE" if !moves.is_empty() => {
                let cause = "stones are set up after the first move";
                return Err(Error::malformed(property.line, cause));
            }
            "AB" => fill(&mut cells, size, property, Some(Stone::Black))?,
            "AW" => fill(&mut cells, size, property, Some(Stone::White))?,
            "AE" => fill(&mut cells, size, property, None)?,
            _ => {}
        }
    }
    let named = text("PL").and_then(|(player, _)| results::colour(&player));
    draft.settings.turn = moves.first().map(|&(stone, _)| stone).or(named);
    draft.set_up(&cells);
    moves.into_iter().for_each(|(stone, property)| play(stone, property, draft));
    Ok(())
}

fn play(stone: Stone, property: &Property<'_>, draft: &mut Draft) {
    let (value, line, size) = (property.value.trim(), property.line, draft.record.size);
    let is_pass = value.is_empty()
        || value.eq_ignore_ascii_case("tt") && size.width().max(size.height()) <= 19;
    match point(value, size) {
        _ if stone != draft.record.mover(draft.len()) => {
            let cause = format!("{stone} moves out of turn");
            draft.push(Item::Invalid(ProblemKind::OutOfTurn, cause.into()), line);
        }
        _ if is_pass => draft.push(Item::Move(Move::Pass), line),
        Some(point) => draft.place(point, value, line),
        None => draft.push_unreadable(value, line),
    }
}

/// Whether `GM` names another game. Gomoku is 4, and some editors write 5. Others write 1, which is go:
/// that passes for gomoku on 15x15 with no komi, handicap, unknown rule or half-point score.
fn is_other_game(game: &str, record: &Record) -> bool {
    let is_set = |tag: &str| record.tags.get(tag).is_some_and(|value| value.parse() != Ok(0.0));
    let has_score = record.tags.get("result").is_some_and(|result| result.contains(".5"));
    let is_like_go =
        record.size != Size::default() || ["KM", "HA", "rule"].into_iter().any(is_set) || has_score;
    !["4", "5", ""].contains(&game) && (game != "1" || is_like_go)
}

/// Capitals follow `z`, on a board large enough to need them.
fn point(value: &str, size: Size) -> Option<Point> {
    let &[x, y] = value.as_bytes() else { return None };
    let capital = if size.width().max(size.height()) > 26 { 26 } else { 0 };
    let number = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' => Some(usize::from(letter - b'A') + capital),
        _ => None,
    };
    Some(Point { x: number(x)?, y: number(y)? })
}

/// Fills a point, or the rectangle `aa:cc`.
fn fill<T: Copy>(cells: &mut [T], size: Size, property: &Property<'_>, with: T) -> Result<()> {
    let value = property.value.trim();
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let corner = |value| point(value, size).filter(|&point| size.index(point).is_some());
    if let Some((a, b)) = corner(first).zip(corner(last)) {
        let rows = cells.chunks_mut(size.width()).take(a.y.max(b.y) + 1).skip(a.y.min(b.y));
        rows.for_each(|row| row[a.x.min(b.x)..=a.x.max(b.x)].fill(with));
    } else if !value.is_empty() {
        let cause = format!("the setup stone {} is not on the {size} board", quote(value));
        return Err(Error::malformed(property.line, cause));
    }
    Ok(())
}
