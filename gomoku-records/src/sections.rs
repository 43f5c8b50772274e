//! A file of typed games and PlayOK's text, which may be mixed. The lines between games are their headings.

use crate::draft::Draft;
use crate::draft::facts::{self, Settings};
use crate::error::Result;
use crate::formats::list::List;
use crate::formats::playok;
use crate::keys::Key;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, holds_move, is_link_to_moves, quote};
use crate::{Error, Format, Recorded};

#[derive(Default)]
pub(crate) struct Sections {
    /// What the headings so far have stated.
    settings: Settings,
    list: List,
    has_read_game: bool,
}

impl Sections {
    pub(crate) fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        draft: &mut Draft,
    ) -> Option<Result<()>> {
        draft.record.format = Some(Format::Moves);
        draft.settings = self.settings.clone();
        let mut follows_game = self.has_read_game;
        loop {
            let tagged = if self.list.goes_on() { None } else { playok::read(cursor, draft) };
            if let Some(read) = tagged.or_else(|| self.list.read(cursor, draft).map(Ok)) {
                self.has_read_game = true;
                if !self.list.goes_on() {
                    read_footer(cursor, draft);
                }
                return Some(read);
            }
            let line = cursor.next_line()?;
            let kind = classify(&line);
            let is_near = !line.follows_gap || line.text.contains(char::is_control);
            let cause = match kind {
                Kind::Prose if is_unread_game(&line) => {
                    format!(
                        "line {} holds moves in a link or an object: write them as h8 i9",
                        line.number
                    )
                }
                // Right under a game, this is more likely a damaged game than the title of the next.
                Kind::Prose if follows_game && is_near => {
                    format!("{} is not a move list", quote(line.raw))
                }
                _ => {
                    draft.words(&line, kind);
                    (self.settings, follows_game) = (draft.settings.clone(), false);
                    continue;
                }
            };
            return Some(Err(Error::malformed(line.number, cause)));
        }
    }
}

fn is_unread_game(line: &Line<'_>) -> bool {
    !line.text.contains(' ') && is_link_to_moves(&line.text)
        || line.text.starts_with('{') && holds_move(&line.text)
}

/// Takes the lines under a game that belong to it: its result, and all that no other game follows.
fn read_footer(cursor: &mut Cursor<'_>, draft: &mut Draft) {
    let is_game = |line: &Line<'_>| {
        playok::tag(line.raw).is_some()
            || is_unread_game(line)
            || matches!(classify(line), Kind::Moves(_))
    };
    let is_last = !cursor.lines().any(|line| is_game(&line));
    // Lines that touch the game, and that a gap parts from the next one, are its own too.
    let gap = cursor.lines().find(|line| line.follows_gap || is_game(line));
    let own_until = gap.filter(|line| line.follows_gap).map_or(0, |line| line.number);
    loop {
        let mut ahead = *cursor;
        let line = ahead.next_line_or_end();
        let winner = facts::named_winner(&line.text, &["wins", "won"], &draft.record)
            .filter(|_| draft.record.recorded == Recorded::Unknown);
        let kind = if winner.is_some() { Kind::Result } else { classify(&line) };
        // A result after a gap may head the next game, unless a gap follows it too.
        let is_own_result = draft.record.recorded == Recorded::Unknown
            && match &kind {
                Kind::Fact(name, _) => Key::named(name) == Some(Key::Result),
                kind => matches!(kind, Kind::Result),
            }
            && (!line.follows_gap || ahead.peek_line().is_none_or(|next| next.follows_gap));
        let touches = matches!(kind, Kind::Fact(..)) && line.number < own_until;
        if !is_last && !is_own_result && !touches {
            return;
        }
        if let Some(winner) = winner {
            draft.record.recorded = winner;
            draft.comments(&line);
        } else {
            draft.words(&line, kind);
        }
        *cursor = ahead;
        if line.text.is_empty() {
            return;
        }
    }
}
