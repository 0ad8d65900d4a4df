//! Every activity's state at once, for reading.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    arduino_game::ArduinoGame,
    clipboard::Clipboard,
    drawing::Drawings,
    exporting::Exporting,
    game::{Game, Standing},
    judging::{Finding, Judging, Judgings},
    learning::{Lessons, OpenLesson},
    levels::Levels,
    loading::Cases,
    notices::Notices,
    open_case::OpenCase,
    picture::Drawing,
    playback::{Playback, Replay, Track},
    profile::Profile,
    questions::Questions,
    replay::Replays,
    reruns::Reruns,
    round::Phase,
    saving::Saving,
    snake_game::SnakeGame,
    sources::{OpenSource, Sources},
    states::{Activity, Mode},
    title::Unfinished,
    walkthrough::Walkthrough,
    work_store::WorkStore,
};
use crate::{
    case::{Case, Problem},
    judge::{JudgeError, Verdict, source_language::SourceLanguage},
    platform::IN_BROWSER,
    text::t,
};

#[derive(SystemParam)]
pub struct Overview<'w> {
    mode: Res<'w, State<Mode>>,
    problem: Res<'w, State<Problem>>,
    activity: Res<'w, State<Activity>>,
    pub cases: Res<'w, Cases>,
    pub replays: Res<'w, Replays>,
    pub lessons: Res<'w, Lessons>,
    pub arduino: Res<'w, ArduinoGame>,
    pub levels: Res<'w, Levels>,
    pub snake: Res<'w, SnakeGame>,
    pub(super) drawings: Res<'w, Drawings>,
    pub judgings: Res<'w, Judgings>,
    pub(super) sources: Res<'w, Sources>,
    pub reruns: Res<'w, Reruns>,
    pub exporting: Res<'w, Exporting>,
    pub saving: Res<'w, Saving>,
    clipboard: Res<'w, Clipboard>,
    pub profile: Res<'w, Profile>,
    pub questions: Res<'w, Questions>,
    pub notices: Res<'w, Notices>,
    pub unfinished: Res<'w, Unfinished>,
    pub(super) work_store: Option<Res<'w, WorkStore>>,
}

/// Whether the live run and the solver agree, as far as the user may know yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    SoFar,
    Agree,
    Differ,
    /// They do, but the user's program fails on the case.
    NotYours,
}

/// What the user's program makes of the loaded case.
#[derive(Clone, Copy)]
pub enum Yours<'a> {
    Running,
    /// And whether that is right.
    Printed(&'a str, bool),
    Failed(Verdict),
    NotRun(&'a JudgeError),
}

impl Agreement {
    pub fn words(self) -> String {
        match self {
            Self::SoFar => t!("verdict-so-far"),
            Self::Agree => t!("verdict-agree"),
            Self::Differ => t!("verdict-differ"),
            Self::NotYours => t!("verdict-not-yours"),
        }
    }
}

impl Overview<'_> {
    pub fn mode(&self) -> Mode {
        **self.mode
    }

    pub fn problem(&self) -> Problem {
        **self.problem
    }

    pub fn activity(&self) -> Activity {
        **self.activity
    }

    pub fn open_case(&self) -> &OpenCase {
        &self.cases.open[self.problem()]
    }

    pub fn playback(&self) -> &Playback {
        match self.activity() {
            Activity::Learning => &self.lesson().playback,
            _ => &self.replays.playback[self.problem()],
        }
    }

    /// What the transport moves through.
    pub fn track(&self) -> Option<&dyn Track> {
        match self.activity() {
            Activity::Replay => self.open_case().replay().map(|it| &**it as _),
            Activity::Learning => self.lesson().shown().map(|it| &**it as _),
            _ => None,
        }
    }

    pub fn lesson(&self) -> &OpenLesson {
        &self.lessons.open[self.problem()]
    }

    /// Only in Learn.
    pub fn shown_lesson(&self) -> Option<&Arc<Walkthrough>> {
        self.lesson().shown().filter(|_| self.activity() == Activity::Learning)
    }

    /// Whether the answer, and what is yet to happen, are kept from the viewer.
    pub fn hides_ending(&self) -> bool {
        self.replays.teaching && self.activity() == Activity::Replay
    }

    pub fn game(&self) -> Option<&Game> {
        self.arduino.game.as_ref()
    }

    pub fn drawing(&self) -> &Drawing {
        self.drawings.of(self.problem())
    }

    pub fn judging(&self) -> &Judging {
        &self.judgings[self.problem()]
    }

    pub fn source(&self) -> &OpenSource {
        &self.sources[self.problem()]
    }

    /// A guess between two twins is put right by the one that has built.
    pub fn source_language(&self) -> &'static SourceLanguage {
        let built = self.judging().program().and_then(|program| program.source.as_ref());
        built.unwrap_or(&self.source().source).language
    }

    /// Only in Replay, and not while it hides the answer.
    pub fn yours(&self) -> Option<Yours<'_>> {
        let (judging, input) = (self.judging(), &self.open_case().loaded.input);
        if self.activity() != Activity::Replay || self.replays.teaching {
            return None;
        }
        if let Some(finding) = &judging.finding
            && judging.output_for.as_ref().is_some_and(|it| Arc::ptr_eq(it, input))
        {
            return Some(Yours::Printed(&judging.output, matches!(finding, Finding::Right)));
        }
        judging.program().map(|_| match &self.reruns[self.problem()].result {
            None => Yours::Running,
            Some(Err(error)) => Yours::NotRun(error),
            Some(Ok(trial)) => match trial.verdict {
                Verdict::Accepted | Verdict::WrongAnswer => {
                    Yours::Printed(&trial.actual, trial.verdict == Verdict::Accepted)
                }
                verdict => Yours::Failed(verdict),
            },
        })
    }

    pub fn shown_replay(&self) -> Option<&Arc<Replay>> {
        match self.activity() {
            Activity::Replay => self.open_case().replay(),
            Activity::ArduinoGame => self.game().map(|game| &game.replay),
            Activity::SnakeGame => self.snake.round.replay.as_ref(),
            Activity::Drawing => self.drawing().replay.as_ref(),
            Activity::Title | Activity::Learning | Activity::Judging => None,
        }
    }

    pub fn shown_case(&self) -> Option<&Case> {
        match self.activity() {
            Activity::Replay | Activity::Learning => Some(&self.open_case().loaded.input.case),
            _ => self.shown_replay().map(|replay| &replay.case),
        }
    }

    /// Or words for the user, where what they see is no case.
    pub fn case_to_save(&self) -> Result<&Case, String> {
        match self.activity() {
            Activity::Replay | Activity::Learning if self.open_case().draft.is_some() => {
                Err(t!("cannot-save-draft"))
            }
            _ => self.shown_case().ok_or_else(|| t!("cannot-save-nothing")),
        }
    }

    pub fn is_compressed(&self) -> bool {
        self.open_case().replay().is_some_and(|replay| self.replays.axes(replay).is_some())
    }

    /// The user is waiting for something that they asked for.
    pub fn is_busy(&self) -> bool {
        self.cases.is_busy()
            || self.levels.is_busy()
            || self.clipboard.is_busy()
            || self.saving.is_busy()
    }

    /// Whether there is work that neither a file nor the next visit would have.
    pub fn would_lose_work(&self) -> bool {
        let has_unsaved_source =
            self.sources.0.iter().any(|source| source.has_unsaved_work() && !source.is_kept);
        if self.work_store.as_ref().is_some_and(|store| store.is_keeping()) {
            // A page stores its programs apart from the other work.
            return IN_BROWSER && has_unsaved_source;
        }
        has_unsaved_source
            || self.cases.open.0.iter().any(OpenCase::has_unsaved_work)
            || self.game().is_some_and(Game::has_unsaved_work)
            || self.snake.round.has_unsaved_work()
            || self.drawings.has_unsaved_work()
    }

    /// `None` where there is no live run to compare.
    pub fn agreement(&self) -> Option<Agreement> {
        let timeline = &self.shown_replay()?.timeline;
        let (mut agrees, step) = (timeline.comparison.agrees(), self.playback().step());
        let ended = match self.activity() {
            Activity::Replay => {
                let ahead =
                    timeline.comparison.difference.as_ref().is_some_and(|it| step < it.step);
                agrees |= self.replays.teaching && ahead;
                step == timeline.length
            }
            Activity::ArduinoGame => self.game()?.standing() != Standing::Playing,
            Activity::SnakeGame => {
                agrees &= self
                    .snake
                    .round
                    .search
                    .as_ref()
                    .is_none_or(|it| it.timeline.comparison.agrees());
                self.snake.round.phase == Phase::Over
            }
            _ => true,
        };
        Some(match (agrees, ended) {
            (false, _) => Agreement::Differ,
            _ if let Some(Yours::Running) = self.yours() => return None,
            _ if let Some(Yours::Printed(_, false) | Yours::Failed(_)) = self.yours() => {
                Agreement::NotYours
            }
            (true, true) => Agreement::Agree,
            (true, false) => Agreement::SoFar,
        })
    }
}
