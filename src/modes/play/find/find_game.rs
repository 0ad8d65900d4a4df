//! One game of Find. The places where the stencil fits are the matches of the live run.

use std::sync::Arc;

use crate::{
    case::{Case, PatternCase, Problem, geometry::Point, pattern::Placement},
    live::Event,
    modes::play::{
        games::game::{Game, GameProgress, replay_of, unknown_move},
        games::hint_stage::HintStage,
    },
    play::{
        find::{
            self,
            misfit::{Misfit, MisfitReason},
            stencil::Stencil,
        },
        level::LevelId,
    },
    stage::{playback::Playback, replay::Replay},
    text::{self, t},
};

/// In the moves, this word says that the player has declared all places found.
const DONE: &str = "done";

/// What came of laying the stencil.
#[derive(Clone, Debug, PartialEq)]
pub enum TryResult {
    Found,
    /// The place was found before. `is_turned` if the stencil was the other way round then.
    FoundBefore {
        is_turned: bool,
    },
    Wrong(Misfit),
}

pub struct FindGame {
    pub case: PatternCase,
    replay: Arc<Replay>,
    pub stencil: Stencil,
    /// The places that the player has found, in order, each with the stencil that lay there.
    laid: Vec<(Placement, Stencil)>,
    pub wrong_tries: u32,
    /// The last try, until the stencil moves.
    pub last_try: Option<TryResult>,
    pub hint: HintStage,
    /// The live search, which runs once the player has said that all places are found.
    pub sweep: Option<Playback>,
}

impl FindGame {
    pub fn found(&self) -> Vec<Placement> {
        self.laid.iter().map(|&(placement, _)| placement).collect()
    }

    /// The places that the player has not found.
    pub fn missing(&self) -> Vec<Placement> {
        let found = self.found();
        self.matches_by(u64::MAX).filter(|placement| !found.contains(placement)).collect()
    }

    /// The live run's matches up to a step.
    pub fn matches_by(&self, step: u64) -> impl Iterator<Item = Placement> {
        self.replay.timeline.events[..self.replay.events_by(step)].iter().filter_map(Event::matched)
    }

    /// The places that the sweep has come to so far.
    pub fn swept(&self) -> Vec<Placement> {
        let step = self.sweep.as_ref().map_or(0, |sweep| sweep.position as u64);
        self.matches_by(step).collect()
    }

    /// How many of the swept places the player had missed.
    pub fn missed_so_far(&self) -> usize {
        let missing = self.missing();
        self.swept().iter().filter(|placement| missing.contains(placement)).count()
    }

    pub fn is_sweeping(&self) -> bool {
        self.sweep.as_ref().is_some_and(Playback::is_moving)
    }

    /// The place that a hint speaks of. It is `None` with no hint, or with no place left.
    pub fn hinted(&self) -> Option<Placement> {
        if self.hint == HintStage::NotAsked { None } else { self.missing().first().copied() }
    }

    pub fn stencil_on(&self, placement: Placement) -> Stencil {
        let points = find::points_of(&self.case, placement);
        Stencil::over(&self.case.trigger, &points)
            .expect("a placement is the trigger, moved and rotated")
    }

    /// Holds the stencil in another way, within reach of the snake.
    pub fn hold(&mut self, stencil: Stencil) {
        let [low, high] = find::reach(&self.case);
        let Point { x, y } = stencil.centre;
        let centre = Point::new(x.clamp(low.x, high.x), y.clamp(low.y, high.y));
        let stencil = Stencil { centre, ..stencil };
        if stencil != self.stencil {
            self.stencil = stencil;
            self.last_try = None;
        }
    }

    pub fn lay(&mut self) {
        // Laying it again on the same wrong place, as a double click does, is not another try.
        if matches!(self.last_try, Some(TryResult::Wrong(_))) {
            return;
        }
        let points = self.stencil.points(&self.case.trigger);
        let is_here = |&placement: &Placement| {
            find::are_same(&find::points_of(&self.case, placement), &points)
        };
        let Some(placement) = self.matches_by(u64::MAX).find(is_here) else {
            let misfit = Misfit::of(&self.case, &points);
            if misfit.reason != MisfitReason::OffSnake {
                self.wrong_tries = self.wrong_tries.saturating_add(1);
            }
            self.last_try = Some(TryResult::Wrong(misfit));
            return;
        };
        if let Some((_, before)) = self.laid.iter().find(|(known, _)| *known == placement) {
            let is_turned = before.quarter_turns != self.stencil.quarter_turns;
            self.last_try = Some(TryResult::FoundBefore { is_turned });
        } else {
            self.laid.push((placement, self.stencil));
            self.last_try = Some(TryResult::Found);
            self.hint = HintStage::NotAsked;
        }
    }

    pub fn end_sweep(&mut self) {
        self.sweep = Some(Playback::paused_at(self.replay.timeline.length));
    }
}

impl Game for FindGame {
    const PROBLEM: Problem = Problem::Pattern;

    /// The moves are words with spaces between them. A number is a found place, counted from 0 in the
    /// order of the search.
    fn new(case: &Case, _: Option<LevelId>, moves: &str, faults: u32) -> Result<Self, String> {
        let case = match case {
            Case::Pattern(case) if find::is_playable(case) => case.clone(),
            _ => return Err(text::play::find_limits()),
        };
        let replay = replay_of(Case::Pattern(case.clone()));
        let mut game = Self {
            stencil: Stencil::aside(&case),
            case,
            replay,
            laid: Vec::new(),
            wrong_tries: faults,
            last_try: None,
            hint: HintStage::NotAsked,
            sweep: None,
        };
        for word in moves.split_whitespace() {
            if word == DONE {
                game.end_sweep();
                break;
            }
            let placement =
                word.parse().ok().and_then(|index| game.matches_by(u64::MAX).nth(index));
            game.hold(game.stencil_on(placement.ok_or_else(|| unknown_move(word))?));
            game.lay();
        }
        Ok(game)
    }

    fn progress(&self) -> GameProgress {
        let index = |placement| self.matches_by(u64::MAX).position(|it| it == placement);
        let mut words =
            Vec::from_iter(self.found().into_iter().filter_map(index).map(|it| it.to_string()));
        if self.sweep.is_some() {
            words.push(DONE.into());
        }
        GameProgress { moves: words.join(" "), faults: self.wrong_tries, hint: self.hint }
    }

    fn stars(&self) -> Option<u8> {
        self.sweep.as_ref()?;
        Some(find::stars(self.laid.len(), self.missing().len(), self.wrong_tries))
    }

    fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    fn undo(&mut self) -> bool {
        if self.sweep.is_some() || self.laid.pop().is_none() {
            return false;
        }
        self.last_try = None;
        self.hint = HintStage::NotAsked;
        true
    }

    /// The second hint puts the stencil on a place, also when it is asked for again.
    fn give_hint(&mut self) -> bool {
        let is_new = self.hint.advance();
        if let (HintStage::Move, Some(placement)) = (self.hint, self.hinted()) {
            self.hold(self.stencil_on(placement));
        }
        self.last_try = None;
        is_new
    }

    /// Before the end, the replay tells even whether any place is left.
    fn replay_gives_away(&self) -> bool {
        self.sweep.is_none() || !self.missing().is_empty()
    }

    fn summary(&self) -> String {
        if self.sweep.is_none() || self.is_sweeping() {
            return t!("find-summary", found = self.laid.len());
        }
        t!(
            "find-final-summary",
            found = self.laid.len(),
            all = self.laid.len() + self.missing().len()
        )
    }
}
