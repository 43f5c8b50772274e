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
    /// Those on which the shapes of the cell with this index depend.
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
        let read = |point| {
            // SAFETY: the caller's promise, and only points on the board are asked for.
            let value: i64 = unsafe { view.get::<T>(point) }.into();
            i32::try_from(value).unwrap_or(unknown)
        };
        if let Part::Lines(index) = part {
            let empty = codes.encode(None);
            cells.fill(MaybeUninit::new(empty));
            let centre = size.point(index).ok_or(Failure::OffBoard)?;
            walk_lines(size, host.rules().k(), centre, |point| {
                *cells[point.y * size.width() + point.x].write(read(point)) == empty
            });
        } else {
            for (y, row) in cells.chunks_exact_mut(size.width()).enumerate() {
                row.iter_mut()
                    .enumerate()
                    .for_each(|(x, cell)| _ = cell.write(read(Point { x, y })));
            }
        }
        // SAFETY: both ways have written each of the cells.
        Ok((referee, unsafe { from_raw_parts(cells.as_ptr().cast(), cells.len()) }))
    }
}

/// The steps from a cell along its four lines, both ways.
const ARMS: [(isize, isize); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// Has `copy` take each cell that the shapes of `centre` can depend on. Those are the nearest `k` on each
/// arm. Further out only an unbroken run can matter, so an arm ends at the next cell that `copy` finds empty.
#[inline(always)]
fn walk_lines(size: Size, k: usize, centre: Point, mut copy: impl FnMut(Point) -> bool) {
    copy(centre);
    for (dx, dy) in ARMS {
        let Point { mut x, mut y } = centre;
        for steps in 1.. {
            (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            if x >= size.width() || y >= size.height() || (copy(Point { x, y }) & (steps >= k)) {
                break;
            }
        }
    }
}
