//! Checking move numbers, since a lost move would swap the colours of all that follow.

#[derive(Default)]
pub(super) struct Numbering {
    first: usize,
    /// The last number, and the turns before it.
    last: Option<(usize, usize)>,
    /// Whether a number counts one move or one of each side, as the first two show.
    turns_each: Option<usize>,
}

impl Numbering {
    pub(super) fn skips_a_move(&mut self, number: usize, turns: usize, has_chosen: bool) -> bool {
        let Some((last, turns_before)) = self.last else {
            (self.first, self.last) = (number, Some((number, turns)));
            return false;
        };
        // Markdown lets every item be `1.`, and some repeat a number for White's move.
        if last == number {
            return false;
        }
        self.last = Some((number, turns));
        let (steps, turns) = (number.wrapping_sub(last), turns - turns_before);
        let each = *self.turns_each.get_or_insert(if turns / 2 >= steps { 2 } else { 1 });
        // Where the players have chosen colours, one number may cover extra turns.
        let expected = steps.saturating_mul(each);
        turns < expected || turns > expected && !has_chosen
    }

    /// The first number, if moves are numbered from beyond 1. A lone number before many moves is a game's.
    pub(super) fn late_start(&self, turns: usize) -> Option<usize> {
        Some(self.first).filter(|&first| first > 1 && (self.turns_each.is_some() || turns <= 2))
    }
}
