//! Telling a file's format from its start.

use crate::draft::coordinates;
use crate::formats::{board, list, playok, psq, rif, saved, sgf, yixin};
use crate::text::{Cursor, Line, holds_move, quote};
use crate::{Error, ErrorKind, Format, Options};

/// How many lines are looked at.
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

pub(crate) fn detect(bytes: &[u8], text: &str, options: &Options) -> Result<Format, Error> {
    if bytes.starts_with(b"\xFFRenLib\xFF") {
        return Err(ErrorKind::Unsupported("a RenLib library (.lib)").into());
    } else if let Some((_, what)) = ARCHIVES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Error::stray(format_args!("this is {what}: unpack it, or save it as text")));
    } else if options.has_extension("pos") && yixin::is_pos(bytes) {
        return Ok(Format::Pos);
    }
    let found = if is_binary(text) {
        Err(Error::stray("this is a binary file, and no game record"))
    } else {
        detect_text(text, options)
    };
    // A few bytes are too little to go by, if the file's name says something else.
    let may_be_pos = options.has_extension("pos") && !bytes.is_empty()
        || options.file_name.is_none() && yixin::is_pos(bytes);
    found.or_else(|error| if may_be_pos { Ok(Format::Pos) } else { Err(error) })
}

/// One stray zero may be damage to a game.
fn is_binary(text: &str) -> bool {
    text.as_bytes()[..text.len().min(512)].iter().filter(|&&byte| byte == 0).count() > 3
}

fn detect_text(text: &str, options: &Options) -> Result<Format, Error> {
    let file = Cursor::new(text);
    if let Some(format) = file.lines().take(SAMPLE).find_map(|line| by_signature(file, &line)) {
        return format;
    }
    let lines: Vec<Line<'_>> = file.lines().take(SAMPLE).collect();
    let starts_structure = |line: &Line<'_>| list::is_structured(from(file, line));
    if lines.iter().take(LONGEST_TITLE).any(starts_structure) {
        return Ok(Format::Moves);
    } else if yixin::is_sav(file, options) {
        return Ok(Format::Sav);
    }
    // The other formats have no signature, so the lines vote.
    let votes = |vote: fn(&Line<'_>) -> Option<bool>| {
        let votes: Vec<bool> = lines.iter().filter_map(vote).collect();
        let first = votes.iter().position(|&vote| vote).filter(|&first| first <= LONGEST_TITLE)?;
        let ayes = votes.iter().filter(|&&vote| vote).count();
        (3 * ayes >= votes.len() - first).then_some(ayes)
    };
    let is_code = SOURCE_CODE.iter().any(|extension| options.has_extension(extension));
    let lists = votes(list::vote).filter(|_| !is_code);
    let points = votes(|line| Some(coordinates::is_plain_move(&line.text)));
    if board::is_board(text, options, lists.is_some()) {
        Ok(Format::Board)
    } else if points > lists {
        coordinates::psq_or_rec(text, options)
    } else if lists.is_some() {
        Ok(Format::Moves)
    } else if is_code {
        Err(Error::stray("its extension is that of source code: give a format to read it anyway")
            .settled_by("format"))
    } else if let Some(line) = lines.iter().find(|line| holds_move(&line.text)) {
        let forms = r#"moves are named like h8, or stand in columns headed "x" and "y""#;
        Err(Error::stray(format_args!(
            "line {} has {}, but no game was made out: {forms}",
            line.number,
            quote(line.raw)
        )))
    } else {
        Err(if lines.is_empty() { ErrorKind::Empty } else { ErrorKind::Unrecognised }.into())
    }
}

fn by_signature(file: Cursor<'_>, line: &Line<'_>) -> Option<Result<Format, Error>> {
    let text = &*line.text;
    Some(if psq::header(text).is_some() {
        Ok(Format::Psq)
    } else if saved::is_saved(text) {
        Ok(Format::Saved)
    } else if text.starts_with('(') && sgf::opens_game(from(file, line).rest)
        || line.number == 1 && text.contains("(;") && text.contains(";B[")
    {
        Ok(Format::Sgf)
    } else if playok::tag(line.raw).is_some() && has_pgn(file) {
        let lines: Vec<Line<'_>> = file.lines().take(SAMPLE).collect();
        playok::why_no_gomoku(&lines).map_or(Ok(Format::PlayOk), |why| Err(Error::stray(why)))
    } else if text.starts_with('<') && rif::is_database(file.rest) {
        Ok(Format::Rif)
    } else if text.starts_with("{[C5]") {
        Err(ErrorKind::Unsupported("a Chinese competition record (C5)").into())
    } else {
        return None;
    })
}

/// Settings files have lines such as `[remote "origin"]` too, but no moves and no players.
fn has_pgn(file: Cursor<'_>) -> bool {
    let is_player = |(name, _): (&str, &str)| name.eq_ignore_ascii_case("black");
    file.lines()
        .take(SAMPLE)
        .any(|line| list::vote(&line) == Some(true) || playok::tag(line.raw).is_some_and(is_player))
}

/// The file from where one of its lines starts.
fn from<'a>(mut file: Cursor<'a>, line: &Line<'a>) -> Cursor<'a> {
    file.advance_to(line.raw);
    file
}
