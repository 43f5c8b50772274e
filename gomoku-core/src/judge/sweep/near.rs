//! The cells near some stones.

use super::{Around, Formula, Row};
use crate::cpu::Vector;
use crate::{Direction, Size};

/// The open cells within `radius` steps of one of the side's own. A diagonal step counts as one.
#[derive(Clone, Copy)]
pub(crate) struct Near {
    pub(crate) radius: usize,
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
