//! Long work is written as a future. Here it gets threads, and never has to wait for a frame.

use std::{num::NonZero, thread};

pub use futures_lite::future::block_on as at_once;

#[cfg(feature = "gui")]
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    thread::spawn(|| at_once(work()));
}

/// Long work calls this between its pieces.
pub async fn pause() {}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub async fn side_by_side(workers: usize, work: impl AsyncFn() + Sync) {
    thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(|| at_once(work()));
        }
    });
}
