//! Plays the cues through Bevy's audio. With no device, it plays nothing.

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    platform::collections::HashMap,
    prelude::*,
};

use super::{cues::Cue, synth};
use crate::{shell::profile::Profile, stage::frame::Frame};

/// The least time between two plays of one sound, in seconds, so that a fast replay does not buzz.
const GAP: f64 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<PlayingSound>()
        .add_systems(Update, (clear_away, play).in_set(Frame::Present));
}

/// The samples, and how many of them have been played.
#[derive(Asset, TypePath, Clone)]
struct PlayingSound(Arc<[f32]>, usize);

/// A sound that is playing, and the time at which it began.
#[derive(Component)]
struct Voice(Cue, f64);

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut clips: ResMut<Assets<PlayingSound>>,
    mut made: Local<HashMap<Cue, Handle<PlayingSound>>>,
    voices: Query<&Voice>,
    profile: Res<Profile>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    for &cue in cues
        .read()
        .filter(|&&cue| !voices.iter().any(|voice| voice.0 == cue && now - voice.1 < GAP))
    {
        let clip = made
            .entry(cue)
            .or_insert_with(|| clips.add(PlayingSound(synth::samples(cue).into(), 0)));
        // The volume is squared, because the ear then hears the scale as even.
        let volume = Volume::Linear((profile.volume.min(100) as f32 / 100.0).powi(2));
        commands.spawn((
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.with_volume(volume),
            Voice(cue, now),
        ));
    }
}

/// Removes sounds by their age, because a sound never finishes if there is no audio device.
fn clear_away(mut commands: Commands, voices: Query<(Entity, &Voice)>, time: Res<Time<Real>>) {
    for (entity, voice) in voices {
        if time.elapsed_secs_f64() - voice.1 > 2.0 {
            commands.entity(entity).despawn();
        }
    }
}

impl Decodable for PlayingSound {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for PlayingSound {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.1 += 1;
        self.0.get(self.1 - 1).copied()
    }
}

impl Source for PlayingSound {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(synth::RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
