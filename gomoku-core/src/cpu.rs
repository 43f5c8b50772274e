//! What depends on the processor. This is all of the crate's `unsafe`.

/// Plain code that is worth compiling a second time for wider vectors.
pub(crate) trait Kernel {
    type Output;

    /// Must be `#[inline(always)]`, like all that it calls, to be compiled for its caller's features.
    fn run(self) -> Self::Output;
}

pub(crate) use arch::{prefetch, run_widest};

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod arch {
    use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    use super::Kernel;

    cpufeatures::new!(avx2, "avx2");

    /// Runs `kernel` with AVX2 if the processor has it.
    #[inline]
    pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        unsafe fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
            kernel.run()
        }

        if avx2::get() {
            // SAFETY: the processor and the operating system were just seen to support AVX2.
            unsafe { run_with_avx2(kernel) }
        } else {
            kernel.run()
        }
    }

    /// Hints that the memory at `address` will be read soon.
    #[inline(always)]
    pub(crate) fn prefetch<T>(address: *const T) {
        // SAFETY: SSE is enabled for this target, and a prefetch never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod arch {
    pub(crate) fn run_widest<K: super::Kernel>(kernel: K) -> K::Output {
        kernel.run()
    }

    pub(crate) fn prefetch<T>(_address: *const T) {}
}
