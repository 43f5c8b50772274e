//! The memory of a search: 8 MB, which is kept from one search to the next.

use core::ptr::NonNull;

use gomoku_core::Prover;

use crate::boundary::Status;
use crate::failure::Failure;

type Entries = [u64; Prover::TABLE_LEN];

struct Table(NonNull<Entries>);

/// No thread ever waits for the spare table. One that cannot have it makes its own.
pub(crate) fn with_prover(search: impl FnOnce(&mut Prover<'_>) -> Status) -> Status {
    let mut table = swap_spare(None).or_else(Table::new).ok_or(Failure::OutOfMemory)?;
    // SAFETY: the table owns its memory, and zeros or what a search left there are valid numbers.
    let status = search(&mut Prover::new(unsafe { table.0.as_mut() }));
    drop(swap_spare(Some(table)));
    status
}

/// Keeps `table` for a later search, and returns the one that was kept before. A new table costs
/// more than most searches do.
#[cfg(all(target_has_atomic = "ptr", not(target_os = "emscripten")))]
fn swap_spare(table: Option<Table>) -> Option<Table> {
    use core::mem::ManuallyDrop;
    use core::ptr::null_mut;
    use core::sync::atomic::{AtomicPtr, Ordering};

    static SPARE: AtomicPtr<Entries> = AtomicPtr::new(null_mut());
    let entries = table.map_or(null_mut(), |table| ManuallyDrop::new(table).0.as_ptr());
    NonNull::new(SPARE.swap(entries, Ordering::AcqRel)).map(Table)
}

/// Without atomic instructions, no table is kept. Emscripten's build has none, and a swap there
/// would bar it from programs with threads.
#[cfg(not(all(target_has_atomic = "ptr", not(target_os = "emscripten"))))]
fn swap_spare(table: Option<Table>) -> Option<Table> {
    table
}

/// glibc's allocator would keep each freed table for the thread that used it, so the pages come
/// straight from the system.
#[cfg(target_os = "linux")]
mod memory {
    use core::ptr::{NonNull, null_mut};

    use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};

    use super::{Entries, Table};

    impl Table {
        pub(super) fn new() -> Option<Self> {
            let (access, kind) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
            // SAFETY: a new anonymous mapping touches no other memory.
            let pages =
                unsafe { libc::mmap(null_mut(), size_of::<Entries>(), access, kind, -1, 0) };
            NonNull::new(pages.cast()).filter(|_| pages != MAP_FAILED).map(Self)
        }
    }

    impl Drop for Table {
        fn drop(&mut self) {
            // SAFETY: these are the pages that `new` mapped, and nothing refers to them any more.
            unsafe { libc::munmap(self.0.as_ptr().cast(), size_of::<Entries>()) };
        }
    }
}

/// `Box::new` would abort the host where this reports an error.
#[cfg(not(target_os = "linux"))]
mod memory {
    use alloc::alloc::{Layout, alloc_zeroed, dealloc};
    use core::ptr::NonNull;

    use super::{Entries, Table};

    impl Table {
        pub(super) fn new() -> Option<Self> {
            // SAFETY: the layout is not zero-sized.
            NonNull::new(unsafe { alloc_zeroed(Layout::new::<Entries>()) }.cast()).map(Self)
        }
    }

    impl Drop for Table {
        fn drop(&mut self) {
            // SAFETY: `new` allocated this with the same layout, and nothing refers to it any more.
            unsafe { dealloc(self.0.as_ptr().cast(), Layout::new::<Entries>()) };
        }
    }
}
