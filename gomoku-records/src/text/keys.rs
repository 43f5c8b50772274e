//! The names that headings, columns and keys go by.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::normalise;

/// Each key that has a meaning, and its other names. They match with or without their underscores.
const SYNONYMS: &[(&str, &str)] = &[
    ("black", "blackplayer playerblack blackname pb 黑方 黑 黑棋"),
    ("white", "whiteplayer playerwhite whitename pw 白方 白 白棋"),
    ("black_moves", "blackmoves blackstones"),
    ("white_moves", "whitemoves whitestones"),
    ("result", "winner outcome re 结果 結果 对局结果 比赛结果 胜负 胜方"),
    ("rule", "rules ruleset ruleid variant ru 规则"),
    ("size", "boardsize sz"),
    ("win_length", "winlength ninrow ninarow winlen"),
    ("move", "action"),
    ("moves", "movelist movehistory movesequence movesplayed sequence history actions record 棋谱"),
    ("event", "tournament"),
    ("place", "site"),
    ("black_rank", "blackelo"),
    ("white_rank", "whiteelo"),
    ("time_control", "timecontrol"),
    ("comment", "comments note notes remark"),
];

static KEYS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    SYNONYMS
        .iter()
        .flat_map(|&(key, names)| names.split(' ').map(move |name| (name, key)))
        .collect()
});

/// The keys under which an object has a board.
pub(crate) const BOARD_KEYS: &[&str] = &["board", "cells", "grid", "position", "state"];

/// A name in lower case, with underscores, and without its synonyms.
pub(crate) fn key(name: &str) -> String {
    let name = normalise(name);
    let name =
        name.trim_matches([' ', '\t', '*', '@', '"', '\'']).to_lowercase().replace([' ', '-'], "_");
    KEYS.get(name.replace('_', "").as_str()).map_or(name, |&key| key.into())
}
