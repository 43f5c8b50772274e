//! How the judgement reads a [`Board`].

use super::board_view::BoardView;
use super::shape::{Neighbourhood, REACH, Window};
use super::sweep::SideRows;
use crate::board::Board;
use crate::board::lines::Spot;
use crate::direction::each_direction;
use crate::{Point, Size, Stone};

impl Board {
    #[inline(always)]
    pub(crate) fn windows_at(&self, spot: Spot, stone: Stone) -> [Window; 4] {
        let own = spot.centre(self.lines().through(spot, stone), REACH);
        let other = spot.centre(self.lines().through(spot, !stone), REACH);
        // The steps that stay on the board: to the right, to the left, and down.
        let within = |side: usize, at: usize| ((((1_u64 << side) - 1) << REACH) >> at) as u32;
        let (Point { x, y }, width) = (spot.point(), self.size().width());
        let (right, left, down) =
            (within(width, x), within(width, width - 1 - x), within(self.size().height(), y));
        let on_board = [right, down, right & down, left & down];
        each_direction(|n| Window { own: own[n], open: on_board[n] & !other[n] })
    }

    #[inline(always)]
    pub(crate) fn side(&self, stone: Stone) -> SideRows<'_> {
        SideRows {
            size: self.size(),
            own: self.lines().rows(stone),
            closed: self.lines().rows(!stone),
        }
    }
}

impl Neighbourhood for Board {
    #[inline(always)]
    fn windows(&self, point: Point, stone: Stone) -> [Window; 4] {
        self.windows_at(Spot::new(point), stone)
    }
}

impl BoardView for Board {
    #[inline(always)]
    fn size(&self) -> Size {
        Board::size(self)
    }

    #[inline(always)]
    fn holds(&self, index: usize, content: Option<Stone>) -> bool {
        self.cells()[index] == content
    }

    #[inline(always)]
    fn run(&self, point: Point, stone: Stone, line: usize) -> (usize, usize) {
        self.lines().run(Spot::new(point), stone, line)
    }

    fn is_full_after(&self, moved: usize) -> bool {
        self.cells().iter().enumerate().all(|(index, cell)| cell.is_some() || index == moved)
    }
}
