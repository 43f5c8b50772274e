//! The keys that tables, JSON and headings know. `docs/records.md` lists the same ones.

use gomoku_core::Stone;

use crate::error::Result;
use crate::text::normalise;
use crate::{ErrorKind, Options};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Games,
    Moves,
    /// `move1`, `move2` and so on.
    NthMove(usize),
    Column,
    Row,
    /// A player's name, or that side's stones.
    Side(Stone),
    /// Who makes a move.
    Player,
    Result,
    /// RenjuNet's result.
    BlackScore,
    /// Which game a turn belongs to.
    Game,
    /// The number of a turn.
    Number,
    /// A first column with no name.
    RowNumber,
    Rule,
    Size,
    /// A size or a position.
    Board,
    WinLength,
    K,
    Comment,
    Round,
    /// A value that decides nothing.
    Tag,
}

const NAMES: &[(&[&str], Key)] = &[
    (&["games"], Key::Games),
    (&["moves", "move", "actions", "history"], Key::Moves),
    (&["x", "col"], Key::Column),
    (&["y", "row"], Key::Row),
    (&["black"], Key::Side(Stone::Black)),
    (&["white"], Key::Side(Stone::White)),
    (&["player", "colour", "color", "side"], Key::Player),
    (&["result", "winner"], Key::Result),
    (&["bresult"], Key::BlackScore),
    (&["game", "game_id"], Key::Game),
    (&["no", "ply"], Key::Number),
    (&["rule"], Key::Rule),
    (&["size", "board_size"], Key::Size),
    (&["board"], Key::Board),
    (&["win_length", "n_in_row"], Key::WinLength),
    (&["k"], Key::K),
    (&["comment"], Key::Comment),
    (&["round"], Key::Round),
    (&["time", "alt", "swap"], Key::Tag),
];

impl Key {
    /// The key with this name, however it is spelt.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let spelt = if name.trim() == "#" { "no".into() } else { spelling(name) };
        let is_it = |own: &&str| own.bytes().filter(|&byte| byte != b'_').eq(spelt.bytes());
        let listed = NAMES.iter().find(|(names, _)| names.iter().any(is_it)).map(|&(_, key)| key);
        listed.or_else(|| Some(Self::NthMove(spelt.strip_prefix("move")?.parse().ok()?)))
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES.iter().find(|&&(_, key)| key == self).map_or("move1", |(names, _)| names[0])
    }
}

/// Only the letters and digits, in lower case. `Board Size` and `boardSize` are then one name.
pub(crate) fn spelling(name: &str) -> String {
    let name = normalise(name);
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The name under which a value is kept among a record's tags.
pub(crate) fn tag_name(name: &str) -> String {
    let marks = [' ', '\t', '*', '@', '"', '\''];
    normalise(name).trim_matches(marks).to_lowercase().replace([' ', '-'], "_")
}

impl Options {
    pub(crate) fn check_keys(&self) -> Result<()> {
        for (ours, theirs) in &self.keys {
            let cause = if Key::named(ours).is_none() {
                let names = Vec::from_iter(NAMES.iter().map(|(names, _)| names.join(", ")));
                format!("{ours:?} is not one of our keys: {}", names.join(", "))
            } else if !theirs.is_empty() && self.given_key(theirs) != Key::named(ours) {
                format!("{theirs:?} is given for two keys")
            } else {
                continue;
            };
            return Err(ErrorKind::BadOption(cause).into());
        }
        Ok(())
    }

    /// The key that the user says the file's `name` stands for.
    pub(crate) fn given_key(&self, name: &str) -> Option<Key> {
        let is_it = |theirs: &str| !theirs.is_empty() && spelling(theirs) == spelling(name);
        Key::named(self.keys.iter().find(|(_, theirs)| is_it(theirs))?.0)
    }

    /// The key that the file's `name` stands for, by the user's word or by our own names.
    pub(crate) fn key(&self, name: &str) -> Option<Key> {
        self.given_key(name).or_else(|| Key::named(name))
    }

    /// Whether the user says that the file does not have this key.
    pub(crate) fn rules_out(&self, key: Key) -> bool {
        self.keys.iter().any(|(ours, theirs)| theirs.is_empty() && Key::named(ours) == Some(key))
    }

    /// Whether the user names a key inside the object at `path`.
    pub(crate) fn has_key_inside(&self, path: &str) -> bool {
        let objects = self
            .keys
            .values()
            .flat_map(|theirs| theirs.match_indices('.').map(|(length, _)| &theirs[..length]));
        objects.map(spelling).any(|object| object == spelling(path))
    }
}
