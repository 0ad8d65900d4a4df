//! The samples of each sound, from sines and filtered noise.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};

use super::cues::Cue;
use crate::generate::Random;

/// The number of samples in a second, in one channel.
pub const RATE: u32 = 44_100;

/// Both ends of a sound fade over this many seconds. Otherwise they would click.
const FADE: f32 = 0.004;

/// A pentatonic scale in semitones. No two of its notes clash.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

pub fn samples(cue: Cue) -> Vec<f32> {
    let (mut random, mut smoothed) = (Random::seed_from_u64(8972), 0.0);
    // White noise through a low-pass filter, which `openness` sets from 0 to 1.
    let mut noise = move |openness: f32| {
        smoothed += (random.random_range(-1.0..1.0) - smoothed) * openness;
        smoothed
    };
    match cue {
        Cue::Step => render(0.07, 0.2, |t| sweep(t, 520.0, 300.0, 40.0) * decay(t, 55.0)),
        Cue::Blast(robots) => {
            let size = (robots - 2) as f32 / (Cue::LARGEST - 2) as f32;
            render(0.45 + 0.55 * size, 0.5 + 0.35 * size, |t| {
                let rumble = noise(0.03 + 0.4 * decay(t, 14.0)) * 2.4;
                (rumble + sweep(t, 170.0 - 50.0 * size, 48.0 - 12.0 * size, 16.0))
                    * decay(t, 9.0 - 5.0 * size)
            })
        }
        Cue::Catch => render(0.6, 0.6, |t| {
            ((sweep(t, 420.0, 70.0, 5.0) * 4.0).tanh() + noise(0.5) * decay(t, 25.0))
                * decay(t, 6.0)
        }),
        Cue::Crash => render(0.4, 0.6, |t| {
            (sweep(t, 240.0, 55.0, 22.0) + noise(0.2) * 2.0 * decay(t, 14.0)) * decay(t, 11.0)
        }),
        Cue::Match(count) => {
            let root = SCALE[count as usize - 1];
            render(0.45, 0.4, |t| chimes(t, &[root, root + 7.0], 0.06))
        }
        Cue::Win => render(0.85, 0.45, |t| chimes(t - 0.15, &[0.0, 4.0, 7.0], 0.1)),
        Cue::PerfectWin => {
            render(1.3, 0.55, |t| chimes(t - 0.15, &[0.0, 4.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.08))
        }
    }
}

/// Samples a wave, fades its ends, and scales it to a peak.
fn render(seconds: f32, peak: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let last = (seconds * RATE as f32) as u32 - 1;
    let edge = |from_end: u32, length: f32| (from_end as f32 / RATE as f32 / length).min(1.0);
    let faded = (0..=last)
        .map(|at| wave(at as f32 / RATE as f32) * edge(at, FADE) * edge(last - at, 10.0 * FADE));
    let samples: Vec<f32> = faded.collect();
    let loudest = samples.iter().fold(0.0_f32, |most, sample| most.max(sample.abs()));
    samples.into_iter().map(|sample| sample * peak / loudest).collect()
}

fn decay(t: f32, rate: f32) -> f32 {
    (-t * rate).exp()
}

/// A sine whose pitch falls from one frequency toward another.
fn sweep(t: f32, from: f32, to: f32, rate: f32) -> f32 {
    (TAU * (to * t + (from - to) * (1.0 - decay(t, rate)) / rate)).sin()
}

/// Bell-like notes, in semitones above the C over middle C, one after another.
fn chimes(t: f32, notes: &[f32], gap: f32) -> f32 {
    let note = |(index, semitones): (usize, &f32)| {
        let t = (t - index as f32 * gap).max(0.0);
        let phase = TAU * 523.25 * (semitones / 12.0).exp2() * t;
        (phase.sin() + 0.25 * (2.0 * phase).sin()) * (t / FADE).min(1.0) * decay(t, 8.0)
    };
    notes.iter().enumerate().map(note).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
    }

    #[test]
    fn every_sound_is_short_audible_unclipped_and_free_of_clicks_at_its_ends() {
        let sized = (2..=Cue::LARGEST).map(Cue::Blast).chain((1..=Cue::LARGEST).map(Cue::Match));
        for cue in sized.chain([Cue::Step, Cue::Catch, Cue::Crash, Cue::Win, Cue::PerfectWin]) {
            let all = samples(cue);
            assert!((0.05..1.5).contains(&(all.len() as f32 / RATE as f32)), "{cue:?}");
            assert!(
                (0.15..0.9).contains(&peak(&all)) && all.iter().all(|it| it.is_finite()),
                "{cue:?}"
            );
            assert!(peak(&all[..4]) < 0.02 && peak(&all[all.len() - 16..]) < 0.002, "{cue:?}");
        }
    }

    #[test]
    fn a_larger_blast_is_longer_and_louder() {
        let blasts: Vec<_> = (2..=Cue::LARGEST).map(|robots| samples(Cue::Blast(robots))).collect();
        assert!(
            blasts
                .windows(2)
                .all(|pair| pair[0].len() < pair[1].len() && peak(&pair[0]) < peak(&pair[1]))
        );
    }
}
