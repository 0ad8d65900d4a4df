//! The time and the date.

use std::sync::{Mutex, PoisonError};

use bevy::platform::time::Instant;
use time::{Date, Duration, OffsetDateTime};

/// The first places on Earth to begin a day are this far ahead of UTC.
const FURTHEST_AHEAD: Duration = Duration::hours(14);

pub fn now() -> Instant {
    Instant::now()
}

/// Today's date where the user is.
pub fn today() -> Date {
    local_time().date()
}

pub fn local_time() -> OffsetDateTime {
    #[cfg(test)]
    if let Some(time) = SET_TIME.get() {
        return time;
    }
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

#[cfg(test)]
thread_local! {
    /// A test's own local time.
    pub static SET_TIME: std::cell::Cell<Option<OffsetDateTime>> = const { std::cell::Cell::new(None) };
}

/// The milliseconds since 1970.
pub fn milliseconds() -> u64 {
    (OffsetDateTime::now_utc().unix_timestamp_nanos() / 1_000_000) as u64
}

/// The time of a change, in [`milliseconds`]. No two calls give the same.
pub fn stamp() -> u64 {
    static LAST: Mutex<u64> = Mutex::new(0);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    *last = milliseconds().max(*last + 1);
    *last
}

/// The latest date that has begun anywhere.
pub fn latest_day() -> Date {
    (OffsetDateTime::now_utc() + FURTHEST_AHEAD).date()
}
