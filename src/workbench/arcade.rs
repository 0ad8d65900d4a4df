//! The games and drawings, each of which waits where it was left.

use super::{
    Activity, Mode, Notice, Origin, Play, Question, Stroke, Workbench,
    chase::{Game, Standing},
    drawing::{Drawing, Picture},
    hunt::{PACES, Round, State},
    job::Job,
    loading::Purpose,
    profile::Profile,
};
use crate::{
    case::{ArduinoCase, Case, Checkpoint, Problem},
    live::{Mistakes, arduino::turn_at},
    play::{level::Level, sketch::Shapes},
    text::{self, t},
};

/// Larger cases cannot be drawn on by hand.
const DRAWABLE_POINTS: usize = 1_000;

pub struct Arcade {
    /// `None` until the first level is built.
    pub game: Option<Game>,
    pub builder: Job<Level>,
    pub round: Round,
    pub board: Drawing,
    pub shapes: Drawing,
    pub drawing_board: bool,
}

impl Arcade {
    pub fn new(profile: &Profile) -> Self {
        Self {
            game: None,
            builder: Job::default(),
            round: Round::new(profile.snake_trigger),
            board: Drawing::blank_board(),
            shapes: Drawing::first_shapes(),
            drawing_board: false,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.game.as_ref().is_some_and(Game::has_unsaved_work)
            || self.round.has_unsaved_work()
            || !(self.board.saved && self.shapes.saved)
    }
}

impl Workbench {
    /// Asks first, if the command would end a game in progress.
    pub(super) fn play_or_ask(&mut self, play: Play) {
        let abandons = match play {
            Play::Level { .. } | Play::FromHere | Play::LoadedBoard | Play::DrawnBoard => {
                self.arcade.game.as_ref().is_some_and(Game::has_unsaved_work)
            }
            Play::Trigger(_) => self.arcade.round.has_unsaved_work(),
            _ => false,
        };
        if abandons { self.question = Some(Question::Abandon(play)) } else { self.play(play) }
    }

    pub(super) fn play(&mut self, play: Play) {
        match play {
            Play::Level { seed, number } => {
                (self.profile.seed, self.profile.level) = (seed, number);
                self.arcade.builder = Job::start(move |_| Level::build(seed, number));
            }
            Play::FromHere => self.take_over(self.desk().playback.step()),
            Play::LoadedBoard => self.take_over(0),
            Play::DrawnBoard => {
                if let Picture::Board(board) = self.arcade.board.picture.clone() {
                    self.start_game(ArduinoCase { board, moves: Vec::new() });
                }
            }
            Play::Guard(guard) => self.profile.guard = guard,
            Play::Steer(heading) => self.arcade.round.steer(heading),
            Play::RunOrPause => self.arcade.round.run_or_pause(),
            Play::Pause => self.arcade.round.pause(),
            Play::Pace(pace) => self.profile.snake_pace = pace,
            Play::Trigger(trigger) => {
                self.profile.snake_trigger = trigger;
                self.arcade.round = Round::new(trigger);
            }
            Play::DrawBoard(drawing) => {
                self.arcade.drawing_board = drawing;
                self.turn_to(Problem::Arduino, Mode::Play);
            }
            Play::DrawLoaded => self.draw_loaded(),
            Play::Draw(stroke) => {
                self.drawing_mut().apply(stroke);
                self.framing += u64::from(
                    self.problem == Problem::Arduino
                        && matches!(stroke, Stroke::Resize { .. } | Stroke::Undo),
                );
            }
            Play::Watch => {
                if let Some(case) = self.shown_case() {
                    self.load(
                        Origin::made(t!("title-played"), case),
                        Mistakes::NONE,
                        Purpose::Open,
                    );
                }
            }
            _ => match self.activity() {
                Activity::Chase => self.play_chase(play),
                Activity::Hunt => match (play, self.arcade.round.state) {
                    (Play::Restart, _) | (Play::Continue, State::Over) => {
                        self.play(Play::Trigger(self.profile.snake_trigger));
                    }
                    _ => {}
                },
                Activity::Draw if matches!(play, Play::Undo) => self.play(Play::Draw(Stroke::Undo)),
                _ => {}
            },
        }
    }

    fn play_chase(&mut self, play: Play) {
        let Some(game) = &mut self.arcade.game else { return };
        match (play, game.standing(), &game.level) {
            (Play::Step(step), ..) => game.play(step, self.profile.guard),
            (Play::Hint, ..) => game.wants_hint = true,
            (Play::BackTo(moves), ..) => game.go_back_to(moves),
            (Play::Undo, ..) => game.go_back_to(game.case.moves.len().saturating_sub(1)),
            (Play::Continue, Standing::Won, Some(level)) => {
                let (seed, number) = (level.seed, level.number.saturating_add(1));
                return self.play(Play::Level { seed, number });
            }
            (Play::Continue, Standing::Playing, _) => {}
            (Play::Restart | Play::Continue, ..) => game.go_back_to(0),
            _ => {}
        }
        if let (Standing::Won, Some(level)) = (game.standing(), &game.level) {
            let moves = game.case.moves.len() as u32;
            let best = self.profile.best_moves.entry(level.seed).or_default().entry(level.number);
            best.and_modify(|best| *best = moves.min(*best)).or_insert(moves);
            self.profile.level = level.number.saturating_add(1);
        }
    }

    pub(super) fn tick_arcade(&mut self, seconds: f64) {
        if let Some(level) = self.arcade.builder.finish() {
            let case = ArduinoCase { board: level.board.clone(), moves: Vec::new() };
            self.arcade.game = Game::new(case, Some(level)).ok();
            self.framing += u64::from(self.activity() == Activity::Chase);
        }
        if let Some(game) = &mut self.arcade.game {
            game.tick(seconds);
        } else if self.activity() == Activity::Chase && !self.arcade.builder.is_running() {
            self.play(Play::Level { seed: self.profile.seed, number: self.profile.level.max(1) });
        }
        let round = &mut self.arcade.round;
        if round.state == State::Running {
            round.crawl(seconds * PACES[self.profile.snake_pace % PACES.len()]);
            if round.state == State::Over {
                let best = self.profile.best_scores.entry(self.profile.snake_trigger).or_default();
                *best = (*best).max(round.placements().len() as u32);
            }
        }
    }

    /// Starts from the loaded board, with the moves up to a step that the player survives.
    fn take_over(&mut self, step: u64) {
        let desk = &self.desks[Problem::Arduino as usize];
        let Case::Arduino(mut case) = desk.loaded.input.case.clone() else { return };
        let turns = desk.replay().map_or(&[][..], |replay| &replay.timeline.turns);
        let alive = turns.iter().filter(|it| matches!(it, Checkpoint::Board { .. })).count();
        case.moves.truncate((turn_at(step) as usize).min(alive.saturating_sub(1)));
        self.start_game(case);
    }

    fn start_game(&mut self, case: ArduinoCase) {
        match Game::new(case, None) {
            Ok(game) => {
                (self.arcade.game, self.arcade.builder) = (Some(game), Job::default());
                self.play(Play::DrawBoard(false));
            }
            Err(refusal) => self.notice = Some(Notice::bad(text::input::refusal(refusal))),
        }
    }

    fn draw_loaded(&mut self) {
        let desk = self.desk();
        let picture = match &desk.loaded.input.case {
            _ if desk.violations.as_ref().is_none_or(|all| !all.is_empty()) => None,
            Case::Arduino(case) => Some(Picture::Board(case.board.clone())),
            Case::Pattern(case) if case.snake.len() + case.trigger.len() <= DRAWABLE_POINTS => {
                Some(Picture::Shapes(Shapes([case.snake.to_vec(), case.trigger.to_vec()])))
            }
            _ => None,
        };
        match picture {
            Some(picture) => self.drawing_mut().replace(picture),
            None => self.notice = Some(Notice::bad(t!("cannot-draw-on", points = DRAWABLE_POINTS))),
        }
        self.framing += 1;
    }

    pub fn drawing(&self) -> &Drawing {
        if self.problem == Problem::Arduino { &self.arcade.board } else { &self.arcade.shapes }
    }

    pub(super) fn drawing_mut(&mut self) -> &mut Drawing {
        let arcade = &mut self.arcade;
        if self.problem == Problem::Arduino { &mut arcade.board } else { &mut arcade.shapes }
    }
}
