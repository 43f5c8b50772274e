//! Arrays through the buffer protocol. This and `copies.rs` are all of the binding's `unsafe`.
//!
//! Python cannot stop another thread from writing to an array during a call. So, as in NumPy
//! itself, only plain numbers are read. A number that changes midway can give a wrong verdict, but
//! no read outside the array: the one table that cells index, in the core's `referee/packed_boards.rs`, is
//! safe Rust, and takes any value.

use std::ffi::CStr;

use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::dtype::Dtype;
use crate::errors::{type_error, value_error};

/// A number for which every bit pattern is valid.
pub(crate) trait Plain: Copy + Default + Send + Sync {}
impl Plain for u8 {}
impl Plain for u16 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for i8 {}
impl Plain for i64 {}
impl Plain for f32 {}
impl Plain for f64 {}
impl Plain for Half {}
impl Plain for Flag {}

/// An array of numbers, in any order and stride. Its memory stays in place while this lives.
pub(crate) struct Array {
    buffer: PyUntypedBuffer,
    dtype: Dtype,
}

impl Array {
    /// `None` if `object` is no array of integers or floats, though it may be a sequence of them.
    pub(crate) fn new(what: &str, object: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        let Ok(buffer) = PyUntypedBuffer::get(object) else { return Ok(None) };
        if buffer.format().to_bytes().ends_with(b"?") {
            return Err(PyTypeError::new_err(format!("{what} must hold numbers, not bool")));
        }
        let dtype = Dtype::new(buffer.format(), buffer.item_size())
            .filter(|_| buffer.suboffsets().is_none());
        Ok(dtype.map(|dtype| Self { buffer, dtype }))
    }

    pub(crate) fn dtype(&self) -> Dtype {
        self.dtype
    }

    pub(crate) fn shape(&self) -> &[usize] {
        self.buffer.shape()
    }

    fn is_slice_of<T>(&self) -> bool {
        size_of::<T>() == self.dtype.size()
            && self.buffer.is_c_contiguous()
            && self.buffer.buf_ptr().cast::<T>().is_aligned()
    }

    /// All items as bits, if they lie in C order and aligned.
    pub(crate) fn as_slice<T: Plain>(&self) -> Option<&[T]> {
        let len = self.buffer.item_count();
        // SAFETY: the buffer is `len` aligned items of this size in a row, and any bits are a `T`.
        (len > 0 && self.is_slice_of::<T>())
            .then(|| unsafe { std::slice::from_raw_parts(self.buffer.buf_ptr().cast(), len) })
    }

    /// Copies the bits of a row, from the item at `start` along the last axis.
    #[inline]
    pub(crate) fn read_row<T: Plain>(&self, start: &[usize], row: &mut [T]) {
        let (shape, strides) = (self.shape(), self.buffer.strides());
        let last = shape.len() - 1;
        assert!(size_of::<T>() == self.dtype.size() && start.len() == shape.len());
        assert!(
            start.iter().zip(shape).all(|(at, len)| at < len)
                && row.len() <= shape[last] - start[last]
        );
        let first: isize =
            start.iter().zip(strides).map(|(&at, stride)| at as isize * stride).sum();
        for (nth, item) in (0..).zip(row) {
            // SAFETY: the assertions keep the item within the shape, and any bits are a `T`.
            *item = unsafe {
                self.buffer
                    .buf_ptr()
                    .byte_offset(first + nth * strides[last])
                    .cast::<T>()
                    .read_unaligned()
            };
        }
    }

    /// The whole number at `at`, or the float that is none.
    #[inline]
    pub(crate) fn get(&self, at: &[usize]) -> Result<i128, f64> {
        self.dtype.decode(match self.dtype.size() {
            1 => self.bits::<u8>(at),
            2 => self.bits::<u16>(at),
            4 => self.bits::<u32>(at),
            _ => self.bits::<u64>(at),
        })
    }

    #[inline]
    fn bits<T: Plain + Into<u64>>(&self, at: &[usize]) -> u64 {
        let mut item = [T::default()];
        self.read_row(at, &mut item);
        item[0].into()
    }
}

/// A type of the arrays that are returned.
pub(crate) trait Output: Plain + From<bool> {
    const NAME: &str;
    /// Its letter in the buffer protocol.
    const FORMAT: &CStr;
}

macro_rules! outputs {
    ($($type:ty => $name:literal, $format:literal;)*) => {$(
        impl Output for $type {
            const NAME: &str = $name;
            const FORMAT: &CStr = $format;
        }
    )*};
}

outputs! {
    i8 => "int8", c"b";
    u8 => "uint8", c"B";
    i64 => "int64", c"q";
    f32 => "float32", c"f";
    Half => "float16", c"e";
    Flag => "bool", c"?";
}

/// The bits of a float16.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub(crate) struct Half(u16);

impl From<bool> for Half {
    fn from(is_one: bool) -> Self {
        Self(u16::from(is_one) * half::f16::ONE.to_bits())
    }
}

/// The byte of a NumPy bool, which unlike Rust's may hold any value.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub(crate) struct Flag(u8);

impl From<bool> for Flag {
    fn from(flag: bool) -> Self {
        Self(flag.into())
    }
}

/// A new NumPy array of `values`, in C order.
pub(crate) fn collect<'py, T: Output>(
    py: Python<'py>,
    shape: &[usize],
    values: impl Iterator<Item = T>,
) -> PyResult<Bound<'py, PyAny>> {
    produce(py, shape, None, |items| {
        items.iter_mut().zip(values).for_each(|(item, value)| *item = value);
        Ok(())
    })
}

/// Has `fill` write a new NumPy array, or `out`, in C order.
pub(crate) fn produce<'py, T: Output>(
    py: Python<'py>,
    shape: &[usize],
    out: Option<&Bound<'py, PyAny>>,
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Bound<'py, PyAny>> {
    let is_direct = out
        .map(|out| writable::<T>(out, shape))
        .transpose()?
        .is_some_and(|out| out.is_slice_of::<T>());
    let target = match out {
        Some(out) if is_direct => out.clone(),
        _ => zeros(py, shape, T::NAME)?,
    };
    let array = writable::<T>(&target, shape)?;
    if let Some(len) = array.as_slice::<T>().map(<[T]>::len) {
        // SAFETY: the buffer is writable, it is `len` aligned `T`s in a row, and no other
        // reference to them is made during the call.
        fill(unsafe { std::slice::from_raw_parts_mut(array.buffer.buf_ptr().cast(), len) })?;
    }
    match out {
        Some(out) if !is_direct => out.set_item(py.Ellipsis(), target).map(|()| out.clone()),
        _ => Ok(target),
    }
}

fn zeros<'py>(py: Python<'py>, shape: &[usize], dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    match ZEROS.import(py, "numpy", "zeros")?.call1((PyTuple::new(py, shape)?, dtype)) {
        Err(error) if error.is_instance_of::<PyMemoryError>(py) => {
            Err(value_error(format_args!("a result of shape {shape:?} cannot be allocated")))
        }
        result => result,
    }
}

fn writable<T: Output>(out: &Bound<'_, PyAny>, shape: &[usize]) -> PyResult<Array> {
    let buffer = PyUntypedBuffer::get(out).map_err(|_| type_error("out", "a NumPy array", out))?;
    // Bool is no number, and so has no `Dtype`.
    let dtype = Dtype::new(T::FORMAT, size_of::<T>());
    if buffer.format() != T::FORMAT
        && dtype.is_none_or(|dtype| Dtype::new(buffer.format(), buffer.item_size()) != Some(dtype))
    {
        Err(PyTypeError::new_err(format!("out must have the dtype {}", T::NAME)))
    } else if buffer.shape() != shape {
        Err(value_error(format_args!(
            "out must have the shape {shape:?}, not {:?}",
            buffer.shape()
        )))
    } else if buffer.readonly() {
        Err(value_error("out is read-only"))
    } else {
        Ok(Array { buffer, dtype: dtype.unwrap_or(Dtype::INT8) })
    }
}
