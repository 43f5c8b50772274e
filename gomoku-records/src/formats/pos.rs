//! The binary `.pos` of RenLib and Yixin: a count, then a byte for each move on 15x15.

use gomoku_core::{Move, Point};

use crate::ErrorKind;
use crate::draft::{Draft, Item};
use crate::error::Result;

const SIDE: usize = 15;
const PASS: u8 = 0xF0;

/// A count, then that many different points, or passes.
pub(crate) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_move = |(nth, &point): (usize, &u8)| {
        point == PASS || usize::from(point) < SIDE * SIDE && !points[..nth].contains(&point)
    };
    count > 0 && usize::from(count) == points.len() && points.iter().enumerate().all(is_move)
}

/// A byte is read as RenLib does, row by row. Yixin's is the transposed game, which ends alike.
pub(crate) fn read(bytes: &[u8], draft: &mut Draft) -> Result<()> {
    let (&count, points) = bytes.split_first().ok_or(ErrorKind::Empty)?;
    if usize::from(count) != points.len() {
        let cause = format!("the .pos counts {count} moves, but has bytes for {}", points.len());
        return Err(ErrorKind::Malformed(cause).into());
    }
    draft.settings.sides = Some((SIDE, SIDE));
    draft.settle_size()?;
    for &byte in points {
        let point = Point { x: usize::from(byte) % SIDE, y: usize::from(byte) / SIDE };
        match byte {
            PASS => draft.push(Item::Move(Move::Pass), 1),
            _ => draft.place(point, &format!("{byte:#04x}"), 1),
        }
    }
    Ok(())
}
