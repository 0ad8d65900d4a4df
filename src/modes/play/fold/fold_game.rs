//! One game of Fold. Its turns are a snake case, and the live run says whether the snake has crashed.

use std::sync::Arc;

use crate::{
    case::{
        Case,
        geometry::{Heading, Side},
    },
    modes::play::{
        activity::Activity,
        hint_stage::HintStage,
        puzzles::puzzle_game::{PuzzleGame, PuzzleProgress, replay_of},
    },
    play::{
        fold::{self, Fold, FoldAdvice},
        puzzle::Puzzle,
    },
    stage::{fading::Fading, marks::TurnChoice, playback::Playback, replay::Replay},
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
    /// The turns that a restart has just taken back.
    before_restart: Option<Vec<Side>>,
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

    pub fn can_undo(&self) -> bool {
        !self.is_solved() && (self.has_chosen() || self.before_restart.is_some())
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

    /// Takes the last turn back, or brings back the turns that a restart took.
    pub fn undo(&mut self) {
        if let Some(sides) = self.before_restart.take() {
            self.taken_back -= (sides.len() - 1) as u32;
            self.jump_to(sides);
        } else {
            self.take_back(1);
        }
    }

    pub fn restart(&mut self) {
        let sides = self.sides.clone();
        self.take_back(sides.len() - 1);
        self.before_restart = Some(sides);
    }

    fn take_back(&mut self, turns: usize) {
        self.taken_back = self.taken_back.saturating_add(turns as u32);
        self.jump_to(self.sides[..self.sides.len() - turns].to_vec());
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
        self.before_restart = None;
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

impl PuzzleGame for FoldGame {
    const PUZZLE: Puzzle = Puzzle::Fold;
    const ACTIVITY: Activity = Activity::Fold;

    fn new(case: Case) -> Self {
        let Case::Snake(solved) = &case else { unreachable!("Fold's cases are snakes") };
        let fold = Fold::of(solved);
        let given = fold.solution[..1].to_vec();
        let mut game = Self {
            replay: replay_of(Case::Snake(fold.case(&given))),
            fold,
            sides: Vec::new(),
            playback: Playback::paused_at(0),
            fading: Fading::default(),
            choices: Vec::new(),
            taken_back: 0,
            hint: HintStage::NotAsked,
            was_refused: false,
            before_restart: None,
        };
        game.jump_to(given);
        game
    }

    /// The moves are the letters of the chosen turns. Those after a crash or a win are dropped.
    fn resume(&mut self, progress: &PuzzleProgress) -> Result<(), String> {
        for letter in progress.moves.chars() {
            let side = Side::BOTH.into_iter().find(|side| side.letter() == letter).ok_or(letter)?;
            if !self.choices.is_empty() {
                self.jump_to([&self.sides[..], &[side]].concat());
            }
        }
        self.taken_back = progress.faults;
        Ok(())
    }

    fn progress(&self) -> PuzzleProgress {
        let moves = self.sides[1..].iter().map(|side| side.letter()).collect();
        PuzzleProgress { moves, faults: self.taken_back }
    }

    fn stars(&self) -> Option<u8> {
        if self.is_solved() { Some(fold::stars(self.taken_back)) } else { None }
    }

    fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    fn summary(&self) -> String {
        t!("fold-summary", laid = self.legs_laid(), legs = self.fold.legs.len())
    }
}
