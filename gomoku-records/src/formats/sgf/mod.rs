//! The Smart Game Format: what the properties of a game's main line mean.

mod syntax;
mod tags;
mod tree;
mod write;

use gomoku_core::{Move, Point, Size, Stone};
use syntax::Property;
pub(crate) use syntax::opens_game;
use tree::Tree;
pub(crate) use write::write;

use crate::draft::facts;
use crate::text::{Cursor, quote, results, skip};
use crate::{Entry, Error, Format, Options, ProblemKind, Record, WarningKind};

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let before = match syntax::seek_game(cursor) {
        Ok(_) if cursor.rest.is_empty() => return None,
        Ok(before) => before,
        Err(error) => return Some(Err(error)),
    };
    let mut tree = Tree::new(Record::start(Format::Sgf, cursor.line));
    before.lines().for_each(|line| skip(&line, &mut tree.record));
    let game =
        syntax::read_game(cursor, |event| tree.take(event)).and_then(|()| settle(tree, options));
    Some(game.map(|mut record| {
        let mut ahead = *cursor;
        if let Some(after) = syntax::seek_game(&mut ahead).ok().filter(|_| ahead.rest.is_empty()) {
            after.lines().for_each(|line| skip(&line, &mut record));
        }
        record
    }))
}

fn settle(tree: Tree<'_>, options: &Options) -> Result<Record, Error> {
    let (mut record, properties) = tree.finish()?;
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    let text = |name: &str| find(name).map(|found| (one_line(found.value), found.line));
    let sides = find("SZ").filter(|_| options.size.is_none()).map(sides).transpose()?;
    let rule = text("RU").and_then(|(name, line)| facts::take_rule(&name, line, &mut record));
    options.settle(&mut record, rule, sides)?;
    for (name, stone) in [("PB", Stone::Black), ("PW", Stone::White)] {
        record.set_player(stone, &text(name).unwrap_or_default().0);
    }
    text("RE").into_iter().for_each(|(words, line)| record.set_result(&words, line));
    if let Some((game, line)) =
        text("GM").filter(|(game, _)| rule.is_none() && is_other_game(game.trim(), &record))
    {
        let which = if game.trim() == "1" { "go" } else { "another game" };
        let cause = format!("GM is {}, so this may be {which} and not gomoku", quote(&game));
        record.warn(WarningKind::OtherGame, line, cause);
    }

    let mut cells = vec![None; record.size.area()];
    let mut moves = Vec::new();
    for property in &properties {
        match &*property.name {
            "B" => moves.push((Stone::Black, property)),
            "W" => moves.push((Stone::White, property)),
            "AB" | "AW" | "AE" if !moves.is_empty() => {
                return Err(Error::malformed(
                    property.line,
                    "stones are set up after the first move",
                ));
            }
            "AB" => set_up(&mut cells, record.size, property, Some(Stone::Black))?,
            "AW" => set_up(&mut cells, record.size, property, Some(Stone::White))?,
            "AE" => set_up(&mut cells, record.size, property, None)?,
            _ => {}
        }
    }
    let is_certain = record.set_up(&cells, Stone::Black);
    let named = text("PL").and_then(|(player, _)| results::colour(&player));
    match moves.first().map(|&(stone, _)| stone).or(named) {
        Some(stone) => record.first_turn = stone,
        None if is_certain => {}
        None => record.warn_of_guessed_turn(),
    }
    moves.into_iter().try_for_each(|(stone, property)| play(stone, property, &mut record))?;
    Ok(record)
}

fn play(stone: Stone, property: &Property<'_>, record: &mut Record) -> Result<(), Error> {
    let (value, line, size) = (property.value.trim(), property.line, record.size);
    let is_pass = value.is_empty()
        || value.eq_ignore_ascii_case("tt") && size.width().max(size.height()) <= 19;
    match point(value, size) {
        _ if stone != record.mover(record.moves.len()) => record.push_invalid(
            ProblemKind::OutOfTurn,
            line,
            format_args!("{stone} moves out of turn"),
        ),
        _ if is_pass => record.push(Entry::Move(Move::Pass)),
        Some(point) => record.place(size.index(point), value),
        None => record.push_unreadable(line, value),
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

/// A value as SGF's simple text.
fn one_line(value: &str) -> String {
    syntax::unescape(value).replace(['\n', '\t'], " ")
}

fn sides(property: &Property<'_>) -> Result<(usize, usize), Error> {
    facts::sides(property.value).ok_or_else(|| {
        let cause = format!("{} is not a size", quote(property.value));
        Error::malformed(property.line, cause).settled_by("size")
    })
}

/// Capitals follow `z`, on a board large enough to need them.
fn point(value: &str, size: Size) -> Option<Point> {
    let &[x, y] = value.as_bytes() else { return None };
    let number = |letter: u8| {
        let follows_z = letter.is_ascii_uppercase() && size.width().max(size.height()) > 26;
        letter
            .is_ascii_alphabetic()
            .then(|| usize::from(letter.to_ascii_lowercase() - b'a') + 26 * usize::from(follows_z))
    };
    Some(Point { x: number(x)?, y: number(y)? })
}

/// Fills a point, or the rectangle `aa:cc`.
fn set_up(
    cells: &mut [Option<Stone>],
    size: Size,
    property: &Property<'_>,
    content: Option<Stone>,
) -> Result<(), Error> {
    let value = property.value.trim();
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let corner = |value| point(value, size).filter(|&point| size.index(point).is_some());
    match (corner(first), corner(last)) {
        (Some(a), Some(b)) => {
            for row in cells.chunks_mut(size.width()).take(a.y.max(b.y) + 1).skip(a.y.min(b.y)) {
                row[a.x.min(b.x)..=a.x.max(b.x)].fill(content);
            }
            Ok(())
        }
        _ if value.is_empty() => Ok(()),
        _ => Err(Error::malformed(
            property.line,
            format_args!("the setup stone {} is not on the {size} board", quote(value)),
        )),
    }
}
