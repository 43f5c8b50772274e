//! What must hold for any bytes. The fuzzer runs this too.

use gomoku_records::{Format, Loss, Options, Reader, Record};

/// Gives `bytes` to the detector and to every parser, or only to the one that is named. Then it replays
/// and writes what they read.
pub(crate) fn check(bytes: &[u8], only: Option<&str>) {
    let is_chosen = |format: &Option<Format>| {
        only.is_none_or(|name| name == format.map_or("detect", Format::name))
    };
    for format in Format::ALL.iter().copied().map(Some).chain([None]).filter(is_chosen) {
        let mut options = Options::default();
        options.format = format;
        let games =
            Reader::new(bytes, options).map_or_else(|error| vec![Err(error)], Iterator::collect);
        for game in games.iter().take(3) {
            let words = match game {
                Ok(record) => {
                    let judgement = record.judge();
                    let warnings = judgement.warnings.iter().map(ToString::to_string);
                    warnings.chain(judgement.problem.map(|problem| problem.to_string())).collect()
                }
                Err(error) => error.to_string(),
            };
            assert!(!words.contains(char::is_control), "{words:?}");
            game.iter().for_each(check_writing);
        }
    }
}

fn check_writing(record: &Record) {
    for target in [Format::Psq, Format::Moves] {
        record.write(target).expect("what was written can be read");
    }
    let written = record.write(Format::Sgf).expect("what was written can be read");
    // SGF cannot hold a bad move, a control character, a `k` other than 5, nor a saved game's foul policy.
    let is_valid = record.moves.iter().all(|entry| entry.to_move().is_some());
    let is_unprintable = |text: &String| {
        text.contains(|letter: char| letter.is_control() && letter != '\n' || letter == '\u{feff}')
    };
    let is_expected = |loss: &Loss| match loss {
        Loss::Players => true,
        Loss::Rule => record.rules.k() != 5,
        Loss::FoulPolicy => record.format == Some(Format::Saved),
        Loss::Tags => {
            record.tags.iter().any(|(name, value)| is_unprintable(name) || is_unprintable(value))
        }
        Loss::Comments => record.comments.values().any(is_unprintable),
        _ => false,
    };
    assert!(!is_valid || written.losses.iter().all(is_expected), "{record:?} {written:?}");
}
