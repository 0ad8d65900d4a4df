//! The time and the date.

use bevy::platform::time::Instant;
use time::{Date, UtcDateTime};

pub fn now() -> Instant {
    Instant::now()
}

/// In UTC, so that it is the same for everyone.
pub fn today() -> Date {
    UtcDateTime::now().date()
}
