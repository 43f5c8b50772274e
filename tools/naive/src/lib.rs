//! A slow, literal reading of docs/rules.md. It shares no logic with the core, except that `by_threats.rs` uses the
//! core's search by fours.
//!
//! The tests, the stress run and the fuzzers all use it.

pub mod by_threats;
pub mod compare;
pub mod forced;
pub mod opening;
pub mod random;
mod self_play;
pub mod shapes;
pub mod threats;

use gomoku_core::{Outcome, Reason, Rule, Rules, Size, Stone};

/// Winner, reason and line.
pub type End = (Option<Stone>, Reason, Vec<usize>);

pub fn end_of(outcome: Option<Outcome>) -> Option<End> {
    outcome.map(|end| {
        let line = end.line().map_or(Vec::new(), |line| line.cells().collect());
        (end.winner(), end.reason(), line)
    })
}

type Xy = (i32, i32);
const DIRECTIONS: [Xy; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

fn step((x, y): Xy, (dx, dy): Xy, steps: i32) -> Xy {
    (x + dx * steps, y + dy * steps)
}

fn run_wins(rules: Rules, stone: Stone, length: usize, blocked: bool) -> bool {
    let k = rules.k();
    match (rules.rule(), stone) {
        (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => length >= k,
        (Rule::Standard | Rule::Omok, _) | (Rule::Renju, Stone::Black) => length == k,
        (Rule::Caro, _) => length == k && !blocked,
        (Rule::Caro6, _) => length > k || (length == k && !blocked),
        (Rule::CaroOpen, _) => length >= k && !blocked,
        (rule, _) => panic!("no literal reading of {rule}"),
    }
}

#[derive(Clone, Debug)]
pub struct Naive {
    pub size: Size,
    pub rules: Rules,
    pub cells: Vec<Option<Stone>>,
}

impl Naive {
    pub fn new(size: Size, rules: Rules) -> Self {
        Self { size, rules, cells: vec![None; size.area()] }
    }

    fn xy(&self, index: usize) -> Xy {
        ((index % self.size.width()) as i32, (index / self.size.width()) as i32)
    }

    fn index(&self, (x, y): Xy) -> Option<usize> {
        let (width, height) = (self.size.width() as i32, self.size.height() as i32);
        (0 <= x && x < width && 0 <= y && y < height).then(|| (y * width + x) as usize)
    }

    fn holds(&self, at: Xy, content: Option<Stone>) -> bool {
        self.index(at).is_some_and(|index| self.cells[index] == content)
    }

    /// Runs `question` with `stone` on `at`.
    fn with<R>(&mut self, at: Xy, stone: Stone, question: impl FnOnce(&mut Self) -> R) -> R {
        let index = self.index(at).unwrap();
        let before = self.cells[index].replace(stone);
        let answer = question(self);
        self.cells[index] = before;
        answer
    }

    /// The first cell and the length of the run through the stone on `at`.
    fn run(&self, at: Xy, direction: Xy, stone: Stone) -> (Xy, i32) {
        let mut first = at;
        while self.holds(step(first, direction, -1), Some(stone)) {
            first = step(first, direction, -1);
        }
        let mut length = 0;
        while self.holds(step(first, direction, length), Some(stone)) {
            length += 1;
        }
        (first, length)
    }

    fn winning_line(&self, at: Xy, direction: Xy, stone: Stone) -> Option<Vec<usize>> {
        let (first, length) = self.run(at, direction, stone);
        let blocked = self.holds(step(first, direction, -1), Some(!stone))
            && self.holds(step(first, direction, length), Some(!stone));
        let wins = run_wins(self.rules, stone, length as usize, blocked);
        wins.then(|| (0..length).map(|n| self.index(step(first, direction, n)).unwrap()).collect())
    }

    fn makes_five(&self, at: Xy, stone: Stone) -> bool {
        DIRECTIONS.iter().any(|&direction| self.run(at, direction, stone).1 == 5)
    }

    fn empty_neighbours(&self, at: Xy, direction: Xy) -> Vec<Xy> {
        let neighbours = (-4..=4).map(|steps| step(at, direction, steps));
        neighbours.filter(|&cell| self.holds(cell, None)).collect()
    }

    /// The different sets of four stones through `at` that one more stone turns into a five.
    fn count_fours(&mut self, at: Xy, direction: Xy, stone: Stone) -> usize {
        let mut fours: Vec<Vec<Xy>> = Vec::new();
        for gap in self.empty_neighbours(at, direction) {
            let (first, length) = self.with(gap, stone, |board| board.run(at, direction, stone));
            let stones: Vec<Xy> = (0..length)
                .map(|n| step(first, direction, n))
                .filter(|&cell| cell != gap)
                .collect();
            if length == 5 && stones.len() == 4 && !fours.contains(&stones) {
                fours.push(stones);
            }
        }
        fours.len()
    }

    /// The cells that turn three stones through `at` into a straight four.
    fn straight_four_points(&mut self, at: Xy, direction: Xy, stone: Stone) -> Vec<Xy> {
        let mut gaps = self.empty_neighbours(at, direction);
        gaps.retain(|&gap| {
            self.with(gap, stone, |board| {
                let (first, length) = board.run(at, direction, stone);
                length == 4
                    && board.run(gap, direction, stone).0 == first
                    && [-1, 4].into_iter().all(|steps| {
                        let end = step(first, direction, steps);
                        board.holds(end, None)
                            && board
                                .with(end, stone, |board| board.run(at, direction, stone).1 == 5)
                    })
            })
        });
        gaps
    }

    /// The foul of a stone that is on `at` and makes no five.
    fn foul(&mut self, at: Xy, stone: Stone) -> Option<Reason> {
        let is_renju = self.rules.rule() == Rule::Renju && stone == Stone::Black;
        if !is_renju && self.rules.rule() != Rule::Omok {
            return None;
        }
        if is_renju && DIRECTIONS.iter().any(|&direction| self.run(at, direction, stone).1 > 5) {
            return Some(Reason::Overline);
        }
        if is_renju && DIRECTIONS.iter().map(|&d| self.count_fours(at, d, stone)).sum::<usize>() > 1
        {
            return Some(Reason::DoubleFour);
        }
        let mut threes = DIRECTIONS.map(|d| self.straight_four_points(at, d, stone)).to_vec();
        threes.retain(|points| !points.is_empty());
        if is_renju && threes.len() > 1 {
            threes.retain(|points| {
                points.iter().any(|&point| {
                    self.with(point, stone, |board| {
                        !board.makes_five(point, stone) && board.foul(point, stone).is_none()
                    })
                })
            });
        }
        (threes.len() > 1).then_some(Reason::DoubleThree)
    }

    fn full_board(&self) -> Option<End> {
        (!self.cells.contains(&None)).then_some((None, Reason::BoardFull, Vec::new()))
    }

    /// What `stone` on `index` does. The board is left as it was.
    pub fn check(&mut self, index: usize, stone: Stone) -> Option<End> {
        let at = self.xy(index);
        self.with(at, stone, |board| {
            if let Some(line) = DIRECTIONS.iter().find_map(|&d| board.winning_line(at, d, stone)) {
                return Some((Some(stone), Reason::Row, line));
            }
            let foul = board.foul(at, stone).map(|reason| (Some(!stone), reason, Vec::new()));
            foul.or_else(|| board.full_board())
        })
    }

    /// Judges the whole board; `None` if both sides have won.
    pub fn judge(&self) -> Option<Option<End>> {
        let win = |stone| {
            DIRECTIONS.iter().find_map(|&direction| {
                let mut stones = (0..self.cells.len()).filter(|&i| self.cells[i] == Some(stone));
                let line = stones.find_map(|i| self.winning_line(self.xy(i), direction, stone))?;
                Some((Some(stone), Reason::Row, line))
            })
        };
        match (win(Stone::Black), win(Stone::White)) {
            (Some(_), Some(_)) => None,
            (black, white) => Some(black.or(white).or_else(|| self.full_board())),
        }
    }

    /// The empty cells where `stone` would end the game, each with the reason.
    pub fn endings(&mut self, stone: Stone) -> Vec<(usize, Reason)> {
        let empty: Vec<usize> =
            (0..self.cells.len()).filter(|&i| self.cells[i].is_none()).collect();
        empty.into_iter().filter_map(|index| Some((index, self.check(index, stone)?.1))).collect()
    }
}
