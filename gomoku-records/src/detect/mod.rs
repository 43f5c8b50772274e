//! Telling a file's format from its content.

mod numbers;

use std::cell::LazyCell;

use encoding_rs::Encoding;

use crate::draft::coordinates;
use crate::error::Result;
use crate::formats::table::{self, Header, Names};
use crate::formats::{board, c5, json, list, playok, pos, psq, rif, sav, saved, sgf};
use crate::keyed::games::Games;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, holds_move, quote};
use crate::{Error, ErrorKind, Format, Options};

/// How many lines are looked at first. Nearly every file shows its format in those.
const SAMPLE: usize = 48;
/// How many of them a title may take above data that has no signature.
const LONGEST_TITLE: usize = 12;

/// The first bytes of archives. A game's own signature may show inside one.
const ARCHIVES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a zip archive or a workbook"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"Rar!\x1a", "a rar archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh9", "a bzip2 archive"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive"),
];

/// The extensions of source code, in which names such as `i8` and `h1` pass for cells.
const SOURCE_CODE: &[&str] =
    &["py", "pyi", "c", "h", "cpp", "hpp", "cs", "java", "js", "ts", "rs", "go", "css"];

/// Refuses a file whose first bytes show that it is no text, unless it is a `.pos`.
pub(crate) fn expect_text(
    head: &[u8],
    given: Option<&'static Encoding>,
    is_pos: bool,
) -> Result<()> {
    let encoding = Encoding::for_bom(head).map(|(marked, _)| marked).or(given);
    let is_utf_16 = encoding.is_some_and(|encoding| !encoding.is_ascii_compatible());
    // A stray zero may be damage to a game, and a disk may have padded its end with more.
    let unpadded = &head[..head.iter().rposition(|&byte| byte != 0).unwrap_or_default()];
    let is_binary = !is_utf_16 && unpadded.iter().take(512).filter(|&&byte| byte == 0).count() > 3;
    if head.starts_with(b"\xFFRenLib\xFF") {
        Err(ErrorKind::Unsupported("a RenLib library (.lib)").into())
    } else if let Some((_, what)) = ARCHIVES.iter().find(|(start, _)| head.starts_with(start)) {
        Err(Error::stray(format_args!("this is {what}: unpack it, or save it as text")))
    } else if is_binary && !is_pos {
        let cause = "this is a binary file, or else UTF-16 with no byte order mark";
        Err(Error::stray(cause).settled_by("encoding"))
    } else {
        Ok(())
    }
}

/// What a file turns out to hold.
pub(crate) enum Content {
    Text(Format),
    /// A table or JSON.
    Rows(Box<Games>),
}

pub(crate) fn content(text: &str, bytes: &[u8], options: &Options) -> Result<Content> {
    let file = Cursor::new(text);
    let is_code = SOURCE_CODE.iter().any(|extension| options.has_extension(extension));
    // Any few bytes may pass for a `.pos`, so a name that says something else counts for more.
    let is_named = options.has_extension("pos") && !bytes.is_empty();
    let is_pos = pos::is_pos(bytes) && (is_named || options.file_name.is_none());
    let found = match options.format {
        Some(Format::Moves) => json(file, options)
            .or_else(|| table(file, Names::Known, options))
            .or_else(|| table(file, Names::Any, options)),
        Some(Format::Board) if text.contains("\":") => json(file, options),
        Some(_) => None,
        None if is_pos && is_named => return Ok(Content::Text(Format::Pos)),
        None => from_lines(file, is_code, options),
    };
    match found.or(options.format.map(|format| Ok(Content::Text(format)))) {
        None | Some(Err(_)) if options.format.is_none() && (is_pos || is_named) => {
            Ok(Content::Text(Format::Pos))
        }
        Some(found) => found,
        None if text.is_empty() && bytes.starts_with(&[0]) => {
            Err(Error::stray("the file holds only zero bytes"))
        }
        None if is_code => {
            let cause = "its extension is that of source code: give a format to read it anyway";
            Err(Error::stray(cause).settled_by("format"))
        }
        None => Err(why_no_game(file, options)),
    }
}

/// The first sign of a format decides. Formats with a signature come first, and typed lists last.
fn from_lines(file: Cursor<'_>, is_code: bool, options: &Options) -> Option<Result<Content>> {
    let (lines, text) = (|| file.lines().take(SAMPLE), |format| Ok(Content::Text(format)));
    if let Some(format) = lines().find_map(|line| by_signature(file, &line)) {
        return Some(format.and_then(text));
    }
    let is_list = LazyCell::new(|| !is_code && is_typed_list(lines()));
    let is_board = || !file.rest.contains("\":") && board::is_board(file, options, *is_list);
    // An array that a program has printed is broken as JSON, but may be a board.
    let json = json(file, options).filter(|found| found.is_ok() || !is_board());
    if let Some(rows) = json.or_else(|| table(file, Names::Known, options)) {
        return Some(rows);
    } else if numbers::is_protocol_log(lines()) {
        return Some(Err(ErrorKind::Unsupported("a log of the Gomocup protocol").into()));
    } else if sav::is_sav(file, options) {
        return Some(text(Format::Sav));
    } else if is_board() {
        return Some(text(Format::Board));
    } else if is_code {
        return None;
    }
    // The text above a game may be long, so the whole file is searched last.
    let signed = || Some(file.lines().find_map(|line| by_signature(file, &line))?.and_then(text));
    let typed = || is_typed_list(file.lines()).then(|| text(Format::Moves));
    let numbers = numbers::psq_or_rec(file, options).map(text);
    let known = numbers
        .or_else(|| table(file, Names::Any, options))
        .or_else(|| is_list.then(|| text(Format::Moves)));
    known.or_else(signed).or_else(typed)
}

/// Where a table or JSON may start: below a title, but not below typed moves.
fn starts(file: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    let mut above = None;
    file.lines().take(LONGEST_TITLE).map_while(move |line| {
        let start = from(file, &line);
        above.replace(line).is_none_or(|above| !list::is_moves(&above)).then_some(start)
    })
}

fn json(file: Cursor<'_>, options: &Options) -> Option<Result<Content>> {
    let start = starts(file).find(|&start| json::starts(start))?;
    Some(json::open(file.rest, start, options).map(|games| Content::Rows(games.into())))
}

fn table(file: Cursor<'_>, names: Names, options: &Options) -> Option<Result<Content>> {
    table::commented_header(file, options).into_iter().chain(starts(file)).find_map(|mut rows| {
        let title = file.rest.len() - rows.rest.len();
        let header = Header::at(&mut rows, names, options)?;
        let games = header.and_then(|header| table::open(file.rest, title, header, rows, options));
        Some(games.map(|games| Content::Rows(games.into())))
    })
}

/// Whether there is a line of moves, and no long text goes on after it. Such a text only quotes a game.
fn is_typed_list<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let mut lines = lines.skip_while(|line| !list::is_moves(line));
    let is_prose = |line: &Line<'_>| matches!(classify(line), Kind::Prose);
    lines.next().is_some()
        && lines
            .take_while(|line| !list::is_moves(line))
            .filter(is_prose)
            .nth(LONGEST_TITLE)
            .is_none()
}

fn why_no_game(file: Cursor<'_>, options: &Options) -> Error {
    let Some(line) = file.lines().take(SAMPLE).find(|line| holds_move(&line.text)) else {
        return match file.lines().take(LONGEST_TITLE).find(|line| table::is_header(line, options)) {
            Some(Line { number, .. }) => {
                Error::stray(format!("line {number} is a header, but no row under it has a move"))
            }
            None => file.peek_line().map_or(ErrorKind::Empty, |_| ErrorKind::Unrecognised).into(),
        };
    };
    let (number, text) = (line.number, quote(line.raw));
    if coordinates::parse(&line.text).is_some() {
        let cause = "may be a move that counts from 1, as in psq, or from 0, as in rec";
        return Error::stray(format!("line {number} has {text}, which {cause}"))
            .settled_by("format");
    }
    let forms = r#"moves are named like h8, or stand in columns headed "x" and "y""#;
    Error::stray(format!("line {number} has {text}, but no game was found: {forms}"))
}

fn by_signature(file: Cursor<'_>, line: &Line<'_>) -> Option<Result<Format>> {
    let text = &*line.text;
    let from_here = || from(file, line).lines().take(SAMPLE);
    Some(Ok(if psq::header(text).is_some() {
        Format::Psq
    } else if saved::is_saved(text) {
        Format::Saved
    } else if text.starts_with('(') && sgf::opens_game(from(file, line).rest.trim_start())
        || line.number == 1 && text.contains("(;") && text.contains(";B[")
    {
        Format::Sgf
    } else if playok::tag(line.raw).is_some() && from_here().any(|line| is_of_pgn(&line)) {
        match playok::why_no_gomoku(&Vec::from_iter(from_here())) {
            Some(why) => return Some(Err(Error::stray(why))),
            None => Format::PlayOk,
        }
    } else if rif::starts(text) {
        Format::Rif
    } else if c5::starts(line.raw) {
        Format::C5
    } else {
        return None;
    }))
}

/// Settings files have lines such as `[remote "origin"]` too, but no moves and no players.
fn is_of_pgn(line: &Line<'_>) -> bool {
    match playok::tag(line.raw) {
        Some((name, _)) => name.eq_ignore_ascii_case("black"),
        None => list::is_moves(line),
    }
}

/// The file from where one of its lines starts.
fn from<'a>(file: Cursor<'a>, line: &Line<'a>) -> Cursor<'a> {
    let start = line.raw.as_ptr().addr() - file.rest.as_ptr().addr();
    Cursor {
        rest: &file.rest[file.rest[..start].trim_end_matches('\t').len()..],
        line: line.number,
    }
}
