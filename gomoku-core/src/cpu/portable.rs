//! Any other processor: plain code, as the compiler vectorises it.

use super::Kernel;

pub(crate) fn run_widest<K: Kernel>(kernel: K) -> K::Output {
    kernel.run()
}

pub(crate) fn prefetch<T>(_address: *const T) {}

/// There is no vector form here.
pub(crate) fn may_make_five<T>(
    _cells: &[T],
    _width: usize,
    _index: usize,
    _own: T,
) -> Option<bool> {
    None
}
