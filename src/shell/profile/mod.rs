//! The user's records and settings. They can only be changed in ways that the store hears of.

pub mod settings;
pub mod stored_profile;

use std::sync::Arc;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::unwritten::Unwritten;
use crate::{
    platform::clock,
    play::records::Records,
    text::{self, Language},
};
use settings::Settings;
use stored_profile::{ProfileChange, StoredProfile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Profile>().add_observer(change_setting);
}

#[derive(Event, Clone, Copy)]
pub enum Setting {
    /// Changes the text size by this many percent.
    ScaleText(i32),
    Language(Language),
    Guard(bool),
    SnakePace(usize),
    Calm(bool),
    Muted(bool),
    Volume(u32),
}

#[derive(Resource, Default, Deref)]
pub struct Profile {
    #[deref]
    settings: Settings,
    records: Records,
    /// The stored profile, as it was last read.
    pub(super) known: StoredProfile,
    pub(super) unwritten: Unwritten<ProfileChange>,
}

impl Profile {
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Changes the records. The same change is made to the stored ones, as they then stand, so
    /// what two windows count adds up.
    pub fn record(&mut self, change: impl Fn(&mut Records) + Send + Sync + 'static) {
        let before = self.records.clone();
        change(&mut self.records);
        if self.records != before {
            self.unwritten.push(ProfileChange::Records(Arc::new(change)));
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = json!(self.settings);
        change(&mut self.settings);
        let Value::Object(after) = json!(self.settings) else { return };
        for (name, value) in after {
            if before[&name] != value {
                self.unwritten.push(ProfileChange::Setting { name, value, at: clock::stamp() });
            }
        }
    }

    /// Makes a change that may touch both the records and the settings.
    pub(super) fn change_all(&mut self, change: ProfileChange) {
        self.unwritten.push(change);
        self.take_settings();
        self.take_records();
    }

    /// The stored profile, as it will be once this window's changes are written.
    pub(super) fn stored(&self) -> StoredProfile {
        let mut stored = self.known.clone();
        for change in self.unwritten.iter() {
            stored.apply(change);
        }
        stored
    }

    /// Takes in what other windows have recorded.
    pub(super) fn take_records(&mut self) {
        self.records = self.stored().records();
    }

    pub(super) fn take_settings(&mut self) {
        self.settings = self.stored().settings();
    }

    /// Speaks the language that the user has chosen, if they have chosen one.
    pub fn use_language(&self) {
        if let Some(language) = self.language {
            text::set_language(language);
        }
    }
}

fn change_setting(setting: On<Setting>, mut profile: ResMut<Profile>) {
    profile.change_settings(|settings| match *setting {
        Setting::ScaleText(percent) => {
            let scaled = settings.text_percent.saturating_add_signed(percent);
            settings.text_percent = scaled.clamp(80, 200);
        }
        Setting::Language(language) => {
            settings.language = Some(language);
            text::set_language(language);
        }
        Setting::Guard(guard) => settings.guard = guard,
        Setting::SnakePace(pace) => settings.snake_pace = pace,
        Setting::Calm(calm) => settings.calm = calm,
        Setting::Muted(muted) => settings.muted = muted,
        Setting::Volume(volume) => (settings.volume, settings.muted) = (volume, false),
    });
}
