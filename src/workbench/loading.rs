//! Brings cases onto the desks, without ever losing what the user typed.

use std::sync::Arc;

use super::{
    Mode, Notice, Question, Workbench,
    desk::{Desk, Draft, LoadFailure, Loaded, Objection, Origin, Title},
    job::Job,
    replay::Playback,
};
use crate::{case::Problem, judge::claim::Claim, live::Mistakes};

/// A finished load, and the desk that was in front when it was asked for.
pub struct Arrival {
    asked_at: Problem,
    result: Result<Loaded, LoadFailure>,
    purpose: Purpose,
}

#[derive(PartialEq, Eq)]
pub enum Purpose {
    Open,
    /// Follow the editor, key by key.
    Follow,
    /// Take the editor's text to whichever problem it is.
    Adopt,
    /// Show where the user's program goes wrong.
    Examine(Option<Claim>),
}

impl Workbench {
    pub(super) fn load(&mut self, origin: Origin, mistakes: Mistakes, purpose: Purpose) {
        let asked_at = self.problem;
        self.loading = Job::start(move |_| Arrival {
            asked_at,
            result: Loaded::from(origin, mistakes),
            purpose,
        });
    }

    pub(super) fn edit(&mut self, text: String) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.desk_mut().draft = Some(Draft { text: text.clone(), typed: true });
        self.load(Origin::Typed(text), self.desk().loaded.mistakes, Purpose::Follow);
    }

    pub(super) fn receive(&mut self, Arrival { asked_at, result, purpose }: Arrival) {
        let loaded = match result {
            Ok(loaded) => loaded,
            Err(LoadFailure::Unreadable(words)) => return self.notice = Some(Notice::bad(words)),
            Err(LoadFailure::Rejected(title, rejected)) => {
                if title != Title::Typed {
                    self.bring_forward(asked_at);
                }
                return self.desks[asked_at as usize].object_to(&title, *rejected);
            }
        };
        let problem = loaded.input.case.problem();
        let desk = &mut self.desks[problem as usize];
        if Arc::ptr_eq(&desk.loaded.input, &loaded.input) {
            desk.switch_rules(loaded);
            self.fulfil(problem, purpose);
        } else if purpose == Purpose::Follow && problem == asked_at {
            // Typing shows the result at once, rather than restarting the replay at every key.
            let end = loaded.replay.as_ref().map_or(0, |replay| replay.timeline.length);
            *desk = Desk::new(loaded);
            desk.playback = Playback::paused_at(end);
            self.courts[problem as usize].explain(desk.loaded.input.clone());
            self.framing += 1;
        } else if purpose == Purpose::Follow {
            self.desks[asked_at as usize].objection = Some(Objection::OtherProblem(problem));
        } else if desk.has_unsaved_work() {
            self.question = Some(Question::ReplaceTyped(Box::new(loaded), purpose));
        } else {
            self.install(loaded, purpose);
        }
    }

    pub(super) fn install(&mut self, loaded: Loaded, purpose: Purpose) {
        let problem = loaded.input.case.problem();
        // A rejected paste has done its job once a good case follows it.
        if purpose == Purpose::Adopt || self.desk().draft.as_ref().is_some_and(|it| !it.typed) {
            self.desk_mut().revert();
        }
        self.courts[problem as usize].explain(loaded.input.clone());
        self.desks[problem as usize] = Desk::new(loaded);
        self.compressed = None;
        self.bring_forward(problem);
        self.fulfil(problem, purpose);
    }

    fn fulfil(&mut self, problem: Problem, purpose: Purpose) {
        if let Purpose::Examine(claim) = purpose {
            self.bring_forward(problem);
            self.desk_mut().claim = claim;
            self.show_difference();
        }
    }

    fn bring_forward(&mut self, problem: Problem) {
        self.turn_to(problem, Mode::Replay);
        self.teaching &= self.desk().objection.is_none();
    }
}
