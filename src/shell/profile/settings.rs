//! What the user has chosen. Of two choices for one setting, the later stays.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The seed of the player's levels in Endless.
    pub seed: u32,
    /// True if the arduino opens on Endless, and not on its campaign.
    pub in_endless: bool,
    pub guard: bool,
    pub snake_pace: usize,
    pub snake_trigger: usize,
    pub text_percent: u32,
    /// The user's language. `None` follows the system's.
    pub language: Option<Language>,
    /// True if the user wants no shake, flashes or bloom.
    pub calm: bool,
    pub muted: bool,
    /// The volume, in percent.
    pub volume: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 1,
            in_endless: false,
            guard: false,
            snake_pace: 1,
            snake_trigger: 0,
            text_percent: 100,
            language: None,
            calm: false,
            muted: false,
            volume: 60,
        }
    }
}
