//! The shapes of every cell of a board.

use core::marker::PhantomData;

use super::{Around, MARGIN, Padded, Row, SideRows, load};
use crate::board::cell_set::Rows;
use crate::cpu::{self, Kernel, Vector, WIDEST};
use crate::judge::shape::{Along, Grader};
use crate::{Direction, Error, Rules, Shape, Size, Stone};

impl SideRows<'_> {
    /// Writes a board of shapes for each direction. `opposing` is the opponent's stones, without the walls.
    pub(crate) fn shapes<T: From<Shape>>(
        self,
        opposing: &Rows,
        rules: Rules,
        stone: Stone,
        shapes: &mut [T],
    ) -> Result<(), Error> {
        let (expected, found) = (Direction::ALL.len() * self.size.area(), shapes.len());
        if found != expected {
            return Err(Error::Length { expected, found });
        }
        cpu::run_widest(Map { side: self, opposing, grader: Grader::new(rules, stone), shapes });
        Ok(())
    }
}

/// A few rows of the board, as seen along one direction.
#[derive(Clone, Copy)]
struct Lanes<'a, V, R> {
    /// The side's stones, the cells that are open to it, and the opponent's stones.
    sets: &'a [Padded<R>; 3],
    first: usize,
    direction: Direction,
    vector: PhantomData<V>,
}

impl<V: Vector, R: Row> Lanes<'_, V, R> {
    #[inline(always)]
    fn at(self, set: usize, steps: isize) -> V {
        let Self { sets, first, direction, vector } = self;
        Around { rows: &sets[set], first, vector }.at(direction, steps)
    }
}

impl<V: Vector, R: Row> Along<V> for Lanes<'_, V, R> {
    #[inline(always)]
    fn own(self, steps: isize) -> V {
        self.at(0, steps)
    }

    #[inline(always)]
    fn open(self, steps: isize) -> V {
        self.at(1, steps)
    }

    #[inline(always)]
    fn opposing(self, steps: isize) -> V {
        self.at(2, steps)
    }
}

struct Map<'a, T> {
    side: SideRows<'a>,
    opposing: &'a Rows,
    grader: Grader,
    shapes: &'a mut [T],
}

impl<T: From<Shape>> Kernel for Map<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let size = self.side.size;
        let height = size.height().min(Size::MAX_SIDE);
        if self.grader.k != 5 {
            let sets = &self.sets::<V, u32>(height);
            for direction in Direction::FOUR {
                self.plane::<V, u32, { Rules::MAX_K }>(sets, height, self.grader, direction);
            }
        } else if size.width().max(height) <= 16 {
            self.planes_for_five::<V, u16>(16);
        } else {
            self.planes_for_five::<V, u32>(height);
        }
    }
}

impl<T: From<Shape>> Map<'_, T> {
    /// With constants for `k` and for each direction, the formula is unrolled.
    #[inline(always)]
    fn planes_for_five<V: Vector, R: Row>(&mut self, height: usize) {
        let (sets, five) = (&self.sets::<V, R>(height), Grader { k: 5, ..self.grader });
        self.plane::<V, R, 5>(sets, height, five, Direction::Across);
        self.plane::<V, R, 5>(sets, height, five, Direction::Down);
        self.plane::<V, R, 5>(sets, height, five, Direction::DownRight);
        self.plane::<V, R, 5>(sets, height, five, Direction::DownLeft);
    }

    #[inline(always)]
    fn sets<V: Vector, R: Row>(&self, height: usize) -> [Padded<R>; 3] {
        let mut sets = [[R::default(); Size::MAX_SIDE + 2 * MARGIN]; 3];
        let [own, open, opposing] = &mut sets;
        self.side.pad::<V, R>(height, own, open);
        for first in (0..height).step_by(V::BYTES / size_of::<R>()) {
            load::<V, R>(&self.opposing[first..]).store(&mut opposing[MARGIN + first..]);
        }
        sets
    }

    #[inline(always)]
    fn plane<V: Vector, R: Row, const MOST: usize>(
        &mut self,
        sets: &[Padded<R>; 3],
        height: usize,
        grader: Grader,
        direction: Direction,
    ) {
        let (size, lanes) = (self.side.size, V::BYTES / size_of::<R>());
        for nth in 0..height.min(Size::MAX_SIDE).div_ceil(lanes) {
            let first = nth * lanes;
            let line = Lanes::<V, R> { sets, first, direction, vector: PhantomData };
            let numbers = to_bytes::<V, R>(grader.grade::<V, MOST>(line));
            let rows = numbers.chunks_exact(8 * size_of::<R>()).take(lanes);
            for (row, y) in rows.zip(first..size.height()) {
                let rest = &mut self.shapes[direction as usize * size.area() + y * size.width()..];
                // A whole lane is quicker to write than the row's cells alone. The next row overwrites the rest.
                match rest.get_mut(..row.len()) {
                    Some(room) => write(row, room),
                    None => write(row, &mut rest[..size.width()]),
                }
            }
        }
    }
}

#[inline(always)]
fn write<T: From<Shape>>(numbers: &[u8], shapes: &mut [T]) {
    for (shape, &number) in shapes.iter_mut().zip(numbers) {
        *shape = Shape::numbered(number).into();
    }
}

/// From a vector for each bit of the cells' numbers to a byte for each cell.
#[inline(always)]
fn to_bytes<V: Vector, R: Row>([a, b, c, d]: [V; 4]) -> [u8; 8 * WIDEST] {
    // The same byte of eight vectors is a square of 8x8 bits. Swapping its corners, in ever larger
    // blocks, transposes it. Vector `n` then has the number of each byte's cell `n`.
    let zero = V::splat(0);
    let mut square = [a, b, c, d, zero, zero, zero, zero];
    swap_corners(&mut square, 1, 0x5555_5555);
    swap_corners(&mut square, 2, 0x3333_3333);
    swap_corners(&mut square, 4, 0x0F0F_0F0F);
    let mut bytes = [0; 8 * WIDEST];
    V::interleave(square, &mut bytes);
    if cfg!(target_endian = "big") {
        // The first eight cells of a lane were in its last byte.
        bytes.chunks_mut(8 * size_of::<R>()).for_each(<[u8]>::reverse);
        bytes.chunks_mut(8).for_each(<[u8]>::reverse);
    }
    bytes
}

#[inline(always)]
fn swap_corners<V: Vector>(square: &mut [V; 8], block: usize, mask: u32) {
    for nth in 0..4 {
        let (upper, by) = (nth / block * 2 * block + nth % block, block as isize);
        let differs = (square[upper].shift::<u32>(-by) ^ square[upper + block]) & V::splat(mask);
        square[upper] = square[upper] ^ differs.shift::<u32>(by);
        square[upper + block] = square[upper + block] ^ differs;
    }
}

/// The other tests hold the widest vectors against the plain twin.
#[test]
fn every_adapter_gives_the_same_shapes() {
    struct Mapped<'a>(SideRows<'a>, Grader);

    impl Kernel for Mapped<'_> {
        type Output = std::vec::Vec<Shape>;

        fn run<V: Vector>(self) -> Self::Output {
            let Self(side, grader) = self;
            let mut shapes = std::vec![Shape::Win; 4 * side.size.area()];
            Map { side, opposing: side.closed, grader, shapes: &mut shapes }.run::<V>();
            shapes
        }
    }

    let mut rng = fastrand::Rng::with_seed(1);
    for &rule in crate::Rule::ALL.iter().cycle().take(200) {
        let most = [16, 32][rng.usize(..2)];
        let size = Size::new(rng.usize(1..=most), rng.usize(1..=most)).unwrap();
        let row = |y| if y < size.height() { size.row_mask() } else { 0 };
        let own: Rows = core::array::from_fn(|y| rng.u32(..) & row(y));
        let closed = core::array::from_fn(|y| !own[y] & rng.u32(..) & rng.u32(..) & row(y));
        let rules = Rules::new(rule, rng.usize(4..=6)).unwrap_or(rule.into());
        let side = SideRows { size, own: &own, closed: &closed };
        cpu::run_each(|| Mapped(side, Grader::new(rules, Stone::Black)));
    }
}
