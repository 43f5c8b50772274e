//! The Smart Game Format: what the properties of a game's main line mean.

mod syntax;
mod write;

use gomoku_core::{Move, Point, Size, Stone};
pub(crate) use syntax::opens_game;
use syntax::{Property, main_line};
pub(crate) use write::write;

use super::rule_names::rule_named;
use crate::text::{Cursor, quote};
use crate::{Entry, Error, Format, Options, Record, Recorded};

pub(crate) fn read(cursor: &mut Cursor<'_>, options: &Options) -> Option<Result<Record, Error>> {
    let (line, properties) = main_line(cursor)?;
    Some(properties.and_then(|properties| read_game(&properties, line, options)))
}

fn read_game(properties: &[Property<'_>], line: usize, options: &Options) -> Result<Record, Error> {
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    let text = |name: &str| find(name).map(Property::text);
    let sides = find("SZ").filter(|_| options.size.is_none()).map(sides).transpose()?;
    let mut record =
        options.record(Format::Sgf, line, text("RU").and_then(|name| rule_named(&name)), sides)?;
    record.set_players(text("PB").as_deref(), text("PW").as_deref());
    record.recorded = text("RE").map_or(Recorded::Unknown, |result| recorded(&result));

    let mut cells = vec![None; record.size.area()];
    let mut moves = Vec::new();
    for property in properties {
        match &*property.name {
            "B" => moves.push((Stone::Black, property.value.trim())),
            "W" => moves.push((Stone::White, property.value.trim())),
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
    record.set_up(&cells);
    let named = text("PL").and_then(|player| colour(&player.to_lowercase()));
    record.first_turn =
        moves.first().map(|&(stone, _)| stone).or(named).unwrap_or(record.first_turn);
    for (nth, (stone, value)) in moves.into_iter().enumerate() {
        let is_pass = value.is_empty()
            || value.eq_ignore_ascii_case("tt")
                && record.size.width().max(record.size.height()) <= 19;
        record.push(match point(value, record.size) {
            _ if stone != record.mover(nth) => {
                Entry::Invalid(format!("{stone} moves out of turn").into())
            }
            _ if is_pass => Entry::Move(Move::Pass),
            Some(point) => record.entry(record.size.index(point), value),
            None => Entry::malformed(value),
        })?;
    }
    Ok(record)
}

fn sides(property: &Property<'_>) -> Result<(usize, usize), Error> {
    let value = property.value;
    let (width, height) = value.split_once([':', 'x']).unwrap_or((value, value));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides.ok_or_else(|| {
        Error::malformed(property.line, format_args!("{} is not a size (see --size)", quote(value)))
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

fn colour(word: &str) -> Option<Stone> {
    match word.trim() {
        "b" | "black" | "黑" => Some(Stone::Black),
        "w" | "white" | "白" => Some(Stone::White),
        _ => None,
    }
}

fn recorded(result: &str) -> Recorded {
    let result = result.trim().to_lowercase();
    // `B+R`, `Black wins`, and the Chinese for the same.
    let winner =
        result.split_once('+').or(result.split_once(" win")).or(result.split_once(['胜', '勝']));
    match colour(winner.map_or(&result, |(side, _)| side.trim_end_matches(['方', '棋']))) {
        Some(Stone::Black) => Recorded::Black,
        Some(Stone::White) => Recorded::White,
        None if ["0", "draw", "jigo", "和棋", "和"].contains(&result.as_str()) => Recorded::Draw,
        None => Recorded::Unknown,
    }
}
