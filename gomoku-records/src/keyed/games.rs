//! The games of a table or a JSON file. The format finds where its rows start, and splits a row on demand.

use std::collections::{BTreeSet, VecDeque};
use std::mem;
use std::sync::Arc;

use super::grouping::{count_turns, number_of};
use super::{Field, Row, find};
use crate::draft::Draft;
use crate::draft::facts::Settings;
use crate::error::Result;
use crate::keys::Key;
use crate::limits::MAX_MOVES;
use crate::text::kind::{Kind, classify};
use crate::text::{Cursor, Line, holds_move, holds_record, quote};
use crate::{Error, ErrorKind, Options, WarningKind};

/// Gives the fields of the row that starts at the cursor.
pub(crate) type Split = Box<dyn for<'a> FnMut(Cursor<'a>, &Options) -> Result<Row<'a>> + Send>;

/// A byte of the text, and its line.
pub(crate) type Place = (usize, usize);

struct Game {
    rows: Box<[Place]>,
    is_turns: bool,
    /// What the object around a list of games says of each of them.
    shared: Arc<[Field<'static>]>,
}

pub(crate) struct Games {
    text: String,
    split: Split,
    games: VecDeque<Result<Game>>,
    /// The lines that were passed over.
    words: BTreeSet<usize>,
    /// The length of the title, until the first game takes it. The last game takes the footer.
    title: usize,
    pub(crate) footer: Place,
    settings: Settings,
    /// The id of the game before this one.
    last_id: Option<String>,
}

impl Games {
    pub(crate) fn new(title: usize, split: Split) -> Self {
        let (text, games, words, settings) = Default::default();
        Self { text, split, games, words, title, footer: (title, 0), settings, last_id: None }
    }

    /// Adds rows that are all games, or all turns.
    pub(crate) fn add(
        &mut self,
        rows: &[Place],
        shared: Row<'static>,
        text: &str,
        options: &Options,
    ) {
        let fields = rows.iter().map(|&row| (self.split)(at(text, row), options));
        let counts = match count_turns(fields, options) {
            Ok(counts) => counts,
            Err(error) => return self.add_error(error),
        };
        let (is_turns, shared, mut rows) =
            (counts.is_some(), Arc::<[_]>::from(shared), rows.iter());
        for count in counts.unwrap_or_else(|| vec![1; rows.len()]) {
            let rows: Box<[Place]> = rows.by_ref().take(count).copied().collect();
            // Words among one game's turns may stand for a move, or start another game.
            let game = match self.words.range(rows[0].1..rows[count - 1].1).next() {
                Some(&line) => {
                    Err(Error::malformed(line, "this line stands among turns, but is none"))
                }
                None => Ok(Game { rows, is_turns, shared: shared.clone() }),
            };
            self.games.push_back(game);
        }
    }

    pub(crate) fn add_error(&mut self, error: Error) {
        self.games.push_back(Err(error));
    }

    /// Passes over a line between the games. It is an error unless it is only a title.
    pub(crate) fn pass_over(&mut self, line: &Line<'_>) {
        self.words.insert(line.number);
        if holds_move(&line.text) || matches!(classify(line), Kind::Fact(..) | Kind::Result) {
            let cause = format!(
                "{} is no part of the table or the JSON, and was not read",
                quote(line.raw)
            );
            self.add_error(Error::malformed(line.number, cause));
        }
    }

    /// Ends the search for games in `text`. A file that has nothing but errors is refused.
    pub(crate) fn finish(mut self, text: String) -> Result<Self> {
        let footer = at(&text, self.footer).lines().filter(|line| holds_record(&line.text));
        footer.for_each(|line| self.pass_over(&line));
        self.games.make_contiguous().sort_by_key(|game| match game {
            Ok(game) => game.rows[0].1,
            Err(error) => error.line_number().unwrap_or(usize::MAX),
        });
        if self.games.iter().any(Result::is_ok) {
            return Ok(Self { text, ..self });
        }
        Err(self
            .games
            .into_iter()
            .find_map(Result::err)
            .unwrap_or(Error::stray("the file holds no game")))
    }

    pub(crate) fn read(&mut self, draft: &mut Draft) -> Option<Result<()>> {
        Some(self.games.pop_front()?.and_then(|game| self.read_game(&game, draft)))
    }

    fn read_game(&mut self, game: &Game, draft: &mut Draft) -> Result<()> {
        draft.settings = self.settings.clone();
        draft.headings(Cursor::new(&self.text[..mem::take(&mut self.title)]));
        (self.settings, draft.record.line_number) = (draft.settings.clone(), game.rows[0].1);
        if game.rows.len() > MAX_MOVES {
            return Err(Error::at(draft.record.line_number, ErrorKind::TooManyMoves));
        }
        let rows = game.rows.iter().map(|&row| (self.split)(at(&self.text, row), &draft.options));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        draft.facts(game.shared.iter());
        warn_of_gap(&rows, draft);
        warn_of_same_id(&rows[0], &mut self.last_id, draft);
        warn_of_absent_keys(game.shared.iter().chain(&rows[0]), draft);
        if game.is_turns { draft.turns(&rows) } else { draft.game(&rows[0]) }?;
        if self.games.is_empty() {
            draft.headings(at(&self.text, self.footer));
        }
        Ok(())
    }
}

/// A `game` with no digit is no id. It may just say what is played, as `gomoku` does.
fn warn_of_same_id(row: &[Field<'_>], last_id: &mut Option<String>, draft: &mut Draft) {
    let id = find(row, Key::Game).map(Field::plain).filter(|id| id.contains(char::is_numeric));
    if id.is_some() && id == *last_id {
        let cause = "this game has the same id as the one above it, and may be more of its moves";
        draft.warn(WarningKind::Grouping, row[0].line, cause);
    }
    *last_id = id;
}

/// Among turns that have no id and no number, an empty row may start another game.
fn warn_of_gap(rows: &[Row<'_>], draft: &mut Draft) {
    let mut steps =
        rows.windows(2).map(|pair| (pair[1][0].line, pair[1][0].line - pair[0][0].line));
    let usual = steps.clone().map(|(_, step)| step).min();
    let gap = steps.find(|&(_, step)| Some(step) != usual);
    if let Some((line, _)) =
        gap.filter(|_| find(&rows[0], Key::Game).is_none() && number_of(&rows[0]).is_none())
    {
        draft.warn(
            WarningKind::Grouping,
            line,
            "the turns after this gap were read as the same game",
        );
    }
}

/// A name that the user has mistyped would otherwise lose a fact about the game in silence.
fn warn_of_absent_keys<'a>(fields: impl Iterator<Item = &'a Field<'a>> + Clone, draft: &mut Draft) {
    for (ours, theirs) in &draft.options.clone().keys {
        let key = Key::named(ours);
        let is_fact = matches!(
            key,
            Some(Key::Side(_) | Key::Result | Key::Rule | Key::Size | Key::WinLength)
        );
        if is_fact && !theirs.is_empty() && !fields.clone().any(|field| field.key == key) {
            let cause = format!("the game has no key {}", quote(theirs));
            draft.warn(WarningKind::Skipped, draft.record.line_number, cause);
        }
    }
}

fn at(text: &str, (start, line): Place) -> Cursor<'_> {
    Cursor { rest: &text[start..], line }
}
