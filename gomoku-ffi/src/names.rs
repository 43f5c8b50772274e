//! Cells by name.

use std::ffi::CStr;

use libc::{c_char, size_t};

use crate::boundary::{Out, borrow, guard};
use crate::config::GomokuConfig;
use crate::failure::Failure;

/// Writes the name of the cell at `index`, such as "h8", as gomoku_game_text() writes text.
/// Columns are lettered with none skipped, and rows count from 1 at the bottom. 8 bytes hold any name.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_cell_name(
    config: *const GomokuConfig,
    index: size_t,
    name: *mut c_char,
    capacity: size_t,
) -> i32 {
    guard(|| {
        // SAFETY: the header's contract for pointers.
        let (config, out) = unsafe { (borrow(config)?, Out::many(name, capacity)) };
        let size = config.referee::<i32>()?.size();
        out.text(size.cell_name(index).ok_or(Failure::OffBoard)?)
    })
}

/// Returns the index of the cell with the NUL-terminated `name`, in either case.
///
/// # Safety
///
/// Each pointer must be as the top of gomoku.h says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_parse_cell(
    config: *const GomokuConfig,
    name: *const c_char,
) -> i32 {
    guard(|| {
        if name.is_null() {
            return Err(Failure::Null);
        }
        // SAFETY: the header's contract for pointers, and `name` is not null.
        let (config, name) = unsafe { (borrow(config)?, CStr::from_ptr(name)) };
        let name = name.to_str().map_err(|_| Failure::CellName)?;
        Ok(config.referee::<i32>()?.size().parse_cell(name)? as i32)
    })
}
