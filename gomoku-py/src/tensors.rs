//! Games as NumPy arrays. `leading` is the shape before one game's own: none, or the batch's.

use gomoku_core::{Game, Size};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{self, Arg, convert_codes};
use crate::array::{Output, produce};
use crate::errors::OrRaise;

pub(crate) struct Games<'a> {
    pub(crate) games: &'a [Game],
    pub(crate) size: Size,
    pub(crate) leading: &'a [usize],
}

impl Games<'_> {
    fn each<'py, T: Output>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        out: Arg<'_, 'py>,
        fill: impl Fn(&Game, &mut [T]) -> PyResult<()>,
    ) -> PyResult<Bound<'py, PyAny>> {
        produce(py, &[self.leading, shape].concat(), out, |items| {
            self.games
                .iter()
                .zip(items.chunks_mut(shape.iter().product()))
                .try_for_each(|(game, items)| fill(game, items))
        })
    }

    pub(crate) fn cells<'py>(
        &self,
        py: Python<'py>,
        codes: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let codes =
            convert_codes(arguments::codes(codes)?, "int8", |code| i8::try_from(code).ok())?;
        self.each(py, &[self.size.height(), self.size.width()], None, |game, cells| {
            cells
                .iter_mut()
                .zip(game.cells())
                .for_each(|(cell, &stone)| *cell = codes.encode(stone));
            Ok(())
        })
    }

    pub(crate) fn legal_mask<'py>(
        &self,
        py: Python<'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.each(py, &[self.size.area()], out, |game, mask: &mut [i8]| {
            game.legal_mask(mask).or_raise()
        })
    }

    pub(crate) fn planes<'py>(
        &self,
        py: Python<'py>,
        dtype: Arg<'_, 'py>,
        out: Arg<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dtype = match dtype {
            Some(dtype) => Some(py.import("numpy")?.call_method1("dtype", (dtype,))?),
            None => out.and_then(|out| out.getattr("dtype").ok()),
        };
        let shape = [4, self.size.height(), self.size.width()];
        match dtype {
            Some(dtype) if dtype.eq(f32::NAME)? => self.each(py, &shape, out, write_planes::<f32>),
            Some(dtype) if dtype.ne(i8::NAME)? => {
                Err(PyTypeError::new_err(format!("planes are int8 or float32, not {dtype}")))
            }
            _ => self.each(py, &shape, out, write_planes::<i8>),
        }
    }
}

fn write_planes<T: Output>(game: &Game, planes: &mut [T]) -> PyResult<()> {
    game.planes(planes).or_raise()
}
