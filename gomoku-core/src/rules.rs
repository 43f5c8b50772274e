//! What sets the rules apart. Every check asks here; none matches on a [`Rule`] itself.

use crate::name::named;
use crate::{Error, Stone};

/// Which runs win and which moves are fouls.
///
/// "Five" stands for [`Rules::k`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
// A rule's place is its number in the C ABI, so new ones go last.
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has three fouls; White wins with five or more.
    Renju,
    /// Exactly five win, unless opposing stones touch both ends.
    Caro,
    /// As caro, but an overline always wins.
    Caro6,
    /// Exactly five win, and neither side may make a double-three.
    Omok,
    /// Five or more win, unless opposing stones touch both ends.
    CaroOpen,
}

named!(
    Rule, "a rule",
    Freestyle => "freestyle",
    Standard => "standard",
    Renju => "renju",
    Caro => "caro",
    Caro6 => "caro6",
    Omok => "omok",
    CaroOpen => "caro_open",
);

impl Rule {
    /// Whether some moves are forbidden to `stone`.
    #[inline]
    pub const fn has_fouls(self, stone: Stone) -> bool {
        self.ban(stone).is_some()
    }

    /// What a [`Game`](crate::Game) does with a foul unless it is told otherwise.
    pub const fn default_foul_policy(self) -> FoulPolicy {
        if matches!(self, Self::Omok) { FoulPolicy::Refuse } else { FoulPolicy::Lose }
    }

    #[inline]
    pub(crate) const fn ban(self, stone: Stone) -> Option<Ban> {
        match (self, stone) {
            (Self::Renju, Stone::Black) => Some(Ban::Renju),
            (Self::Omok, _) => Some(Ban::Omok),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn has_any_fouls(self) -> bool {
        self.has_fouls(Stone::Black) || self.has_fouls(Stone::White)
    }

    /// Whether the stones at the ends of a run can keep it from winning.
    pub(crate) fn has_blocking(self) -> bool {
        let overlines = Stone::ALL.iter().map(|&stone| self.overline_wins(stone));
        overlines.chain([self.five_wins()]).any(|when| when == Wins::UnlessBlocked)
    }

    /// When a run of exactly `k` wins.
    pub(crate) const fn five_wins(self) -> Wins {
        match self {
            Self::Freestyle | Self::Standard | Self::Renju | Self::Omok => Wins::Always,
            Self::Caro | Self::Caro6 | Self::CaroOpen => Wins::UnlessBlocked,
        }
    }

    /// When a longer run of `stone` wins.
    pub(crate) const fn overline_wins(self, stone: Stone) -> Wins {
        match (self, stone) {
            (Self::Freestyle | Self::Caro6, _) | (Self::Renju, Stone::White) => Wins::Always,
            (Self::Standard | Self::Caro | Self::Omok, _) | (Self::Renju, Stone::Black) => {
                Wins::Never
            }
            (Self::CaroOpen, _) => Wins::UnlessBlocked,
        }
    }
}

/// When a run wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wins {
    Never,
    UnlessBlocked,
    Always,
}

impl Wins {
    /// Whether the run wins, given what touches its two ends. Only opposing stones block it.
    #[inline(always)]
    pub(crate) const fn between(self, before: Stop, after: Stop) -> bool {
        match self {
            Self::Never => false,
            Self::UnlessBlocked => !matches!((before, after), (Stop::Opposing, Stop::Opposing)),
            Self::Always => true,
        }
    }
}

/// What ends a run of the player's stones.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    Empty,
    Opposing,
    /// The board's edge, or a wall.
    Edge,
}

/// A list of forbidden shapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ban {
    /// Overline, double-four, and two threes that can legally become straight fours.
    Renju,
    /// Two threes, taken at face value.
    Omok,
}

/// A [`Rule`] and the length of the run that wins. `rule.into()` gives five in a row.
///
/// ```
/// use gomoku_core::{Rule, Rules};
///
/// assert_eq!(Rules::from("renju".parse::<Rule>()?).k(), 5);
/// assert_eq!(Rules::new(Rule::Freestyle, 6)?.k(), 6);
/// assert!(Rules::new(Rule::Renju, 6).is_err());
/// # Ok::<(), gomoku_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rule: Rule,
    k: u8,
}

impl Rules {
    pub(crate) const MIN_K: usize = 3;
    pub(crate) const MAX_K: usize = 16;
    /// The rules that the shape tables are built with. Every side that can foul wins with exactly five,
    /// as Black does in renju.
    pub(crate) const WITH_FOULS: Self = Self { rule: Rule::Renju, k: 5 };

    /// `rule`, with `k` in a row to win.
    ///
    /// # Errors
    ///
    /// [`Error::K`] unless `k` is 3 to 16, or 5 under a rule with fouls.
    #[inline]
    pub const fn new(rule: Rule, k: usize) -> Result<Self, Error> {
        if k == 5 || (Self::MIN_K <= k && k <= Self::MAX_K && !rule.has_any_fouls()) {
            Ok(Self { rule, k: k as u8 })
        } else {
            Err(Error::K { rule, k })
        }
    }

    /// The rule.
    #[inline]
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The length of the run that wins.
    #[inline]
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// When a run of `length` wins for `stone`.
    #[inline(always)]
    pub(crate) const fn run_wins(self, stone: Stone, length: usize) -> Wins {
        if length < self.k() {
            Wins::Never
        } else if length == self.k() {
            self.rule.five_wins()
        } else {
            self.rule.overline_wins(stone)
        }
    }

    /// Whether a move by `stone` that makes no five in a row can neither win nor foul.
    #[inline]
    pub(crate) const fn only_fives_matter(self, stone: Stone) -> bool {
        self.k >= 5 && !self.rule.has_fouls(stone)
    }
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self { rule, k: 5 }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Rule::default().into()
    }
}

/// What a game does with a forbidden move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FoulPolicy {
    /// The stone stays on the board and its player loses.
    Lose,
    /// The move is an error that names the foul, and nothing changes.
    Refuse,
}

named!(FoulPolicy, "a foul policy", Lose => "lose", Refuse => "refuse");

#[test]
fn the_shortcut_for_fives_applies_wherever_it_can() {
    let applies = |rule, k, stone| Rules::new(rule, k).unwrap().only_fives_matter(stone);
    assert!(applies(Rule::Caro, 5, Stone::Black) && applies(Rule::Renju, 5, Stone::White));
    assert!(!applies(Rule::Caro, 4, Stone::Black) && !applies(Rule::Renju, 5, Stone::Black));
}

#[test]
fn whoever_can_foul_wins_with_exactly_five() {
    for (&rule, &stone) in Rule::ALL.iter().flat_map(|rule| [rule; 2].into_iter().zip(Stone::ALL)) {
        let wins = |rules: Rules, stone| [5, 6].map(|length| rules.run_wins(stone, length));
        assert!(
            !rule.has_fouls(stone)
                || wins(rule.into(), stone) == wins(Rules::WITH_FOULS, Stone::Black)
        );
    }
}
