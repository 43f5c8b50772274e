//! Writing results to the host's memory.

use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;

use gomoku_core::{CellSet, Error, Shape, Size};

use crate::boundary::Status;
use crate::c_types::c_char;
use crate::failure::Failure;
use crate::status::GOMOKU_OK;

/// Room that the host lends for results. It may be null, or uninitialised.
pub(crate) struct Out<T> {
    pointer: *mut T,
    capacity: usize,
}

impl<T> Out<T> {
    /// Room for one result.
    ///
    /// # Safety
    ///
    /// `pointer` must be null, or valid to write for the call.
    #[inline(always)]
    pub(crate) unsafe fn one(pointer: *mut T) -> Self {
        Self { pointer, capacity: 1 }
    }

    /// Room for a list.
    ///
    /// # Safety
    ///
    /// `pointer` must be null, or valid to write `capacity` values to for the call.
    pub(crate) unsafe fn many(pointer: *mut T, capacity: usize) -> Self {
        Self { pointer, capacity }
    }

    #[inline(always)]
    fn write(&self, values: impl Iterator<Item = T>) {
        for (nth, value) in
            values.take(self.capacity).enumerate().filter(|_| !self.pointer.is_null())
        {
            // SAFETY: the pointer is not null, and `nth` is within the capacity promised for it.
            unsafe { self.pointer.add(nth).write(value) }
        }
    }

    /// Writes a result that the host may decline by passing null.
    #[inline(always)]
    pub(crate) fn offer(&self, value: T) {
        self.write(core::iter::once(value));
    }

    /// Writes a result that the host must take. It is not made if there is nowhere to put it.
    pub(crate) fn put(&self, make: impl FnOnce() -> Result<T, Failure>) -> Status {
        if self.pointer.is_null() {
            return Err(Failure::Null);
        }
        self.offer(make()?);
        Ok(GOMOKU_OK)
    }

    /// Writes an array whose length the host must have given exactly.
    pub(crate) fn fill(&self, values: impl ExactSizeIterator<Item = T>) -> Status {
        if self.capacity != values.len() {
            return Err(Failure::Length);
        } else if self.pointer.is_null() && self.capacity > 0 {
            return Err(Failure::Null);
        }
        self.write(values);
        Ok(GOMOKU_OK)
    }

    /// Writes a list and returns its length. Null with no capacity only asks for the length.
    pub(crate) fn list(&self, values: impl Iterator<Item = T> + Clone) -> Status {
        let len = values.clone().count();
        if self.wants(len)? {
            self.write(values);
        }
        Ok(len as i32)
    }

    /// Whether the host wants `len` items written, and not just counted. They must then fit.
    fn wants(&self, len: usize) -> Result<bool, Failure> {
        match (self.pointer.is_null(), self.capacity) {
            (true, 0) => Ok(false),
            (true, _) => Err(Failure::Null),
            (false, capacity) if capacity < len => Err(Failure::Capacity),
            (false, _) => Ok(true),
        }
    }
}

impl Out<c_char> {
    /// As [`list`](Self::list), with a final NUL that the length leaves out.
    ///
    /// The text is formatted twice, to measure it and then to write it. A `String` would abort the
    /// host if memory ran out.
    pub(crate) fn text(mut self, text: impl Display) -> Status {
        let len = Cursor::print(&text, &mut [])?;
        let status = i32::try_from(len).map_err(|_| Failure::Capacity)?;
        if self.wants(len + 1)? {
            Cursor::print(&format_args!("{text}\0"), self.start(len + 1)?)?;
        }
        Ok(status)
    }
}

/// Counts the bytes of a text, and keeps as many as it has room for.
struct Cursor<'a> {
    room: &'a mut [Slot<c_char>],
    len: usize,
}

impl<'a> Cursor<'a> {
    fn print(text: &dyn Display, room: &'a mut [Slot<c_char>]) -> Result<usize, Failure> {
        let mut cursor = Self { room, len: 0 };
        write!(cursor, "{text}").map_err(|_| Failure::Internal)?;
        Ok(cursor.len)
    }
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        for (slot, byte) in self.room.iter_mut().skip(self.len).zip(part.bytes()) {
            *slot = Slot::new(byte as c_char);
        }
        self.len = self.len.saturating_add(part.len());
        Ok(())
    }
}

impl Out<usize> {
    /// If `error` is about a wall or an unknown value, offers its index in the host's array.
    pub(crate) fn locate_bad_cell(&self, error: Error, area: usize) -> Error {
        if let Error::UnknownCell { index } | Error::Wall { index } = error {
            self.offer(index);
        } else if let Error::UnknownCellInBatch { board, index } = error {
            self.offer(board * area + index);
        }
        error
    }
}

/// An item of the host's array, which may be uninitialised. The core can write it, and cannot read it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Slot<T: Copy>(MaybeUninit<T>);

impl<T: Copy> Slot<T> {
    #[inline(always)]
    pub(crate) const fn new(value: T) -> Self {
        Self(MaybeUninit::new(value))
    }
}

impl From<bool> for Slot<u8> {
    #[inline(always)]
    fn from(flag: bool) -> Self {
        Self::new(flag.into())
    }
}

impl From<Shape> for Slot<u8> {
    #[inline(always)]
    fn from(shape: Shape) -> Self {
        Self::new(shape.into())
    }
}

impl From<u32> for Slot<i32> {
    #[inline(always)]
    fn from(index: u32) -> Self {
        Self::new(index as i32)
    }
}

impl<T: Copy> Out<T> {
    /// The host's array, which must have `len` items, for a call that writes all of them or none.
    #[inline(always)]
    pub(crate) fn whole(&mut self, len: usize) -> Result<&mut [Slot<T>], Failure> {
        if self.capacity == len { self.start(len) } else { Err(Failure::Length) }
    }

    /// The first items of the host's array, up to `most`.
    #[inline(always)]
    fn start(&mut self, most: usize) -> Result<&mut [Slot<T>], Failure> {
        if self.pointer.is_null() {
            return Err(Failure::Null);
        }
        // SAFETY: the pointer is not null and has this capacity. A slot has the layout of its item,
        // and need not be initialised.
        Ok(unsafe { core::slice::from_raw_parts_mut(self.pointer.cast(), self.capacity.min(most)) })
    }
}

impl Out<i32> {
    /// As [`list`](Self::list), for the indices of a set.
    #[inline(always)]
    pub(crate) fn cells(mut self, cells: &CellSet) -> Status {
        if self.pointer.is_null() && self.capacity == 0 {
            return Ok(cells.len() as i32);
        }
        let count = cells.write_as(self.start(Size::MAX_SIDE * Size::MAX_SIDE)?);
        Ok(count.map_err(|_| Failure::Capacity)? as i32)
    }
}
