//! The time and the date.

use bevy::platform::time::Instant;
use time::{Date, Duration, OffsetDateTime};

/// The first places on Earth to begin a day are this far ahead of UTC.
const FURTHEST_AHEAD: Duration = Duration::hours(14);

pub fn now() -> Instant {
    Instant::now()
}

/// Today's date where the user is.
pub fn today() -> Date {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date()
}

/// The latest date that has begun anywhere.
pub fn latest_day() -> Date {
    (OffsetDateTime::now_utc() + FURTHEST_AHEAD).date()
}
