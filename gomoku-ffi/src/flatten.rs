//! A view's cells as one flat array of `i32`, which the core reads many times as fast as cell by cell.

use core::mem::MaybeUninit;
use core::slice::from_raw_parts;

use gomoku_core::{Point, Referee, Size};

use crate::config::GomokuConfig;
use crate::failure::Failure;
use crate::view::{GomokuView, Stored, by_cell_size};

/// Room for a copy of any board. Clearing all of it would take as long as the copy.
pub(crate) struct Room([MaybeUninit<i32>; Size::MAX_SIDE * Size::MAX_SIDE]);

impl Room {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self([MaybeUninit::uninit(); Size::MAX_SIDE * Size::MAX_SIDE])
    }
}

/// The cells that a question needs. The others are copied as empty cells.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Whole,
    /// The four lines through the cell with this index.
    Lines(usize),
}

impl GomokuView {
    /// The board as a flat array, with its referee. That is the host's own array if it is one already.
    ///
    /// # Safety
    ///
    /// The view must describe a board of the config's size that is valid to read.
    #[inline(always)]
    pub(crate) unsafe fn flatten<'a>(
        &self,
        config: &GomokuConfig,
        part: Part,
        room: &'a mut Room,
    ) -> Result<(Referee<i32>, &'a [i32]), Failure> {
        // SAFETY: the caller's promise, and the type has the view's cell size.
        unsafe { by_cell_size!(self.flatten_as(config, part, room)) }
    }

    /// # Safety
    ///
    /// The view must describe valid cells of type `T`, as many as the config's size has.
    unsafe fn flatten_as<'a, T: Stored>(
        &self,
        config: &GomokuConfig,
        part: Part,
        room: &'a mut Room,
    ) -> Result<(Referee<i32>, &'a [i32]), Failure> {
        let host = self.referee::<T>(config)?;
        // A code is widened as the cells that hold it are: in a byte, 255 is -1.
        let codes = config.codes(|code| i32::try_from(T::wrap(code.into()).into()).ok())?;
        let size = host.size().playable()?;
        let referee = Referee::new(size, host.rules(), codes)?;
        if self.lies_in_rows::<i32>(config) {
            // SAFETY: the caller's promise, and the cells are aligned and lie side by side.
            return Ok((referee, unsafe { from_raw_parts(self.cells.cast(), size.area()) }));
        }

        // One of any five numbers is none of the four codes. It stands for each value beyond 32 bits.
        let unknown = (0..5).find(|&number| !codes.contains(number)).ok_or(Failure::Internal)?;
        let (view, cells) = (*self, &mut room.0[..size.area()]);
        let read = |x, y| {
            // SAFETY: the caller's promise, and only points on the board are asked for.
            let value: i64 = unsafe { view.get::<T>(Point { x, y }) }.into();
            MaybeUninit::new(i32::try_from(value).unwrap_or(unknown))
        };
        match part {
            Part::Whole => copy_whole(size, read, cells),
            Part::Lines(index) => {
                cells.fill(MaybeUninit::new(codes.encode(None)));
                size.point(index)
                    .into_iter()
                    .for_each(|point| copy_lines(size, point, read, cells));
            }
        }
        // SAFETY: both ways have written each of the cells.
        Ok((referee, unsafe { from_raw_parts(cells.as_ptr().cast(), cells.len()) }))
    }
}

#[inline(always)]
fn copy_whole<T>(size: Size, read: impl Fn(usize, usize) -> T, cells: &mut [T]) {
    for (y, row) in cells.chunks_exact_mut(size.width()).enumerate() {
        row.iter_mut().enumerate().for_each(|(x, cell)| *cell = read(x, y));
    }
}

#[inline(always)]
fn copy_lines<T>(size: Size, centre: Point, read: impl Fn(usize, usize) -> T, cells: &mut [T]) {
    let width = size.width();
    for (x, cell) in cells[centre.y * width..][..width].iter_mut().enumerate() {
        *cell = read(x, centre.y);
    }
    for y in 0..size.height() {
        let (row, steps) = (&mut cells[y * width..][..width], y.abs_diff(centre.y));
        for x in [centre.x.wrapping_sub(steps), centre.x, centre.x + steps] {
            // Past the edge, the cell in the column is copied again. A branch would be mispredicted.
            let x = if x < width { x } else { centre.x };
            row[x] = read(x, y);
        }
    }
}
