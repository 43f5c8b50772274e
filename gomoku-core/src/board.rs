//! Stones on a board, kept both as flat cells and as line bitboards.

use core::array::from_fn;

use crate::cell_set::Rows;
use crate::direction::{Direction, each_line};
use crate::foul::{self, Neighbourhood, REACH, Search, Window};
use crate::lines::{Lines, Spot};
use crate::position::Position;
use crate::{Cell, CellSet, Codes, Error, Fouls, Line, Outcome, Point, Reason, Rules, Size, Stone};

#[derive(Clone)]
#[repr(C)] // Keeps the fields that every move reads next to the game's own.
pub(crate) struct Board {
    size: Size,
    spots: &'static [Spot; Size::MAX_AREA],
    /// The entries past the last cell hold stones. So an entry that is `None` is both on the board
    /// and empty, and playing a move needs only that one test.
    cells: [Option<Stone>; Size::MAX_AREA],
    stones: [Lines; 2],
    /// Every cell that the board has.
    extent: Lines,
}

impl Board {
    /// An empty board. `size` must be [playable](Size::playable).
    #[inline]
    pub(crate) fn new(size: Size) -> Self {
        let mut board = Self {
            size,
            spots: Spot::by_index(size),
            cells: [Some(Stone::Black); Size::MAX_AREA],
            stones: [Lines::EMPTY; 2],
            extent: Lines::full(size),
        };
        board.cells[..size.area()].fill(None);
        board
    }

    /// Puts the stones of `cells` on an empty board.
    pub(crate) fn fill<T: Cell>(&mut self, cells: &[T], codes: Codes<T>) -> Result<(), Error> {
        self.size.check_len(cells.len())?;
        for (index, &value) in cells.iter().enumerate() {
            if let Some(stone) = codes.decode(value).ok_or(Error::UnknownCell { index })? {
                self.place(index, stone);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn cells(&self) -> &[Option<Stone>] {
        &self.cells[..self.size.area()]
    }

    /// Whether `index` is on the board and holds no stone.
    #[inline(always)]
    pub(crate) fn is_vacant(&self, index: usize) -> bool {
        matches!(self.cells.get(index), Some(None))
    }

    #[inline(always)]
    pub(crate) fn spot(&self, index: usize) -> Spot {
        self.spots[index]
    }

    /// Returns the four lines of that side's stones through the cell.
    #[inline(always)]
    pub(crate) fn place(&mut self, index: usize, stone: Stone) -> [u32; 4] {
        self.cells[index] = Some(stone);
        self.stones[stone as usize].toggle(&self.spots[index])
    }

    /// Takes an empty cell off the board, for questions about the rest. No game has such a board.
    pub(crate) fn wall_off(&mut self, index: usize) {
        self.extent.toggle(&self.spots[index]);
    }

    pub(crate) fn remove(&mut self, index: usize, stone: Stone) {
        self.stones[stone as usize].toggle(&self.spots[index]);
        self.cells[index] = None;
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.cells[..self.size.area()].fill(None);
        self.stones.iter_mut().for_each(Lines::clear);
    }

    #[inline(always)]
    pub(crate) fn windows_at(&self, spot: Spot, stone: Stone) -> [Window; 4] {
        let (extent, other) =
            (self.extent.through(spot), self.stones[!stone as usize].through(spot));
        let own = spot.centre(self.stones[stone as usize].through(spot), REACH);
        // The opponent's stones all lie on the board, so XOR removes them and leaves the open cells.
        let open = spot.centre(each_line(|n| extent[n] ^ other[n]), REACH);
        each_line(|n| Window { own: own[n], open: open[n] })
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
            (None, None) => {
                Ok(self.empty_cells().is_empty().then_some(Outcome::draw(Reason::BoardFull)))
            }
        }
    }

    fn first_winning_run(&self, rules: Rules, stone: Stone) -> Option<Line> {
        let own = self.rows(stone);
        Direction::ALL.into_iter().enumerate().find_map(|(line, direction)| {
            let mut candidates = self.run_makers(own, own, direction, rules.k()).points();
            candidates.find_map(|point| self.winning_run(rules, point, stone, line))
        })
    }

    pub(crate) fn winning_moves(&self, rules: Rules, stone: Stone) -> CellSet {
        let (own, empty) = (self.rows(stone), self.empty_rows());
        let mut winning = CellSet::empty(self.size);
        for (line, direction) in Direction::ALL.into_iter().enumerate() {
            for point in self.run_makers(&empty, own, direction, rules.k()).points() {
                if self.winning_run(rules, point, stone, line).is_some() {
                    winning.insert(point);
                }
            }
        }
        winning
    }

    /// The cells of `among` that make a run of at least `k` with the stones `own`.
    ///
    /// Such a cell has, for some `n`, `n` stones just behind it and `k - 1 - n` just ahead:
    ///
    /// ```text
    /// X X ? X X     2 behind, 2 ahead
    /// X X X X ?     4 behind, 0 ahead
    /// ```
    fn run_makers(&self, among: &Rows, own: &Rows, direction: Direction, k: usize) -> CellSet {
        // From the cells with `n` stones on one side of them, those with `n + 1`: their neighbour on
        // that side is a stone, and has `n` itself. `sign` is 1 for ahead and -1 for behind.
        let one_more = |with_n: &Rows, sign: isize| -> Rows {
            from_fn(|y| {
                let y = y.wrapping_add_signed(direction.dy * sign);
                let neighbours = if y < Size::MAX_SIDE { own[y] & with_n[y] } else { 0 };
                // A shift to the right by -1, 0 or 1, with no branch on its sign.
                ((u64::from(neighbours) << 1) >> (1 + direction.dx * sign)) as u32
            })
        };
        let mut ahead = [[!0; Size::MAX_SIDE]; Rules::MAX_K];
        for n in 1..k {
            ahead[n] = one_more(&ahead[n - 1], 1);
        }
        let (mut behind, mut makers) = ([!0; Size::MAX_SIDE], [0; Size::MAX_SIDE]);
        for ahead in ahead[..k].iter().rev() {
            makers = from_fn(|y| makers[y] | (among[y] & behind[y] & ahead[y]));
            behind = one_more(&behind, -1);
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
                    if let Some(foul) = search.foul_at(point)? {
                        fouls.insert(point, foul);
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
        self.windows_at(Spot::new(point), stone)
    }
}

impl Position for Board {
    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn holds(&self, index: usize, content: Option<Stone>) -> bool {
        self.cells[index] == content
    }

    #[inline(always)]
    fn run(&self, point: Point, stone: Stone, line: usize) -> (usize, usize) {
        self.stones[stone as usize].run(Spot::new(point), line)
    }

    fn is_full_after(&self, moved: usize) -> Result<bool, Error> {
        Ok(self.empty_cells().iter().all(|index| index == moved))
    }
}
