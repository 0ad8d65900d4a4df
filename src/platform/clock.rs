//! The time and the date.

use bevy::platform::time::Instant;
use time::{Date, UtcDateTime};
use web_time::UNIX_EPOCH;

pub fn now() -> Instant {
    Instant::now()
}

/// Today's date in UTC, so that it is the same for everyone.
pub fn today() -> Date {
    (UtcDateTime::UNIX_EPOCH + UNIX_EPOCH.elapsed().unwrap_or_default()).date()
}
