//! Writing a review into its record.

use gomoku_core::Move;

use super::words::side;
use super::{MistakeKind, Review};
use crate::formats::sgf;
use crate::{Entry, Record};

impl Record {
    /// Adds the record's own [review](Self::review) to its comments and variations, which SGF can hold.
    ///
    /// Each mistake and the ending get a comment. Each forced win that was not played out becomes a
    /// variation, and so does one defence in place of each losing move. What the record has already stays,
    /// and is not added twice.
    pub fn annotate(&mut self, review: &Review) {
        for mistake in &review.mistakes {
            let number = mistake.move_number;
            self.add_comment(number, &mistake.text);
            self.add_win(
                number - usize::from(mistake.kind == MistakeKind::MissedWin),
                &mistake.line,
            );
            if let Some(&defence) = mistake.defences.first() {
                self.add_variation(number - 1, &[defence], "A defence.");
            }
        }
        if let Some(ending) = &review.ending {
            let played = ending.move_number - 1;
            self.add_comment(played, &ending.text);
            if ending.is_lost {
                self.add_variation(played, &ending.line, "This loses, as every move does.");
            } else {
                self.add_win(played, &ending.line);
            }
        }
    }

    fn add_comment(&mut self, played: usize, text: &str) {
        if !self.comments.get(&played).is_some_and(|comment| comment.contains(text)) {
            self.keep_comment(played, text);
        }
    }

    fn add_win(&mut self, played: usize, line: &[usize]) {
        self.add_variation(played, line, &format!("{}'s forced win.", side(self.mover(played))));
    }

    /// Adds a line that starts after so many moves were `played`, unless the game itself goes that way.
    fn add_variation(&mut self, played: usize, line: &[usize], comment: &str) {
        let entries = Vec::from_iter(line.iter().map(|&cell| Entry::Move(Move::Place(cell))));
        if self.moves.get(played..).is_none_or(|rest| rest.starts_with(&entries)) {
            return;
        }
        let variation = sgf::variation(self, played, line, comment);
        let variations = self.variations.entry(played).or_default();
        if !variations.contains(&variation) {
            variations.push_str(&variation);
        }
    }
}
