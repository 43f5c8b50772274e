//! Narrows a whole board down to the few cells that could be fouls.
//!
//! Shifting the rows lines each cell up with its neighbours along a direction, so one bitwise
//! formula asks every cell at once whether it makes a three or a four there. Only cells that do
//! so twice, or that fill five in a row, need the exact test.

use core::ops::{BitAnd, BitOr, Shl, Shr};

use crate::Size;
use crate::cell_set::Rows;
use crate::cpu::{self, Kernel};
use crate::direction::Direction;

/// A superset of the fouls of the side with the stones `own`, for which `open` is empty or own.
#[inline]
pub(crate) fn suspects(size: Size, own: &Rows, open: &Rows) -> Rows {
    cpu::run_widest(Suspects { size, own, open })
}

struct Suspects<'a> {
    size: Size,
    own: &'a Rows,
    open: &'a Rows,
}

impl Kernel for Suspects<'_> {
    type Output = Rows;

    #[inline(always)]
    fn run(self) -> Rows {
        // The usual board fits one AVX2 register.
        if self.size.width().max(self.size.height()) <= 16 {
            self.sweep::<u16, 16>(|row| row as u16)
        } else {
            self.sweep::<u32, 32>(|row| row)
        }
    }
}

trait Row:
    Copy
    + Default
    + Into<u32>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Row for u16 {}
impl Row for u32 {}

const MARGIN: usize = 4;
const PADDED_HEIGHT: usize = Size::MAX_SIDE + 2 * MARGIN;
type Padded<R> = [R; PADDED_HEIGHT];

impl Suspects<'_> {
    #[inline(always)]
    fn sweep<R: Row, const HEIGHT: usize>(&self, narrow: impl Fn(u32) -> R) -> Rows {
        let [mut own, mut open] = [[R::default(); PADDED_HEIGHT]; 2];
        for y in 0..HEIGHT {
            own[MARGIN + y] = narrow(self.own[y]);
            open[MARGIN + y] = narrow(self.open[y]);
        }
        let mut found = [R::default(); HEIGHT];
        for (y, found) in found.iter_mut().enumerate() {
            let [across, down, falling, rising] = Direction::ALL;
            let (a, a_alone) = threats(&own, &open, y, across);
            let (b, b_alone) = threats(&own, &open, y, down);
            let (c, c_alone) = threats(&own, &open, y, falling);
            let (d, d_alone) = threats(&own, &open, y, rising);
            let on_two_lines = (a & b) | (c & d) | ((a | b) & (c | d));
            *found = on_two_lines | a_alone | b_alone | c_alone | d_alone;
        }
        let mut suspects = [0; Size::MAX_SIDE];
        for y in 0..HEIGHT {
            suspects[y] = found[y].into() & self.open[y] & !self.own[y];
        }
        suspects
    }
}

/// For each cell of row `y`, the cell `steps` away.
#[inline(always)]
fn neighbour<R: Row>(rows: &Padded<R>, y: usize, direction: Direction, steps: isize) -> R {
    let row = rows[(MARGIN + y).wrapping_add_signed(direction.dy * steps)];
    let dx = direction.dx * steps;
    if dx < 0 { row << dx.unsigned_abs() } else { row >> dx.unsigned_abs() }
}

/// The cells of row `y` that may make a three or a four along `direction`, and those that may
/// be a foul on that line alone.
#[inline(always)]
fn threats<R: Row>(own: &Padded<R>, open: &Padded<R>, y: usize, direction: Direction) -> (R, R) {
    // The eight neighbours, without the cell itself. A span of five cells through the cell is then
    // four entries in a row:
    //
    //   steps    -4 -3 -2 -1  ?  1  2  3  4
    //   entry     0  1  2  3     4  5  6  7
    //   span 0    a  b  c  d  ?
    //   span 1       a  b  c  ?  d
    //   span 4                ?  a  b  c  d
    let (mut stones, mut room) = ([R::default(); 8], [R::default(); 8]);
    for (n, steps) in [-4, -3, -2, -1, 1, 2, 3, 4].into_iter().enumerate() {
        stones[n] = neighbour(own, y, direction, steps);
        room[n] = neighbour(open, y, direction, steps);
    }
    let (mut threes, mut fives, mut fours) = (R::default(), R::default(), [R::default(); 5]);
    for n in 0..5 {
        let [a, b, c, d] = [stones[n], stones[n + 1], stones[n + 2], stones[n + 3]];
        let has_room = room[n] & room[n + 1] & room[n + 2] & room[n + 3];
        let all_four = (a & b) & (c & d);
        let three_of_four = ((a & b) & (c | d)) | ((a | b) & (c & d));
        fives = fives | all_four;
        fours[n] = has_room & three_of_four;
        if n < 4 {
            // A three needs six cells: this span and the next cell. Its stones lie in the middle four.
            let two_of_three = (b & (c | d)) | (c & d);
            threes = threes | (has_room & room[n + 4] & two_of_three);
        }
    }
    // Fours in neighbouring spans are one straight four. Two fours lie two or more spans apart.
    let [a, b, c, d, e] = fours;
    let two_fours = (a & c) | ((a | b) & d) | ((a | b | c) & e);
    (threes | a | b | c | d | e, two_fours | fives)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_code_agrees_with_the_widest() {
        let mut rng = fastrand::Rng::with_seed(1);
        for side in [15, 32].repeat(200) {
            let size = Size::square(side).unwrap();
            let own: Rows = core::array::from_fn(|_| rng.u32(..) & rng.u32(..));
            let open = own.map(|row| row | rng.u32(..) | rng.u32(..));
            assert_eq!(
                Suspects { size, own: &own, open: &open }.run(),
                suspects(size, &own, &open)
            );
        }
    }
}
