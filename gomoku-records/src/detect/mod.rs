//! Telling a file's format from its content.

mod numbers;

use encoding_rs::Encoding;

use crate::draft::coordinates;
use crate::error::Result;
use crate::formats::json::Json;
use crate::formats::table::Table;
use crate::formats::{board, c5, list, playok, pos, psq, rif, sav, saved, sgf};
use crate::text::{Cursor, Line, holds_move, holds_record, quote};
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

pub(crate) fn from_text(text: &str, bytes: &[u8], options: &Options) -> Result<Format> {
    let file = Cursor::new(text);
    let is_code = SOURCE_CODE.iter().any(|extension| options.has_extension(extension));
    let is_long = || !is_code && file.lines().nth(SAMPLE).is_some();
    let found =
        from_start(file, is_code, options).or_else(|| is_long().then(|| from_whole(file))?);
    // Any few bytes may pass for a `.pos`, so a name that says something else counts for more.
    let is_named = options.has_extension("pos") && !bytes.is_empty();
    let is_pos = pos::is_pos(bytes) && (is_named || options.file_name.is_none());
    match found {
        Some(Ok(format)) if !(is_pos && is_named) => Ok(format),
        _ if is_pos || is_named => Ok(Format::Pos),
        Some(found) => found,
        None if text.is_empty() && bytes.starts_with(&[0]) => {
            Err(Error::stray("the file holds only zero bytes"))
        }
        None if is_code => {
            let cause = "its extension is that of source code: give a format to read it anyway";
            Err(Error::stray(cause).settled_by("format"))
        }
        None => Err(why_no_game(file)),
    }
}

fn from_start(file: Cursor<'_>, is_code: bool, options: &Options) -> Option<Result<Format>> {
    let lines = || file.lines().take(SAMPLE);
    if let Some(format) = lines().find_map(|line| by_signature(file, &line)) {
        return Some(format);
    }
    let starts_structure = |line: Line<'_>| {
        let start = from(file, &line);
        Json::starts(start) || Table::at(&mut { start }).is_some()
    };
    if lines().take(LONGEST_TITLE).any(starts_structure) {
        return Some(Ok(Format::Moves));
    } else if numbers::is_protocol_log(lines()) {
        return Some(Err(ErrorKind::Unsupported("a log of the Gomocup protocol").into()));
    } else if sav::is_sav(file, options) {
        return Some(Ok(Format::Sav));
    }
    // The other formats have no signature, so the lines vote.
    let lists = ayes(lines().filter_map(|line| list::vote(&line))).filter(|_| !is_code);
    let points = ayes(lines().map(|line| coordinates::is_plain_move(&line.text)));
    if board::is_board(file, options, lists.is_some()) {
        Some(Ok(Format::Board))
    } else if points > lists {
        Some(numbers::psq_or_rec(file.rest, options))
    } else {
        lists.map(|_| Ok(Format::Moves))
    }
}

/// Looks for games below a long text, so that none is passed over for being far down.
fn from_whole(file: Cursor<'_>) -> Option<Result<Format>> {
    file.lines().skip(SAMPLE).find_map(|line| by_signature(file, &line)).or_else(|| {
        let from_first_game = file.lines().skip_while(|line| !holds_record(&line.text));
        ayes(from_first_game.filter_map(|line| list::vote(&line))).map(|_| Ok(Format::Moves))
    })
}

/// The number of votes for, if the first follows at most a title, and a third from there on agree.
fn ayes(mut votes: impl Iterator<Item = bool>) -> Option<usize> {
    votes.by_ref().take(LONGEST_TITLE + 1).find(|&vote| vote)?;
    let (ayes, all) = votes.fold((1, 1), |(ayes, all), vote| (ayes + usize::from(vote), all + 1));
    (3 * ayes >= all).then_some(ayes)
}

fn why_no_game(file: Cursor<'_>) -> Error {
    let Some(line) = file.lines().take(SAMPLE).find(|line| holds_move(&line.text)) else {
        return file.peek_line().map_or(ErrorKind::Empty, |_| ErrorKind::Unrecognised).into();
    };
    let (number, text) = (line.number, quote(line.raw));
    let forms = r#"moves are named like h8, or stand in columns headed "x" and "y""#;
    Error::stray(format!("line {number} has {text}, but no game was made out: {forms}"))
}

fn by_signature(file: Cursor<'_>, line: &Line<'_>) -> Option<Result<Format>> {
    let text = &*line.text;
    let from_here = || from(file, line).lines().take(SAMPLE);
    Some(Ok(if psq::header(text).is_some() {
        Format::Psq
    } else if saved::is_saved(text) {
        Format::Saved
    } else if text.starts_with('(') && sgf::opens_game(from(file, line).rest)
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
        None => list::vote(line) == Some(true),
    }
}

/// The file from where one of its lines starts.
fn from<'a>(file: Cursor<'a>, line: &Line<'a>) -> Cursor<'a> {
    let start = line.raw.as_ptr().addr() - file.rest.as_ptr().addr();
    Cursor { rest: &file.rest[start..], line: line.number }
}
