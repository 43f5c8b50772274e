//! Sorting a game's properties into its main line, its tags, its comments and its variations.

use std::fmt::Write;
use std::mem;

use super::syntax::{Event, Property, Reading, unescape};
use super::tags::{self, OTHER_TAGS};
use super::write::escape;
use crate::error::Result;
use crate::limits::MAX_MOVES;
use crate::text::quote;
use crate::{Error, ErrorKind, Record, WarningKind};

const STONES: &[&str] = &["B", "W", "AB", "AW", "AE"];
/// Gomoku Quest writes the first moves in these, as in `QPR[hh,hg,ih];QSLW[gf]`.
const QUEST_OPENING: &[&str] = &["QPR", "QSLW"];
/// The other properties that the record has a field for. Each counts once.
const FIELDS: &[&str] = &["PL", "SZ", "RU", "RE", "PB", "PW", "GM"];
const MOST_STONES: usize = 2 * MAX_MOVES;

#[derive(Default)]
pub(super) struct Tree<'a> {
    /// The main line's stones and fields.
    properties: Vec<Property<'a>>,
    moves: usize,
    nodes: usize,
    /// For each open bracket of the main line, the number of moves before it, unless stones were set up since.
    forks: Vec<Option<usize>>,
    /// Once the main line has ended: the last fork that it closed, and how deep we are in a variation.
    variation: Option<(Option<usize>, usize)>,
    /// Whether a node has started since the last move or markup.
    is_new_node: bool,
    /// Whether stones have been left out. One warning serves for all.
    has_lost_stones: bool,
    /// The values that may have swallowed a property: each one's name and line, and the moves before it.
    doubtful: Vec<(String, usize, usize)>,
}

impl<'a> Tree<'a> {
    /// Whether a value may have swallowed a move, and the main line reads as if one is missing.
    pub(super) fn seems_to_lack_a_move(&self) -> bool {
        let has_setup = self.properties.iter().any(|property| property.name.starts_with('A'));
        let moves = self.properties.iter().filter(|property| property.name.len() == 1);
        let starts_white = has_setup && moves.clone().next().is_some_and(|first| first.name == "W");
        let turns = ["B", "W"].into_iter().cycle().skip(starts_white.into());
        !self.doubtful.is_empty()
            && moves.zip(turns).any(|(step, turn)| step.name != turn || step.value.len() > 2)
    }

    /// Warns of the doubtful values, and gives the main line.
    pub(super) fn finish(self, by: Reading, record: &mut Record) -> Result<Vec<Property<'a>>> {
        for (name, line, moves) in self.doubtful {
            // A comment may well quote moves. If it had swallowed one, a later move would be out of turn.
            if by == Reading::Repairing || name != "C" || moves == self.moves {
                let cause = format!("it is unclear where the value of {} ends", quote(&name));
                record.warn(WarningKind::Damaged, line, cause + ", so a property may be lost");
            }
        }
        match self.properties.get(MOST_STONES) {
            Some(last) if self.moves > MAX_MOVES => {
                Err(Error::at(last.line, ErrorKind::TooManyMoves))
            }
            Some(last) => {
                let cause =
                    format!("the game is over the limit of {MOST_STONES} setup stones and moves");
                Err(Error::malformed(last.line, cause))
            }
            None => Ok(self.properties),
        }
    }

    pub(super) fn take(&mut self, event: Event<'a>, record: &mut Record) {
        if let Event::Property(Property { is_doubtful: true, name, line, .. }) = &event {
            let has_room = self.doubtful.len() < MAX_MOVES;
            self.doubtful.extend(has_room.then(|| (name.to_string(), *line, self.moves)));
        }
        // The main line takes the first branch each time, so it ends at the first `)`.
        match (event, &mut self.variation) {
            (Event::Close, None | Some((_, 0))) => {
                self.variation = Some((self.forks.pop().flatten(), 0))
            }
            (event, Some((fork, depth))) => {
                *depth += usize::from(matches!(event, Event::Open));
                let text = fork.filter(|_| *depth > 0).map(|fork| record.variations.entry(fork));
                *depth -= usize::from(matches!(event, Event::Close));
                match text {
                    Some(text) => append(text.or_default(), &event),
                    None => self.leave_out(&event, record),
                }
            }
            (Event::Open, None) => self.forks.push(Some(self.moves)),
            (Event::Node, None) => {
                (self.nodes, self.is_new_node) = (self.nodes + 1, self.nodes > 0)
            }
            (Event::Property(property), None) => self.take_property(property, record),
        }
    }

    /// Passes over nodes outside any variation, and variations that start from other stones.
    fn leave_out(&mut self, event: &Event<'a>, record: &mut Record) {
        let Event::Property(Property { name, line, .. }) = event else { return };
        if STONES.contains(&&**name) && !mem::replace(&mut self.has_lost_stones, true) {
            let cause = "the stones here are outside the main line, and were left out";
            record.warn(WarningKind::Skipped, *line, cause);
        }
    }

    fn take_property(&mut self, property: Property<'a>, record: &mut Record) {
        let (name, value) = (&*property.name, property.value);
        if STONES.contains(&name) || FIELDS.contains(&name) && (name != "PL" || self.moves == 0) {
            return self.take_field(property, record);
        } else if QUEST_OPENING.contains(&name) {
            for value in value.split(',') {
                let name = if self.moves % 2 == 0 { "B" } else { "W" }.into();
                self.take_field(Property { name, value, ..property }, record);
            }
            return;
        } else if !tags::is_valid_name(name) {
            return record.keep_tag(name, &unescape(value));
        }
        let own_name = Some(name).filter(|name| self.nodes <= 1 && tags::keeps_its_name(name));
        let tag = tags::shared_name(name).or(own_name);
        let is_single = property.is_first && property.is_last;
        match (name, tag.filter(|tag| is_single && !record.tags.contains_key(*tag))) {
            ("FF" | "CA", _) => {}
            ("C", _) => record.keep_comment(self.moves, &unescape(value)),
            (OTHER_TAGS, _) => {
                let [name, value] = split_at_colon(value).map(unescape);
                // A date is written twice if its own words are not as SGF wants them. Those count.
                if name == "date" {
                    record.tags.remove(&name);
                }
                record.keep_tag(&name, &value);
            }
            (_, Some(tag)) => record.keep_tag(tag, &unescape(value)),
            (_, None) => {
                let text = record.markup.entry(self.moves).or_default();
                text.extend(mem::take(&mut self.is_new_node).then_some(';'));
                append(text, &Event::Property(property));
            }
        }
    }

    fn take_field(&mut self, property: Property<'a>, record: &mut Record) {
        let Property { name, value, line, .. } = &property;
        if FIELDS.contains(&&**name) {
            if let Some(first) = self.properties.iter().find(|earlier| earlier.name == *name) {
                if first.value != *value {
                    let cause = format!("{name} is given twice, and {} was left out", quote(value));
                    record.warn(WarningKind::Skipped, *line, cause);
                }
                return;
            }
        } else if name.starts_with('A') {
            let open = self.forks.iter_mut().rev().take_while(|fork| fork.is_some());
            open.for_each(|fork| *fork = None);
        } else {
            (self.moves, self.is_new_node) = (self.moves + 1, false);
        }
        self.properties.extend((self.properties.len() <= MOST_STONES).then_some(property));
    }
}

/// Writes an event as valid SGF, with every escape, so that it reads alike wherever it is put.
fn append(text: &mut String, event: &Event<'_>) {
    // A variation must start with a node.
    text.extend((text.ends_with('(') && !matches!(event, Event::Node)).then_some(';'));
    match event {
        Event::Open => text.push('('),
        Event::Close => text.push(')'),
        Event::Node => text.push(';'),
        Event::Property(Property { name, value, is_first, .. }) if !tags::is_valid_name(name) => {
            let holder = if *is_first { OTHER_TAGS } else { "" };
            _ = write!(text, "{holder}[{name}:{}]", escape(&unescape(value)));
        }
        Event::Property(Property { name, value, is_first, .. }) => {
            let name = if *is_first { &**name } else { "" };
            _ = write!(text, "{name}[{}]", escape(&unescape(value)));
        }
    }
}

fn split_at_colon(value: &str) -> [&str; 2] {
    let mut is_escaped = false;
    let is_colon = |letter| {
        let is_colon = letter == ':' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_colon
    };
    value.split_once(is_colon).unwrap_or((value, "")).into()
}
