//! Stones on a board, kept both as flat cells and as line bitboards.

use core::array::from_fn;

use crate::cell_set::Rows;
use crate::codes::Content;
use crate::direction::Direction;
use crate::foul::{self, Neighbourhood, REACH, Search, Window};
use crate::lines::{Lines, has_run};
use crate::position::Position;
use crate::{Cell, CellSet, Codes, Error, Fouls, Line, Outcome, Point, Reason, Rules, Size, Stone};

#[derive(Clone)]
#[repr(C)] // Keeps the fields that every move reads next to those of the game that holds the board.
pub(crate) struct Board {
    size: Size,
    /// `2^16 / width`, rounded up: a multiplication finds an index's row sooner than a division.
    width_reciprocal: u32,
    empty_count: u32,
    cells: [Option<Stone>; Size::MAX_AREA],
    stones: [Lines; 2],
    /// Every cell that the board has.
    extent: Lines,
}

impl Board {
    pub(crate) fn new(size: Size) -> Result<Self, Error> {
        Ok(Self {
            size: size.playable()?,
            width_reciprocal: (1u32 << 16).div_ceil(size.width() as u32),
            empty_count: size.area() as u32,
            cells: [None; Size::MAX_AREA],
            stones: [Lines::EMPTY; 2],
            extent: Lines::full(size),
        })
    }

    pub(crate) fn from_cells<T: Cell>(
        size: Size,
        cells: &[T],
        codes: Codes<T>,
    ) -> Result<Self, Error> {
        let mut board = Self::new(size)?;
        size.check_len(cells.len())?;
        for (index, &value) in cells.iter().enumerate() {
            match codes.decode(value) {
                Content::Empty => {}
                Content::Stone(stone) => board.place(index, stone),
                Content::Unknown => return Err(Error::UnknownCell { index }),
            }
        }
        Ok(board)
    }

    #[inline(always)]
    pub(crate) fn point(&self, index: usize) -> Point {
        let y = (index * self.width_reciprocal as usize) >> 16;
        let x = index - y * self.size.width();
        Point { x, y }
    }

    #[inline(always)]
    pub(crate) fn cells(&self) -> &[Option<Stone>] {
        &self.cells[..self.size.area()]
    }

    /// Whether `index` is on the board and holds no stone.
    #[inline(always)]
    pub(crate) fn is_vacant(&self, index: usize) -> bool {
        index < self.size.area() && self.cells[index % Size::MAX_AREA].is_none()
    }

    #[inline(always)]
    pub(crate) fn place(&mut self, index: usize, stone: Stone) {
        let point = self.point(index);
        self.stones[stone as usize].toggle(point);
        self.cells[index % Size::MAX_AREA] = Some(stone);
        self.empty_count -= 1;
    }

    pub(crate) fn remove(&mut self, index: usize, stone: Stone) {
        let point = self.point(index);
        self.stones[stone as usize].toggle(point);
        self.cells[index] = None;
        self.empty_count += 1;
    }

    pub(crate) fn clear(&mut self) {
        self.cells[..self.size.area()].fill(None);
        self.stones = [Lines::EMPTY; 2];
        self.empty_count = self.size.area() as u32;
    }

    /// Whether `stone` on the vacant cell `index` surely lets the game go on. True of most moves.
    #[inline(always)]
    pub(crate) fn is_quiet(&self, rules: Rules, index: usize, stone: Stone) -> bool {
        let point = self.point(index);
        self.has_empty_cell_besides(index)
            && if rules.rule().has_fouls(stone) {
                foul::is_harmless(self.windows(point, stone))
            } else {
                !has_run(self.stones[stone as usize].toggled(point), rules.k())
            }
    }

    pub(crate) fn stones(&self, stone: Stone) -> CellSet {
        CellSet::new(self.size, *self.rows(stone))
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        CellSet::new(self.size, self.empty_rows())
    }

    fn rows(&self, stone: Stone) -> &Rows {
        self.stones[stone as usize].rows()
    }

    fn empty_rows(&self) -> Rows {
        let (black, white) = (self.rows(Stone::Black), self.rows(Stone::White));
        from_fn(|y| self.extent.rows()[y] & !(black[y] | white[y]))
    }

    /// Sees runs and a full board, never fouls.
    pub(crate) fn judge(&self, rules: Rules) -> Result<Option<Outcome>, Error> {
        let black = self.first_winning_run(rules, Stone::Black);
        match (black, self.first_winning_run(rules, Stone::White)) {
            (Some(_), Some(_)) => Err(Error::BothWon),
            (Some(line), None) => Ok(Some(Outcome::row(Stone::Black, line))),
            (None, Some(line)) => Ok(Some(Outcome::row(Stone::White, line))),
            (None, None) => Ok((self.empty_count == 0).then_some(Outcome::draw(Reason::BoardFull))),
        }
    }

    fn first_winning_run(&self, rules: Rules, stone: Stone) -> Option<Line> {
        let own = self.rows(stone);
        Direction::ALL.into_iter().find_map(|direction| {
            let mut candidates = self.run_makers(own, own, direction, rules.k()).points();
            candidates.find_map(|point| self.winning_run(rules, point, stone, direction).ok()?)
        })
    }

    pub(crate) fn winning_moves(&self, rules: Rules, stone: Stone) -> CellSet {
        let (own, empty) = (self.rows(stone), self.empty_rows());
        let mut winning = CellSet::empty(self.size);
        for direction in Direction::ALL {
            for point in self.run_makers(&empty, own, direction, rules.k()).points() {
                if let Ok(Some(_)) = self.winning_run(rules, point, stone, direction) {
                    winning.insert(point);
                }
            }
        }
        winning
    }

    /// The cells of `among` that make a run of at least `k` with the stones `own`.
    fn run_makers(&self, among: &Rows, own: &Rows, direction: Direction, k: usize) -> CellSet {
        // `next(rows, sign)` keeps the cells whose neighbour is a stone that is also in `rows`.
        let next = |rows: &Rows, sign: isize| -> Rows {
            from_fn(|y| {
                let y = y.wrapping_add_signed(direction.dy * sign);
                let row = if y < Size::MAX_SIDE { own[y] & rows[y] } else { 0 };
                ((u64::from(row) << 1) >> (1 + direction.dx * sign)) as u32
            })
        };
        // `ahead[n]` is the cells with `n` stones ahead of them; `behind` steps through the same.
        let mut ahead = [[!0; Size::MAX_SIDE]; Rules::MAX_K];
        for n in 1..k {
            ahead[n] = next(&ahead[n - 1], 1);
        }
        let (mut behind, mut makers) = ([!0; Size::MAX_SIDE], [0; Size::MAX_SIDE]);
        for ahead in ahead[..k].iter().rev() {
            makers = from_fn(|y| makers[y] | among[y] & behind[y] & ahead[y]);
            behind = next(&behind, -1);
        }
        CellSet::new(self.size, makers)
    }

    #[inline]
    pub(crate) fn fouls(&self, rules: Rules, stone: Stone) -> Result<Fouls, Error> {
        let mut fouls = Fouls::none(self.size);
        if let Some(ban) = rules.rule().ban(stone) {
            let open = from_fn(|y| self.extent.rows()[y] & !self.rows(!stone)[y]);
            let suspects =
                CellSet::new(self.size, foul::suspects(self.size, self.rows(stone), &open));
            if !suspects.is_empty() {
                let mut search = Search::new(self, stone, ban);
                for point in suspects.points() {
                    if let Some(reason) = search.foul_at(point)? {
                        fouls.insert(point, reason);
                    }
                }
            }
        }
        Ok(fouls)
    }
}

impl Neighbourhood for Board {
    #[inline(always)]
    fn windows(&self, point: Point, stone: Stone) -> [Window; 4] {
        let own = self.stones[stone as usize].through(point);
        let (extent, other) =
            (self.extent.through(point), self.stones[!stone as usize].through(point));
        let own = Lines::centre(own, point, REACH);
        let open = Lines::centre(from_fn(|n| extent[n] ^ other[n]), point, REACH);
        from_fn(|n| Window { own: own[n], open: open[n] })
    }
}

impl Position for Board {
    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    fn content(&self, index: usize) -> Content {
        self.cells[index].map_or(Content::Empty, Content::Stone)
    }

    /// A board is only asked about vacant cells.
    #[inline(always)]
    fn has_empty_cell_besides(&self, _vacant: usize) -> bool {
        self.empty_count > 1
    }
}
