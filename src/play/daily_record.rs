//! What a player has reached on a daily board, and what it took.

use serde::{Deserialize, Serialize};
use time::{Date, Duration, OffsetDateTime};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyRecord {
    /// The most stars that a win has earned. It is 0 before the first win.
    pub stars: u8,
    /// This is 0 before the first move, and from then on one more than the restarts.
    pub tries: u32,
    pub undos: u32,
    pub hints: u32,
    /// True if the board was first solved after its day. Such a win does not count for a streak.
    pub is_late: bool,
}

/// Something that a daily's record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Restart,
    Undo,
    Hint,
}

impl DailyRecord {
    pub fn restarts(self) -> u32 {
        self.tries.saturating_sub(1)
    }

    /// Notes that the player has done something on the board.
    pub fn begin(&mut self) {
        self.tries = self.tries.max(1);
    }

    /// Counts an effort. A result of three stars cannot get better, so it is final.
    pub fn count(&mut self, effort: Effort) {
        if self.stars == 3 {
            return;
        }
        self.begin();
        let count = match effort {
            Effort::Restart => &mut self.tries,
            Effort::Undo => &mut self.undos,
            Effort::Hint => &mut self.hints,
        };
        *count = count.saturating_add(1);
    }

    /// Joins two records of one board. The better result and the higher counts stay.
    pub fn merged(self, other: Self) -> Self {
        let is_on_time = |record: Self| record.stars > 0 && !record.is_late;
        Self {
            stars: self.stars.max(other.stars),
            tries: self.tries.max(other.tries),
            undos: self.undos.max(other.undos),
            hints: self.hints.max(other.hints),
            is_late: (self.is_late || other.is_late) && !is_on_time(self) && !is_on_time(other),
        }
    }
}

/// Whether a win at this time comes too late for the streak. A board that was begun on its day may
/// still be won in the hour after that day.
pub fn is_late(board: Date, is_begun_on_its_day: bool, won_at: OffsetDateTime) -> bool {
    let grace = if is_begun_on_its_day { Duration::HOUR } else { Duration::ZERO };
    (won_at - grace).date() > board
}
