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
    /// The file's name. Its extension helps to tell the format, and Gomocup keeps the result in it.
    /// [`Reader::open`](crate::Reader::open) sets it.
    pub file_name: Option<String>,
}

impl Options {
    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        let name = self.file_name.as_deref().unwrap_or_default();
        name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }

    /// Gives a record its rule and its size, from these options or else from what its file says.
    pub(crate) fn settle(
        &self,
        record: &mut Record,
        rule: Option<Rule>,
        sides: Option<(usize, usize)>,
    ) -> Result<(), Error> {
        let rule = self.rule.or(rule);
        let size = self.size.map(Ok).or(sides.map(|(width, height)| Size::new(width, height)));
        let playable = size.unwrap_or(Ok(Size::default())).and_then(Size::playable);
        record.size = playable.map_err(|error| Error::malformed(record.line_number, error))?;
        record.rules = rule.unwrap_or_default().into();
        (record.rule_assumed, record.size_assumed) = (rule.is_none(), size.is_none());
        Ok(())
    }
}
