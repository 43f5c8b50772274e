//! RenjuNet's `.rif`: one XML database of rules, players and games, read as a stream.

use std::collections::HashMap;
use std::io::{self, BufRead};

use gomoku_core::Rule;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::movetext::{Seats, tokens};
use super::rule_names::rule_named;
use crate::limits::MAX_NESTING;
use crate::{Error, ErrorKind, Format, Options, Record, Recorded};

pub(crate) fn is_database(head: &str) -> bool {
    let head = head.to_ascii_lowercase();
    head.contains("<database") || head.contains("<games")
}

pub(crate) struct Games<'a> {
    xml: quick_xml::Reader<Box<dyn BufRead + Send + 'a>>,
    line: usize,
    depth: usize,
    has_failed: bool,
    rules: HashMap<String, Rule>,
    players: HashMap<String, String>,
}

impl<'a> Games<'a> {
    pub(crate) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        let mut xml = quick_xml::Reader::from_reader(input);
        xml.config_mut().expand_empty_elements = true;
        xml.config_mut().allow_dangling_amp = true;
        // One bad tag should not hide the games after it.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        Self {
            xml,
            line: 1,
            depth: 0,
            has_failed: false,
            rules: HashMap::new(),
            players: HashMap::new(),
        }
    }

    pub(crate) fn next(&mut self, options: &Options) -> Option<Result<Record, Error>> {
        if self.has_failed {
            return None;
        }
        let game = self.next_game(options);
        self.has_failed = game.is_err();
        game.transpose().map(|game| {
            let (mut record, movetext) = game?;
            Seats::default().read(tokens(&movetext), &mut record)?;
            Ok(record)
        })
    }

    /// The next game's attributes and its moves. After an error the XML cannot be followed.
    fn next_game(&mut self, options: &Options) -> Result<Option<(Record, String)>, Error> {
        let (mut buffer, mut movetext) = (Vec::new(), String::new());
        let (mut game, mut is_in_move) = (None, false);
        loop {
            buffer.clear();
            let line = self.line;
            let event = self.xml.read_event_into(&mut buffer).map_err(|error| match error {
                quick_xml::Error::Io(error) => io::Error::new(error.kind(), error).into(),
                _ => Error::malformed(
                    line,
                    format_args!("bad XML: {}", error.to_string().escape_debug()),
                ),
            })?;
            self.line += event.iter().filter(|&&byte| byte == b'\n').count();
            match event {
                Event::Start(_) if self.depth == MAX_NESTING => {
                    return Err(Error::at(line, ErrorKind::TooDeep));
                }
                Event::Start(element) => {
                    self.depth += 1;
                    let name = element.name().0.to_ascii_lowercase();
                    is_in_move = name == b"move" && game.is_some();
                    match &name[..] {
                        b"rule" => self.add_rule(&element),
                        b"player" => self.add_player(&element),
                        b"game" if game.is_some() => {
                            return Err(Error::malformed(line, "a game opens inside another"));
                        }
                        b"game" => game = Some(self.start_game(&element, line, options)?),
                        _ => {}
                    }
                }
                Event::End(element) => {
                    self.depth = self.depth.saturating_sub(1);
                    is_in_move = false;
                    movetext.push(' ');
                    if let Some(record) =
                        game.take_if(|_| element.name().0.eq_ignore_ascii_case(b"game"))
                    {
                        return Ok(Some((record, movetext)));
                    }
                }
                Event::Text(_) | Event::CData(_) if is_in_move => {
                    movetext.push_str(&String::from_utf8_lossy(&event))
                }
                Event::GeneralRef(name) if is_in_move => {
                    movetext.push_str(&resolve(&format!("&{};", String::from_utf8_lossy(&name))));
                }
                Event::Eof if self.depth > 0 => {
                    return Err(Error::malformed(line, "the file ends inside the database"));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    fn add_rule(&mut self, element: &BytesStart<'_>) {
        let [id, name] = attributes(element, ["id", "name"]);
        // The gomoku of tournaments is exactly five.
        let rule = rule_named(&name)
            .or(name.to_ascii_lowercase().contains("gomoku").then_some(Rule::Standard));
        self.rules.extend(rule.map(|rule| (id, rule)));
    }

    fn add_player(&mut self, element: &BytesStart<'_>) {
        let [id, name, surname] = attributes(element, ["id", "name", "surname"]);
        self.players.insert(id, format!("{name} {surname}"));
    }

    fn start_game(
        &self,
        element: &BytesStart<'_>,
        line: usize,
        options: &Options,
    ) -> Result<Record, Error> {
        let [rule, black, white, score] =
            attributes(element, ["rule", "black", "white", "bresult"]);
        let rule = self.rules.get(&rule).copied();
        // The database's other rules are openings of renju.
        let mut record =
            options.record(Format::Rif, line, rule.or(Some(Rule::Renju)), Some((15, 15)))?;
        record.rule_assumed = options.rule.or(rule).is_none();
        let player = |id| self.players.get(id).map(String::as_str);
        record.set_players(player(&black), player(&white));
        record.recorded = match score.replace(',', ".").parse() {
            Ok(1.0) => Recorded::Black,
            Ok(0.5) => Recorded::Draw,
            Ok(0.0) => Recorded::White,
            _ => Recorded::Unknown,
        };
        Ok(record)
    }
}

/// The values of the attributes with these names, empty where one is missing.
fn attributes<const N: usize>(element: &BytesStart<'_>, names: [&str; N]) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in element.attributes().with_checks(false).flatten() {
        if let Some(nth) =
            names.iter().position(|name| attribute.key.0.eq_ignore_ascii_case(name.as_bytes()))
        {
            values[nth] = resolve(String::from_utf8_lossy(&attribute.value).trim());
        }
    }
    values
}

/// Resolves `&amp;` and `&#38;`. Text with an entity that the file defines stays as it is.
fn resolve(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), Into::into)
}
