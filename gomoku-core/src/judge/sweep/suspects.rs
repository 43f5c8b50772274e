//! Narrows a whole board down to the few cells that could be fouls.
//!
//! Only a cell that may make two threes or two fours, or that fills five in a row, needs the exact test.

use super::{Around, Formula, Row};
use crate::cpu::Vector;
use crate::direction::Direction;

/// A superset of a side's fouls.
#[derive(Clone, Copy)]
pub(crate) struct Suspects;

impl Formula for Suspects {
    #[inline(always)]
    fn ask<V: Vector, R: Row>(self, own: Around<'_, V, R>, open: Around<'_, V, R>) -> V {
        let none = V::splat(0);
        let mut seen = Seen { threes: none, fours: none, suspects: none };
        // Each call has a constant direction, and so constant shifts.
        let [across, down, falling, rising] = Direction::FOUR;
        seen.add_line(own, open, across);
        seen.add_line(own, open, down);
        seen.add_line(own, open, falling);
        seen.add_line(own, open, rising);
        seen.suspects & open.here().without(own.here())
    }
}

/// What each cell may make on the lines so far.
struct Seen<V> {
    threes: V,
    fours: V,
    suspects: V,
}

impl<V: Vector> Seen<V> {
    /// The cell's neighbours are `a` to `d` behind it and `e` to `h` ahead. Five spans of five cells pass
    /// through it, and four of six:
    ///
    /// ```text
    /// a b c d ? e f g h
    /// - - - - -              a four has three stones among `a b c d`, and room for the fourth
    ///   - - - - -
    /// = - - - - =            a three has two stones among `b c d`, and room from `a` to `e`
    /// ```
    #[inline(always)]
    fn add_line<R: Row>(&mut self, own: Around<'_, V, R>, open: Around<'_, V, R>, line: Direction) {
        // Room for one, two, three and four cells behind, and ahead.
        let (behind_1, ahead_1) = (open.at(line, -1), open.at(line, 1));
        let (behind_2, ahead_2) = (behind_1 & open.at(line, -2), ahead_1 & open.at(line, 2));
        let (behind_3, ahead_3) = (behind_2 & open.at(line, -3), ahead_2 & open.at(line, 3));
        let (behind_4, ahead_4) = (behind_3 & open.at(line, -4), ahead_3 & open.at(line, 4));
        let (a, b, c, d) = (own.at(line, -4), own.at(line, -3), own.at(line, -2), own.at(line, -1));
        let (e, f, g, h) = (own.at(line, 1), own.at(line, 2), own.at(line, 3), own.at(line, 4));

        // Three neighbours in a row are shared by two spans of five, and are the middle of one of six.
        let (bcd, cde, def, efg) =
            (Trio::of(b, c, d), Trio::of(c, d, e), Trio::of(d, e, f), Trio::of(e, f, g));
        let threes = (bcd.two & behind_4 & ahead_1)
            | (cde.two & behind_3 & ahead_2)
            | (def.two & behind_2 & ahead_3)
            | (efg.two & behind_1 & ahead_4);
        let fives = (bcd.all & (a | e)) | (cde.all & f) | (efg.all & (d | h));
        let first = bcd.three_with(a) & behind_4;
        let second = bcd.three_with(e) & behind_3 & ahead_1;
        let third = cde.three_with(f) & behind_2 & ahead_2;
        let fourth = efg.three_with(d) & behind_1 & ahead_3;
        let fifth = efg.three_with(h) & ahead_4;

        // Fours in neighbouring spans are one straight four. Two fours lie two or more spans apart.
        let (first_two, first_three) = (first | second, first | second | third);
        let two_fours = (first & third) | (first_two & fourth) | (first_three & fifth);
        let fours = first_three | fourth | fifth;
        self.suspects =
            self.suspects | fives | two_fours | (self.threes & threes) | (self.fours & fours);
        (self.threes, self.fours) = (self.threes | threes, self.fours | fours);
    }
}

/// Where at least two of three neighbours are stones, and where all are.
#[derive(Clone, Copy)]
struct Trio<V> {
    two: V,
    all: V,
}

impl<V: Vector> Trio<V> {
    #[inline(always)]
    fn of(a: V, b: V, c: V) -> Self {
        Self { two: (a & b) | ((a | b) & c), all: a & b & c }
    }

    /// Where at least three of these and a fourth neighbour are stones.
    #[inline(always)]
    fn three_with(self, fourth: V) -> V {
        self.all | (self.two & fourth)
    }
}
