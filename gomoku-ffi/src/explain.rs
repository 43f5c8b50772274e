//! What a stone makes along each line.

use gomoku_core::{Explanation, Threat};

use crate::boundary::{Status, borrow, guard};
use crate::c_types::{c_char, size_t};
use crate::config::GomokuConfig;
use crate::game::GomokuGame;
use crate::numbers::{from_reason, to_stone};
use crate::out::Out;
use crate::outcome::GomokuOutcome;
use crate::view::GomokuView;

/// A run, a four or a three.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GomokuThreat {
    /// A GOMOKU_THREAT_* value.
    pub kind: u32,
    /// 0 for a three whose every extension is barred, and otherwise 1.
    pub is_real: u32,
    /// Its lowest index. Each cell `line_start + n * line_step` is one of its stones or of its points.
    pub line_start: u32,
    /// The difference between one index and the next.
    pub line_step: u32,
    /// The number of stones and points together.
    pub line_length: u32,
    /// How many of `points` are set.
    pub point_count: u32,
    /// A four's winning points, or the extensions that make a three a straight four, lowest first.
    pub points: [u32; 2],
    /// For Black in renju, why each extension does not count: the GOMOKU_REASON_* value of its foul,
    /// or ROW if it would make a five. Otherwise 0.
    pub barred: [u32; 2],
    /// The GOMOKU_DIRECTION_* value of its line.
    pub direction: u32,
}

/// What a stone makes along each line through it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GomokuExplanation {
    /// What playing the move gives, with a foul losing.
    pub outcome: GomokuOutcome,
    /// How many of `threats` are set.
    pub threat_count: u32,
    /// Those across, down, down-right and down-left, in that order. A line may have two fours.
    pub threats: [GomokuThreat; 8],
    /// Room for later results.
    pub reserved: [u32; 7],
}

impl From<&Threat> for GomokuThreat {
    fn from(threat: &Threat) -> Self {
        let cells = threat.stones().chain(threat.points()).map(|index| index as u32);
        let (first, last, length) = cells.fold((u32::MAX, 0, 0), |(first, last, length), cell| {
            (first.min(cell), last.max(cell), length + 1)
        });
        let mut raw = Self {
            kind: threat.kind() as u32,
            is_real: threat.is_real().into(),
            line_start: first,
            // Even with three in a row to win, a threat has a stone and a point.
            line_step: (last - first) / (length - 1),
            line_length: length,
            direction: threat.direction() as u32,
            ..Self::default()
        };
        for (nth, point) in threat.points().enumerate() {
            let barred = threat.barred().find(|&(extension, _)| extension == point);
            raw.points[nth] = point as u32;
            raw.barred[nth] = barred.map_or(0, |(_, reason)| from_reason(reason));
            raw.point_count += 1;
        }
        raw
    }
}

fn report(found: &Explanation, explanation: Out<GomokuExplanation>, text: Out<c_char>) -> Status {
    let length = text.text(found)?;
    let mut raw = GomokuExplanation {
        outcome: found.outcome().map(Into::into).unwrap_or_default(),
        threat_count: found.threats().len() as u32,
        threats: Default::default(),
        reserved: [0; 7],
    };
    for (slot, threat) in raw.threats.iter_mut().zip(found.threats()) {
        *slot = threat.into();
    }
    explanation.offer(raw);
    Ok(length)
}

/// Explains `stone` on the cell at `index`, which may hold it or be empty. GOMOKU_STONE_NONE is the
/// stone that is there, or else that of the side to move. The game may be over.
///
/// It fills `explanation`, which may be NULL, and writes the same as short sentences to `text`, as
/// gomoku_game_text() does. So it returns their length, and not the status of a move.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_explain(
    game: *const GomokuGame,
    index: size_t,
    stone: u32,
    explanation: *mut GomokuExplanation,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let found = borrow(game)?.game.explain(index, to_stone(stone)?)?;
        report(&found, Out::one(explanation), Out::many(text, capacity))
    })
}

/// As gomoku_game_explain(), for a move that is given as to gomoku_check_move_i32().
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_explain_i32(
    config: *const GomokuConfig,
    cells: *const i32,
    len: size_t,
    index: size_t,
    stone: u32,
    explanation: *mut GomokuExplanation,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        let found = referee.explain(cells, index, to_stone(stone)?)?;
        report(&found, Out::one(explanation), Out::many(text, capacity))
    })
}

/// As gomoku_explain_i32(), for an array of int8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_explain_i8(
    config: *const GomokuConfig,
    cells: *const i8,
    len: size_t,
    index: size_t,
    stone: u32,
    explanation: *mut GomokuExplanation,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        let found = referee.explain(cells, index, to_stone(stone)?)?;
        report(&found, Out::one(explanation), Out::many(text, capacity))
    })
}

/// As gomoku_explain_i32(), for an array of uint8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_explain_u8(
    config: *const GomokuConfig,
    cells: *const u8,
    len: size_t,
    index: size_t,
    stone: u32,
    explanation: *mut GomokuExplanation,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        let found = referee.explain(cells, index, to_stone(stone)?)?;
        report(&found, Out::one(explanation), Out::many(text, capacity))
    })
}

/// As gomoku_explain_i32(), for any board.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_explain_view(
    config: *const GomokuConfig,
    view: *const GomokuView,
    index: size_t,
    stone: u32,
    explanation: *mut GomokuExplanation,
    text: *mut c_char,
    capacity: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let found = borrow(view)?.explain(borrow(config)?, index, to_stone(stone)?)?;
        report(&found, Out::one(explanation), Out::many(text, capacity))
    })
}
