//! What an opening expects, as a sentence.

use core::fmt::{self, Debug, Display, Formatter};

use crate::Opening;
use crate::opening_rules::Step;

impl Display for Opening {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(player) = self.player() else { return f.write_str("the opening is done") };
        write!(f, "player {player} is to ")?;
        self.describe(f, self.steps[0])
    }
}

impl Opening {
    fn describe(&self, f: &mut Formatter<'_>, step: Step) -> fmt::Result {
        match step {
            Step::Play(_, zone) => write!(f, "play stone {} {zone}", self.moves().count() + 1),
            Step::Choose(_) => f.write_str("choose a colour"),
            Step::ChooseOr(_, other) => {
                f.write_str("choose a colour, or ")?;
                self.describe(f, other[0])
            }
            Step::Declare(_, limit) => {
                write!(f, "declare from 1 to {} fifth stones", self.most_offers(limit))
            }
            Step::Offer(fixed) => {
                let count = fixed.map(usize::from).or(self.offer_count()).unwrap_or_default();
                write!(f, "offer fifth stone {} of {count}", self.offers().count() + 1)
            }
            Step::Pick => f.write_str("pick one of the offers"),
        }
    }
}

impl Debug for Opening {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Opening({})", self.save())
    }
}
