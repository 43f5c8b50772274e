//! The steps before ordinary play.

mod names;
mod offers;
mod save;
mod words;

pub use names::opening_name;

use crate::opening_rules::{Step, Zone};
use crate::{CellSet, Error, FoulPolicy, Game, OpeningAction, OpeningRule, Rules, Size, Stone};

/// A step that was taken: its action, and a cell, a number or a stone's place in `Stone::ALL`.
type Taken = (OpeningAction, u16);

/// The most offers that can be declared, and the few other steps of the longest rule.
const MOST_STEPS: usize = u8::MAX as usize + 8;

/// The opening of a game: who acts, what they may do, and who holds which colour.
///
/// The players are 1 and 2, and player 1 starts as Black. Stones go black, white, black, whoever
/// places them. `Display` says in a sentence what is expected next.
///
/// ```
/// use gomoku_core::{Opening, OpeningAction, OpeningRule, Rule, Size, Stone};
///
/// let mut opening = Opening::new(OpeningRule::Swap2, Size::default(), Rule::Standard.into())?;
/// for index in [112, 113, 0] {
///     opening.play(index)?;
/// }
/// assert_eq!(opening.player(), Some(2));
/// assert_eq!(opening.actions(), [OpeningAction::Play, OpeningAction::Choose]);
/// opening.choose(Stone::Black)?;
/// assert_eq!(opening.stone_of(1)?, opening.game()?.turn());
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Opening {
    rule: OpeningRule,
    size: Size,
    rules: Rules,
    on_foul: FoulPolicy,
    /// The steps that are left.
    steps: &'static [Step],
    /// What has been done. All else about the opening is read from here.
    taken: [Taken; MOST_STEPS],
    count: usize,
    player_1: Stone,
}

impl Opening {
    /// An empty board, for a game under `rules` and their default foul policy.
    ///
    /// # Errors
    ///
    /// [`Error::Size`], and [`Error::OpeningSize`] if the board has no room for the rule's zones or stones.
    pub fn new(opening_rule: OpeningRule, size: Size, rules: Rules) -> Result<Self, Error> {
        if !opening_rule.fits(size.playable()?) {
            return Err(Error::OpeningSize { opening_rule, size });
        }
        Ok(Self {
            rule: opening_rule,
            size,
            rules,
            on_foul: rules.rule().default_foul_policy(),
            steps: opening_rule.steps(),
            taken: [(OpeningAction::Play, 0); MOST_STEPS],
            count: 0,
            player_1: Stone::Black,
        })
    }

    /// The same opening, for a game with this foul policy.
    #[must_use]
    pub const fn with_foul_policy(mut self, on_foul: FoulPolicy) -> Self {
        self.on_foul = on_foul;
        self
    }

    /// Places the next stone.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`], [`Error::OffBoard`], [`Error::Occupied`] and [`Error::OutOfZone`].
    pub fn play(&mut self, index: usize) -> Result<(), Error> {
        self.take(OpeningAction::Play, index)
    }

    /// Gives `stone` to the player who acts, and the other colour to the opponent.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`].
    pub fn choose(&mut self, stone: Stone) -> Result<(), Error> {
        self.take(OpeningAction::Choose, stone as usize)
    }

    /// Says how many fifth stones Black must offer.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`] and [`Error::OfferCount`].
    pub fn declare(&mut self, n: usize) -> Result<(), Error> {
        self.take(OpeningAction::Declare, n)
    }

    /// Offers one cell for the fifth stone.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`], [`Error::OffBoard`], [`Error::Occupied`] and [`Error::OfferClash`].
    pub fn offer(&mut self, index: usize) -> Result<(), Error> {
        self.take(OpeningAction::Offer, index)
    }

    /// Places the fifth stone on one of the offers.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`], [`Error::OffBoard`], [`Error::Occupied`] and [`Error::NotOffered`].
    pub fn pick(&mut self, index: usize) -> Result<(), Error> {
        self.take(OpeningAction::Pick, index)
    }

    /// Takes back the last step, which may reopen an opening that was done.
    ///
    /// # Errors
    ///
    /// [`Error::NothingToUndo`].
    pub fn undo(&mut self) -> Result<(), Error> {
        let (_, kept) = self.taken().split_last().ok_or(Error::NothingToUndo)?;
        let mut earlier =
            Self::new(self.rule, self.size, self.rules)?.with_foul_policy(self.on_foul);
        kept.iter().try_for_each(|&(action, value)| earlier.take(action, value.into()))?;
        *self = earlier;
        Ok(())
    }

    pub(crate) fn take(&mut self, action: OpeningAction, value: usize) -> Result<(), Error> {
        let steps = self.check(action, value)?;
        if action == OpeningAction::Choose {
            let stone = Stone::ALL[value];
            self.player_1 = if self.player() == Some(1) { stone } else { !stone };
        }
        self.taken[self.count] = (action, value as u16);
        self.count += 1;
        self.steps = steps;
        if action != OpeningAction::Offer || Some(self.offers().count()) == self.offer_count() {
            self.steps = &steps[1..];
        }
        Ok(())
    }

    /// If the action is allowed, gives the steps that start with the one that it takes.
    fn check(&self, action: OpeningAction, value: usize) -> Result<&'static [Step], Error> {
        if !self.actions().contains(&action) {
            return Err(self.wrong_action());
        }
        let steps = match self.steps[0] {
            Step::ChooseOr(_, other) if action != OpeningAction::Choose => other,
            _ => self.steps,
        };
        match steps[0] {
            Step::Choose(_) | Step::ChooseOr(..) => {}
            Step::Declare(_, limit) => {
                let most = self.most_offers(limit);
                if !(1..=most).contains(&value) {
                    return Err(Error::OfferCount { most });
                }
            }
            on_a_cell => self.check_cell(on_a_cell, value)?,
        }
        Ok(steps)
    }

    fn check_cell(&self, step: Step, index: usize) -> Result<(), Error> {
        let size = self.size;
        let point = size.point(index).ok_or(Error::OffBoard { index, size })?;
        if self.moves().any(|stone| stone == index) {
            return Err(Error::Occupied { index });
        }
        let is_offered = |&cell: &usize| self.offers().any(|offer| offer == cell);
        match (step, self.four_stones()) {
            (Step::Play(_, zone @ (Zone::Within(distance) | Zone::AtLeast(distance))), _)
                if !zone.holds(size, point) =>
            {
                Err(Error::OutOfZone { index, distance, is_least: zone == Zone::AtLeast(distance) })
            }
            (Step::Offer(_), Some(stones)) => offers::twins(size, stones, index)
                .find(is_offered)
                .map_or(Ok(()), |earlier| Err(Error::OfferClash { index, earlier })),
            (Step::Pick, _) if !is_offered(&index) => Err(Error::NotOffered { index }),
            _ => Ok(()),
        }
    }

    /// A declared number must leave Black that many offers which do not clash.
    fn most_offers(&self, limit: u8) -> usize {
        offers::most(self.size, self.four_stones()).min(limit.into())
    }

    fn wrong_action(&self) -> Error {
        Error::WrongAction { expected: self.actions() }
    }

    pub(crate) fn taken(&self) -> &[Taken] {
        &self.taken[..self.count]
    }

    fn values(&self, of: &'static [OpeningAction]) -> impl Iterator<Item = usize> + Clone {
        let wanted = self.taken().iter().filter(move |(action, _)| of.contains(action));
        wanted.map(|&(_, value)| value.into())
    }

    fn four_stones(&self) -> Option<[usize; 4]> {
        let mut stones = self.moves();
        Some([stones.next()?, stones.next()?, stones.next()?, stones.next()?])
    }

    /// Who acts: 1 or 2, or `None` once the opening is done.
    pub fn player(&self) -> Option<usize> {
        self.steps.first().map(|step| if step.actor() == self.player_1 { 1 } else { 2 })
    }

    /// What that player may do now.
    pub fn actions(&self) -> &'static [OpeningAction] {
        self.steps.first().map_or(&[], |step| step.actions())
    }

    /// The cells that may be played, offered or picked now.
    pub fn allowed_cells(&self) -> CellSet {
        use OpeningAction::{Offer, Pick, Play};
        let mut cells = CellSet::empty(self.size);
        for &action in self.actions().iter().filter(|action| matches!(action, Play | Offer | Pick))
        {
            for index in (0..self.size.area()).filter(|&index| self.check(action, index).is_ok()) {
                cells.insert(self.size.point_of(index));
            }
        }
        cells
    }

    /// The colour that player 1 or 2 holds now.
    ///
    /// # Errors
    ///
    /// [`Error::Player`].
    pub fn stone_of(&self, player: usize) -> Result<Stone, Error> {
        match player {
            1 => Ok(self.player_1),
            2 => Ok(!self.player_1),
            _ => Err(Error::Player),
        }
    }

    /// The stones so far, in order: black, white, black and so on.
    pub fn moves(&self) -> impl Iterator<Item = usize> + Clone {
        self.values(&[OpeningAction::Play, OpeningAction::Pick])
    }

    /// The cells that have been offered, in order. They are no stones.
    pub fn offers(&self) -> impl Iterator<Item = usize> + Clone {
        self.values(&[OpeningAction::Offer])
    }

    /// How many offers there are to be in all, once that is settled.
    pub fn offer_count(&self) -> Option<usize> {
        let fixed = self.steps.iter().find_map(|step| match *step {
            Step::Offer(count) => count,
            _ => None,
        });
        let made = Some(self.offers().count()).filter(|&count| count > 0);
        fixed.map(usize::from).or(self.values(&[OpeningAction::Declare]).next()).or(made)
    }

    /// Whether no step is left but ordinary play.
    pub const fn is_done(&self) -> bool {
        self.steps.is_empty()
    }

    /// The game that goes on from the opening, with its stones as the first moves.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAction`] until the opening is done.
    pub fn game(&self) -> Result<Game, Error> {
        if !self.is_done() {
            return Err(self.wrong_action());
        }
        // The game is filled inside its `Result`, since moving it out would take 5 KB of stack.
        let mut made = Game::new(self.size, self.rules);
        if let Ok(game) = &mut made {
            game.set_foul_policy(self.on_foul);
            self.moves().try_for_each(|index| game.play(index).map(drop))?;
        }
        made
    }

    /// The opening rule.
    pub const fn opening_rule(&self) -> OpeningRule {
        self.rule
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rules of the game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What will happen to a foul in the game.
    pub const fn on_foul(&self) -> FoulPolicy {
        self.on_foul
    }
}
