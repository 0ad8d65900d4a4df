//! Long work is written as a future. Here it takes turns with the frames, on the page's one thread.

use std::{cell::Cell, time::Duration};

use futures_lite::future::block_on;
use web_time::Instant;

use super::page;

/// How long work goes on before the page gets a turn.
const TURN: Duration = Duration::from_millis(30);

thread_local! {
    static TURN_BEGAN: Cell<Instant> = Cell::new(Instant::now());
    static MAY_PAUSE: Cell<bool> = const { Cell::new(true) };
}

pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        // The work waits first, so that the frame which started it does not also run its first
        // piece.
        give_turn().await;
        work().await;
    });
}

/// Long work calls this between its pieces.
pub async fn pause() {
    if MAY_PAUSE.get() && TURN_BEGAN.get().elapsed() > TURN {
        give_turn().await;
    }
}

async fn give_turn() {
    page::text(page::wait(0)).await.ok();
    TURN_BEGAN.set(Instant::now());
}

/// Runs short work to its end at once. The work must wait for nothing but its own pauses, which are
/// skipped.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let before = MAY_PAUSE.replace(false);
    let result = block_on(work);
    MAY_PAUSE.set(before);
    result
}

pub fn cores() -> usize {
    1
}

pub async fn side_by_side(_workers: usize, work: impl AsyncFn() + Sync) {
    work().await;
}
