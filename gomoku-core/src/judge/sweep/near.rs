//! The cells near some stones.

use core::array::from_fn;

use super::{Around, Formula, Row, SideRows};
use crate::board::cell_set::Rows;
use crate::cpu::Vector;
use crate::{CellSet, Direction, Point, Size};

impl SideRows<'_> {
    /// The empty cells within `radius` of a stone of either side, or the centre if there is no stone.
    /// `opposing` is the opponent's stones, without the walls.
    #[inline(always)]
    pub(crate) fn nearby(self, opposing: &Rows, radius: usize) -> CellSet {
        let stones: &Rows = &from_fn(|y| self.own[y] | opposing[y]);
        let taken: &Rows = &from_fn(|y| self.own[y] | self.closed[y]);
        let near = SideRows { size: self.size, own: stones, closed: taken }.sweep(Near { radius });
        near.unwrap_or_else(|| match stones.iter().all(|&row| row == 0) {
            true => centre(self.size, taken),
            false => CellSet::empty(self.size),
        })
    }
}

/// The centre of a board. If that cell is a wall, it is the nearest cell that is none.
#[cold]
fn centre(size: Size, walls: &Rows) -> CellSet {
    let middle = Point { x: size.width() / 2, y: size.height() / 2 };
    let is_open = |point: &Point| (walls[point.y] >> point.x) & 1 == 0;
    let distance = |point: &Point| point.x.abs_diff(middle.x).max(point.y.abs_diff(middle.y));
    let points = (0..size.area()).map(|index| size.point_of(index));
    let nearest = || points.filter(is_open).min_by_key(distance);
    let mut cells = CellSet::empty(size);
    if let Some(point) = Some(middle).filter(is_open).or_else(nearest) {
        cells.insert(point);
    }
    cells
}

/// The open cells within `radius` steps of one of the side's own. A diagonal step counts as one.
#[derive(Clone, Copy)]
pub(super) struct Near {
    pub(super) radius: usize,
}

impl Formula for Near {
    #[inline(always)]
    fn ask<V: Vector, R: Row>(self, own: Around<'_, V, R>, open: Around<'_, V, R>) -> V {
        let (mut near, radius) = (own.here(), self.radius.min(Size::MAX_SIDE) as isize);
        for steps in 1..radius + 1 {
            near = near | own.at(Direction::Down, steps) | own.at(Direction::Down, -steps);
        }
        for _ in 0..radius {
            near = near | near.shift::<R>(1) | near.shift::<R>(-1);
        }
        near & open.here()
    }
}
