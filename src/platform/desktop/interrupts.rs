//! Holds Ctrl+C back until temporary files, and any program of the user's, are gone.

use std::sync::{
    Arc, LazyLock, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use signal_hook::{consts::signal::*, flag, low_level};

/// While this value lives, Ctrl+C and similar signals wait. They take effect when the last such
/// value is dropped.
pub struct Interrupts(());

#[derive(Default)]
struct Deferral {
    holders: Mutex<usize>,
    nobody_holds: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

static DEFERRAL: LazyLock<Deferral> = LazyLock::new(|| {
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(if ignores_hang_ups() {
        None
    } else {
        Some(SIGHUP)
    });
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    let deferral = Deferral::default();
    for signal in signals {
        flag::register_conditional_default(signal, deferral.nobody_holds.clone()).ok();
        flag::register_usize(signal, deferral.signal.clone(), signal as usize).ok();
    }
    deferral
});

/// True if whatever started Kraj wants a hang-up ignored, as `nohup` does.
#[cfg(unix)]
#[expect(unsafe_code)]
fn ignores_hang_ups() -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only writes into it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

impl Interrupts {
    pub fn defer() -> Self {
        let mut holders = DEFERRAL.holders.lock().unwrap_or_else(PoisonError::into_inner);
        *holders += 1;
        DEFERRAL.nobody_holds.store(false, SeqCst);
        Self(())
    }

    pub fn pending(&self) -> bool {
        DEFERRAL.signal.load(SeqCst) != 0
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut holders = DEFERRAL.holders.lock().unwrap_or_else(PoisonError::into_inner);
        *holders -= 1;
        if *holders == 0 {
            DEFERRAL.nobody_holds.store(true, SeqCst);
            if self.pending() {
                low_level::emulate_default_handler(DEFERRAL.signal.load(SeqCst) as i32).ok();
            }
        }
    }
}
