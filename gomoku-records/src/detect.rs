//! Telling a file's format from its start.

use crate::formats::{board, coordinates, moves, playok, psq, rif, saved, sgf};
use crate::text::{Cursor, Line};
use crate::{ErrorKind, Format, Options};

/// How many lines are looked at.
const SAMPLE: usize = 48;
/// How many of them a title may take above data that has no signature.
const LONGEST_TITLE: usize = 12;

pub(crate) fn detect(bytes: &[u8], text: &str, options: &Options) -> Result<Format, ErrorKind> {
    if bytes.starts_with(b"\xFFRenLib\xFF") {
        return Err(ErrorKind::Unsupported("a RenLib library (.lib)"));
    }
    let lines = Cursor::new(text).lines().take(SAMPLE);
    for Line { text: line, .. } in lines.clone() {
        if psq::header(line).is_some() {
            return Ok(Format::Psq);
        } else if saved::is_saved(line) {
            return Ok(Format::Saved);
        } else if line.starts_with('(') && sgf::opens_game(tail_from(text, line)) {
            return Ok(Format::Sgf);
        } else if playok::tag(line).is_some() {
            return Ok(Format::PlayOk);
        } else if line.starts_with('<') && rif::is_database(text) {
            return Ok(Format::Rif);
        } else if line.starts_with("{[C5]") {
            return Err(ErrorKind::Unsupported("a Chinese competition record (C5)"));
        }
    }
    let lines: Vec<&str> = lines.map(|line| line.text).collect();
    // The other formats have no signature, so the lines vote.
    let votes = |is_data: fn(&str) -> bool| {
        let first =
            lines.iter().position(|line| is_data(line)).filter(|&first| first <= LONGEST_TITLE)?;
        let votes = lines.iter().filter(|line| is_data(line)).count();
        (3 * votes >= lines.len() - first).then_some(votes)
    };
    let (lists, points) = (votes(moves::is_game), votes(coordinates::is_plain_move));
    if board::is_board(text, options, lists.is_some()) {
        Ok(Format::Board)
    } else if points > lists {
        coordinates::psq_or_rec(text)
    } else if lists.is_some() {
        Ok(Format::Moves)
    } else if is_pos(bytes) {
        Err(ErrorKind::Unsupported("a RenLib or Yixin position (.pos)"))
    } else if lines.is_empty() {
        Err(ErrorKind::Empty)
    } else {
        Err(ErrorKind::Unrecognised)
    }
}

/// All of `text` from where its `line` starts.
fn tail_from<'a>(text: &'a str, line: &str) -> &'a str {
    &text[line.as_ptr().addr() - text.as_ptr().addr()..]
}

/// A count, then that many different points of a 15x15 board, or passes.
fn is_pos(bytes: &[u8]) -> bool {
    const PASS: u8 = 0xF0;
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_move = |(nth, point): (usize, &u8)| {
        *point == PASS || *point < 225 && !points[..nth].contains(point)
    };
    count > 0 && usize::from(count) == points.len() && points.iter().enumerate().all(is_move)
}
