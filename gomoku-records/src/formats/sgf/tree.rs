//! Sorting a game's properties into its main line, its tags, its comments and its variations.

use std::fmt::Write;

use super::syntax::{Event, Property, unescape};
use super::tags::{self, OTHER_TAGS};
use super::write::escape;
use crate::limits::{LONGEST_LINE, MAX_MOVES, MAX_NOTES};
use crate::text::quote;
use crate::{Error, ErrorKind, Record, WarningKind};

const STONES: &[&str] = &["B", "W", "AB", "AW", "AE"];
/// The other properties that the record has a field for. Each counts once.
const FIELDS: &[&str] = &["PL", "SZ", "RU", "RE", "PB", "PW", "GM"];

pub(super) struct Tree<'a> {
    pub(super) record: Record,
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
}

impl<'a> Tree<'a> {
    pub(super) fn new(record: Record) -> Self {
        let (properties, forks) = (Vec::new(), Vec::new());
        Self {
            record,
            properties,
            moves: 0,
            nodes: 0,
            forks,
            variation: None,
            is_new_node: false,
            has_lost_stones: false,
        }
    }

    pub(super) fn finish(self) -> Result<(Record, Vec<Property<'a>>), Error> {
        match self.properties.get(2 * MAX_MOVES) {
            Some(property) => Err(Error::at(property.line, ErrorKind::TooManyMoves)),
            None => Ok((self.record, self.properties)),
        }
    }

    pub(super) fn take(&mut self, event: Event<'a>) {
        if let Event::Property(Property { is_doubtful: true, name, line, .. }) = &event {
            let cause = format!(
                "it is unclear where the value of {} ends, so a property may be lost",
                quote(name)
            );
            self.record.warn(WarningKind::Damaged, *line, cause);
        }
        // The main line takes the first branch each time, so it ends at the first `)`.
        match (event, self.variation) {
            (Event::Close, None | Some((_, 0))) => {
                self.variation = Some((self.forks.pop().flatten(), 0))
            }
            (event, Some((fork, depth))) => self.take_in_variation(event, fork, depth),
            (Event::Open, None) => self.forks.push(Some(self.moves)),
            (Event::Node, None) => {
                self.nodes += 1;
                self.is_new_node = self.nodes > 1;
            }
            (Event::Property(property), None) => self.take_property(property),
        }
    }

    fn take_in_variation(&mut self, event: Event<'a>, fork: Option<usize>, depth: usize) {
        let (depth, length, line) = match &event {
            Event::Open => (depth + 1, 1, self.record.line_number),
            Event::Close => (depth - 1, 1, self.record.line_number),
            Event::Node => (depth, 1, self.record.line_number),
            Event::Property(property) => {
                (depth, property.name.len() + property.value.len(), property.line)
            }
        };
        self.variation = Some((fork, depth));
        let Some(fork) = fork.filter(|_| depth > 0 || matches!(event, Event::Close)) else {
            // These are nodes outside any variation, or variations that start from other stones.
            if let Event::Property(Property { name, .. }) = &event {
                if STONES.contains(&&**name) && !std::mem::replace(&mut self.has_lost_stones, true)
                {
                    let cause = "the stones here are outside the main line, and were left out";
                    self.record.warn(WarningKind::Skipped, line, cause);
                }
            }
            return;
        };
        if !self.record.reserve_note(length, line) {
            // Half a variation could not be written.
            return self.record.variations.clear();
        }
        let text = self.record.variations.entry(fork).or_default();
        match event {
            Event::Open => text.push('('),
            Event::Close => text.push(')'),
            Event::Node => text.push(';'),
            Event::Property(property) => append(text, &property),
        }
    }

    fn take_property(&mut self, property: Property<'a>) {
        let (name, line) = (&*property.name, property.line);
        if STONES.contains(&name) || FIELDS.contains(&name) && (name != "PL" || self.moves == 0) {
            return self.take_field(property);
        } else if property.value.len() > MAX_NOTES {
            self.record.reserve_note(property.value.len(), line);
            return;
        }
        let is_single = property.is_first && property.is_last;
        let own_name = Some(name).filter(|name| self.nodes <= 1 && tags::keeps_its_name(name));
        let tag = tags::shared_name(name)
            .or(own_name)
            .filter(|tag| is_single && !self.record.tags.contains_key(*tag));
        match (name, tag) {
            ("FF" | "CA", _) => {}
            ("C", _) => self.record.keep_comment(self.moves, &unescape(property.value), line),
            (OTHER_TAGS, _) => {
                let (name, value) = split_at_colon(property.value);
                self.record.keep_tag(&unescape(name), &unescape(value), line);
            }
            (_, Some(tag)) => self.record.keep_tag(tag, &unescape(property.value), line),
            (_, None) if self.record.reserve_note(name.len() + property.value.len(), line) => {
                let text = self.record.markup.entry(self.moves).or_default();
                text.extend(std::mem::take(&mut self.is_new_node).then_some(';'));
                append(text, &property);
            }
            (_, None) => {}
        }
    }

    fn take_field(&mut self, mut property: Property<'a>) {
        let name = &*property.name;
        if property.value.len() > LONGEST_LINE {
            self.record.warn(
                WarningKind::Skipped,
                property.line,
                format_args!("the value of {name} is too long, and was left out"),
            );
            property.value = "?";
        }
        if FIELDS.contains(&name) {
            if let Some(first) = self.properties.iter().find(|earlier| earlier.name == name) {
                if first.value != property.value {
                    let cause = format!(
                        "{name} is given twice, and {} was left out",
                        quote(property.value)
                    );
                    self.record.warn(WarningKind::Skipped, property.line, cause);
                }
                return;
            }
        } else if name.starts_with('A') {
            self.forks
                .iter_mut()
                .rev()
                .take_while(|fork| fork.is_some())
                .for_each(|fork| *fork = None);
        } else {
            (self.moves, self.is_new_node) = (self.moves + 1, false);
        }
        if self.properties.len() <= 2 * MAX_MOVES {
            self.properties.push(property);
        }
    }
}

/// Writes the property again with every escape, so that it reads alike wherever it is put.
fn append(text: &mut String, property: &Property<'_>) {
    let name = if property.is_first { &*property.name } else { "" };
    _ = write!(text, "{name}[{}]", escape(&unescape(property.value)));
}

fn split_at_colon(value: &str) -> (&str, &str) {
    let mut is_escaped = false;
    let is_colon = |letter| {
        let is_colon = letter == ':' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_colon
    };
    value.split_once(is_colon).unwrap_or((value, ""))
}
