//! Games as NumPy arrays. `leading` is the shape before one game's own: none, or the batch's.

use gomoku_core::{Codes, Game, Size, batch};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{self, Arg, convert_codes};
use crate::array::{Flag, Half, Output, produce};
use crate::enums::parse_optional;
use crate::errors::{OrRaise, exception, in_game};

/// Ctrl-C is looked for after so many games' masks. One game's fouls can take milliseconds.
const BETWEEN_SIGNALS: usize = 256;

pub(crate) struct Games<'a> {
    pub(crate) games: &'a [Game],
    pub(crate) size: Size,
    pub(crate) leading: &'a [usize],
}

impl Games<'_> {
    pub(crate) fn cells<'py>(
        &self,
        py: Python<'py>,
        codes: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let codes = int8_codes(codes)?;
        produce(
            py,
            &[self.leading, &[self.size.height(), self.size.width()]].concat(),
            None,
            |cells| {
                for (board, game) in cells.chunks_mut(self.size.area()).zip(self.games) {
                    board
                        .iter_mut()
                        .zip(game.cells())
                        .for_each(|(cell, &stone)| *cell = codes.encode(stone));
                }
                Ok(())
            },
        )
    }

    pub(crate) fn legal_mask<'py>(
        &self,
        py: Python<'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match out.and_then(|out| out.getattr("dtype").ok()) {
            Some(dtype) if dtype.eq(Flag::NAME)? => self.legal_mask_of::<Flag>(py, out),
            _ => self.legal_mask_of::<i8>(py, out),
        }
    }

    fn legal_mask_of<'py, T: Output>(
        &self,
        py: Python<'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        produce(py, &[self.leading, &[self.size.area()]].concat(), out, |masks: &mut [T]| {
            let parts = masks.chunks_mut(BETWEEN_SIGNALS * self.size.area());
            for (nth, (games, masks)) in self.games.chunks(BETWEEN_SIGNALS).zip(parts).enumerate() {
                py.check_signals()?;
                batch::legal_mask(games, masks).map_err(|mut refusal| {
                    refusal.game += nth * BETWEEN_SIGNALS;
                    match self.leading {
                        [] => exception(refusal.error, refusal.error),
                        _ => in_game(py, refusal.game, exception(refusal.error, refusal)),
                    }
                })?;
            }
            Ok(())
        })
    }

    pub(crate) fn planes<'py>(
        &self,
        py: Python<'py>,
        dtype: Arg<'_, 'py>,
        stone: Arg<'_, 'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dtype = match dtype {
            Some(dtype) => Some(py.import("numpy")?.call_method1("dtype", (dtype,))?),
            None => out.and_then(|out| out.getattr("dtype").ok()),
        };
        // Comparing a dtype with a name is far quicker than asking for its name, which runs Python code.
        match dtype {
            None => self.planes_of::<i8>(py, stone, out),
            Some(dtype) if dtype.eq(i8::NAME)? => self.planes_of::<i8>(py, stone, out),
            Some(dtype) if dtype.eq(f32::NAME)? => self.planes_of::<f32>(py, stone, out),
            Some(dtype) if dtype.eq(u8::NAME)? => self.planes_of::<u8>(py, stone, out),
            Some(dtype) if dtype.eq(Flag::NAME)? => self.planes_of::<Flag>(py, stone, out),
            Some(dtype) if dtype.eq(Half::NAME)? => self.planes_of::<Half>(py, stone, out),
            Some(other) => Err(PyTypeError::new_err(format!(
                "planes are int8, uint8, bool, float16 or float32, not {other}"
            ))),
        }
    }

    fn planes_of<'py, T: Output>(
        &self,
        py: Python<'py>,
        stone: Arg<'_, 'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let stone = parse_optional("stone", stone)?;
        let shape = [self.leading, &[4, self.size.height(), self.size.width()]].concat();
        produce(py, &shape, out, |planes: &mut [T]| {
            batch::planes(self.games, stone, planes).map_err(|refusal| refusal.error).or_raise()
        })
    }
}

pub(crate) fn int8_codes(codes: Arg<'_, '_>) -> PyResult<Codes<i8>> {
    convert_codes(arguments::codes(codes)?, "int8", |code| i8::try_from(code).ok())
}

/// The action that is a pass.
pub(crate) const PASS: i64 = -1;

pub(crate) fn to_action(index: Option<usize>) -> i64 {
    index.map_or(PASS, |index| index as i64)
}
