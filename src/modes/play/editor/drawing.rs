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
    play::sketch::{self, Shapes},
    stage::{agreement::Agreement, replay::Replay},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawnCase {
    Board(Board),
    Shapes(Shapes),
}

/// What a click places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Robot,
    Player,
    Point(Role),
}

impl Tool {
    /// The drawing's other tool. Each drawing has two.
    pub fn other(self) -> Self {
        match self {
            Self::Robot => Self::Player,
            Self::Player => Self::Robot,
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
    /// Where the keys draw. It is `None` until the keys are used.
    pub cursor: Option<Point>,
    /// The last click would have made a shape meet itself.
    pub was_refused: bool,
    /// True if the last command changed the size of the board.
    pub is_resizing: bool,
}

impl Drawing {
    pub fn new(content: DrawnCase) -> Self {
        let tool = match content {
            DrawnCase::Board(_) => Tool::Robot,
            DrawnCase::Shapes(_) => Tool::Point(Role::Snake),
        };
        let replay = content.case().and_then(Replay::correct);
        Self {
            content,
            past: Vec::new(),
            tool,
            replay,
            cursor: None,
            was_refused: false,
            is_resizing: false,
        }
    }

    /// What a problem's editor shows before anything is drawn.
    pub fn first(problem: Problem) -> Self {
        if problem == Problem::Arduino { Self::blank_board() } else { Self::first_shapes() }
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
        self.was_refused = false;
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
            DrawCommand::Resize { rows, cols } => {
                if let DrawnCase::Board(board) = &self.content {
                    self.replace(DrawnCase::Board(sketch::resize(board, rows, cols)));
                }
            }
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
            (DrawnCase::Shapes(shapes), Tool::Point(role)) => {
                let Some(points) = sketch::extend(shapes.of(role), at) else {
                    self.was_refused = true;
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
            DrawnCase::Shapes(_) => {
                (Point::new(-COORDINATE, -COORDINATE), Point::new(COORDINATE, COORDINATE))
            }
        };
        self.cursor = Some(Point::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y)));
    }

    fn show(&mut self, content: DrawnCase) {
        self.replay = content.case().and_then(Replay::correct);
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
            Self::Shapes(shapes) => shapes.case().map(Case::Pattern),
        }
    }
}
