//! The bytes of pickled games and batches. Users store them, so every version must stay readable, and
//! every `_unpickle_*` function of this crate must keep its name.
//!
//! A pickle calls a function with one `bytes`: the version, the games, and a CRC-32 of all before
//! it. A batch is a blank game and then its games. In version 1, with numbers in little-endian
//! order, a game is:
//!
//! - the names of its rule, foul policy and first side to move, each after a length byte;
//! - its width, height and k, a byte each;
//! - its starting cells, a byte each: 0 empty, 1 black, 2 white;
//! - the number of its moves, then each move, in 16 bits: an index, or 0xFFFF for a pass.

use std::str::FromStr;

use gomoku_core::{Codes, Game, Move, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::new_game;
use crate::errors::value_error;

const VERSION: u8 = 1;
const PASS: u16 = 0xFFFF;

pub(crate) type Reduced<'py> = (Bound<'py, PyAny>, (Bound<'py, PyBytes>,));

pub(crate) fn reduce<'a, 'py>(
    py: Python<'py>,
    loader: &str,
    games: impl IntoIterator<Item = &'a Game>,
) -> PyResult<Reduced<'py>> {
    let mut bytes = vec![VERSION];
    for game in games {
        let start = game.start();
        for name in [game.rules().rule().name(), game.on_foul().name(), start.turn().name()] {
            bytes.push(name.len() as u8);
            bytes.extend(name.bytes());
        }
        bytes.extend(
            [game.size().width(), game.size().height(), game.rules().k()]
                .map(|number| number as u8),
        );
        bytes.extend(start.cells().iter().map(|&stone| Codes::<u8>::default().encode(stone)));
        bytes.extend((game.moves().len() as u16).to_le_bytes());
        bytes.extend(
            game.moves()
                .flat_map(|step| step.index().map_or(PASS, |index| index as u16).to_le_bytes()),
        );
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok((py.import("gomoku._native")?.getattr(loader)?, (PyBytes::new(py, &bytes),)))
}

pub(crate) fn damaged() -> PyErr {
    value_error("the pickled game is damaged")
}

/// The games that are still to be read.
#[derive(Clone)]
pub(crate) struct Stored<'a>(&'a [u8]);

impl<'a> Stored<'a> {
    pub(crate) fn open(data: &'a [u8]) -> PyResult<Self> {
        let (checked, &sum) = data.split_last_chunk().ok_or_else(damaged)?;
        match checked.split_first() {
            _ if crc32fast::hash(checked) != u32::from_le_bytes(sum) => Err(damaged()),
            Some((&VERSION, games)) => Ok(Self(games)),
            Some((version, _)) => Err(value_error(format_args!(
                "the pickled game has format version {version}, which needs a newer gomoku"
            ))),
            None => Err(damaged()),
        }
    }

    fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(len)?;
        Some(taken)
    }

    fn byte(&mut self) -> Option<usize> {
        Some(self.take(1)?[0].into())
    }

    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes(self.take(2)?.try_into().ok()?))
    }

    fn name<T: FromStr>(&mut self) -> Option<T> {
        let len = self.byte()?;
        std::str::from_utf8(self.take(len)?).ok()?.parse().ok()
    }

    fn game(&mut self) -> Option<Box<Game>> {
        let (rule, on_foul, turn) = (self.name()?, self.name()?, self.name()?);
        let size = Size::new(self.byte()?, self.byte()?).ok()?;
        let mut game = new_game(size, Rules::new(rule, self.byte()?).ok()?, Some(on_foul)).ok()?;
        game.load(self.take(size.area())?, Codes::default(), Some(turn)).ok()?;
        for _ in 0..self.word()? {
            let step = self.word()?;
            game.apply(if step == PASS { Move::Pass } else { Move::Place(step.into()) }).ok()?;
        }
        Some(game)
    }
}

impl Iterator for Stored<'_> {
    type Item = PyResult<Box<Game>>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.0.is_empty()).then(|| self.game().ok_or_else(damaged))
    }
}
