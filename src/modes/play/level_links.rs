//! The messages for a link to a level that cannot be opened.

use time::Date;

use crate::{case::read::printable, link::LinkLevel, platform::clock, shell::links, text::t};

pub fn unknown_level(level: LinkLevel) -> String {
    links::unknown(match level {
        LinkLevel::Campaign(number) | LinkLevel::Endless { number, .. } => {
            t!("unknown-level", number = number)
        }
        LinkLevel::Daily(day) => t!("unknown-day", day = day),
    })
}

pub fn unknown_move(name: &str) -> String {
    links::unknown(t!("unknown-move", name = printable(name, 9)))
}

/// Refuses a daily board whose day has not begun anywhere on Earth.
pub fn check_day(date: Date) -> Result<(), String> {
    if date > clock::latest_day() {
        return Err(t!("daily-not-yet", date = date.to_string()));
    }
    Ok(())
}
