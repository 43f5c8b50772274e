//! Boards drawn as text: `X` black, `O` white, `.` empty, `?` the move, `#` a wall.

use gomoku_core::{Codes, Error, FoulPolicy, Game, Outcome, Reason, Referee, Rule, Size, Stone};

pub(crate) struct Drawing {
    pub(crate) size: Size,
    pub(crate) cells: Vec<u8>,
    pub(crate) index: usize,
}

/// Rows are separated by white space.
pub(crate) fn draw(rows: &str) -> Drawing {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let marks = rows.concat();
    Drawing {
        size: Size::new(rows[0].len(), rows.len()).unwrap(),
        cells: marks.chars().map(|mark| ".XO#".find(mark).unwrap_or(0) as u8).collect(),
        index: marks.find('?').unwrap_or(0),
    }
}

impl Drawing {
    pub(crate) fn referee(&self, rule: Rule) -> Referee<u8> {
        Referee::new(self.size, rule.into(), Codes::default().with_wall(3).unwrap()).unwrap()
    }

    pub(crate) fn game(&self, rule: Rule, turn: Stone) -> Game {
        let mut game = Game::new(self.size, rule.into()).unwrap();
        game.load(&self.cells, Codes::default(), Some(turn)).unwrap();
        game
    }

    pub(crate) fn check(&self, rule: Rule, stone: Stone) -> Result<Option<Outcome>, Error> {
        self.referee(rule).check_move(&self.cells, self.index, Some(stone))
    }

    /// What the move does, once checking it, playing it and the whole-board questions agree.
    pub(crate) fn reason(&self, rule: Rule, stone: Stone) -> Option<Reason> {
        let outcome = self.check(rule, stone).unwrap();
        let reason = outcome.map(Outcome::reason);
        let mut game = self.game(rule, stone).with_foul_policy(FoulPolicy::Lose);
        assert_eq!(game.fouls(stone).unwrap().get(self.index), reason.filter(|r| r.is_foul()));
        assert_eq!(game.winning_moves(stone).contains(self.index), reason == Some(Reason::Row));
        assert_eq!(game.play(self.index), Ok(outcome));
        reason
    }
}
