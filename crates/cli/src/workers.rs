//! Long jobs shared among threads, with progress on a terminal and results in order.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use perfect_play_figure::{Error, typed};
use perfect_play_text::refusal;

use crate::Outcome;

/// The flag `--threads`.
pub fn read_threads(text: &str) -> Result<usize, Error> {
    Ok(typed::natural(&typed::plain(text), 1, 1_024, "--threads")? as usize)
}

/// The threads that were asked for, or one for each core.
pub fn threads(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
}

/// Does the jobs from 0 up to `jobs`, and gives each result to `receive`, in order. Each thread
/// works with what `new_worker` gives it.
///
/// Nothing waits for the threads, so a closed pipe ends the command even in a long search.
pub fn run_in_order<T: Send + 'static, W: FnMut(usize) -> T + Send + 'static>(
    jobs: usize,
    threads: usize,
    new_worker: impl Fn() -> W,
    mut receive: impl FnMut(T) -> Outcome,
) -> Outcome {
    let (sender, results) = mpsc::channel();
    let next_job = Arc::new(AtomicUsize::new(0));
    for _ in 0..threads.min(jobs) {
        let (next_job, sender, mut work) = (Arc::clone(&next_job), sender.clone(), new_worker());
        thread::Builder::new().spawn(move || {
            std::iter::repeat_with(|| next_job.fetch_add(1, Ordering::Relaxed))
                .take_while(|&job| job < jobs)
                .try_for_each(|job| sender.send((job, work(job))).ok())
        })?;
    }
    drop(sender);

    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len}")?;
    let bar = ProgressBar::new(jobs as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(500));
    let (mut early, mut next) = (HashMap::new(), 0);
    for (job, result) in results {
        bar.inc(1);
        early.insert(job, result);
        while let Some(result) = early.remove(&next) {
            bar.suspend(|| receive(result))?;
            next += 1;
        }
    }
    if next < jobs { Err(refusal!("command-search-stopped").into()) } else { Ok(()) }
}
