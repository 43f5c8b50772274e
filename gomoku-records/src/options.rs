//! What the user knows and a file may not say.

use gomoku_core::{Codes, Rule, Size};

use crate::{Error, Format, Record};

/// Settings that override a file. With neither, a game is freestyle on 15x15.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The rule of every game.
    pub rule: Option<Rule>,
    /// The size of every board.
    pub size: Option<Size>,
    /// What the numbers of a matrix stand for.
    pub codes: Codes<i64>,
    /// The format, instead of telling it from the content.
    pub format: Option<Format>,
    /// An encoding as the web or Python names it, such as `big5` or `cp949`, instead of telling it from the content.
    pub encoding: Option<String>,
    /// The file's name, where Gomocup keeps the result. [`Reader::open`](crate::Reader::open) sets it.
    pub file_name: Option<String>,
}

impl Options {
    /// An empty record for the game at `line`, given what its file says.
    pub(crate) fn record(
        &self,
        format: Format,
        line: usize,
        rule: Option<Rule>,
        sides: Option<(usize, usize)>,
    ) -> Result<Record, Error> {
        let rule = self.rule.or(rule);
        let size = self.size.map(Ok).or(sides.map(|(width, height)| Size::new(width, height)));
        let playable = size.unwrap_or(Ok(Size::default())).and_then(Size::playable);
        let playable = playable.map_err(|error| Error::malformed(line, error))?;
        let mut record = Record::new(playable, rule.unwrap_or_default().into());
        record.rule_assumed = rule.is_none();
        record.size_assumed = size.is_none();
        record.format = Some(format);
        record.line_number = line;
        Ok(record)
    }
}
