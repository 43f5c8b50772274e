//! Long work on several threads, without the GIL, that Ctrl-C can still stop.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often signals are looked for. That takes the GIL, which a busy thread may keep for a while.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Looks for Ctrl-C now and then, from a thread that has let go of the GIL.
pub(crate) struct Signals {
    last_look: Option<Instant>,
    result: PyResult<()>,
}

impl Signals {
    /// Short work needs no looking.
    pub(crate) fn new(py: Python<'_>, is_long: bool) -> PyResult<Self> {
        // Python handles signals only on its main thread. Any other must not even ask, since it may
        // outlive the interpreter.
        Ok(Self { last_look: (is_long && is_main_thread(py)?).then(Instant::now), result: Ok(()) })
    }

    /// Whether the work may go on.
    pub(crate) fn look(&mut self) -> bool {
        if self.result.is_ok()
            && self.last_look.is_some_and(|last| last.elapsed() >= SIGNAL_INTERVAL)
        {
            self.result = Python::attach(|py| py.check_signals());
            self.last_look = Some(Instant::now());
        }
        self.result.is_ok()
    }

    pub(crate) fn into_result(self) -> PyResult<()> {
        self.result
    }
}

/// Has up to `threads` threads do `work` on each of `tasks`, and gives the error of the first that fails.
///
/// Each thread has a `Scratch` of its own. The outer error is a signal's. The threads
/// end with the call, so a child after `fork` misses none.
pub(crate) fn for_each<Task, Scratch: Default, E: Send>(
    py: Python<'_>,
    threads: usize,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task, &mut Scratch) -> Result<(), E> + Sync,
) -> PyResult<Result<(), E>> {
    let mut signals = Signals::new(py, tasks.size_hint().0 > 1)?;

    // Taking the tasks away stops every thread after the one that it has in hand.
    let queue = Mutex::new(Some(tasks.enumerate()));
    let next = || queue.lock().ok()?.as_mut()?.next();
    let stop = || drop(queue.lock().map(|mut tasks| tasks.take()));

    // Gives the number and the error of the task that failed, if one did.
    let drain = |between_tasks: &mut dyn FnMut()| {
        let mut scratch = Scratch::default();
        while let Some((number, task)) = next() {
            if let Err(error) = work(task, &mut scratch) {
                stop();
                return Some((number, error));
            }
            between_tasks();
        }
        None
    };

    py.detach(|| {
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || drain(&mut || ()));
            // If the system refuses a thread, those that it has given share the work.
            let helpers: Vec<_> = (1..threads).map(spawn).map_while(Result::ok).collect();

            let own_failure = drain(&mut || {
                if !signals.look() {
                    stop();
                }
            });
            let failures = helpers.into_iter().filter_map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            // Tasks are taken in order, so all those before a failed one were finished.
            let first = failures.chain(own_failure).min_by_key(|&(number, _)| number);
            signals.into_result().map(|()| first.map_or(Ok(()), |(_, error)| Err(error)))
        })
    })
}

fn is_main_thread(py: Python<'_>) -> PyResult<bool> {
    let threading = py.import("threading")?;
    threading
        .call_method0("main_thread")?
        .getattr("ident")?
        .eq(threading.call_method0("get_ident")?)
}
