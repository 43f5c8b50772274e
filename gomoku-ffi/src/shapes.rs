//! The shape that a stone makes along each line, in a game or on the host's own board.

use gomoku_core::{Cell, Direction, Referee, Shape};

use crate::boundary::{Status, borrow, guard};
use crate::c_types::size_t;
use crate::config::GomokuConfig;
use crate::flatten::{Part, Room};
use crate::game::GomokuGame;
use crate::numbers::{to_side, to_stone};
use crate::out::Out;
use crate::status::GOMOKU_OK;
use crate::view::GomokuView;

/// Writes the GOMOKU_SHAPE_* value that `stone` has on each cell, or would have if it were played there.
///
/// There is a board for each GOMOKU_DIRECTION_* value, so `len` is 4 * width * height.
/// GOMOKU_STONE_NONE is the side to move.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_shapes(
    game: *const GomokuGame,
    stone: u32,
    shapes: *mut u8,
    len: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (game, mut out) = (&borrow(game)?.game, Out::many(shapes, len));
        game.shapes(to_stone(stone)?.unwrap_or(game.turn()), out.whole(4 * game.size().area())?)?;
        Ok(GOMOKU_OK)
    })
}

/// Writes the four shapes that gomoku_game_shapes() gives the cell at `index`.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_shapes_at(
    game: *const GomokuGame,
    index: size_t,
    stone: u32,
    four: *mut u8,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let game = &borrow(game)?.game;
        report(game.shapes_at(index, to_stone(stone)?.unwrap_or(game.turn()))?, Out::many(four, 4))
    })
}

/// As gomoku_game_shapes(), on an array of `len` cells. `shapes_len` is four times that.
///
/// `stone` cannot be GOMOKU_STONE_NONE.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_i32(
    config: *const GomokuConfig,
    cells: *const i32,
    len: size_t,
    stone: u32,
    shapes: *mut u8,
    shapes_len: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        map(borrow(config)?.with_cells(cells, len)?, stone, Out::many(shapes, shapes_len))
    })
}

/// As gomoku_shapes_i32(), for an array of int8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_i8(
    config: *const GomokuConfig,
    cells: *const i8,
    len: size_t,
    stone: u32,
    shapes: *mut u8,
    shapes_len: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        map(borrow(config)?.with_cells(cells, len)?, stone, Out::many(shapes, shapes_len))
    })
}

/// As gomoku_shapes_i32(), for an array of uint8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_u8(
    config: *const GomokuConfig,
    cells: *const u8,
    len: size_t,
    stone: u32,
    shapes: *mut u8,
    shapes_len: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        map(borrow(config)?.with_cells(cells, len)?, stone, Out::many(shapes, shapes_len))
    })
}

/// As gomoku_shapes_i32(), for any board.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_view(
    config: *const GomokuConfig,
    view: *const GomokuView,
    stone: u32,
    shapes: *mut u8,
    shapes_len: size_t,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let room = &mut Room::new();
        let board = borrow(view)?.flatten(borrow(config)?, Part::Whole, room)?;
        map(board, stone, Out::many(shapes, shapes_len))
    })
}

/// Writes the four shapes that gomoku_shapes_i32() gives the cell at `index`.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_at_i32(
    config: *const GomokuConfig,
    cells: *const i32,
    len: size_t,
    index: size_t,
    stone: u32,
    four: *mut u8,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        report(referee.shapes_at(cells, index, to_side(stone)?)?, Out::many(four, 4))
    })
}

/// As gomoku_shapes_at_i32(), for an array of int8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_at_i8(
    config: *const GomokuConfig,
    cells: *const i8,
    len: size_t,
    index: size_t,
    stone: u32,
    four: *mut u8,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        report(referee.shapes_at(cells, index, to_side(stone)?)?, Out::many(four, 4))
    })
}

/// As gomoku_shapes_at_i32(), for an array of uint8_t.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_at_u8(
    config: *const GomokuConfig,
    cells: *const u8,
    len: size_t,
    index: size_t,
    stone: u32,
    four: *mut u8,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (referee, cells) = borrow(config)?.with_cells(cells, len)?;
        report(referee.shapes_at(cells, index, to_side(stone)?)?, Out::many(four, 4))
    })
}

/// As gomoku_shapes_at_i32(), for any board.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_shapes_at_view(
    config: *const GomokuConfig,
    view: *const GomokuView,
    index: size_t,
    stone: u32,
    four: *mut u8,
) -> i32 {
    // SAFETY: the header's contract for pointers.
    guard(|| unsafe {
        let (view, config, out) = (borrow(view)?, borrow(config)?, Out::many(four, 4));
        let Some(flat) = view.as_flat::<i32>(config, index) else {
            let room = &mut Room::new();
            let (referee, cells) = view.flatten(config, Part::Lines(index), room)?;
            return report(referee.shapes_at(cells, index, to_side(stone)?)?, out);
        };
        let (referee, cells) =
            flat.config(config, &mut None).with_cells(view.cells.cast::<i32>(), flat.area)?;
        let mut shapes = referee.shapes_at(cells, flat.index, to_side(stone)?)?;
        if flat.is_transposed {
            shapes.swap(Direction::Across as usize, Direction::Down as usize);
        }
        report(shapes, out)
    })
}

fn map<T: Cell>((referee, cells): (Referee<T>, &[T]), stone: u32, mut out: Out<u8>) -> Status {
    referee.shapes(cells, to_side(stone)?, out.whole(4 * cells.len())?)?;
    Ok(GOMOKU_OK)
}

#[inline(always)]
pub(crate) fn report(shapes: [Shape; 4], out: Out<u8>) -> Status {
    out.fill(shapes.into_iter().map(u8::from))
}
