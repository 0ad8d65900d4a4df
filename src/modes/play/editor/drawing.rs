//! A case that is being drawn, with its undo history and its live result.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    case::{
        ArduinoCase, Board, Case, Problem,
        arduino::Cell,
        geometry::{Heading, Point},
        limits::COORDINATE,
        pattern::Role,
    },
    play::{
        find,
        fold::Fold,
        sketch::{self, DrawnFold, RefusedClick, Shapes},
    },
    stage::{agreement::Agreement, replay::Replay},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawnCase {
    Board(Board),
    Fold(DrawnFold),
    Shapes(Shapes),
}

/// What a click places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Robot,
    Player,
    Leg,
    Point(Role),
}

impl Tool {
    /// The drawing's other tool. A fold has only one.
    pub fn other(self) -> Self {
        match self {
            Self::Robot => Self::Player,
            Self::Player => Self::Robot,
            Self::Leg => Self::Leg,
            Self::Point(Role::Snake) => Self::Point(Role::Trigger),
            Self::Point(Role::Trigger) => Self::Point(Role::Snake),
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCommand {
    Choose(Tool),
    Click(Point),
    /// Moves the cursor by a cell.
    Nudge(Heading),
    /// A click at the cursor.
    Place,
    HideCursor,
    Resize {
        rows: i32,
        cols: i32,
    },
    Clear,
    Undo,
}

pub struct Drawing {
    pub content: DrawnCase,
    past: Vec<DrawnCase>,
    pub tool: Tool,
    /// The drawing's replay. It is `None` while a shape lacks its first corner.
    pub replay: Option<Arc<Replay>>,
    /// The drawing as a level to play, without its solution. It is `None` if its game cannot take it.
    pub board_to_play: Option<Case>,
    /// Where the keys draw. It is `None` until the keys are used.
    pub cursor: Option<Point>,
    /// Why the last click drew nothing.
    pub refusal: Option<RefusedClick>,
    /// True if the last command changed the size of the board.
    pub is_resizing: bool,
}

impl Drawing {
    pub fn new(content: DrawnCase) -> Self {
        let tool = match content {
            DrawnCase::Board(_) => Tool::Robot,
            DrawnCase::Fold(_) => Tool::Leg,
            DrawnCase::Shapes(_) => Tool::Point(Role::Snake),
        };
        Self {
            replay: content.replay(),
            board_to_play: content.board_to_play(),
            content,
            past: Vec::new(),
            tool,
            cursor: None,
            refusal: None,
            is_resizing: false,
        }
    }

    /// What a problem's editor shows before anything is drawn.
    pub fn first(problem: Problem) -> Self {
        match problem {
            Problem::Arduino => Self::blank_board(),
            Problem::Snake => Self::new(DrawnCase::Fold(DrawnFold::blank(3))),
            Problem::Pattern => Self::first_shapes(),
        }
    }

    fn blank_board() -> Self {
        Self::new(DrawnCase::Board(Board::new(9, 11, Cell::new(4, 5))))
    }

    /// A short snake with a match on it, so that the count has something to show.
    fn first_shapes() -> Self {
        let points = |all: &[(i32, i32)]| all.iter().map(|&(x, y)| Point::new(x, y)).collect();
        let snake = points(&[(0, 0), (0, 4), (3, 4), (3, 1), (6, 1)]);
        Self::new(DrawnCase::Shapes(Shapes([snake, points(&[(0, 7), (0, 9), (3, 9), (3, 8)])])))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn agreement(&self) -> Option<Agreement> {
        Some(Agreement::new(self.replay.as_ref()?.timeline.comparison.agrees(), true))
    }

    pub fn apply(&mut self, command: DrawCommand) {
        self.refusal = None;
        self.is_resizing = matches!(command, DrawCommand::Resize { .. });
        match command {
            DrawCommand::Choose(tool) => {
                self.tool = tool;
                // The cursor starts again at the end of the other shape.
                if matches!(tool, Tool::Point(_)) {
                    self.cursor = None;
                }
            }
            DrawCommand::Click(at) => self.click(at),
            DrawCommand::Nudge(heading) => self.aim(self.start().ahead(heading, 1)),
            DrawCommand::Place => match self.cursor {
                Some(at) => self.click(at),
                None => self.aim(self.start()),
            },
            DrawCommand::HideCursor => self.cursor = None,
            DrawCommand::Resize { rows, cols } => match &self.content {
                DrawnCase::Board(board) => {
                    self.replace(DrawnCase::Board(sketch::resize(board, rows, cols)))
                }
                DrawnCase::Fold(fold) => {
                    self.replace(DrawnCase::Fold(fold.resized(rows.unsigned_abs() / 2)))
                }
                DrawnCase::Shapes(_) => {}
            },
            DrawCommand::Clear => self.clear(),
            DrawCommand::Undo => {
                if let Some(earlier) = self.past.pop() {
                    self.show(earlier);
                }
            }
        }
    }

    /// Puts something else in place of what is drawn. This can be undone.
    pub fn replace(&mut self, content: DrawnCase) {
        if content != self.content {
            self.past.push(self.content.clone());
            self.show(content);
        }
    }

    fn click(&mut self, at: Point) {
        let cell = Cell::at(at);
        let next = match (&self.content, self.tool) {
            (DrawnCase::Board(board), _) if !board.contains(cell) => return,
            (DrawnCase::Board(board), Tool::Player) => {
                DrawnCase::Board(sketch::place_player(board, cell))
            }
            (DrawnCase::Board(board), _) => DrawnCase::Board(sketch::toggle_robot(board, cell)),
            (DrawnCase::Fold(fold), _) => match fold.extended(at) {
                Ok(longer) => {
                    if self.cursor.is_some() {
                        self.cursor = longer.points.last().copied();
                    }
                    DrawnCase::Fold(longer)
                }
                Err(refusal) => {
                    self.refusal = Some(refusal);
                    return;
                }
            },
            (DrawnCase::Shapes(shapes), Tool::Point(role)) => {
                let Some(points) = sketch::extend(shapes.of(role), at) else {
                    self.refusal = Some(RefusedClick::MeetsItself);
                    return;
                };
                if self.cursor.is_some() {
                    self.cursor = points.last().copied();
                }
                DrawnCase::Shapes(shapes.with(role, points))
            }
            (DrawnCase::Shapes(_), _) => return,
        };
        self.replace(next);
    }

    fn clear(&mut self) {
        let next = match (&self.content, self.tool) {
            (DrawnCase::Board(board), _) => {
                DrawnCase::Board(Board::new(board.rows, board.cols, board.player))
            }
            (DrawnCase::Fold(fold), _) => DrawnCase::Fold(DrawnFold::blank(fold.half_side)),
            (DrawnCase::Shapes(shapes), Tool::Point(role)) => {
                DrawnCase::Shapes(shapes.with(role, Vec::new()))
            }
            (DrawnCase::Shapes(_), _) => return,
        };
        self.replace(next);
    }

    /// The cursor, or else where it first appears: on the player, or at the shape's end.
    fn start(&self) -> Point {
        self.cursor.unwrap_or_else(|| match (&self.content, self.tool) {
            (DrawnCase::Board(board), _) => board.player.point(),
            (DrawnCase::Fold(fold), _) => fold.points.last().copied().unwrap_or_default(),
            (DrawnCase::Shapes(shapes), Tool::Point(role)) => shapes
                .of(role)
                .last()
                .or(shapes.0.iter().flatten().next())
                .copied()
                .unwrap_or_default(),
            (DrawnCase::Shapes(_), _) => Point::ORIGIN,
        })
    }

    /// Puts the cursor as near a place as the paper allows.
    fn aim(&mut self, at: Point) {
        let (min, max) = match &self.content {
            DrawnCase::Board(board) => {
                (Point::new(0, 1 - board.rows), Point::new(board.cols - 1, 0))
            }
            DrawnCase::Fold(fold) => {
                let half = fold.half_side as i32;
                (Point::new(-half, -half), Point::new(half, half))
            }
            DrawnCase::Shapes(_) => {
                (Point::new(-COORDINATE, -COORDINATE), Point::new(COORDINATE, COORDINATE))
            }
        };
        self.cursor = Some(Point::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y)));
    }

    fn show(&mut self, content: DrawnCase) {
        self.replay = content.replay();
        self.board_to_play = content.board_to_play();
        self.content = content;
        if let Some(cursor) = self.cursor {
            self.aim(cursor);
        }
    }
}

impl DrawnCase {
    /// This is `None` while a shape lacks its first corner.
    pub fn case(&self) -> Option<Case> {
        match self {
            Self::Board(board) => {
                Some(Case::Arduino(ArduinoCase { board: board.clone(), moves: Vec::new() }))
            }
            Self::Fold(drawn) => {
                let fold = drawn.fold();
                Some(Case::Snake(fold.level_case(&fold.solution)))
            }
            Self::Shapes(shapes) => shapes.case().map(Case::Pattern),
        }
    }

    /// For a fold, this searches for a solution, so it is too slow to call in every frame.
    fn board_to_play(&self) -> Option<Case> {
        match self.case()? {
            Case::Snake(case) => {
                let fold = Fold::solve(&case)?;
                Some(Case::Snake(fold.level_case(&fold.solution[..1])))
            }
            Case::Pattern(case) if !find::is_playable(&case) => None,
            case => Some(case),
        }
    }

    /// A fold's snake does not turn at its end, as it does in the level's file.
    fn replay(&self) -> Option<Arc<Replay>> {
        let Self::Fold(drawn) = self else { return Replay::correct(self.case()?) };
        let fold = drawn.fold();
        Replay::correct(Case::Snake(fold.case(&fold.solution)))
    }
}
