//! A file of named moves, which may mix four formats: PlayOK's text, JSON, tables and typed lists.
//! Each game goes to the first of those that can read it. The lines between games are their headings.

use crate::draft::Draft;
use crate::draft::facts::{self, Settings};
use crate::error::Result;
use crate::formats::json::Json;
use crate::formats::list::List;
use crate::formats::playok;
use crate::formats::table::Table;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, literal, quote};
use crate::{Error, Format, Recorded};

#[derive(Default)]
pub(crate) struct Sections {
    /// What the headings so far have stated.
    settings: Settings,
    json: Json,
    table: Option<Table>,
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
        draft.settings = self.settings;
        let mut follows_game = self.has_read_game;
        loop {
            if let Some(read) = self.read_game(cursor, draft) {
                self.has_read_game = true;
                if !self.goes_on(*cursor) {
                    read_footer(cursor, draft);
                }
                return Some(read);
            }
            let line = cursor.next_line()?;
            let kind = classify(&line);
            let is_near = !line.follows_gap || line.text.contains(char::is_control);
            // Right under a game, this is more likely a damaged game than the title of the next.
            if follows_game && is_near && matches!(kind, Kind::Prose) {
                let cause = format!("{} is not a move list", quote(line.raw));
                return Some(Err(Error::malformed(line.number, cause)));
            }
            draft.words(&line, kind);
            (self.settings, follows_game) = (draft.settings, false);
        }
    }

    fn read_game(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<Result<()>> {
        if self.list.goes_on() {
            return self.list.read(cursor, draft).map(Ok);
        } else if self.json.goes_on() {
            return self.json.read(cursor, draft);
        }
        self.read_table(cursor, draft)
            .map(Ok)
            .or_else(|| playok::read(cursor, draft))
            .or_else(|| self.json.read(cursor, draft))
            .or_else(|| self.list.read(cursor, draft).map(Ok))
    }

    /// Reads a game of the table in hand, or else of one that starts here.
    fn read_table(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<()> {
        let in_hand = self.table.as_mut().and_then(|table| table.read(cursor, draft));
        in_hand.or_else(|| self.table.insert(Table::at(cursor)?).read(cursor, draft))
    }

    /// Whether the format that read the last game has another right here.
    fn goes_on(&mut self, cursor: Cursor<'_>) -> bool {
        self.list.goes_on()
            || self.json.goes_on()
            || self.table.as_mut().is_some_and(|table| table.goes_on(cursor))
    }
}

/// Takes the lines under a game that belong to it: its result, and all that no other game follows.
fn read_footer(cursor: &mut Cursor<'_>, draft: &mut Draft) {
    let is_game = |line: &Line<'_>| {
        literal::opening(line).is_some() || matches!(classify(line), Kind::Moves(_))
    };
    // Lines that touch the game, and that a gap parts from the next one, are its own too.
    let (mut ahead, mut own_until) = (*cursor, None);
    let is_last = loop {
        let start = ahead;
        let line = ahead.next_line();
        own_until =
            own_until.or(line.as_ref().filter(|line| line.follows_gap).map(|line| line.number));
        match line {
            Some(line) if is_game(&line) || Table::at(&mut { start }).is_some() => break false,
            Some(_) => {}
            None => break true,
        }
    };
    loop {
        let mut ahead = *cursor;
        let line = ahead.next_line_or_end();
        let winner = facts::named_winner(&line.text, &["wins", "won"], &draft.record)
            .filter(|_| draft.record.recorded == Recorded::Unknown);
        let kind = if winner.is_some() { Kind::Result } else { classify(&line) };
        // A result after a gap may head the next game, unless a gap follows it too.
        let is_own_result = draft.record.recorded == Recorded::Unknown
            && match &kind {
                Kind::Fact(key, _) => key == "result",
                kind => matches!(kind, Kind::Result),
            }
            && (!line.follows_gap || ahead.peek_line().is_none_or(|next| next.follows_gap));
        let touches =
            matches!(kind, Kind::Fact(..)) && own_until.is_some_and(|gap| line.number < gap);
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
