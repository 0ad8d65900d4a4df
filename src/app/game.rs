//! A game against the robots. Its moves are a case, which the live systems play.

use std::sync::Arc;

use super::{
    playback::{Playback, Replay},
    scene::Aftermath,
};
use crate::{
    case::{ArduinoCase, Board, Case, Outcome, arduino::Move},
    live::{Mistakes, Refusal},
    play::{
        level::Level,
        search::{Advice, Prospect, safe_moves},
    },
    solver::arduino::Chase,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    Caught(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    OffBoard,
    Guarded,
}

#[derive(Clone)]
pub struct Game {
    pub level: Option<Level>,
    pub case: ArduinoCase,
    pub replay: Arc<Replay>,
    pub playback: Playback,
    pub aftermath: Aftermath,
    /// `None` while the search runs.
    pub advice: Option<Advice>,
    /// A winning line from the start, kept so that following hints never needs a search.
    pub line: Vec<Move>,
    pub wants_hint: bool,
    /// The last key, and why it was refused if it was.
    pub pressed: Option<(Move, Option<Refused>)>,
    pub saved: bool,
}

impl Game {
    pub fn new(case: ArduinoCase, level: Option<Level>) -> Result<Self, Refusal> {
        let replay = Arc::new(Replay::of(&Case::Arduino(case.clone()), Mistakes::NONE)?);
        Ok(Self {
            line: solution(level.as_ref()),
            level,
            case,
            playback: Playback::paused_at(replay.timeline.length),
            aftermath: Aftermath::over(replay.timeline.length),
            replay,
            advice: None,
            wants_hint: false,
            pressed: None,
            saved: true,
        })
    }

    /// The live board after the last move, unless the player was caught.
    pub fn board(&self) -> Option<&Board> {
        match &self.replay.timeline.comparison.live {
            Some(Outcome::Board(board)) => Some(board),
            _ => None,
        }
    }

    pub fn standing(&self) -> Standing {
        match self.board() {
            Some(board) if board.robot_count() == 0 => Standing::Won,
            Some(_) => Standing::Playing,
            None => Standing::Caught(self.case.moves.len() as u32),
        }
    }

    /// For a level that is won.
    pub fn stars(&self) -> Option<u8> {
        let level = self.level.as_ref().filter(|_| self.standing() == Standing::Won)?;
        Some(level.stars(self.case.moves.len() as u32))
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.saved && !self.case.moves.is_empty() && self.standing() == Standing::Playing
    }

    pub fn safe_moves(&self) -> Vec<Move> {
        self.board().map_or(Vec::new(), |board| safe_moves(&Chase::new(board.clone())).collect())
    }

    pub fn hint(&self) -> Option<Move> {
        match self.advice.as_ref().filter(|_| self.wants_hint)? {
            Advice { prospect: Prospect::Win(line), .. } => line.first().copied(),
            _ => None,
        }
    }

    /// Every line was tried, and none wins.
    pub fn is_hopeless(&self) -> bool {
        self.advice.as_ref().is_some_and(|advice| advice.prospect == Prospect::Lost)
    }

    /// After how many moves a win was last possible, if it no longer is.
    pub fn last_chance(&self) -> Option<usize> {
        self.advice.as_ref()?.last_chance
    }

    /// With `guard`, a fatal move is refused while a safe one exists.
    pub fn play(&mut self, step: Move, guard: bool) {
        let Some(board) = self.board().filter(|_| self.standing() == Standing::Playing) else {
            return;
        };
        let safe = self.safe_moves();
        let refused = if !board.contains(board.player.after(step)) {
            Some(Refused::OffBoard)
        } else {
            (guard && !safe.is_empty() && !safe.contains(&step)).then_some(Refused::Guarded)
        };
        if refused.is_none() {
            self.set_moves([&self.case.moves[..], &[step]].concat());
            self.playback.settle_on(self.replay.timeline.length, f64::INFINITY);
        }
        self.pressed = Some((step, refused));
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.set_moves(self.case.moves.iter().copied().take(moves).collect());
        let end = self.replay.timeline.length;
        (self.playback, self.aftermath) = (Playback::paused_at(end), Aftermath::over(end));
        // The line that was found later on may have a detour in it.
        (self.line, self.pressed) = (solution(self.level.as_ref()), None);
    }

    pub fn take_advice(&mut self, advice: Advice) {
        if let Prospect::Win(rest) = &advice.prospect {
            self.line = [&self.case.moves[..], rest].concat();
        }
        self.advice = Some(advice);
    }

    fn set_moves(&mut self, moves: Vec<Move>) {
        let case = ArduinoCase { board: self.case.board.clone(), moves };
        let Some(replay) = Replay::correct(Case::Arduino(case.clone())) else { return };
        (self.case, self.replay, self.advice) = (case, replay, None);
        (self.saved, self.wants_hint) = (false, false);
    }
}

fn solution(level: Option<&Level>) -> Vec<Move> {
    level.map(|level| level.solution.clone()).unwrap_or_default()
}
