//! What a player has reached on a daily board, and what it took.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyRecord {
    /// The most stars that a win has earned. It is 0 before the first win.
    pub stars: u8,
    /// How many games were begun on the board.
    pub tries: u32,
    pub undos: u32,
    pub hints: u32,
    /// True if the board was first solved after its day. Such a win does not count for a streak.
    pub is_late: bool,
}

/// Something that a daily's record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The first move of a game. Counting these, and not the button, also catches a restart that is
    /// made by closing Kraj.
    Try,
    Undo,
    Hint,
}

impl DailyRecord {
    pub fn restarts(self) -> u32 {
        self.tries.saturating_sub(1)
    }

    /// Counts an effort. A result of three stars cannot get better, so it is final.
    pub fn count(&mut self, effort: Effort) {
        if self.stars == 3 {
            return;
        }
        let count = match effort {
            Effort::Try => &mut self.tries,
            Effort::Undo => &mut self.undos,
            Effort::Hint => &mut self.hints,
        };
        *count = count.saturating_add(1);
    }

    /// Joins two windows' records of one board. The better result and the higher counts stay.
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
