//! What the window is doing: the cases, the mode, playback, jobs and unsaved work.
//!
//! Panels and keys only send [`Command`]s; this is where they take effect.

mod arcade;
pub mod chase;
mod command;
pub mod court;
pub mod desk;
pub mod drawing;
pub mod hunt;
mod instruction;
pub mod job;
mod loading;
mod pace;
mod profile;
mod replay;
mod saving;
pub mod shot;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::Resource;

use crate::{
    case::{Case, Problem},
    gallery::Exhibit,
    live::Mistakes,
    text::Language,
};
use arcade::Arcade;
pub use command::{Command, Play};
use court::Court;
pub use desk::Origin;
use desk::{Desk, Loaded};
pub use drawing::Stroke;
use job::Job;
use loading::{Arrival, Purpose};
use profile::{Profile, Store};
pub use replay::{Replay, SPEEDS, Transport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Replay,
    Play,
    Judge,
}

/// What the mode means for the problem in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Replay,
    Chase,
    Hunt,
    Draw,
    Judge,
}

/// Something that would lose work, waiting for a yes.
pub enum Question {
    ReplaceTyped(Box<Loaded>, Purpose),
    Abandon(Play),
    Overwrite { taken: PathBuf, picked: PathBuf },
    Quit,
}

pub struct Notice {
    pub words: String,
    /// Good news fades after this many seconds; bad news stays until it is dismissed.
    pub fades_in: Option<f64>,
}

impl Notice {
    fn good(words: String) -> Self {
        Self { words, fades_in: Some(2.5) }
    }

    fn bad(words: String) -> Self {
        Self { words, fades_in: None }
    }
}

#[derive(Resource)]
pub struct Workbench {
    pub problem: Problem,
    pub mode: Mode,
    /// One for each problem, so that switching loses nothing.
    desks: [Desk; 3],
    courts: [Court; 3],
    pub arcade: Arcade,
    pub loading: Job<Arrival>,
    saving: Job<saving::Saved>,
    pub profile: Profile,
    store: Store,
    pub question: Option<Question>,
    pub notice: Option<Notice>,
    /// Hides the answer, future events and the input.
    pub teaching: bool,
    pub follow: bool,
    /// The command line's, which is not saved.
    pub language_for_now: Option<Language>,
    compressed: Option<bool>,
    framing: u64,
    focus: u64,
    quitting: bool,
}

impl Workbench {
    /// Keeps progress and settings in `folder`, if there is one.
    pub fn new(folder: Option<&Path>) -> Self {
        let (store, profile, notice) = Store::open(folder);
        let first_case = |problem| {
            let load = |exhibit| Loaded::from(Origin::Gallery(exhibit), Mistakes::NONE).ok();
            Desk::new(Exhibit::of(problem).find_map(load).expect("a test loads every bundled case"))
        };
        Self {
            problem: Problem::Arduino,
            mode: Mode::Replay,
            desks: Problem::ALL.map(first_case),
            courts: Default::default(),
            arcade: Arcade::new(&profile),
            loading: Job::default(),
            saving: Job::default(),
            profile,
            store,
            question: None,
            notice: notice.map(Notice::bad),
            teaching: false,
            follow: false,
            language_for_now: None,
            compressed: None,
            framing: 0,
            focus: 0,
            quitting: false,
        }
    }

    pub fn desk(&self) -> &Desk {
        &self.desks[self.problem as usize]
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.problem as usize]
    }

    pub fn activity(&self) -> Activity {
        match (self.mode, self.problem) {
            (Mode::Replay, _) => Activity::Replay,
            (Mode::Judge, _) => Activity::Judge,
            (Mode::Play, Problem::Arduino) if !self.arcade.drawing_board => Activity::Chase,
            (Mode::Play, Problem::Snake) => Activity::Hunt,
            (Mode::Play, _) => Activity::Draw,
        }
    }

    pub fn shown_replay(&self) -> Option<&Arc<Replay>> {
        match self.activity() {
            Activity::Replay => self.desk().replay(),
            Activity::Chase => self.arcade.game.as_ref().map(|game| &game.replay),
            Activity::Hunt => self.arcade.round.replay.as_ref(),
            Activity::Draw => self.drawing().replay.as_ref(),
            Activity::Judge => None,
        }
    }

    pub fn shown_case(&self) -> Option<&Case> {
        match self.activity() {
            Activity::Replay => Some(&self.desk().loaded.input.case),
            _ => self.shown_replay().map(|replay| &replay.case),
        }
    }

    /// Whether the next frame would differ from this one with no input at all.
    pub fn is_moving(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.fades_in.is_some())
            || match self.activity() {
                Activity::Replay => {
                    self.desk().replay().is_some() && self.desk().playback.is_moving()
                }
                Activity::Chase => {
                    self.arcade.game.as_ref().is_some_and(|it| it.playback.is_moving())
                }
                Activity::Hunt => self.arcade.round.state == hunt::State::Running,
                Activity::Draw | Activity::Judge => false,
            }
    }

    /// Whether the window may close: the user has asked, no file is half written, and none of
    /// their programs is still running.
    pub fn is_done(&self) -> bool {
        self.quitting && !self.saving.is_running() && !self.courts.iter().any(Court::is_busy)
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::SelectProblem(problem) => self.turn_to(problem, self.mode),
            Command::SelectMode(mode) => self.turn_to(self.problem, mode),
            Command::Load { origin, mistakes } => self.load(origin, mistakes, Purpose::Open),
            Command::Demonstrate(mistake) => {
                if let Some(exhibit) = Exhibit::exposing(mistake) {
                    self.load(Origin::Gallery(exhibit), mistake.into(), Purpose::Open);
                }
            }
            Command::SetMistakes(mistakes) => {
                let Loaded { title, input, .. } = &self.desk().loaded;
                self.load(Origin::Same(title.clone(), input.clone()), mistakes, Purpose::Open);
            }
            Command::Edit(text) => self.edit(text),
            Command::AdoptDraft => {
                self.load(Origin::Typed(self.desk().text().into()), Mistakes::NONE, Purpose::Adopt);
            }
            Command::Revert => self.desk_mut().revert(),
            Command::Save(path) => self.save_or_ask(path),
            Command::Transport(transport) => self.transport(transport),
            Command::ShowDifference => self.show_difference(),
            Command::Fit => (self.framing, self.follow) = (self.framing + 1, false),
            Command::Follow(on) => (self.follow, self.focus) = (on, self.focus + u64::from(on)),
            Command::Compress(on) => (self.compressed, self.framing) = (Some(on), self.framing + 1),
            Command::ToggleTeaching => self.teaching ^= true,
            Command::ScaleText(percent) => {
                self.profile.text_percent =
                    self.profile.text_percent.saturating_add_signed(percent).clamp(80, 200);
            }
            Command::Play(play) => self.play_or_ask(play),
            Command::Court(motion) => self.hear(motion),
            Command::Answer(yes) => match self.question.take().filter(|_| yes) {
                Some(Question::ReplaceTyped(loaded, purpose)) => self.install(*loaded, purpose),
                Some(Question::Abandon(play)) => self.play(play),
                Some(Question::Overwrite { picked, .. }) => self.save(&picked),
                Some(Question::Quit) => self.quitting = true,
                None => {}
            },
            Command::Notify(words) => self.notice = Some(Notice::good(words)),
            Command::Warn(words) => self.notice = Some(Notice::bad(words)),
            Command::Speak(language) => {
                (self.profile.language, self.language_for_now) = (Some(language), None);
            }
            Command::DismissNotice => self.notice = None,
            Command::Quit => {
                if self.desks.iter().any(Desk::has_unsaved_work) || self.arcade.has_unsaved_work() {
                    self.question = Some(Question::Quit);
                } else {
                    self.quitting = true;
                }
            }
        }
    }

    /// Takes in what jobs have finished, and lets time pass.
    pub fn tick(&mut self, seconds: f64) {
        if let Some(arrival) = self.loading.finish() {
            self.receive(arrival);
        }
        if let Some(saved) = self.saving.finish() {
            self.note_saved(saved);
        }
        self.desks.iter_mut().for_each(Desk::poll);
        self.courts.iter_mut().for_each(Court::poll);
        if self.quitting {
            self.courts.iter_mut().for_each(Court::cancel);
        }
        if let (Activity::Replay, Some(replay)) = (self.activity(), self.desk().replay().cloned()) {
            self.desk_mut().playback.tick(seconds, &replay);
        }
        if self.question.is_some() {
            self.arcade.round.pause();
        }
        self.tick_arcade(seconds);
        self.notice.take_if(|notice| {
            notice.fades_in = notice.fades_in.map(|left| left - seconds);
            notice.fades_in.is_some_and(|left| left < 0.0)
        });
        if let Some(words) = self.store.keep(&self.profile) {
            self.notice = Some(Notice::bad(words));
        }
    }

    fn transport(&mut self, transport: Transport) {
        if let Some(replay) = self.desk().replay().cloned() {
            self.desk_mut().playback.apply(transport, &replay);
        }
    }

    /// Goes to where the live run, or else the user's program, first parts from the solver.
    fn show_difference(&mut self) {
        let first = self.desk().replay().and_then(|it| it.timeline.comparison.difference.as_ref());
        let claim = self.desk().claim.as_ref();
        if let Some(step) = first.map(|first| first.step).or(claim.map(|claim| claim.step)) {
            self.transport(Transport::GoTo(step));
            self.focus += 1;
        }
    }

    fn turn_to(&mut self, problem: Problem, mode: Mode) {
        self.drawing_mut().refused = false;
        self.arcade.round.pause();
        (self.problem, self.mode, self.follow) = (problem, mode, false);
        self.framing += 1;
    }
}

#[cfg(test)]
mod tests;
