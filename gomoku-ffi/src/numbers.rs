//! The core's enums as the numbers of `constants.rs`, and the checked way back.

use gomoku_core::{FoulPolicy, OpeningRule, Reason, Rule, Stone, Symmetry, Verdict};

use crate::constants::{
    GOMOKU_STONE_BLACK, GOMOKU_STONE_NONE, GOMOKU_STONE_WHITE, GOMOKU_VERDICT_BLACK,
    GOMOKU_VERDICT_BOTH_WON, GOMOKU_VERDICT_DRAW, GOMOKU_VERDICT_ONGOING, GOMOKU_VERDICT_WHITE,
};
use crate::failure::Failure;

/// Most enums are numbered by their place in the core's list.
#[inline(always)]
fn member<T: Copy>(all: &[T], number: u32, failure: Failure) -> Result<T, Failure> {
    all.get(number as usize).copied().ok_or(failure)
}

#[inline]
pub(crate) fn to_rule(number: u32) -> Result<Rule, Failure> {
    member(Rule::ALL, number, Failure::Rule)
}

#[inline]
pub(crate) fn to_foul_policy(number: u32) -> Result<FoulPolicy, Failure> {
    member(FoulPolicy::ALL, number, Failure::FoulPolicy)
}

pub(crate) fn to_opening_rule(number: u32) -> Result<OpeningRule, Failure> {
    member(OpeningRule::ALL, number, Failure::OpeningRule)
}

pub(crate) fn to_symmetry(number: u32) -> Result<Symmetry, Failure> {
    member(Symmetry::ALL, number, Failure::Symmetry)
}

/// Reasons count from 1, since 0 is none.
pub(crate) fn from_reason(reason: Reason) -> u32 {
    reason as u32 + 1
}

/// A verdict equals another constant only where both mean the same: a draw is GOMOKU_DRAW, and a win is
/// the winner's stone.
pub(crate) fn from_verdict(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Ongoing => GOMOKU_VERDICT_ONGOING,
        Verdict::Black => GOMOKU_VERDICT_BLACK,
        Verdict::White => GOMOKU_VERDICT_WHITE,
        Verdict::Draw => GOMOKU_VERDICT_DRAW,
        Verdict::BothWon => GOMOKU_VERDICT_BOTH_WON,
    }
}

/// Stones are 'B' and 'W', so that a cell code passed by mistake is an error.
#[inline]
pub(crate) fn to_stone(number: u32) -> Result<Option<Stone>, Failure> {
    match number {
        GOMOKU_STONE_NONE => Ok(None),
        GOMOKU_STONE_BLACK => Ok(Some(Stone::Black)),
        GOMOKU_STONE_WHITE => Ok(Some(Stone::White)),
        _ => Err(Failure::Stone),
    }
}

/// An array has no side to move that GOMOKU_STONE_NONE could stand for.
pub(crate) fn to_side(number: u32) -> Result<Stone, Failure> {
    to_stone(number)?.ok_or(Failure::Stone)
}

pub(crate) fn from_stone(stone: Option<Stone>) -> u32 {
    match stone {
        None => GOMOKU_STONE_NONE,
        Some(Stone::Black) => GOMOKU_STONE_BLACK,
        Some(Stone::White) => GOMOKU_STONE_WHITE,
    }
}
