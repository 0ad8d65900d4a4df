//! One game of Fold. Its turns are a snake case, and the live run says whether the snake has crashed.

use std::sync::Arc;

use super::marks::TurnChoice;
use crate::{
    case::{
        Case, Problem,
        geometry::{Heading, Side},
    },
    modes::play::{
        games::game::{Game, GameProgress, replay_of, unknown_move},
        games::hint_stage::HintStage,
    },
    play::{
        fold::{self, Fold, FoldAdvice},
        level::LevelId,
    },
    stage::{fading::Fading, playback::Playback, replay::Replay},
    text::t,
};

pub struct FoldGame {
    pub fold: Fold,
    /// The turns so far. The first is the given one.
    pub sides: Vec<Side>,
    replay: Arc<Replay>,
    pub playback: Playback,
    pub fading: Fading,
    /// The two ways that the next leg can go. There are none after a crash or a win.
    pub choices: Vec<TurnChoice>,
    pub taken_back: u32,
    pub hint: HintStage,
    /// True if the last key pointed along the leg that is already laid.
    pub was_refused: bool,
}

impl FoldGame {
    pub fn legs_laid(&self) -> usize {
        self.sides.len() + usize::from(!self.has_crashed())
    }

    /// The second at which the head rests.
    pub fn second(&self) -> u64 {
        self.fold.second_after(self.sides.len()).min(self.replay.timeline.length)
    }

    pub fn has_crashed(&self) -> bool {
        self.second() == self.replay.timeline.length
    }

    pub fn is_solved(&self) -> bool {
        self.legs_laid() == self.fold.legs.len()
    }

    pub fn has_chosen(&self) -> bool {
        self.sides.len() > 1
    }

    /// The advice, if a hint has been asked for.
    pub fn advice(&self) -> Option<FoldAdvice> {
        if self.hint == HintStage::NotAsked { None } else { self.fold.advise(&self.sides) }
    }

    /// Lays the next leg this way. Returns false if it cannot go this way.
    pub fn go(&mut self, heading: Heading) -> bool {
        let Some(choice) = self.choices.iter().find(|choice| choice.heading == heading) else {
            self.was_refused = true;
            return false;
        };
        self.set_sides([&self.sides[..], &[choice.side]].concat());
        self.playback.settle_on(self.second(), f64::INFINITY);
        true
    }

    fn jump_to(&mut self, sides: Vec<Side>) {
        self.set_sides(sides);
        self.playback = Playback::paused_at(self.second());
        self.fading = Fading::finished(self.second());
    }

    fn set_sides(&mut self, sides: Vec<Side>) {
        self.replay = replay_of(Case::Snake(self.fold.case(&sides)));
        self.sides = sides;
        self.hint = HintStage::NotAsked;
        self.was_refused = false;

        self.choices.clear();
        if !self.has_crashed() && !self.is_solved() {
            self.choices = Vec::from(Side::BOTH.map(|side| self.preview(side)));
        }
    }

    /// Lets the live rules play a turn, to see how far its leg gets.
    fn preview(&self, side: Side) -> TurnChoice {
        let (from, heading) = self.fold.head_after(&self.sides);
        let after = replay_of(Case::Snake(self.fold.case(&[&self.sides[..], &[side]].concat())));
        let free = (after.timeline.length - 1 - self.second()) as u32;
        let length = self.fold.legs[self.sides.len() + 1];
        TurnChoice {
            side,
            from,
            heading: heading.turned(side),
            cells: free.min(length),
            is_fatal: free < length,
            is_lit: false,
        }
    }
}

impl Game for FoldGame {
    const PROBLEM: Problem = Problem::Snake;

    /// The moves are the letters of the chosen turns. Those after a crash or a win are dropped.
    fn new(case: &Case, _: Option<LevelId>, moves: &str, faults: u32) -> Result<Self, String> {
        let fold = if let Case::Snake(case) = case { Fold::solve(case) } else { None };
        let fold = fold.ok_or_else(|| t!("fold-unplayable"))?;
        let given = fold.solution[..1].to_vec();
        let mut game = Self {
            replay: replay_of(Case::Snake(fold.case(&given))),
            fold,
            sides: Vec::new(),
            playback: Playback::paused_at(0),
            fading: Fading::default(),
            choices: Vec::new(),
            taken_back: faults,
            hint: HintStage::NotAsked,
            was_refused: false,
        };
        game.jump_to(given);
        for letter in moves.chars() {
            let side = Side::BOTH.into_iter().find(|side| side.letter() == letter);
            let side = side.ok_or_else(|| unknown_move(letter))?;
            if !game.choices.is_empty() {
                game.jump_to([&game.sides[..], &[side]].concat());
            }
        }
        Ok(game)
    }

    fn progress(&self) -> GameProgress {
        let moves = self.sides[1..].iter().map(|side| side.letter()).collect();
        GameProgress { moves, faults: self.taken_back, hint: self.hint }
    }

    fn stars(&self) -> Option<u8> {
        if self.is_solved() { Some(fold::stars(self.taken_back)) } else { None }
    }

    fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    fn undo(&mut self) -> bool {
        if self.is_solved() || !self.has_chosen() {
            return false;
        }
        self.taken_back = self.taken_back.saturating_add(1);
        self.jump_to(self.sides[..self.sides.len() - 1].to_vec());
        true
    }

    fn give_hint(&mut self) -> bool {
        self.hint.advance()
    }

    /// A restart takes back every turn that was chosen.
    fn faults_after_restart(&self) -> u32 {
        self.taken_back.saturating_add(self.sides.len() as u32 - 1)
    }

    fn summary(&self) -> String {
        t!("fold-summary", laid = self.legs_laid(), legs = self.fold.legs.len())
    }
}
