//! Work on a thread of its own, so that the window keeps drawing.

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicBool, Ordering},
    mpsc::{self, Receiver, Sender, TryRecvError},
};

/// Wakes the process's one event loop, which sleeps while nothing moves.
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake_with(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.get_or_init(|| Box::new(wake));
}

/// At most one piece of work. Starting another, or dropping this, cancels it and its results.
pub struct Job<T>(Option<Running<T>>);

struct Running<T> {
    reports: Mutex<Receiver<T>>,
    cancelled: Arc<AtomicBool>,
}

/// The work's own end of a job.
pub struct Worker<T> {
    reports: Sender<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Worker<T> {
    /// Sends progress ahead of the result.
    pub fn report(&self, report: T) {
        if self.reports.send(report).is_ok() {
            wake();
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let worker = Worker { reports: sender, cancelled: cancelled.clone() };
        std::thread::spawn(move || {
            worker.reports.send(work(&worker)).ok();
            drop(worker);
            wake();
        });
        Self(Some(Running { reports: Mutex::new(receiver), cancelled }))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Asks the work to stop, and still waits for its result.
    pub fn cancel(&self) {
        self.0.iter().for_each(|running| running.cancelled.store(true, Ordering::Relaxed));
    }

    /// The next report, if one has come. The last is the result.
    pub fn poll(&mut self) -> Option<T> {
        let report = self.0.as_mut()?.reports.get_mut().ok()?.try_recv();
        if matches!(report, Err(TryRecvError::Disconnected)) {
            self.0 = None;
        }
        report.ok()
    }

    /// The result of work that reports no progress.
    pub fn finish(&mut self) -> Option<T> {
        self.poll().inspect(|_| self.0 = None)
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

fn wake() {
    if let Some(wake) = WAKE.get() {
        wake();
    }
}
