//! The calls on an opening, good and bad, against the literal reading.

use std::ptr::{null, null_mut};

use gomoku_core::{OpeningAction, OpeningRule, Size, Stone};
use gomoku_naive::opening::{Literal, Step};
use libfuzzer_sys::arbitrary::{self, Arbitrary};

use crate::config::GomokuConfig;
use crate::constants::*;
use crate::game::gomoku_game_free;
use crate::numbers::from_stone;
use crate::opening::*;
use crate::opening_state::*;
use crate::status::GOMOKU_OK;

#[derive(Arbitrary, Debug)]
pub struct Walk {
    rule: u8,
    calls: Vec<Call>,
}

#[derive(Arbitrary, Debug)]
enum Call {
    /// Random steps would seldom be allowed, so this is one of those that are.
    Allowed(u16),
    Any {
        action: u8,
        value: u16,
    },
    Undo,
    SaveAndRestore,
}

impl Walk {
    pub fn run(&self, config: &GomokuConfig, size: Size) {
        let rule = OpeningRule::ALL[usize::from(self.rule) % OpeningRule::ALL.len()];
        let (mut opening, mut steps) = (null_mut(), Vec::new());
        // SAFETY: the opening is live, and each other pointer is null or valid for its length.
        unsafe {
            match gomoku_opening_new(rule as u32, config, &mut opening) {
                GOMOKU_ERROR_OPENING_SIZE => return,
                status => assert_eq!(status, GOMOKU_OK),
            }
            for call in self.calls.iter().take(40) {
                let allowed = compare(opening, Literal::after(rule, size, &steps));
                let step = match *call {
                    Call::Allowed(_) if allowed.is_empty() => continue,
                    Call::Allowed(nth) => allowed[usize::from(nth) % allowed.len()],
                    Call::Any { action, value } => {
                        (OpeningAction::ALL[usize::from(action) % 5], value.into())
                    }
                    Call::Undo => {
                        assert_eq!(
                            gomoku_opening_undo(opening) == GOMOKU_OK,
                            steps.pop().is_some()
                        );
                        continue;
                    }
                    Call::SaveAndRestore => {
                        let length = gomoku_opening_save(opening, null_mut(), 0);
                        let mut text = vec![0; length as usize + 1];
                        gomoku_opening_save(opening, text.as_mut_ptr(), text.len());
                        gomoku_opening_free(opening);
                        assert_eq!(gomoku_opening_restore(text.as_ptr(), null(), &mut opening), 0);
                        continue;
                    }
                };
                assert_eq!(take(opening, step) == GOMOKU_OK, allowed.contains(&step));
                steps.extend(allowed.contains(&step).then_some(step));
            }
            gomoku_opening_free(opening);
        }
    }
}

/// # Safety
///
/// The opening must be live.
unsafe fn take(opening: *mut GomokuOpening, (action, value): Step) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        match action {
            OpeningAction::Play => gomoku_opening_play(opening, value),
            OpeningAction::Choose => {
                gomoku_opening_choose(opening, from_stone(Stone::ALL.get(value).copied()))
            }
            OpeningAction::Declare => gomoku_opening_declare(opening, value),
            OpeningAction::Offer => gomoku_opening_offer(opening, value),
            _ => gomoku_opening_pick(opening, value),
        }
    }
}

/// Returns the steps that are allowed.
///
/// # Safety
///
/// The opening must be live.
unsafe fn compare(opening: *const GomokuOpening, literal: Literal<'_>) -> Vec<Step> {
    type List = unsafe extern "C" fn(*const GomokuOpening, *mut i32, usize) -> i32;
    let (player, allowed) = literal.wanted.unwrap_or_default();
    // SAFETY: the caller's promise, and each other pointer is null or valid for its length.
    unsafe {
        let list = |write: List| {
            let mut items = vec![0; write(opening, null_mut(), 0) as usize];
            assert_eq!(write(opening, items.as_mut_ptr(), items.len()) as usize, items.len());
            Vec::from_iter(items.into_iter().map(|item| item as usize))
        };
        assert_eq!(gomoku_opening_player(opening) as usize, player);
        assert_eq!(
            gomoku_opening_stone_of(opening, literal.black_player as u32) as u32,
            GOMOKU_STONE_BLACK
        );
        assert_eq!(
            (list(gomoku_opening_moves), list(gomoku_opening_offers)),
            (literal.stones, literal.offers)
        );
        for action in list(gomoku_opening_actions) {
            assert!(allowed.iter().any(|step| step.0 as usize == action));
        }
        for cell in list(gomoku_opening_allowed_cells) {
            assert!(allowed.iter().any(|step| step.1 == cell));
        }
        assert!(gomoku_opening_text(opening, null_mut(), 0) > 0);
        let mut game = null_mut();
        assert_eq!(gomoku_opening_game(opening, &mut game) == GOMOKU_OK, player == 0);
        gomoku_game_free(game);
    }
    allowed
}
