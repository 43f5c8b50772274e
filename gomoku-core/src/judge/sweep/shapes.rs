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
        } else if size.width().max(height) > 16 {
            self.planes_for_five::<V, u32, true>();
        } else if self.grader.can_be_blocked {
            self.planes_for_five::<V, u16, true>();
        } else {
            self.planes_for_five::<V, u16, false>();
        }
    }
}

impl<T: From<Shape>> Map<'_, T> {
    /// The rows that lanes of `R` cover. For the narrow ones it is a constant.
    #[inline(always)]
    fn height<R>(&self) -> usize {
        if size_of::<R>() == 2 { 16 } else { self.side.size.height().min(Size::MAX_SIDE) }
    }

    #[inline(always)]
    fn planes_for_five<V: Vector, R: Row, const MAY_BLOCK: bool>(&mut self) {
        let sets = &self.sets::<V, R>(self.height::<R>());
        self.plane_for_five::<V, R, MAY_BLOCK, 0>(sets);
        self.plane_for_five::<V, R, MAY_BLOCK, 1>(sets);
        self.plane_for_five::<V, R, MAY_BLOCK, 2>(sets);
        self.plane_for_five::<V, R, MAY_BLOCK, 3>(sets);
    }

    /// With constants for `k` and for the direction, the formula is unrolled. Without `MAY_BLOCK`, the compiler
    /// drops the terms for blocked runs too.
    // JavaScript engines do not optimise a function that is as long as all the planes together.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn plane_for_five<V: Vector, R: Row, const MAY_BLOCK: bool, const LINE: usize>(
        &mut self,
        sets: &[Padded<R>; 3],
    ) {
        let can_be_blocked = MAY_BLOCK && self.grader.can_be_blocked;
        let five = Grader { k: 5, can_be_blocked, ..self.grader };
        self.plane::<V, R, 5>(sets, self.height::<R>(), five, Direction::FOUR[LINE]);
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
        let mut numbers = [0; 8 * WIDEST];
        for nth in 0..height.min(Size::MAX_SIDE).div_ceil(lanes) {
            let first = nth * lanes;
            if first >= size.height() {
                break;
            }
            let line = Lanes::<V, R> { sets, first, direction, vector: PhantomData };
            to_bytes::<V, R>(grader.grade::<V, MOST>(line), &mut numbers);
            let rest = &mut self.shapes[direction as usize * size.area() + first * size.width()..];
            write_rows::<R, T>(&numbers, lanes.min(size.height() - first), size.width(), rest);
        }
    }
}

/// A whole lane is quicker to write than the row's cells alone. The next row overwrites the rest.
#[inline(always)]
fn write_rows<R, T: From<Shape>>(
    numbers: &[u8; 8 * WIDEST],
    count: usize,
    width: usize,
    shapes: &mut [T],
) {
    let lane = 8 * size_of::<R>();
    for (y, row) in numbers.chunks_exact(lane).enumerate() {
        if y == count {
            break;
        }
        match shapes.get_mut(y * width..y * width + lane) {
            Some(room) => write(row, room),
            None => write(row, &mut shapes[y * width..][..width]),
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
fn to_bytes<V: Vector, R: Row>([a, b, c, d]: [V; 4], bytes: &mut [u8; 8 * WIDEST]) {
    // The same byte of eight vectors is a square of 8x8 bits. Swapping its corners, in ever larger
    // blocks, transposes it. Vector `n` then has the number of each byte's cell `n`.
    let zero = V::splat(0);
    let mut square = [a, b, c, d, zero, zero, zero, zero];
    swap_corners(&mut square, 1, 0x5555_5555);
    swap_corners(&mut square, 2, 0x3333_3333);
    swap_corners(&mut square, 4, 0x0F0F_0F0F);
    V::interleave(square, bytes);
    if cfg!(target_endian = "big") {
        // The first eight cells of a lane were in its last byte.
        bytes.chunks_mut(8 * size_of::<R>()).for_each(<[u8]>::reverse);
        bytes.chunks_mut(8).for_each(<[u8]>::reverse);
    }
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
