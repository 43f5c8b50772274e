//! Threes, fours and defences, by placing stones and looking at what wins.

use gomoku_core::{Direction, Explanation, Reason, Rule, Stone, ThreatKind};

use crate::{DIRECTIONS, Naive, Xy, step};

#[derive(Debug, PartialEq)]
pub struct Threat {
    pub kind: ThreatKind,
    pub direction: Direction,
    pub stones: Vec<usize>,
    pub points: Vec<usize>,
    pub barred: Vec<(usize, Reason)>,
    pub is_real: bool,
}

pub fn threats_of(explanation: &Explanation) -> Vec<Threat> {
    let listed = explanation.threats().iter().map(|threat| Threat {
        kind: threat.kind(),
        direction: threat.direction(),
        stones: threat.stones().collect(),
        points: threat.points().collect(),
        barred: threat.barred().collect(),
        is_real: threat.is_real(),
    });
    listed.collect()
}

/// The foul that these threats add up to, for a side that can foul.
pub fn foul_among(threats: &[Threat], rule: Rule) -> Option<Reason> {
    let count =
        |kind| threats.iter().filter(|threat| threat.kind == kind && threat.is_real).count();
    if count(ThreatKind::Win) > 0 {
        None
    } else if rule == Rule::Renju && count(ThreatKind::Overline) > 0 {
        Some(Reason::Overline)
    } else if rule == Rule::Renju && count(ThreatKind::Four) + count(ThreatKind::StraightFour) > 1 {
        Some(Reason::DoubleFour)
    } else {
        (count(ThreatKind::Three) > 1).then_some(Reason::DoubleThree)
    }
}

/// A stone that is on the board, and one direction.
#[derive(Clone, Copy)]
struct Through {
    at: Xy,
    direction: Xy,
    stone: Stone,
}

impl Naive {
    fn run_of(&self, line: Through) -> Vec<usize> {
        let (first, length) = self.run(line.at, line.direction, line.stone);
        (0..length).map(|n| self.index(step(first, line.direction, n)).unwrap()).collect()
    }

    fn wins(&self, line: Through) -> bool {
        self.winning_line(line.at, line.direction, line.stone).is_some()
    }

    fn ends(&self, line: Through) -> [Xy; 2] {
        let (first, length) = self.run(line.at, line.direction, line.stone);
        [-1, length].map(|steps| step(first, line.direction, steps))
    }

    /// The empty ends of the run where one more stone makes `question` true.
    fn ends_where(&mut self, line: Through, question: impl Fn(&mut Self) -> bool) -> Vec<Xy> {
        let mut ends = self.ends(line).to_vec();
        ends.retain(|&end| self.holds(end, None) && self.with(end, line.stone, &question));
        ends
    }

    fn winning_points(&mut self, line: Through) -> Vec<Xy> {
        self.ends_where(line, |board| board.wins(line))
    }

    fn is_straight_four(&mut self, line: Through) -> bool {
        let points = self.winning_points(line);
        self.run_of(line).len() + 1 == self.rules.k()
            && points.len() == 2
            && points.into_iter().all(|taken| {
                self.with(taken, !line.stone, |board| !board.winning_points(line).is_empty())
            })
    }

    /// The stones of the runs that `points` would make, without those points.
    fn joined(&mut self, line: Through, points: &[Xy]) -> Vec<usize> {
        let mut stones = self.run_of(line);
        for &point in points {
            stones.extend(self.with(point, line.stone, |board| board.run_of(line)));
        }
        stones.retain(|&index| self.cells[index].is_some());
        stones.sort_unstable();
        stones.dedup();
        stones
    }

    fn threats_along(&mut self, line: Through) -> Vec<Threat> {
        let width = self.size.width() as i32;
        let threat = |kind, stones, points: &[Xy]| Threat {
            kind,
            direction: Direction::ALL
                [DIRECTIONS.iter().position(|&d| d == line.direction).unwrap()],
            stones,
            points: points.iter().map(|&(x, y)| (y * width + x) as usize).collect(),
            barred: Vec::new(),
            is_real: true,
        };
        let (run, k) = (self.run_of(line), self.rules.k());
        if self.wins(line) {
            return vec![threat(ThreatKind::Win, run, &[])];
        } else if run.len() >= k {
            let mut alone = Naive::new(self.size, self.rules);
            run.iter().for_each(|&index| alone.cells[index] = Some(line.stone));
            let kind = if alone.wins(line) { ThreatKind::Blocked } else { ThreatKind::Overline };
            return vec![threat(kind, run, &[])];
        }

        let points = self.winning_points(line);
        if self.is_straight_four(line) {
            return vec![threat(ThreatKind::StraightFour, run, &points)];
        } else if points.len() == 2 && run.len() + 1 == k {
            return vec![threat(ThreatKind::Four, run, &points)];
        } else if !points.is_empty() {
            let four = |point| threat(ThreatKind::Four, self.joined(line, &[point]), &[point]);
            return points.into_iter().map(four).collect();
        }

        let extensions = self.ends_where(line, |board| board.is_straight_four(line));
        let mut three = threat(ThreatKind::Three, self.joined(line, &extensions), &extensions);
        if self.rules.rule() == Rule::Renju && line.stone == Stone::Black {
            for &index in &three.points {
                let ending = self.check(index, line.stone).map(|(_, reason, _)| reason);
                three.barred.extend(ending.map(|reason| (index, reason)));
            }
            three.is_real = three.barred.len() < three.points.len();
        }
        if extensions.is_empty() { Vec::new() } else { vec![three] }
    }

    /// What `stone` on `index` makes. The board is left as it was.
    pub fn threats(&mut self, index: usize, stone: Stone) -> Vec<Threat> {
        let at = self.xy(index);
        self.with(at, stone, |board| {
            let lines = DIRECTIONS.map(|direction| Through { at, direction, stone });
            lines.into_iter().flat_map(|line| board.threats_along(line)).collect()
        })
    }

    /// The legal moves of `stone` that win, or after which the opponent has no winning move.
    pub fn defences(&mut self, stone: Stone) -> Vec<usize> {
        let mut moves: Vec<usize> = (0..self.cells.len()).collect();
        moves.retain(|&index| self.cells[index].is_none());
        let wins_at = |board: &mut Self, index: usize| {
            board.cells[index].is_none()
                && matches!(board.check(index, !stone), Some((_, Reason::Row, _)))
        };
        // A stone of ours can give the opponent no new winning move, so only these are tried again.
        let threats: Vec<usize> = moves.iter().copied().filter(|&i| wins_at(self, i)).collect();
        moves.retain(|&index| match self.check(index, stone) {
            Some((_, Reason::Row, _)) => true,
            Some((_, reason, _)) if reason.is_foul() => false,
            _ => self.with(self.xy(index), stone, |board| {
                !threats.iter().any(|&threat| wins_at(board, threat))
            }),
        });
        moves
    }
}
