//! A literal reading of docs/openings.md, in which each rule is a script, and random walks against it.

use fastrand::Rng;
use gomoku_core::OpeningAction::{self, Choose, Declare, Offer, Pick, Play};
use gomoku_core::Stone::{self, Black, White};
use gomoku_core::{Opening, OpeningRule, Size};

use crate::{Xy, random};

/// An action, with a cell, a number, or 0 for black and 1 for white.
pub type Step = (OpeningAction, usize);

/// Who acts, and every step that they may take.
type Wanted = (usize, Vec<Step>);

/// An opening after the steps that were taken.
pub struct Literal<'a> {
    size: Size,
    untold: &'a [Step],
    pub stones: Vec<usize>,
    pub offers: Vec<usize>,
    pub black_player: usize,
    /// `None` once the opening is done.
    pub wanted: Option<Wanted>,
}

impl<'a> Literal<'a> {
    pub fn after(rule: OpeningRule, size: Size, steps: &'a [Step]) -> Self {
        let (stones, offers) = (Vec::new(), Vec::new());
        let mut state = Self { size, untold: steps, stones, offers, black_player: 1, wanted: None };
        state.wanted = state.script(rule).err();
        state
    }

    /// Runs until it needs a step that has not been taken yet.
    fn script(&mut self, rule: OpeningRule) -> Result<(), Wanted> {
        let anywhere = 0..=99;
        match rule {
            OpeningRule::Pro | OpeningRule::LongPro => {
                self.place(1, 0..=0)?;
                self.place(2, anywhere)?;
                self.place(1, if rule == OpeningRule::Pro { 3..=99 } else { 4..=99 })
            }
            OpeningRule::Swap1 => self.place(1, anywhere).and_then(|()| self.may_swap(2)),
            OpeningRule::Swap | OpeningRule::Swap2 => {
                (0..3).try_for_each(|_| self.place(1, anywhere.clone()))?;
                if rule == OpeningRule::Swap || !self.goes_another_way(2, Play)? {
                    return self.may_swap(2);
                }
                (0..2).try_for_each(|_| self.place(2, anywhere.clone()))?;
                self.may_swap(1)
            }
            OpeningRule::Rif | OpeningRule::Yamaguchi | OpeningRule::Soosyrv8 => {
                (0..3).try_for_each(|distance| self.place(1, 0..=distance))?;
                let mut fifths = 2;
                if rule == OpeningRule::Yamaguchi {
                    fifths = self.declare(1, (self.size.area() - 4).div_ceil(4))?;
                }
                self.may_swap(2)?;
                self.place(self.holder(White), anywhere)?;
                if rule == OpeningRule::Soosyrv8 {
                    let mut different = Vec::from_iter(self.empty().map(|cell| self.shape(cell)));
                    different.sort();
                    different.dedup();
                    fifths = self.declare(self.holder(White), different.len().min(8))?;
                    self.may_swap(self.holder(Black))?;
                }
                self.offer_and_pick(fifths)
            }
            OpeningRule::Tarannikov | OpeningRule::Taraguchi10 => {
                for (distance, stone) in (0..5).zip([Black, White, Black, White, Black]) {
                    self.place(self.holder(stone), 0..=distance)?;
                    let other = self.holder(!stone);
                    if rule == OpeningRule::Taraguchi10
                        && distance == 3
                        && self.goes_another_way(other, Offer)?
                    {
                        return self.offer_and_pick(10);
                    }
                    self.may_swap(other)?;
                }
                Ok(())
            }
            _ => panic!("no literal reading of {rule}"),
        }
    }

    /// The value of the next step, if one was taken.
    fn ask(
        &mut self,
        player: usize,
        allowed: impl Fn(&Self) -> Vec<Step>,
    ) -> Result<usize, Wanted> {
        let (&(_, value), rest) =
            self.untold.split_first().ok_or_else(|| (player, allowed(self)))?;
        self.untold = rest;
        Ok(value)
    }

    fn holder(&self, stone: Stone) -> usize {
        if stone == Black { self.black_player } else { 3 - self.black_player }
    }

    fn xy(&self, cell: usize) -> Xy {
        ((cell % self.size.width()) as i32, (cell / self.size.width()) as i32)
    }

    fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.size.area()).filter(|cell| !self.stones.contains(cell))
    }

    fn place(&mut self, player: usize, zone: std::ops::RangeInclusive<i32>) -> Result<(), Wanted> {
        let cell = self.ask(player, |state| {
            let (cx, cy) = state.xy(state.size.area() / 2);
            let distance = |(x, y): Xy| (x - cx).abs().max((y - cy).abs());
            let cells = state.empty().filter(|&cell| zone.contains(&distance(state.xy(cell))));
            cells.map(|cell| (Play, cell)).collect()
        })?;
        self.stones.push(cell);
        Ok(())
    }

    fn may_swap(&mut self, player: usize) -> Result<(), Wanted> {
        let takes_black = self.ask(player, |_| vec![(Choose, 0), (Choose, 1)])? == 0;
        self.black_player = if takes_black { player } else { 3 - player };
        Ok(())
    }

    /// Whether the player takes `other`, on any empty cell, in place of a choice of colour.
    fn goes_another_way(&self, player: usize, other: OpeningAction) -> Result<bool, Wanted> {
        let steps = self.empty().map(|cell| (other, cell)).chain([(Choose, 0), (Choose, 1)]);
        Ok(self.untold.first().ok_or((player, steps.collect()))?.0 == other)
    }

    fn declare(&mut self, player: usize, most: usize) -> Result<usize, Wanted> {
        self.ask(player, |_| (1..=most).map(|count| (Declare, count)).collect())
    }

    /// The four stones, by colour, and the offer, in a form that no turn, reflection or shift changes.
    fn shape(&self, offer: usize) -> Vec<(usize, Xy)> {
        let (ox, oy) = self.xy(offer);
        let turned = |way: usize| {
            let stones = self.stones.iter().enumerate().map(|(nth, &stone)| {
                let (x, y) = self.xy(stone);
                let (x, y) = ((x - ox) * [1, -1][way % 2], (y - oy) * [1, -1][way / 2 % 2]);
                (nth % 2, if way < 4 { (x, y) } else { (y, x) })
            });
            let mut stones = Vec::from_iter(stones);
            stones.sort();
            stones
        };
        (0..8).map(turned).min().unwrap()
    }

    fn offer_and_pick(&mut self, count: usize) -> Result<(), Wanted> {
        for _ in 0..count {
            let offer = self.ask(self.holder(Black), |state| {
                let offered = Vec::from_iter(state.offers.iter().map(|&cell| state.shape(cell)));
                let cells = state.empty().filter(|&cell| !offered.contains(&state.shape(cell)));
                cells.map(|cell| (Offer, cell)).collect()
            })?;
            self.offers.push(offer);
        }
        let picks = |state: &Self| state.offers.iter().map(|&cell| (Pick, cell)).collect();
        let fifth = self.ask(self.holder(White), picks)?;
        self.stones.push(fifth);
        Ok(())
    }
}

pub fn take(opening: &mut Opening, (action, value): Step) -> Result<(), gomoku_core::Error> {
    match action {
        Play => opening.play(value),
        Choose => opening.choose(Stone::ALL[value]),
        Declare => opening.declare(value),
        Offer => opening.offer(value),
        Pick => opening.pick(value),
        _ => panic!("no literal reading of {action}"),
    }
}

/// One random opening, with wrong steps, an undo and a restore at every step. Returns their number.
pub fn walk(rng: &mut Rng, rule: OpeningRule) -> usize {
    let size = match rng.u8(..3) {
        0 => random::size(rng),
        _ => Size::new(2 * rng.usize(2..8) + 1, 2 * rng.usize(2..8) + 1).unwrap(),
    };
    let rules = random::rules(rng, rule.default_rule());
    let Ok(mut opening) = Opening::new(rule, size, rules) else { return 0 };
    let mut steps: Vec<Step> = Vec::new();
    loop {
        let literal = Literal::after(rule, size, &steps);
        assert!(opening.moves().eq(literal.stones.iter().copied()), "{opening:?}");
        assert!(opening.offers().eq(literal.offers.iter().copied()), "{opening:?}");
        assert_eq!(opening.stone_of(literal.black_player), Ok(Black), "{opening:?}");
        assert_eq!(opening.player(), literal.wanted.as_ref().map(|wanted| wanted.0), "{opening:?}");
        assert_eq!(Opening::restore(&opening.save().to_string()).as_ref(), Ok(&opening));
        let allowed = literal.wanted.map_or(Vec::new(), |wanted| wanted.1);
        assert_allows(rng, &opening, &allowed);
        if opening.is_done() {
            let game = opening.game().unwrap();
            assert!(game.moves().filter_map(|step| step.index()).eq(literal.stones));
            return steps.len();
        }

        // Stones that lie close together have the symmetries, and each action gets an even chance.
        let action = rng.choice(opening.actions()).unwrap();
        let mut choices = Vec::from_iter(allowed.into_iter().filter(|step| step.0 == *action));
        assert!(!choices.is_empty(), "nothing can be done in {opening:?}");
        let (width, centre) = (size.width(), size.area() / 2);
        choices.sort_by_key(|&(_, cell)| {
            (cell % width).abs_diff(centre % width).max((cell / width).abs_diff(centre / width))
        });
        let among = if rng.u8(..4) == 0 { choices.len() } else { choices.len().min(8) };
        let (step, before) = (choices[rng.usize(..among)], opening.clone());
        take(&mut opening, step).unwrap();
        let mut undone = opening.clone();
        assert_eq!((undone.undo(), undone), (Ok(()), before));
        steps.push(step);
    }
}

fn assert_allows(rng: &mut Rng, opening: &Opening, allowed: &[Step]) {
    let is_allowed = |action: &&OpeningAction| allowed.iter().any(|step| step.0 == **action);
    assert!(
        opening.actions().iter().eq(OpeningAction::ALL.iter().filter(is_allowed)),
        "{opening:?}"
    );
    let on_cells = allowed.iter().filter(|step| ![Choose, Declare].contains(&step.0));
    let mut cells = Vec::from_iter(on_cells.map(|step| step.1));
    cells.sort_unstable();
    assert_eq!(Vec::from_iter(opening.allowed_cells()), cells, "{opening:?}");
    for &action in OpeningAction::ALL {
        let last = allowed.last().map_or(0, |step| step.1);
        for value in [0, last, last + 1, rng.usize(..=opening.size().area())] {
            let (step, mut tried) =
                ((action, if action == Choose { value % 2 } else { value }), opening.clone());
            assert_eq!(
                take(&mut tried, step).is_ok(),
                allowed.contains(&step),
                "{step:?} in {opening:?}"
            );
            assert!(allowed.contains(&step) || tried == *opening);
        }
    }
}
