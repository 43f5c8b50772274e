//! What depends on the processor. `x86.rs` is all of the crate's `unsafe`.

/// Plain code that is worth compiling a second time for wider vectors.
pub(crate) trait Kernel {
    type Output;

    /// Must be `#[inline(always)]`, like all that it calls, to be compiled for its caller's features.
    fn run(self) -> Self::Output;
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod x86;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use x86::{may_make_five, prefetch, run_widest};

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod portable;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use portable::{may_make_five, prefetch, run_widest};
