//! Keeps the profile between runs, and shares it with any other window.

use std::io;

use bevy::prelude::*;
use serde_json::{Map, Value};

use super::{Profile, VERSION};
use crate::{
    platform::{settings::Settings, system},
    shell::notices::Notice,
    stage::frame::Frame,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    if app.world().contains_resource::<ProfileStore>() {
        app.world_mut().run_system_cached(open).ok();
    }
    let changed = resource_exists::<ProfileStore>.and_then(resource_changed::<Profile>);
    app.add_systems(Update, keep.run_if(changed).in_set(Frame::Present));
}

/// The profile's file. This resource is removed once saving has failed, or would destroy something.
#[derive(Resource)]
pub struct ProfileStore {
    settings: Settings,
    /// This window's profile as it was last read or written.
    known: Profile,
}

impl ProfileStore {
    pub fn new(settings: Settings) -> Self {
        Self { settings, known: default() }
    }

    /// Reads the profile. A damaged or newer file is set aside, with a notice.
    fn read(&self, commands: &mut Commands) -> io::Result<Option<Profile>> {
        let Some(bytes) = self.settings.read()? else { return Ok(None) };
        let profile =
            serde_json::from_slice::<Profile>(&bytes).ok().filter(|it| it.version == VERSION);
        if profile.is_none() {
            let name = text::path(&self.settings.set_aside()?);
            commands.trigger(Notice::lasting(t!("profile-set-aside", name = name)));
        }
        Ok(profile)
    }

    fn give_up(&self, commands: &mut Commands, error: &io::Error) {
        let reason = text::input::unwritable(&text::path(&self.settings.path), error);
        commands.trigger(Notice::lasting(t!("profile-not-kept", reason = reason)));
        commands.remove_resource::<Self>();
    }
}

fn open(mut commands: Commands, mut store: ResMut<ProfileStore>, mut profile: ResMut<Profile>) {
    let stored = store.read(&mut commands).unwrap_or_else(|error| {
        store.give_up(&mut commands, &error);
        None
    });
    store.known = stored.unwrap_or(Profile { calm: system::wants_less_motion(), ..default() });
    *profile = store.known.clone();
}

/// Writes only the settings that changed here, and takes in the records that were set elsewhere.
fn keep(mut commands: Commands, mut store: ResMut<ProfileStore>, mut profile: ResMut<Profile>) {
    if *profile == store.known {
        return;
    }
    let fields = |profile: &Profile| {
        serde_json::from_value::<Map<String, Value>>(serde_json::to_value(profile)?)
    };
    let written = store.settings.replace(|| {
        let stored = store.read(&mut commands)?.unwrap_or_else(|| profile.clone());
        let (known, mut merged) = (fields(&store.known)?, fields(&stored)?);
        merged.extend(fields(&profile)?.into_iter().filter(|(name, value)| known[name] != *value));
        let mut merged: Profile = serde_json::from_value(merged.into())?;
        profile.merge_records(&stored);
        merged.merge_records(&profile);
        Ok(serde_json::to_vec_pretty(&merged)?)
    });
    match written {
        Ok(()) => store.known = profile.clone(),
        Err(error) => store.give_up(&mut commands, &error),
    }
}
