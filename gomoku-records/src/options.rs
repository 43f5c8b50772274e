//! What the user knows and a file may not say.

use std::collections::BTreeMap;

use gomoku_core::{Codes, Rule, Size};

use crate::Format;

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
    /// What a table or a JSON file calls our keys: `moves` → `data.log`. A dot goes into a nested object.
    /// An empty name says that the file does not have the key, so `game` → `""` makes all turns one game.
    /// Messages write an entry as the command takes it: `--key moves=data.log`.
    pub keys: BTreeMap<String, String>,
    /// The file's name. Its extension helps to tell the format, and Gomocup keeps the result in it.
    /// [`Reader::open`](crate::Reader::open) sets it.
    pub file_name: Option<String>,
}

impl Options {
    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        let name = self.file_name.as_deref().unwrap_or_default();
        name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }
}
