//! The host's board, read one cell at a time.

use crate::codes::Content;
use crate::direction::Direction;
use crate::foul::{Neighbourhood, REACH, Window};
use crate::position::Position;
use crate::{Cell, Codes, Point, Size, Stone};

pub(super) struct Host<T, F> {
    pub(super) size: Size,
    pub(super) codes: Codes<T>,
    pub(super) cell: F,
}

impl<T: Cell, F: Fn(usize) -> T> Position for Host<T, F> {
    fn size(&self) -> Size {
        self.size
    }

    fn content(&self, index: usize) -> Content {
        self.codes.decode((self.cell)(index))
    }

    fn has_empty_cell_besides(&self, moved: usize) -> bool {
        let empty = self.codes.encode(None);
        (0..self.size.area()).any(|index| (self.cell)(index) == empty && index != moved)
    }
}

impl<T: Cell, F: Fn(usize) -> T> Neighbourhood for Host<T, F> {
    fn windows(&self, point: Point, stone: Stone) -> [Window; 4] {
        let (own, empty) = (self.codes.encode(Some(stone)), self.codes.encode(None));
        Direction::ALL.map(|direction| {
            let mut window = Window::default();
            for bit in 0..=2 * REACH {
                let neighbour = direction.advance(point, bit as isize - REACH as isize);
                if let Some(value) = self.size.index(neighbour).map(&self.cell) {
                    window.own |= u32::from(value == own) << bit;
                    window.open |= u32::from((value == own) | (value == empty)) << bit;
                }
            }
            window
        })
    }
}
