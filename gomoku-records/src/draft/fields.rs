//! Named values, as a table's row or a JSON object has them: a whole game, or one turn of it.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeSet;

use gomoku_core::{Move, Stone};

use super::{Colours, Draft, Item};
use crate::WarningKind;
use crate::limits::MAX_MOVES;
use crate::text::literal::{Value, parse_list};
use crate::text::tokens::{Token, count_named, tokens};
use crate::text::{holds_move, normalise, points, quote, results};

/// The members of a nested object count as the game's own only under these keys, with or without `game`
/// before them, or under those of a move.
const GROUPS: &[&str] = &[
    "", "players", "result", "rule", "size", "board", "settings", "config", "options", "info",
    "meta", "metadata", "header", "headers", "tags",
];
/// What a row that is one turn may say of its whole game.
const GAME_FACTS: &[&str] =
    &["black", "white", "result", "bresult", "rule", "size", "k", "win_length"];

pub(crate) struct Field<'a> {
    pub(crate) key: String,
    /// A list or an object is here as it is written.
    pub(crate) text: Cow<'a, str>,
    pub(crate) line: usize,
}

/// What a field holds, by its key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Moves,
    X,
    Y,
    /// A player's name. Where no field has the moves, it may be that side's moves.
    Side(Stone),
    Mover,
    /// What tells one game's rows from the next one's.
    Game,
    /// The number of a move or a turn.
    Number,
    Other,
}

/// A key without its number: `move` for `move_2`.
pub(crate) fn stem(key: &str) -> &str {
    key.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_')
}

pub(crate) fn role(key: &str) -> Role {
    match stem(key) {
        "moves" | "move" | "cell" | "position" | "pos" | "point" | "coordinate" | "coordinates"
        | "coord" | "square" | "着法" => Role::Moves,
        "x" | "col" | "column" => Role::X,
        "y" | "row" => Role::Y,
        "black" | "black_moves" => Role::Side(Stone::Black),
        "white" | "white_moves" => Role::Side(Stone::White),
        "player" | "colour" | "color" | "side" | "stone" => Role::Mover,
        "game" | "game_id" | "gameid" | "game_no" | "game_number" | "match" | "episode" => {
            Role::Game
        }
        "" | "#" | "n" | "no" | "no." | "nr" | "ply" | "step" | "turn" | "number" | "move_no"
        | "move_number" => Role::Number,
        _ => Role::Other,
    }
}

/// The members of an object, after those of its [`GROUPS`] that it does not have itself.
pub(crate) fn of_object(object: Value<'_>) -> Vec<Field<'_>> {
    let (mut inner, mut own) = (Vec::new(), Vec::new());
    for (key, value) in object.members() {
        let is_group = GROUPS.contains(&key.trim_start_matches("game").trim_start_matches('_'));
        if !value.is_object() || !is_group && role(&key) != Role::Moves {
            own.extend(fields(key, value));
            continue;
        }
        for (name, value) in value.members() {
            match (&*key, role(&name)) {
                // Inside a result, `black` is a score.
                ("result", Role::Side(_)) => {}
                ("rule", _) if name == "name" => inner.extend(fields(key.clone(), value)),
                ("moves", Role::Number) => inner.extend(fields(format!("move{name}"), value)),
                _ => inner.extend(fields(name, value)),
            }
        }
    }
    let kind = |key: &str| if ["width", "height"].contains(&key) { "size" } else { key }.to_owned();
    let taken = LazyCell::new(|| BTreeSet::from_iter(own.iter().map(|field| kind(&field.key))));
    inner.retain(|nested| !taken.contains(&kind(&nested.key)));
    inner.extend(own);
    inner
}

/// One field, none for a null, or two for a player who is an object with a name and moves.
fn fields(key: String, value: Value<'_>) -> impl Iterator<Item = Field<'_>> {
    let is_player = matches!(role(&key), Role::Side(_)) && value.is_object();
    let moves = value.member(&["moves", "stones"]).filter(|_| is_player);
    let name = if is_player { value.member(&["name"]) } else { Some(value) };
    let both = [(format!("{key}_moves"), moves), (key, name)];
    both.into_iter().filter_map(|(key, value)| {
        let value = value.filter(|value| !value.is_null())?;
        Some(Field { key, text: value.plain(), line: value.line })
    })
}

pub(crate) fn find<'a, 'b>(fields: &'a [Field<'b>], wanted: Role) -> Option<&'a Field<'b>> {
    fields.iter().find(|field| role(&field.key) == wanted)
}

impl Field<'_> {
    /// `[7, 7]` is one point under `move`, and two indices under `moves`.
    fn point(&self) -> Option<points::Turn> {
        (self.key != "moves").then(|| points::turn(&normalise(&self.text)))?
    }

    /// How many moves it holds, if it is a field of moves.
    pub(crate) fn count_moves(&self) -> usize {
        if self.point().is_some() {
            return 1;
        }
        let Some(json) = parse_list(&self.text) else { return count_named(&self.text) };
        Value { text: &json, line: 0 }.items().take(MAX_MOVES).map(count_item).sum()
    }
}

/// How many moves an item of a list of moves holds.
pub(crate) fn count_item(item: Value<'_>) -> usize {
    let text = item.plain();
    match points::indices(&text) {
        Some(indices) => indices.count(),
        None if item.is_object() => count_turn(&of_object(item)).min(1),
        None if points::turn(&text).is_some() => 1,
        None => count_named(&text),
    }
}

/// How many moves the fields of one turn hold: in one field, in a column and a row, or one for each side.
pub(crate) fn count_turn(fields: &[Field<'_>]) -> usize {
    let named = fields.iter().filter(|field| role(&field.key) == Role::Moves);
    match named.map(Field::count_moves).sum() {
        0 if point(fields).is_some() => 1,
        0 => sides(fields).filter(|(_, field)| is_moves(field)).count(),
        moves => moves,
    }
}

/// The sides' own fields, unless some other field is meant for the moves. Then they are the players.
pub(crate) fn sides<'a, 'b>(
    fields: &'a [Field<'b>],
) -> impl Iterator<Item = (Stone, &'a Field<'b>)> {
    // `move` may also head the numbers of the turns.
    let is_for_moves = |field: &Field<'_>| match role(&field.key) {
        Role::Moves => field.text.parse::<usize>().is_err(),
        role => role == Role::X,
    };
    let are_players = fields.iter().any(is_for_moves);
    fields.iter().filter_map(move |field| match role(&field.key) {
        Role::Side(stone) if !are_players => Some((stone, field)),
        _ => None,
    })
}

/// Whether a side's field holds moves, and not its player's name.
pub(crate) fn is_moves(field: &Field<'_>) -> bool {
    let has_words = || tokens(&normalise(&field.text)).any(|token| matches!(token, Token::Junk(_)));
    field.count_moves() > 0 && (field.text.starts_with(['[', '(']) || !has_words())
}

/// The key of the moves: `moves`, or else the one with the most. Several may share it, as `move1` and `move2`.
fn series<'a>(fields: &'a [Field<'_>]) -> Option<&'a str> {
    let named = || fields.iter().filter(|field| role(&field.key) == Role::Moves);
    let rank =
        |field: &&Field<'_>| (field.key == "moves" && field.count_moves() > 0, field.count_moves());
    let chosen = if named().nth(1).is_none() { named().next() } else { named().max_by_key(rank) };
    chosen.map(|field| stem(&field.key))
}

fn point(fields: &[Field<'_>]) -> Option<points::Turn> {
    let (x, y) = (find(fields, Role::X)?, find(fields, Role::Y)?);
    points::turn(&normalise(&format!("{},{}", x.text, y.text)))
}

impl Draft {
    /// Takes a whole game. What is not its moves is a fact about it.
    pub(crate) fn game(&mut self, fields: &[Field<'_>]) {
        let by_side = Vec::from_iter(sides(fields).filter(|(_, field)| is_moves(field)));
        let series = self.play(fields, &by_side);
        let is_side = |key: &str| by_side.iter().any(|(_, own)| own.key == key);
        self.facts(fields, |field| Some(stem(&field.key)) != series && !is_side(&field.key));
    }

    /// Takes the moves among the fields: those of each side, or a series, or a point. Gives the series' key.
    fn play<'a>(
        &mut self,
        fields: &'a [Field<'_>],
        by_side: &[(Stone, &Field<'_>)],
    ) -> Option<&'a str> {
        self.interleave(by_side);
        let (series, before) = (series(fields), self.len());
        // A column `move` may hold only the number of the turn.
        let own = fields.iter().filter(|field| Some(stem(&field.key)) == series);
        own.filter(|field| field.text.parse::<usize>().is_err())
            .for_each(|field| self.moves(field));
        if let Some(turn) = point(fields).filter(|_| self.len() == before) {
            self.point(turn, fields[0].line);
        }
        series
    }

    /// Takes the fields that are `wanted` as facts about the game.
    pub(crate) fn facts(&mut self, fields: &[Field<'_>], wanted: impl Fn(&Field<'_>) -> bool) {
        // RenjuNet's numbers for rules are not Gomocup's.
        let is_renjunet = fields.iter().any(|Field { key, text, .. }| {
            ["bresult", "alt"].contains(&&**key) || key == "swap" && "R-?".contains(&**text)
        });
        // A result may name its winner, so it is taken after the players.
        let (results, others): (Vec<_>, Vec<_>) =
            fields.iter().partition(|field| field.key == "result");
        for field @ Field { key, text, line } in others.into_iter().chain(results) {
            let least = if role(key) == Role::Moves { 1 } else { 2 };
            let is_stones = || match &**key {
                "comment" | "size" | "alt" => false,
                _ if text.starts_with('[') => holds_move(text),
                _ => points::is_named_moves(text) && count_named(text) >= least,
            };
            if key.is_empty() || !wanted(field) {
            } else if key == "rule" && is_renjunet && text.parse::<f64>().is_ok() {
                self.take_rule(super::rule_names::renjunet_rule(text), text, *line);
            } else if is_stones() {
                let cause = format!("{} may hold moves or stones, but was left out", quote(key));
                self.warn(WarningKind::Skipped, *line, cause);
                self.record.keep_tag(key, text);
            } else {
                self.fact(key, text, *line);
            }
        }
    }

    /// Takes one turn: a move, or one for each side.
    pub(crate) fn turn(&mut self, fields: &[Field<'_>]) {
        if let Some(mover) = find(fields, Role::Mover) {
            self.mover(&mover.text, mover.line);
        }
        let by_side = Vec::from_iter(sides(fields).filter(|(_, field)| !field.text.is_empty()));
        self.play(fields, &by_side);
        for Field { key, text, line } in fields {
            if key == "comment" {
                self.comment(text);
            } else if role(key) == Role::Other && key != "id" && count_named(text) > 0 {
                self.set_aside(text, *line);
            }
        }
        let is_move = |key: &str| !by_side.is_empty() && matches!(role(key), Role::Side(_));
        let is_new = |key: &&str| !is_move(key) && !self.record.tags.contains_key(*key);
        let facts: Vec<&str> = GAME_FACTS.iter().copied().filter(is_new).collect();
        self.facts(fields, |field| facts.contains(&&*field.key));
    }

    /// Takes a field of moves: a list, a point, or names.
    pub(crate) fn moves(&mut self, field @ Field { text, line, .. }: &Field<'_>) {
        if let Some(turn) = field.point() {
            self.point(turn, *line);
        } else if let Some(json) = parse_list(text) {
            let items = Value { text: &json, line: *line }.items();
            items.take(MAX_MOVES + 1).for_each(|item| self.item(item));
        } else if count_named(text) == 0 && holds_move(text) {
            self.set_aside(text, *line);
        } else {
            self.text(&normalise(text), *line);
        }
    }

    fn item(&mut self, item: Value<'_>) {
        let (text, fields, line) = (item.plain(), of_object(item), item.line);
        if item.is_null() {
            self.push(Item::Move(Move::Pass), line);
            self.warn(WarningKind::Notation, line, "a null was read as a pass");
        } else if count_turn(&fields) > 0 {
            // Under `turn` there may as well be a side.
            let number = find(&fields, Role::Number).filter(|field| field.key != "turn");
            let number = number.and_then(|field| field.text.parse().ok());
            number.into_iter().for_each(|number| self.push(Item::Number(number), line));
            self.turn(&fields);
        } else if item.is_object() {
            self.push_unreadable(&text, line);
        } else if let Some(indices) = points::indices(&text) {
            indices.for_each(|index| self.push(Item::Index(index), line));
        } else if let Some(turn) = points::turn(&text) {
            self.point(turn, line);
        } else if tokens(&normalise(&text)).any(|token| token.is_move() || token.is_verdict()) {
            self.text(&normalise(&text), line);
        } else {
            self.push_unreadable(&text, line);
        }
    }

    fn point(&mut self, points::Turn { place, mover }: points::Turn, line: usize) {
        mover.into_iter().for_each(|mover| self.mover(&mover, line));
        match place {
            points::Place::Named(name) => self.push(Item::Cell(name), line),
            points::Place::Numbers(x, y) => self.push(Item::Point(x, y), line),
        }
    }

    /// Takes who makes the next move: a colour, a number, or a player's name.
    fn mover(&mut self, mover: &str, line: usize) {
        if let Some(stone) = results::colour(mover) {
            self.colours = Some(Colours::BeforeMoves);
            return self.push(Item::Colour(stone), line);
        }
        match self.last_mover.replace(mover.into()) {
            None if ["2", "-1"].contains(&mover.trim_end_matches(".0")) => {
                self.record.first_turn = Stone::White;
                let cause =
                    format!("side {mover} begins, and was taken for White; it may be a seat");
                self.warn(WarningKind::Notation, line, cause);
            }
            Some(last) if last == mover && !mover.is_empty() => {
                let cause = "the same player has two moves running, so one may be missing";
                self.warn(WarningKind::Damaged, line, cause);
            }
            _ => {}
        }
    }

    /// Takes a list of moves for each side, by turns and with Black's first.
    fn interleave(&mut self, sides: &[(Stone, &Field<'_>)]) {
        let mut lists = [Stone::Black, Stone::White].map(|stone| {
            let start = self.items.len();
            let own = sides.iter().filter(|(side, _)| *side == stone);
            own.for_each(|(_, field)| self.moves(field));
            (stone, self.items.split_off(start).into_iter().filter(|(item, _)| item.is_turn()))
        });
        let mut has_more = true;
        while std::mem::take(&mut has_more) {
            for (stone, list) in &mut lists {
                let Some((item, line)) = list.next() else { continue };
                self.mover(stone.name(), line);
                self.push(item, line);
                has_more = true;
            }
        }
    }
}
