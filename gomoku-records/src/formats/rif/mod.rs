//! RenjuNet's `.rif`: one XML database of rules, players and games, read as a stream.

mod xml;

use std::collections::HashMap;
use std::io::BufRead;

use gomoku_core::{Rule, Stone};
use xml::{Tag, Tags};

use crate::draft::Draft;
use crate::draft::facts::{Settings, take_rule};
use crate::draft::rule_names::rule_named;
use crate::limits::MAX_NESTING;
use crate::text::{holds_move, holds_record, normalise, quote};
use crate::{Error, ErrorKind, Format, Options, Record, Recorded, WarningKind};

/// The most bytes that the tables of rules, players and tournaments may take. The real ones take a few.
const LARGEST_TABLES: usize = 64 << 20;

/// People cut out a few games by hand, without the rest.
pub(crate) fn is_database(head: &str) -> bool {
    let head = head.to_ascii_lowercase();
    let has_moves = head.contains("<game") && head.contains("<move");
    has_moves || head.contains("<database") || head.contains("<games")
}

pub(crate) struct Games<'a> {
    tags: Tags<'a>,
    /// A tag that ended the last game by starting another.
    pending: Option<Tag>,
    depth: usize,
    is_in_database: bool,
    has_ended: bool,
    /// The names in each table, by the element and its id.
    names: HashMap<(String, String), String>,
    table_bytes: usize,
    rules: HashMap<String, Rule>,
}

impl<'a> Games<'a> {
    pub(crate) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        Self {
            tags: Tags::new(input),
            pending: None,
            depth: 0,
            is_in_database: false,
            has_ended: false,
            names: HashMap::new(),
            table_bytes: 0,
            rules: HashMap::new(),
        }
    }

    pub(crate) fn next(&mut self, options: &Options) -> Option<Result<Record, Error>> {
        let game = self.seek_game().transpose()?.and_then(|start| self.read_game(&start));
        Some(game.and_then(|mut draft| {
            let is_assumed = draft.settings.rule.is_none() && options.rule.is_none();
            // A missing or unknown rule is taken for renju, as most of the database's are its openings.
            draft.settings.rule.get_or_insert(Rule::Renju);
            draft.finish(options).map(|record| Record { rule_assumed: is_assumed, ..record })
        }))
    }

    fn next_tag(&mut self) -> Result<Option<Tag>, Error> {
        if self.pending.is_some() || self.has_ended {
            return Ok(self.pending.take());
        }
        let tag = self.tags.next().inspect_err(|_| self.has_ended = true)?;
        let Some(tag) = tag else {
            self.has_ended = true;
            let is_cut = self.is_in_database || self.tags.is_in_section();
            return if is_cut {
                Err(Error::malformed(self.tags.line, "the file ends inside the database"))
            } else {
                Ok(None)
            };
        };
        self.depth = match tag.name.as_str() {
            // Games are never nested, whatever closing tags are missing.
            "game" => 0,
            name if name.starts_with('/') => self.depth.saturating_sub(1),
            name => self.depth + usize::from(!name.is_empty() && !tag.is_empty),
        };
        self.is_in_database =
            tag.name == "database" || self.is_in_database && tag.name != "/database";
        if self.depth >= MAX_NESTING {
            self.has_ended = true;
            return Err(Error::at(tag.line, ErrorKind::TooDeep));
        }
        Ok(Some(tag))
    }

    /// Reads tables, up to the tag that starts a game. Moves start one that has lost its own tag.
    fn seek_game(&mut self) -> Result<Option<Tag>, Error> {
        while let Some(tag) = self.next_tag()? {
            match tag.name.as_str() {
                "game" | "move" => return Ok(Some(tag)),
                "rule" | "player" | "tournament" | "opening" => self.add_to_table(&tag)?,
                "/game" | "games" | "/games" | "/database" | "" | "/move"
                    if holds_record(&tag.text) =>
                {
                    let cause = format!("{} stands outside any game", quote(tag.text.trim()));
                    return Err(Error::malformed(tag.line, cause));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn add_to_table(&mut self, tag: &Tag) -> Result<(), Error> {
        let (id, name) = (
            tag.attribute("id"),
            format!("{} {}", tag.attribute("name"), tag.attribute("surname")),
        );
        self.table_bytes += 256 + 2 * id.len() + name.len();
        if self.table_bytes > LARGEST_TABLES {
            self.has_ended = true;
            return Err(Error::malformed(
                tag.line,
                format_args!("the tables are over the limit of {} MiB", LARGEST_TABLES >> 20),
            ));
        }
        if tag.name == "rule" {
            self.rules
                .extend(rule_of(&name, tag.attribute("category")).map(|rule| (id.into(), rule)));
        }
        self.names.insert((tag.name.clone(), id.into()), name.trim().into());
        Ok(())
    }

    fn read_game(&mut self, start: &Tag) -> Result<Draft, Error> {
        let mut draft = self.start_game(start);
        let (mut is_open, mut element) = (!start.is_empty, start.name.clone());
        take_text(start, &element, &mut draft);
        while is_open {
            let tag = self.next_tag()?;
            let ends_game = |tag: &Tag| {
                ["game", "/games", "/database"].contains(&tag.name.as_str())
                    || tag.name == "move" && draft.has_items()
            };
            if tag.as_ref().is_none_or(ends_game) {
                draft.record.warn(
                    WarningKind::Damaged,
                    start.line,
                    "the game that starts here is not closed",
                );
                self.pending = tag;
                break;
            }
            let Some(tag) = tag else { break };
            is_open = tag.name != "/game";
            if !tag.name.is_empty() {
                element = if tag.is_empty { String::new() } else { tag.name.clone() };
            }
            take_text(&tag, &element, &mut draft);
        }
        Ok(draft)
    }

    fn start_game(&self, tag: &Tag) -> Draft {
        let mut draft = Draft::new(Format::Rif, tag.line, Settings::default());
        draft.settings.set_sides((15, 15));
        let (record, line) = (&mut draft.record, tag.line);
        if tag.name != "game" {
            record.warn(
                WarningKind::Damaged,
                line,
                "these moves have no game tag, so their players and rule are unknown",
            );
        }
        for (name, value) in &tag.attributes {
            let listed =
                |table: &str| self.names.get(&(table.into(), value.clone())).map(String::as_str);
            match name.as_str() {
                "black" => record.set_player(Stone::Black, listed("player").unwrap_or_default()),
                "white" => record.set_player(Stone::White, listed("player").unwrap_or_default()),
                "bresult" => record.recorded = recorded(value),
                "rule" => {
                    take_rule(listed("rule").unwrap_or_default(), line, record);
                    draft.settings.rule = self.rules.get(value).copied();
                }
                "tournament" => record.keep_tag("event", listed(name).unwrap_or(value), line),
                _ if name != "alt" && holds_record(value) => {
                    let cause = format!("{} may hold moves, but was left out", quote(name));
                    record.warn(WarningKind::Skipped, line, cause);
                }
                _ => record.keep_tag(name, listed(name).unwrap_or(value), line),
            }
        }
        draft
    }
}

/// Takes the text after a tag, which stands in `element`.
fn take_text(tag: &Tag, element: &str, draft: &mut Draft) {
    if tag.is_damaged {
        let cause = format!("the tag {} is damaged, so some of it may be lost", quote(&tag.name));
        draft.record.warn(WarningKind::Damaged, tag.line, cause);
    }
    let text = tag.text.trim();
    match element {
        "move" => draft.text(&normalise(text), tag.line),
        "info" => draft.record.keep_comment(0, text, tag.line),
        _ if holds_move(text) => draft.set_aside(text, tag.line),
        _ if element.starts_with('/') || element.is_empty() => {}
        _ => draft.record.keep_tag(element, text, tag.line),
    }
}

/// The category gives the family, 1 for renju and 2 for gomoku, which many names do not show.
fn rule_of(name: &str, category: &str) -> Option<Rule> {
    let is_gomoku = |words: &str| words.to_ascii_lowercase().contains("gomoku");
    let named = rule_named(name);
    if category == "1" || category.eq_ignore_ascii_case("renju") {
        Some(Rule::Renju)
    } else if category == "2" || is_gomoku(category) {
        // The gomoku of tournaments is exactly five.
        named.filter(|&rule| rule != Rule::Renju).or(Some(Rule::Standard))
    } else {
        named.or(is_gomoku(name).then_some(Rule::Standard))
    }
}

/// From Black's score.
fn recorded(score: &str) -> Recorded {
    match score.replace(',', ".").parse() {
        Ok(1.0) => Recorded::Black,
        Ok(0.5) => Recorded::Draw,
        Ok(0.0) => Recorded::White,
        _ => Recorded::Unknown,
    }
}
