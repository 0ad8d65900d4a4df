//! One game against the robots. Its moves are a case, and all that it says comes from the live run.

use std::sync::Arc;

use crate::{
    case::{
        ArduinoCase, Board, Case, Outcome, Problem,
        arduino::{Cell, Move},
    },
    live::{Happening, Mistakes, Refusal, arduino::turn_at},
    modes::play::games::{
        game::{Game, GameProgress, unknown_move},
        hint_stage::HintStage,
    },
    platform::job::{Job, Panic},
    play::{
        level::{self, Level, LevelId},
        preview::{Preview, first_to_explode},
        search::{Advice, Prospect, advise, safe_moves, shortest_win},
    },
    solver::arduino::Chase,
    stage::{fading::Fading, playback::Playback, replay::Replay},
    text::{self, t},
};

/// Up to this level of the campaign, the game says unasked when no win is left.
const GUIDED_LEVELS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Playing,
    Won,
    /// The player was caught in this turn.
    Caught(u32),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusedMove {
    OffBoard,
    Guarded,
}

pub struct ArduinoGame {
    pub level: Option<Level>,

    pub case: ArduinoCase,
    pub replay: Arc<Replay>,
    pub playback: Playback,
    pub fading: Fading,
    /// This is `None` while the search for a win runs.
    pub advice: Option<Advice>,
    /// A winning line from the start. It is kept so that following hints never needs a search.
    pub line: Vec<Move>,
    pub hint_stage: HintStage,
    /// The robots that the winning line blows up first. They are worked out for a hint.
    pub hinted_robots: Vec<Cell>,

    /// The last move that was asked for, and why it was refused if it was.
    pub pressed: Option<(Move, Option<RefusedMove>)>,
    /// The move that is held with Shift, or has had its first tap.
    pub held: Option<Move>,
    pub preview: Option<Arc<Preview>>,
    adviser: Job<Advice>,
    /// What a search from the start has found, on a board that is no level.
    from_start: Option<Prospect>,
    par_search: Job<Prospect>,
}

impl ArduinoGame {
    /// Moves that leave the board, or that come after the game is over, are dropped.
    fn after_moves(mut case: ArduinoCase, level: Option<Level>) -> Result<Self, Refusal> {
        let replay_of =
            |case: &ArduinoCase| Replay::of(&Case::Arduino(case.clone()), Mistakes::NONE);
        case.moves.truncate(case.moves_on_board().len());
        let mut replay = replay_of(&case)?;
        if let Some(last) = last_turn(&replay)
            && last < case.moves.len()
        {
            case.moves.truncate(last);
            replay = replay_of(&case)?;
        }
        Ok(Self {
            line: solution(level.as_ref()),
            level,

            case,
            playback: Playback::paused_at(replay.timeline.length),
            fading: Fading::finished(replay.timeline.length),
            replay: Arc::new(replay),
            advice: None,
            hint_stage: HintStage::NotAsked,
            hinted_robots: Vec::new(),
            pressed: None,
            held: None,
            preview: None,
            adviser: Job::default(),
            from_start: None,
            par_search: Job::default(),
        })
    }

    /// The live board after the last move, unless the player was caught.
    pub fn board(&self) -> Option<&Board> {
        match &self.replay.timeline.comparison.live {
            Some(Outcome::Board(board)) => Some(board),
            _ => None,
        }
    }

    pub fn status(&self) -> GameStatus {
        match &self.replay.timeline.comparison.live {
            Some(Outcome::Caught(turn)) => GameStatus::Caught(*turn),
            Some(Outcome::Board(board)) if board.robot_count() == 0 && self.has_robots() => {
                GameStatus::Won
            }
            _ => GameStatus::Playing,
        }
    }

    /// A drawn board may have no robots. It cannot be won.
    pub fn has_robots(&self) -> bool {
        self.case.board.robot_count() > 0
    }

    /// The moves of the shortest known win.
    pub fn par(&self) -> Option<u32> {
        match (&self.level, &self.from_start) {
            (Some(level), _) => Some(level.par()),
            (None, Some(Prospect::Win(line))) => Some(line.len() as u32),
            (None, _) => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.status() == GameStatus::Playing
    }

    /// True if the game goes on, and the move stays on the board.
    pub fn allows(&self, step: Move) -> bool {
        self.is_playing()
            && self.board().is_some_and(|board| board.contains(board.player.after(step)))
    }

    pub fn safe_moves(&self) -> Vec<Move> {
        self.board().map_or(Vec::new(), |board| safe_moves(&Chase::new(board.clone())).collect())
    }

    pub fn hint(&self) -> Option<Move> {
        match &self.advice.as_ref()?.prospect {
            Prospect::Win(line) if self.hint_stage == HintStage::Move => line.first().copied(),
            _ => None,
        }
    }

    /// The advice, as far as the player may know it. Past the first levels it comes only with a hint,
    /// because the player could otherwise find the win by trying each move.
    fn told_advice(&self) -> Option<&Advice> {
        let id = self.level.as_ref().map(|level| level.id);
        let is_first_level = matches!(id, Some(LevelId::Campaign(..=GUIDED_LEVELS)));
        if is_first_level || self.hint_stage != HintStage::NotAsked {
            self.advice.as_ref()
        } else {
            None
        }
    }

    /// True when the player has been told that no sequence of moves can still win.
    pub fn is_hopeless(&self) -> bool {
        self.told_advice().is_some_and(|advice| advice.prospect == Prospect::Lost)
    }

    /// After how many moves a win was last possible, if the player has been told that it no longer is.
    pub fn last_chance(&self) -> Option<usize> {
        self.told_advice()?.last_chance
    }

    fn find_hinted_robots(&mut self) {
        if self.hint_stage != HintStage::NotAsked
            && let Some(Advice { prospect: Prospect::Win(line), .. }) = &self.advice
            && let Some(board) = self.board()
        {
            self.hinted_robots = first_to_explode(board, line);
        }
    }

    /// Makes a move. With `guard`, a fatal move is refused while a safe one exists.
    pub fn play(&mut self, step: Move, guard: bool) {
        let safe = self.safe_moves();
        let mut refused = None;
        if !self.allows(step) {
            refused = Some(RefusedMove::OffBoard);
        } else if guard && !safe.is_empty() && !safe.contains(&step) {
            refused = Some(RefusedMove::Guarded);
        } else {
            self.set_moves([&self.case.moves[..], &[step]].concat());
            self.playback.settle_on(self.replay.timeline.length, f64::INFINITY);
        }
        self.pressed = Some((step, refused));
        (self.held, self.preview) = (None, None);
    }

    fn go_back_to(&mut self, moves: usize) {
        self.set_moves(self.case.moves.iter().copied().take(moves).collect());
        let end = self.replay.timeline.length;
        self.playback = Playback::paused_at(end);
        self.fading = Fading::finished(end);
        // A line that was found later in the game may have a detour in it.
        self.line = solution(self.level.as_ref());
        self.pressed = None;
    }

    /// Starts the search for a win from here, or takes in its result.
    pub fn seek_advice(&mut self) -> Result<(), Panic> {
        self.seek_par()?;
        if let Some(advice) = self.adviser.poll()? {
            self.take_advice(advice);
        } else if self.advice.is_none() && !self.adviser.is_running() {
            let (case, line) = (self.case.clone(), self.line.clone());
            self.adviser = Job::start(async move |worker| {
                advise(&case, &line, &|| worker.is_cancelled()).await
            });
        }
        Ok(())
    }

    fn seek_par(&mut self) -> Result<(), Panic> {
        if let Some(prospect) = self.par_search.poll()? {
            self.from_start = Some(prospect);
        } else if self.level.is_none()
            && self.has_robots()
            && self.from_start.is_none()
            && !self.par_search.is_running()
        {
            let board = self.case.board.clone();
            self.par_search = Job::start(async move |worker| {
                shortest_win(&board, &|| worker.is_cancelled()).await
            });
        }
        Ok(())
    }

    fn take_advice(&mut self, advice: Advice) {
        if let Prospect::Win(rest) = &advice.prospect {
            self.line = [&self.case.moves[..], rest].concat();
        }
        self.advice = Some(advice);
        self.find_hinted_robots();
    }

    fn set_moves(&mut self, moves: Vec<Move>) {
        let case = ArduinoCase { board: self.case.board.clone(), moves };
        let Some(replay) = Replay::correct(Case::Arduino(case.clone())) else { return };
        self.case = case;
        self.replay = replay;
        self.advice = None;
        self.adviser = Job::default();
        (self.held, self.preview) = (None, None);
        self.hint_stage = HintStage::NotAsked;
        self.hinted_robots.clear();
    }
}

impl Game for ArduinoGame {
    const PROBLEM: Problem = Problem::Arduino;

    /// The moves are the keypad's digits.
    fn new(case: &Case, id: Option<LevelId>, moves: &str, _: u32) -> Result<Self, String> {
        let Case::Arduino(ArduinoCase { board, moves: solution }) = case.clone() else {
            return Err(text::input::problem(case.problem()));
        };
        let level = id.map(|id| Level { id, board: board.clone(), solution });
        let moves = Move::from_digits(moves).map_err(unknown_move)?;
        Self::after_moves(ArduinoCase { board, moves }, level).map_err(text::input::refusal)
    }

    fn progress(&self) -> GameProgress {
        GameProgress { moves: Move::digits(&self.case.moves), faults: 0, hint: self.hint_stage }
    }

    /// Where no par is known, any win is a full one.
    fn stars(&self) -> Option<u8> {
        let moves = self.case.moves.len() as u32;
        match self.status() {
            GameStatus::Playing => None,
            GameStatus::Won => Some(self.par().map_or(3, |par| level::stars(moves, par))),
            GameStatus::Caught(_) => Some(0),
        }
    }

    fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    fn summary(&self) -> String {
        match self.status() {
            GameStatus::Playing => t!("moves-made", moves = self.case.moves.len()),
            GameStatus::Won => t!("won"),
            GameStatus::Caught(turn) => format!("kraj {turn}"),
        }
    }

    fn undo(&mut self) -> bool {
        let Some(kept) = self.case.moves.len().checked_sub(1) else { return false };
        self.go_back_to(kept);
        true
    }

    fn give_hint(&mut self) -> bool {
        if !self.has_robots() || self.is_hopeless() {
            return false;
        }
        let is_new = self.hint_stage.advance();
        self.find_hinted_robots();
        is_new
    }
}

/// The turn in which the live run has the player caught or the last robot gone, if there is one.
fn last_turn(replay: &Replay) -> Option<usize> {
    match replay.timeline.comparison.live.as_ref()? {
        Outcome::Caught(turn) => Some(*turn as usize),
        Outcome::Board(board) if board.robot_count() == 0 => {
            let events = &replay.timeline.events;
            let last_blast =
                events.iter().rfind(|event| matches!(event.happening, Happening::Exploded { .. }));
            last_blast.map(|blast| turn_at(blast.step) as usize)
        }
        _ => None,
    }
}

fn solution(level: Option<&Level>) -> Vec<Move> {
    level.map(|level| level.solution.clone()).unwrap_or_default()
}
