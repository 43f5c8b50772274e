//! What `std` would provide, made from three functions of C: memory, and what a panic does.

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;
use core::panic::PanicInfo;
use core::ptr::null_mut;

use crate::boundary::HEAP_ALIGNMENT;
use crate::c_types::{c_void, size_t};

// The crate `libc` does not declare these for bare metal, where the host's program defines them.
// SAFETY: these are the signatures that the C standard gives them.
unsafe extern "C" {
    safe fn malloc(size: size_t) -> *mut c_void;
    unsafe fn free(memory: *mut c_void);
    safe fn abort() -> !;
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `malloc` gives null, or unshared memory of the size that is asked for. A layout that it
// might not align is refused.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > HEAP_ALIGNMENT {
            return null_mut();
        }
        // Where the memory is then cleared, the optimiser would call `calloc`, which a host may lack.
        black_box(malloc(layout.size())).cast()
    }

    unsafe fn dealloc(&self, memory: *mut u8, _layout: Layout) {
        // SAFETY: the caller promises that `alloc` gave this memory.
        unsafe { free(memory.cast()) }
    }
}

/// Only a bug can panic. Without `std`, a panic cannot be caught.
#[panic_handler]
fn panic(_info: &PanicInfo<'_>) -> ! {
    abort()
}

// Rust's precompiled parts, such as armv7's division, name this function of `std` in their tables for
// unwinding. Nothing unwinds, so the name only has to exist. It is weak, to give way to a real one.
#[cfg(any(target_os = "android", target_os = "linux"))]
core::arch::global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    "rust_eh_personality:"
);
