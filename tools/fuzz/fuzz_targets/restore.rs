//! The parsers of saved games and openings.

#![no_main]

use gomoku_core::{Game, Opening};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A changed text would seldom get past its checksum, so it is also tried with a right one.
    let line = text.lines().next().unwrap_or_default();
    let opening = line.rsplit_once(" crc=").map_or(line, |(opening, _)| opening);
    let resealed = format!("{opening} crc={:08x}", crc32fast::hash(opening.as_bytes()));
    for game in [text, &resealed].into_iter().flat_map(Game::restore) {
        let again = Game::restore(&game.save().to_string()).expect("what was saved is restored");
        assert_eq!((&again, again.outcome()), (&game, game.outcome()));
    }
    for opening in [text, &resealed].into_iter().flat_map(Opening::restore) {
        assert_eq!(Opening::restore(&opening.save().to_string()).as_ref(), Ok(&opening));
        assert_eq!(opening.game().is_ok(), opening.is_done());
    }
});
