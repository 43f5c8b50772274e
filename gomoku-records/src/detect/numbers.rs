//! Files that are lines of numbers with no header: moves of a `.psq` or a `.rec`, or something else.

use crate::draft::coordinates::{is_code, parse};
use crate::text::{Cursor, Line};
use crate::{Format, Options};

/// Whether the lines are a log of the protocol by which Gomocup's managers talk to engines.
pub(super) fn is_protocol_log<'a>(mut lines: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    // A log may put a time or an arrow before each command.
    let is_command = |line: &Line<'_>| {
        let text = line.text.to_ascii_lowercase();
        let words = Vec::from_iter(text.rsplit([' ', '\t', ':', '>', '<']).take(3));
        match words[..] {
            [size, "start", ..] | [size, _, "start"] => size.parse::<u8>().is_ok(),
            [point, "turn", ..] => point.contains(',') && parse(point).is_some(),
            _ => ["begin", "yxboard"].contains(&words[0]),
        }
    };
    let has_point =
        |line: Line<'_>| line.text.rsplit(' ').next().is_some_and(|word| parse(word).is_some());
    lines.clone().any(|line| is_command(&line)) && lines.any(has_point)
}

/// Tells apart the two formats when there is no header. A wrong choice would shift every move, so only
/// the extension tells, or the layout of a `.rec`: two names, moves with times, and programs' names or a closing code.
pub(super) fn psq_or_rec(file: Cursor<'_>, options: &Options) -> Option<Format> {
    let is_words = |line: &Line<'_>| parse(&line.text).is_none();
    let (names, moves) = (file.lines().take_while(is_words), file.lines().skip_while(is_words));
    let has_times = parse(&moves.clone().next()?.text)?.has_time;
    let mut trailer = moves.skip_while(|line| !is_words(line));
    let has_code = trailer.next().is_some_and(|line| is_code(&line)) && trailer.next().is_none();
    if options.has_extension("psq") {
        Some(Format::Psq)
    } else {
        let is_program = |name: Line<'_>| name.text.to_ascii_lowercase().contains(".exe");
        let has_programs = names.clone().any(is_program);
        let is_whole_rec = names.count() >= 2 && has_times && (has_code || has_programs);
        (options.has_extension("rec") || is_whole_rec).then_some(Format::Rec)
    }
}
