//! What depends on the processor. `x86.rs` is all of the crate's `unsafe`.

/// Plain code that is worth compiling a second time for wider vectors.
pub(crate) trait Kernel {
    type Output;

    /// Must be `#[inline(always)]`, like all that it calls, to be compiled for its caller's features.
    fn run(self) -> Self::Output;
}

#[allow(unsafe_code)]
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "x86.rs")]
#[cfg_attr(not(all(target_arch = "x86_64", target_feature = "sse2")), path = "portable.rs")]
mod arch;

pub(crate) use arch::{may_make_five, prefetch, run_widest};
