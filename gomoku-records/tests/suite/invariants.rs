//! What must hold for any bytes. The fuzzer runs this too.

use gomoku_records::{Format, Loss, Options, Reader};

/// Gives `bytes` to the detector and to every parser, then replays and writes what they read.
pub(crate) fn check(bytes: &[u8]) {
    for format in Format::ALL.iter().copied().map(Some).chain([None]) {
        let mut options = Options::default();
        options.format = format;
        let games =
            Reader::new(bytes, options).map_or_else(|error| vec![Err(error)], Iterator::collect);
        for game in games.iter().take(3) {
            let words = match game {
                Ok(record) => {
                    record.judge().problem.map(|problem| problem.to_string()).unwrap_or_default()
                }
                Err(error) => error.to_string(),
            };
            assert!(!words.contains(char::is_control), "{words:?}");
            let Ok(record) = game else { continue };
            let is_valid = record.moves.iter().all(|entry| entry.to_move().is_some());
            for target in [Format::Sgf, Format::Psq, Format::Moves] {
                let losses = record.write(target).expect("what was written can be read").losses;
                // SGF cannot hold a name with control characters, nor a saved game's settings.
                let is_saved = record.format == Some(Format::Saved);
                let is_expected = |loss: &Loss| {
                    *loss == Loss::Players
                        || (is_saved && matches!(loss, Loss::Rule | Loss::FoulPolicy))
                };
                assert!(target != Format::Sgf || !is_valid || losses.iter().all(is_expected));
            }
        }
    }
}
