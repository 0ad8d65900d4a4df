//! Work that goes on while the window keeps drawing.
//!
//! It is written as a future, so that it does not care whether it gets a thread, as on the
//! desktop, or has to take turns with the frames.

use std::{
    any::Any,
    panic::AssertUnwindSafe,
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
};

use futures_lite::FutureExt;

use super::tasks;

/// Wakes the process's one event loop, which sleeps while nothing moves.
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake_with(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.get_or_init(|| Box::new(wake));
}

pub fn wake() {
    if let Some(wake) = WAKE.get() {
        wake();
    }
}

/// What a panic said.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Panic(pub String);

impl From<Box<dyn Any + Send>> for Panic {
    fn from(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Self(formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panic").into())
    }
}

enum JobMessage<T> {
    Progress(T),
    Last(Result<T, Panic>),
}

/// At most one piece of work. Starting another, or dropping this, cancels it and its results.
pub struct Job<T> {
    /// The work's messages. They are behind a lock, so that looking for one does not change the
    /// resource that holds the job.
    reports: Mutex<Option<Receiver<JobMessage<T>>>>,
    cancelled: Arc<AtomicBool>,
}

/// The side of a job that the work itself holds.
pub struct Worker<T> {
    reports: Sender<JobMessage<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Worker<T> {
    /// Sends progress ahead of the result.
    pub fn report(&self, progress: T) {
        self.send(JobMessage::Progress(progress));
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// True unless the job was cancelled. Long work asks this between its pieces, which also lets a
    /// frame through.
    pub async fn may_go_on(&self) -> bool {
        tasks::pause().await;
        !self.is_cancelled()
    }

    fn send(&self, report: JobMessage<T>) {
        if self.reports.send(report).is_ok() {
            wake();
        }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl AsyncFnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let worker = Worker { reports: sender, cancelled: cancelled.clone() };
        tasks::spawn(async move || {
            let result = AssertUnwindSafe(work(&worker)).catch_unwind().await;
            worker.send(JobMessage::Last(result.map_err(Panic::from)));
        });
        Self { reports: Mutex::new(Some(receiver)), cancelled }
    }

    /// True from the start of the work until its result has been taken.
    pub fn is_running(&self) -> bool {
        self.reports().is_some()
    }

    /// Asks the work to stop, and still waits for its result.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// The next message, if one has come. The last message is the result.
    pub fn poll(&self) -> Result<Option<T>, Panic> {
        let mut reports = self.reports();
        match reports.as_ref().and_then(|reports| reports.try_recv().ok()) {
            None => Ok(None),
            Some(JobMessage::Progress(progress)) => Ok(Some(progress)),
            Some(JobMessage::Last(result)) => {
                *reports = None;
                result.map(Some)
            }
        }
    }

    fn reports(&self) -> MutexGuard<'_, Option<Receiver<JobMessage<T>>>> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { reports: Mutex::default(), cancelled: Arc::default() }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
