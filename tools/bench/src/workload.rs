//! A million distinct moves. Fewer would let the branch predictor learn them.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;
use gomoku_core::{Game, Point, Rule, Size, Symmetry};
use gomoku_records::{Entry, Options, Reader, Record};

const MOVES: usize = 1_000_000;

pub struct Workload {
    pub name: String,
    pub size: Size,
    /// All games end to end, so that reading them costs next to nothing.
    pub moves: Vec<u16>,
    lengths: Vec<usize>,
}

impl Workload {
    /// Games on uniformly random cells.
    pub fn random(side: usize, rule: Rule) -> Self {
        let mut rng = Rng::with_seed(side as u64);
        let games = std::iter::repeat_with(|| {
            let mut cells: Vec<usize> = (0..side * side).collect();
            rng.shuffle(&mut cells);
            cells
        });
        Self::collect("random", side, rule, games)
    }

    /// Recorded games in all eight symmetries and, on a larger board, at several offsets.
    /// `None` if that is not enough moves.
    pub fn real(side: usize, rule: Rule, records: &[Record]) -> Option<Self> {
        let size = Size::square(side).unwrap();
        let mut games = Vec::new();
        for record in
            records.iter().filter(|record| record.size.width().max(record.size.height()) <= side)
        {
            let point = |entry: &Entry| record.size.point(entry.to_move()?.index()?);
            let slack = side - record.size.width().max(record.size.height());
            for (offset, symmetry) in [slack / 2, slack / 4]
                .into_iter()
                .flat_map(|offset| Symmetry::ALL.iter().map(move |symmetry| (offset, symmetry)))
            {
                let place = |Point { x, y }| {
                    symmetry.transform(size, (y + offset) * side + x + offset).unwrap()
                };
                games.push(record.moves.iter().map_while(point).map(place).collect());
            }
        }
        Rng::with_seed(1).shuffle(&mut games);
        Some(Self::collect("real", side, rule, games.into_iter()))
            .filter(|real| real.moves.len() >= MOVES)
    }

    /// Cuts each game where it ends under `rule`, and leaves out repeats.
    fn collect(
        kind: &str,
        side: usize,
        rule: Rule,
        games: impl Iterator<Item = Vec<usize>>,
    ) -> Self {
        let size = Size::square(side).unwrap();
        let mut workload = Self {
            name: format!("{kind}-{rule}-{side}"),
            size,
            moves: Vec::new(),
            lengths: Vec::new(),
        };
        let mut game = Game::new(size, rule.into()).unwrap();
        let mut seen = HashSet::new();
        for cells in games {
            game.reset();
            let played: Vec<u16> = cells
                .iter()
                .take_while(|&&cell| game.play(cell).is_ok())
                .map(|&cell| cell as u16)
                .collect();
            if !played.is_empty() && seen.insert(played.clone()) {
                workload.lengths.push(played.len());
                workload.moves.extend(played);
            }
            if workload.moves.len() >= MOVES {
                break;
            }
        }
        workload
    }

    pub fn games(&self) -> impl ExactSizeIterator<Item = &[u16]> + Clone {
        let mut rest = &self.moves[..];
        self.lengths.iter().map(move |&length| rest.split_off(..length).unwrap())
    }

    /// For the other languages: each move in 16 bits, and 0xFFFF after each game.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let words = self.games().flat_map(|game| game.iter().chain(&[u16::MAX]));
        fs::write(
            folder.join(format!("{}.bin", self.name)),
            words.flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>(),
        )
    }
}

/// Every game that can be read below `folder`.
pub fn read_records(folder: &Path) -> Vec<Record> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let read = |path: &Path| {
        Reader::open(path, Options::default()).into_iter().flatten().flatten().collect()
    };
    paths
        .iter()
        .flat_map(|path| if path.is_dir() { read_records(path) } else { read(path) })
        .collect()
}
