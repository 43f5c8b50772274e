//! The ten shapes, by trying stones one by one.

use fastrand::Rng;
use gomoku_core::{
    Codes, Direction, Explanation, Game, Referee, Rule, Rules, Shape, Size, Stone, ThreatKind,
};

use crate::{DIRECTIONS, random, run_wins, step};

const CODES: [u8; 3] = *b".XO";
const EMPTY: u8 = b'.';
const WALL: u8 = b'#';

fn mark(stone: Stone) -> u8 {
    CODES[1 + stone as usize]
}

/// A stone on a line that has a wall at each end.
#[derive(Clone, Copy)]
struct Line {
    cells: [u8; Size::MAX_SIDE + 2],
    at: usize,
    stone: Stone,
    rules: Rules,
}

impl Line {
    /// The two cells that touch the run.
    fn ends(&self) -> [usize; 2] {
        let is_other = |&place: &usize| self.cells[place] != mark(self.stone);
        [(0..self.at).rev().find(is_other).unwrap(), (self.at..).find(is_other).unwrap()]
    }

    fn length(&self) -> usize {
        let [low, high] = self.ends();
        high - low - 1
    }

    /// The line with a stone at one end of the run, if that cell is empty.
    fn with(mut self, end: usize, stone: Stone) -> Option<Self> {
        let cell = &mut self.cells[self.ends()[end]];
        (std::mem::replace(cell, mark(stone)) == EMPTY).then_some(self)
    }

    fn wins(&self) -> bool {
        let blocked = self.ends().iter().all(|&end| self.cells[end] == mark(!self.stone));
        run_wins(self.rules, self.stone, self.length(), blocked)
    }

    fn wins_at(&self, end: usize) -> bool {
        self.with(end, self.stone).is_some_and(|longer| longer.wins())
    }

    fn is_straight_four(&self) -> bool {
        let still_wins =
            |taken| self.with(taken, !self.stone).is_some_and(|line| line.wins_at(1 - taken));
        self.length() + 1 == self.rules.k() && still_wins(0) && still_wins(1)
    }

    /// The lines with no further stone at that end, then one, then two, and so on.
    fn growing(self, end: usize) -> impl Iterator<Item = (usize, Self)> {
        std::iter::successors(Some(self), move |line| line.with(end, line.stone)).enumerate()
    }

    fn fewest_stones(self, is_goal: fn(&Self) -> bool) -> Option<usize> {
        let after = |(before, line): (usize, Self)| {
            line.growing(1).find(|(_, line)| is_goal(line)).map(|(after, _)| before + after)
        };
        self.growing(0).filter_map(after).min()
    }

    fn shape(mut self) -> Shape {
        if ![EMPTY, mark(self.stone)].contains(&self.cells[self.at]) {
            return Shape::Dead;
        }
        self.cells[self.at] = mark(self.stone);
        let is_short = self.length() + 1 < self.rules.k();
        match (self.fewest_stones(Self::wins), self.fewest_stones(Self::is_straight_four)) {
            (None, _) => Shape::Dead,
            (Some(0), _) => Shape::Win,
            (Some(1), Some(0)) => Shape::StraightFour,
            (Some(1), _) if is_short && self.wins_at(0) && self.wins_at(1) => Shape::DoubleFour,
            (Some(1), _) => Shape::Four,
            (Some(2), Some(1)) => Shape::Three,
            (Some(2), _) => Shape::ClosedThree,
            (Some(3), Some(2)) => Shape::Two,
            (Some(3), _) => Shape::ClosedTwo,
            _ => Shape::One,
        }
    }
}

/// The shape along a direction, on a board of `.`, `X` for Black, `O` and `#`.
fn shape(referee: &Referee<u8>, cells: &[u8], index: usize, stone: Stone, line: usize) -> Shape {
    let (width, height) = (referee.size().width() as i32, referee.size().height() as i32);
    let (at, direction) = ((index as i32 % width, index as i32 / width), DIRECTIONS[line]);
    let cell = |steps| {
        let (x, y) = step(at, direction, steps);
        ((0..width).contains(&x) && (0..height).contains(&y))
            .then(|| cells[(y * width + x) as usize])
    };
    let before = (1..).map_while(|steps| cell(-steps)).count();
    let rules = referee.rules();
    let mut line = Line { cells: [WALL; Size::MAX_SIDE + 2], at: before + 1, stone, rules };
    for (slot, cell) in line.cells[1..].iter_mut().zip((-(before as i32)..).map_while(cell)) {
        *slot = cell;
    }
    line.shape()
}

/// The shape that an explanation shows. It knows none below a three.
fn explained(found: &Explanation, direction: Direction) -> Option<Shape> {
    let mut threats = found.threats().iter().filter(|threat| threat.direction() == direction);
    Some(match (threats.next()?.kind(), threats.next()) {
        (ThreatKind::Four, Some(_)) => Shape::DoubleFour,
        (ThreatKind::Four, None) => Shape::Four,
        (ThreatKind::Win, _) => Shape::Win,
        (ThreatKind::StraightFour, _) => Shape::StraightFour,
        (ThreatKind::Three, _) => Shape::Three,
        _ => Shape::Dead,
    })
}

fn referee(size: Size, rules: Rules) -> Referee<u8> {
    let codes = Codes::new(CODES[0], CODES[1], CODES[2]).and_then(|codes| codes.with_wall(WALL));
    Referee::new(size, rules, codes.unwrap()).unwrap()
}

/// Holds the map, each cell's shapes and its explanation against the plain reading. Returns the map.
fn check(
    referee: &Referee<u8>,
    cells: &[u8],
    stone: Stone,
    directions: &[Direction],
) -> Vec<Shape> {
    let mut map = vec![Shape::Win; 4 * cells.len()];
    referee.shapes(cells, stone, &mut map).unwrap();
    for index in 0..cells.len() {
        let four = referee.shapes_at(cells, index, stone).unwrap();
        assert_eq!(referee.shapes_at_with(|index| cells[index], index, stone), Ok(four));
        let why = referee.explain(cells, index, Some(stone));
        for &direction in directions {
            let line = direction as usize;
            let want = shape(referee, cells, index, stone, line);
            let told = why.as_ref().ok().and_then(|why| explained(why, direction));
            let told = told.unwrap_or(want.min(Shape::ClosedThree));
            let got = [map[line * cells.len() + index], four[line], told];
            let board = || String::from_utf8_lossy(cells);
            assert_eq!(got, [want; 3], "{stone} {direction} on {index}: {referee:?} {}", board());
        }
    }
    map
}

/// Every line of this length.
pub fn every_line(rules: Rules, stone: Stone, length: u32) {
    let referee = referee(Size::new(length as usize, 1).unwrap(), rules);
    for number in 0..3_usize.pow(length) {
        let cells = Vec::from_iter((0..length).map(|place| CODES[number / 3_usize.pow(place) % 3]));
        check(&referee, &cells, stone, &[Direction::Across]);
    }
}

/// Both sides' shapes on a random board: as a game, with the moves near its stones, and then with walls.
pub fn compare(rng: &mut Rng, rule: Rule) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let board = random::board(rng, size, rules);
    let (referee, mut game) = (referee(size, rules), Game::new(size, rules).unwrap());
    let mut cells = Vec::from_iter(board.cells.iter().map(|&cell| referee.codes().encode(cell)));
    let radius = [0, 1, 2, 3, 20, usize::MAX][rng.usize(..6)];
    for &stone in Stone::ALL {
        check_nearby_on_array(&referee, &cells, stone, radius);
        let want = check(&referee, &cells, stone, Direction::ALL);
        let mut numbers = vec![u8::MAX; want.len()];
        referee.shapes_with(|index| cells[index], stone, &mut numbers).unwrap();
        assert!(numbers.iter().map(|&number| Shape::ALL[usize::from(number)]).eq(want.clone()));
        // A board on which both sides have won is no game.
        if game.load(&cells, referee.codes(), Some(stone)).is_ok() {
            let mut map = vec![Shape::Win; want.len()];
            game.shapes(stone, &mut map).unwrap();
            assert_eq!(map, want, "{stone} on\n{game}");
            for index in 0..size.area() {
                assert_eq!(game.shapes_at(index, stone), referee.shapes_at(&cells, index, stone));
            }
            check_nearby(&game, radius);
        }
    }
    cells.iter_mut().filter(|_| rng.u8(..12) == 0).for_each(|cell| *cell = WALL);
    let stone = Stone::ALL[rng.usize(..2)];
    check(&referee, &cells, stone, Direction::ALL);
    check_nearby_on_array(&referee, &cells, stone, radius);
    12 * size.area()
}

fn is_near(size: Size, stones: &[usize], radius: usize, index: usize) -> bool {
    let (width, height) = (size.width(), size.height());
    let distance =
        |a: usize, b: usize| (a % width).abs_diff(b % width).max((a / width).abs_diff(b / width));
    match stones {
        [] => index == height / 2 * width + width / 2,
        _ => stones.iter().any(|&stone| distance(stone, index) <= radius),
    }
}

pub fn check_nearby(game: &Game, radius: usize) {
    let stones = Vec::from_iter((0..game.size().area()).filter(|&at| game.cells()[at].is_some()));
    let legal = game.legal_moves().unwrap().into_iter();
    let want = legal.filter(|&index| is_near(game.size(), &stones, radius, index));
    assert!(game.nearby_moves(radius).unwrap().iter().eq(want), "within {radius} on\n{game}");
}

fn check_nearby_on_array(referee: &Referee<u8>, cells: &[u8], stone: Stone, radius: usize) {
    let stones = Vec::from_iter((0..cells.len()).filter(|&at| CODES[1..].contains(&cells[at])));
    if stones.is_empty() && cells.contains(&WALL) {
        // The centre may be a wall. The suite has those cases as drawings.
        return;
    }
    let is_legal = |index: usize| {
        let checked = || referee.check_move(cells, index, Some(stone)).unwrap();
        cells[index] == CODES[0] && !checked().is_some_and(|end| end.reason().is_foul())
    };
    let near = (0..cells.len()).filter(|&index| is_near(referee.size(), &stones, radius, index));
    let (got, board) = (referee.nearby_moves(cells, stone, radius), String::from_utf8_lossy(cells));
    let want = near.filter(|&index| is_legal(index));
    assert!(got.unwrap().iter().eq(want), "{stone} within {radius}: {referee:?} {board}");
}
