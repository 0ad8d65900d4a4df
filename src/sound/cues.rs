//! Which sounds a frame calls for.

use bevy::prelude::*;

use crate::{
    live::{Event, Happening},
    shell::profile::Profile,
    stage::{
        frame::Frame,
        progress::{Matched, Played, Won},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, call_for_sounds.in_set(Frame::Describe));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cue {
    Step,
    /// A blast of this many robots, up to [`Cue::LARGEST`].
    Blast(u32),
    Catch,
    Crash,
    /// Each of a round's matches is a note higher, up to [`Cue::LARGEST`].
    Match(u32),
    Win,
    PerfectWin,
}

impl Cue {
    pub const LARGEST: u32 = 8;

    /// An event's cue, with the position at which the board shows the event.
    fn of(event: &Event) -> Option<(f64, Self)> {
        let (early, cue) = match event.happening {
            Happening::Moved(_) => (1.0, Self::Step),
            Happening::Turned(_) => (0.01, Self::Step),
            Happening::Exploded { robots, .. } => (1.0, Self::Blast(robots.min(Self::LARGEST))),
            Happening::Caught(_) => (0.5, Self::Catch),
            Happening::Ended(_) => (0.01, Self::Crash),
            Happening::Matched(_) => (0.5, Self::Match(1)),
            Happening::NearMiss(_) | Happening::ReversedPass => {
                return None;
            }
        };
        Some((event.step as f64 - early, cue))
    }
}

/// Asks for at most one sound of each kind in a frame, the largest one. So a hundred blasts at once
/// are one sound.
fn call_for_sounds(
    mut played: MessageReader<Played>,
    mut matches: MessageReader<Matched>,
    mut wins: MessageReader<Won>,
    mut out: MessageWriter<Cue>,
    profile: Res<Profile>,
) {
    let mut cues = Vec::new();
    for Played { replay, from, to } in played.read() {
        let near = &replay.timeline.events
            [replay.events_by(*from as u64)..replay.events_by(*to as u64 + 1)];
        let crossed = near
            .iter()
            .rev()
            .take(64)
            .filter_map(Cue::of)
            .filter(|(at, _)| (*from..*to).contains(at));
        cues.extend(crossed.map(|(_, cue)| cue));
    }
    cues.extend(matches.read().map(|matched| Cue::Match(matched.0.min(Cue::LARGEST))));
    cues.extend(wins.read().map(|won| if won.0 == Some(3) { Cue::PerfectWin } else { Cue::Win }));
    cues.sort_unstable_by(|a, b| b.cmp(a));
    cues.dedup_by_key(|cue| std::mem::discriminant(cue));
    if !profile.muted && profile.volume > 0 {
        out.write_batch(cues);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        modes::testing::Kraj,
        shell::{handover::PlayCase, keys::events::UndoKey, profile::Setting},
        stage::playback::Transport,
    };

    fn with_sound(case: &str) -> Kraj {
        let mut kraj = Kraj::start(App::new(), plugin);
        kraj.paste(case);
        kraj
    }

    fn heard(kraj: &mut Kraj, seconds: f64) -> Vec<Cue> {
        let mut cues = Vec::new();
        for _ in 0..(seconds * 20.0) as u32 {
            kraj.pass(0.05);
            cues.extend(kraj.world_mut().resource_mut::<Messages<Cue>>().drain());
        }
        cues
    }

    #[test]
    fn a_replay_sounds_each_event_once_and_in_order() {
        use Cue::*;
        for (case, cues) in [
            ("1 4 R..I 555", &[Step, Step, Step, Catch][..]),
            ("3 5 R.... R...I R.... 5", &[Step, Blast(3)]),
            ("3 2 2 L 1 L", &[Step, Step, Crash]),
            ("3 3 0 0 2 0 2 2 0 0 2 0 2 1", &[Match(1)]),
        ] {
            assert_eq!(heard(&mut with_sound(case), 8.0), cues, "{case}");
        }
    }

    #[test]
    fn seeking_and_muting_are_silent() {
        let mut kraj = with_sound("3 5 R.... R...I R.... 5");
        for transport in [Transport::GoTo(2), Transport::Step(1), Transport::GoTo(0)] {
            kraj.send(transport);
            assert_eq!(heard(&mut kraj, 1.0), []);
        }
        kraj.send(Setting::Muted(true)).send(Transport::PlayOrPause);
        assert_eq!(heard(&mut kraj, 8.0), []);
    }

    #[test]
    fn a_winning_move_is_a_step_a_blast_and_a_win_and_its_undo_is_silent() {
        let mut kraj = with_sound("3 5 R.... ....I R....");
        let Ok(crate::case::Case::Arduino(case)) = kraj.case_to_save() else { panic!() };
        kraj.send(PlayCase(case)).play("5");
        assert_eq!(heard(&mut kraj, 2.0), [Cue::Step, Cue::Blast(2), Cue::PerfectWin]);
        kraj.send(UndoKey);
        assert_eq!(heard(&mut kraj, 2.0), []);
    }
}
