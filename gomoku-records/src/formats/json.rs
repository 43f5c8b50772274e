//! Games in JSON or a Python literal: a list of moves, an object that has one, or many of either.

use std::collections::VecDeque;
use std::ops::Range;

use crate::draft::Draft;
use crate::draft::facts::{self, Settings};
use crate::draft::fields::{self, Field, Role, count_item, is_moves, role, stem};
use crate::error::Result;
use crate::text::keys::BOARD_KEYS;
use crate::text::literal::{self, Value};
use crate::text::tokens::count_named;
use crate::text::{Cursor, holds_move, points, quote};
use crate::{Error, WarningKind};

/// How many levels of lists and objects may lie around a game.
const DEEPEST_GAME: usize = 8;
/// What shows that text which does not parse was meant to hold games.
const MARKS_OF_MOVES: [&str; 4] = ["\"moves\":", "'moves':", "\"history\":", "[[\""];

/// What a span of the JSON is to the games in it.
enum Part {
    /// An object around games. Its rule and its size hold for those, up to its `End`.
    Start,
    End,
    /// With its key, if that does not say that it is a game.
    Game(Option<String>),
    /// Those items of a list of turns that have one game's id.
    Turns,
}

#[derive(Default)]
pub(crate) struct Json {
    /// The value in hand, and those of its parts that are still to be read, each with its line.
    text: String,
    parts: VecDeque<(Part, Range<usize>, usize)>,
    scopes: Vec<Settings>,
    /// Whether another value follows that one on its last line.
    is_followed: bool,
    /// Once a value has failed to parse, trying again from each line inside it would take for ever.
    /// So from then on a value must keep to one line.
    keeps_to_lines: bool,
}

impl Json {
    /// Whether a value that has a game starts here.
    pub(crate) fn starts(mut cursor: Cursor<'_>) -> bool {
        let mut json = Self::default();
        json.open(&mut cursor).is_some_and(|opened| opened.is_err() || !json.parts.is_empty())
    }

    pub(crate) fn goes_on(&self) -> bool {
        self.is_followed || self.parts.iter().any(|(part, ..)| !matches!(part, Part::End))
    }

    /// Reads one game, if a value that has one starts here or is in hand.
    pub(crate) fn read(
        &mut self,
        cursor: &mut Cursor<'_>,
        draft: &mut Draft,
    ) -> Option<Result<()>> {
        loop {
            let Some((part, span, line)) = self.parts.pop_front() else {
                let above = (!self.is_followed).then(|| cursor.peek_line()).flatten();
                let opened = self.open(cursor)?;
                above.iter().for_each(|line| draft.comments_above(line));
                match opened {
                    Ok(line) if self.parts.is_empty() && holds_move(&self.text) => {
                        draft.set_aside(&self.text, line)
                    }
                    Ok(_) => {}
                    Err(error) => return Some(Err(error)),
                }
                continue;
            };
            if matches!(part, Part::End) {
                self.scopes.pop();
                continue;
            }
            let value = Value { text: &self.text[span], line };
            draft.settings = *self.scopes.last().unwrap_or(&draft.settings);
            let list = |items| format!("[{items}]");
            match part {
                Part::Game(key) => take_game(value, key, draft),
                Part::Turns => take_game(Value { text: &list(value.text), line }, None, draft),
                _ => {
                    draft.facts(&fields::of_object(value), |field| !may_hold_games(&field.text));
                    self.scopes.push(draft.settings);
                    continue;
                }
            }
            return Some(Ok(()));
        }
    }

    /// Moves past the value that starts here, finds its games, and gives its line. A list on one line
    /// that has no game is left where it is, as it may be a title.
    fn open(&mut self, cursor: &mut Cursor<'_>) -> Option<Result<usize>> {
        let (mut start, mut first_line) = (*cursor, None);
        if !std::mem::take(&mut self.is_followed) {
            let opening = literal::opening(&cursor.peek_line()?)?;
            start.advance_to(opening);
            first_line = Some(opening);
        }
        let text = first_line.filter(|_| self.keeps_to_lines).unwrap_or(start.rest);
        let (json, length) = match literal::parse(text) {
            Ok(parsed) => parsed,
            Err(error) => return self.refuse(cursor, start, &error).map(Err),
        };
        let value = Value { text: &json, line: start.line };
        if !self.find_games(value, &json, 0) && value.is_list() && !json.contains('\n') {
            return None;
        }
        let line = value.line;
        self.text = json.into();
        start.advance(length);
        let after = start.rest.trim_start_matches([' ', ',']);
        self.is_followed = after.starts_with(['[', '{']);
        start.advance_to(after);
        *cursor = start;
        Some(Ok(line))
    }

    /// If the broken value at `start` is plainly one of games, moves past it and gives the error.
    fn refuse<'a>(
        &mut self,
        cursor: &mut Cursor<'a>,
        start: Cursor<'a>,
        error: &serde_json::Error,
    ) -> Option<Error> {
        self.keeps_to_lines = true;
        let has_moves = |line: &str| MARKS_OF_MOVES.iter().any(|mark| line.contains(mark));
        start.rest.split('\n').take(error.line()).find(|line| has_moves(line))?;
        *cursor = start;
        cursor.next_line();
        // Its other lines are indented, or close a bracket. One that is a whole object is still read.
        while let Some(line) = cursor.peek_line() {
            let is_inside = cursor.rest.starts_with([' ', '\t', ']', '}', '"']);
            if !is_inside || line.raw.starts_with('{') && literal::parse(line.raw).is_ok() {
                break;
            }
            cursor.next_line();
        }
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        let line = start.line + error.line().saturating_sub(1);
        Some(Error::malformed(line, format_args!("the JSON is broken: {cause}")))
    }

    /// Adds the games in a value, which is a part of `whole`, and says whether there were any.
    fn find_games(&mut self, value: Value<'_>, whole: &str, depth: usize) -> bool {
        let offset = |value: &Value<'_>| value.text.as_ptr().addr() - whole.as_ptr().addr();
        let part = |part, first: &Value<'_>, last: &Value<'_>| {
            (part, offset(first)..offset(last) + last.text.len(), first.line)
        };
        let (game, before) = (|game, key| part(Part::Game(key), &game, &game), self.parts.len());
        if value.is_list() && value.items().any(is_whole_game) {
            self.parts.extend(value.items().map(|item| game(item, None)));
        } else if value.items().next().and_then(game_id).is_some() && is_whole_game(value) {
            let turns = Vec::from_iter(value.items());
            let games = turns.chunk_by(|&turn, &next| game_id(turn) == game_id(next));
            self.parts.extend(games.map(|own| part(Part::Turns, &own[0], &own[own.len() - 1])));
        } else if is_whole_game(value) && value.is_object() || depth == 0 && is_short_game(value) {
            self.parts.push_back(game(value, None));
        } else if depth < DEEPEST_GAME && value.is_list() {
            value.items().for_each(|item| _ = self.find_games(item, whole, depth + 1));
        } else if depth < DEEPEST_GAME && value.is_object() {
            // Beside a board, cells under an unknown key are more likely its winning line.
            let has_board = value.member(BOARD_KEYS).is_some();
            for (key, member) in value.members() {
                if !self.find_games(member, whole, depth + 1) && !has_board && is_whole_game(member)
                {
                    self.parts.push_back(game(member, Some(key)));
                }
            }
            if self.parts.len() > before {
                self.parts.insert(before, part(Part::Start, &value, &value));
                self.parts.push_back(part(Part::End, &value, &value));
            }
        }
        self.parts.len() > before
    }
}

fn may_hold_games(text: &str) -> bool {
    facts::sides(text).is_none() && (text.starts_with(['[', '{']) || count_named(text) > 2)
}

fn game_id(turn: Value<'_>) -> Option<&str> {
    turn.members().find(|(key, _)| role(key) == Role::Game).map(|(_, id)| id.text)
}

/// Whether the value is a game, and could not be one turn of a game.
fn is_whole_game(value: Value<'_>) -> bool {
    if !value.is_object() {
        return count_moves(value) > 2;
    }
    let fields = fields::of_object(value);
    let is_game = |field: &Field<'_>| match (&*field.key, role(&field.key)) {
        ("moves", _) => field.text.starts_with('[') || holds_move(&field.text),
        (_, Role::Side(_)) => is_moves(field) && field.count_moves() > 1,
        _ => false,
    };
    let numbered = fields.iter().filter(|field| stem(&field.key) == "move");
    fields.iter().any(is_game) || numbered.map(Field::count_moves).sum::<usize>() > 1
}

/// Whether a value that stands alone has any move.
fn is_short_game(value: Value<'_>) -> bool {
    (if value.is_object() { count_item(value) } else { count_moves(value) }) > 0
}

/// How many moves a value has, counted up to three, where no key says that it has moves. Bare
/// numbers may then be anything, so they count only as points that differ.
fn count_moves(value: Value<'_>) -> usize {
    let named = |text: &str| if points::is_named_moves(text) { count_named(text) } else { 0 };
    if !value.is_list() {
        return if value.is_object() { 0 } else { named(&value.plain()) };
    }
    let first: Vec<Value<'_>> = value.items().take(3).collect();
    let is_point = |item: &Value<'_>| item.is_list() && points::turn(item.text).is_some();
    if first.iter().all(is_point) {
        // The rows of a small board hold nothing but codes.
        let has_coordinate = value.text.contains(|digit| ('3'..='9').contains(&digit));
        let is_game =
            has_coordinate && first.len() == 3 && value.items().all(|item| is_point(&item));
        return 3 * usize::from(is_game);
    }
    let count =
        |item: &Value<'_>| if item.is_object() { count_item(*item) } else { named(&item.plain()) };
    first.iter().map(count).sum()
}

fn take_game(game: Value<'_>, unknown_key: Option<String>, draft: &mut Draft) {
    draft.record.line_number = game.line;
    if let Some(key) = unknown_key {
        let cause = format!("the cells under {} were read as moves", quote(&key));
        draft.warn(WarningKind::Notation, game.line, cause);
    }
    if !game.is_object() {
        let text = if game.is_null() { "".into() } else { game.plain() };
        return draft.moves(&Field { key: "moves".into(), text, line: game.line });
    }
    draft.game(&fields::of_object(game));
    if draft.len() <= 2 && !is_whole_game(game) && count_item(game) == 1 {
        let cause = "this object was read as a game of one move: put a game's moves in one list";
        draft.warn(WarningKind::Grouping, game.line, cause);
    }
}
