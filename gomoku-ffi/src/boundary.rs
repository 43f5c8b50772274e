//! Where the host's pointers become references, and where a panic stops.

use alloc::alloc::{Layout, alloc};
use alloc::vec::Vec;
use core::ffi::CStr;

use crate::c_types::c_char;
use crate::failure::Failure;

pub(crate) type Status = Result<i32, Failure>;

/// The alignment that `malloc` gives on every platform. Nothing on our heap may need more.
pub(crate) const HEAP_ALIGNMENT: usize = 8;

/// Runs the body of an exported function. With `std`, a panic in the body becomes an error.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Status) -> i32 {
    #[cfg(feature = "std")]
    let body = || {
        std::panic::catch_unwind(core::panic::AssertUnwindSafe(body))
            .unwrap_or(Err(Failure::Internal))
    };
    body().unwrap_or_else(Failure::status)
}

/// The memory of a `Box<T>`. `Box::new` would abort the host where this reports an error.
#[inline(always)]
pub(crate) fn reserve<T>() -> Result<*mut T, Failure> {
    const { assert!(size_of::<T>() > 0 && align_of::<T>() <= HEAP_ALIGNMENT) };
    // SAFETY: the layout is not zero-sized.
    let pointer = unsafe { alloc(Layout::new::<T>()) }.cast::<T>();
    if pointer.is_null() { Err(Failure::OutOfMemory) } else { Ok(pointer) }
}

/// An empty vector with room for `len` items. Growing one would abort where this reports an error.
pub(crate) fn reserve_list<T>(len: usize) -> Result<Vec<T>, Failure> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| Failure::OutOfMemory)?;
    Ok(list)
}

/// What the host passes as `const`.
///
/// # Safety
///
/// `pointer` must be null, or valid to read for the call.
#[inline(always)]
pub(crate) unsafe fn borrow<'a, T>(pointer: *const T) -> Result<&'a T, Failure> {
    // SAFETY: the caller's promise.
    unsafe { pointer.as_ref() }.ok_or(Failure::Null)
}

/// What the host lets the call change.
///
/// # Safety
///
/// `pointer` must be null, or valid and unshared for the call.
#[inline(always)]
pub(crate) unsafe fn borrow_mut<'a, T>(pointer: *mut T) -> Result<&'a mut T, Failure> {
    // SAFETY: the caller's promise.
    unsafe { pointer.as_mut() }.ok_or(Failure::Null)
}

/// The host's text.
///
/// # Safety
///
/// `pointer` must be null, or valid to read up to a NUL for the call.
pub(crate) unsafe fn borrow_text<'a>(pointer: *const c_char) -> Result<&'a CStr, Failure> {
    if pointer.is_null() {
        return Err(Failure::Null);
    }
    // SAFETY: the pointer is not null, and the caller promises the rest.
    Ok(unsafe { CStr::from_ptr(pointer) })
}

/// The host's array, once its length is right.
///
/// # Safety
///
/// `pointer` must be null, or valid to read `len` values from if `len` is `expected`.
#[inline(always)]
pub(crate) unsafe fn borrow_array<'a, T>(
    pointer: *const T,
    len: usize,
    expected: usize,
) -> Result<&'a [T], Failure> {
    if len != expected || len > isize::MAX as usize / size_of::<T>() {
        return Err(Failure::Length);
    }
    if pointer.is_null() {
        return if len == 0 { Ok(&[]) } else { Err(Failure::Null) };
    }
    // SAFETY: the pointer is not null, the length is possible, and the caller promises the rest.
    Ok(unsafe { core::slice::from_raw_parts(pointer, len) })
}
