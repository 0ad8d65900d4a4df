//! A case that is being drawn, with its undo history and its live result.

use std::sync::Arc;

use bevy::prelude::Event;

use super::playback::Replay;
use crate::{
    case::{
        ArduinoCase, Board, Case,
        arduino::Cell,
        geometry::{Heading, Point},
        limits::COORDINATE,
        pattern::Role,
    },
    play::sketch::{self, Shapes},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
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

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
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
    pub picture: Picture,
    past: Vec<Picture>,
    pub tool: Tool,
    /// `None` while a shape lacks its first corner.
    pub replay: Option<Arc<Replay>>,
    /// Where the keys draw; `None` until they are used.
    pub cursor: Option<Point>,
    /// The last click would have made a shape meet itself.
    pub refused: bool,
    pub saved: bool,
}

impl Drawing {
    pub fn new(picture: Picture) -> Self {
        let tool = match picture {
            Picture::Board(_) => Tool::Robot,
            Picture::Shapes(_) => Tool::Point(Role::Snake),
        };
        let replay = picture.case().and_then(Replay::correct);
        Self { picture, past: Vec::new(), tool, replay, cursor: None, refused: false, saved: true }
    }

    pub fn blank_board() -> Self {
        Self::new(Picture::Board(Board::new(9, 11, Cell::new(4, 5))))
    }

    /// A short snake with a match on it, so that the count has something to show.
    pub fn first_shapes() -> Self {
        let points = |all: &[(i32, i32)]| all.iter().map(|&(x, y)| Point::new(x, y)).collect();
        let snake = points(&[(0, 0), (0, 4), (3, 4), (3, 1), (6, 1)]);
        Self::new(Picture::Shapes(Shapes([snake, points(&[(0, 7), (0, 9), (3, 9), (3, 8)])])))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn apply(&mut self, stroke: Stroke) {
        self.refused = false;
        let next = match (stroke, &self.picture, self.tool) {
            (Stroke::Choose(tool), Picture::Board(_), _) => return self.tool = tool,
            (Stroke::Choose(tool), ..) => return (self.tool, self.cursor) = (tool, None),
            (Stroke::Nudge(heading), ..) => return self.aim(self.start().ahead(heading, 1)),
            (Stroke::Place, ..) => match self.cursor {
                Some(at) => return self.apply(Stroke::Click(at)),
                None => return self.aim(self.start()),
            },
            (Stroke::HideCursor, ..) => return self.cursor = None,
            (Stroke::Undo, ..) => return self.past.pop().into_iter().for_each(|it| self.show(it)),
            (Stroke::Click(at), Picture::Board(board), tool) => {
                let cell = Cell::at(at);
                Picture::Board(match tool {
                    _ if !board.contains(cell) => return,
                    Tool::Player => sketch::place_player(board, cell),
                    _ => sketch::toggle_robot(board, cell),
                })
            }
            (Stroke::Resize { rows, cols }, Picture::Board(board), _) => {
                Picture::Board(sketch::resize(board, rows, cols))
            }
            (Stroke::Clear, Picture::Board(board), _) => {
                Picture::Board(Board::new(board.rows, board.cols, board.player))
            }
            (Stroke::Click(at), Picture::Shapes(shapes), Tool::Point(role)) => {
                let Some(points) = sketch::extend(shapes.of(role), at) else {
                    return self.refused = true;
                };
                self.cursor = self.cursor.and(points.last().copied());
                Picture::Shapes(shapes.with(role, points))
            }
            (Stroke::Clear, Picture::Shapes(shapes), Tool::Point(role)) => {
                Picture::Shapes(shapes.with(role, Vec::new()))
            }
            _ => return,
        };
        self.replace(next);
    }

    /// Can be undone, like any stroke.
    pub fn replace(&mut self, picture: Picture) {
        if picture != self.picture {
            self.past.push(self.picture.clone());
            self.show(picture);
        }
    }

    /// The cursor, or else where it first appears: on the player, or at the shape's end.
    fn start(&self) -> Point {
        self.cursor.unwrap_or_else(|| match (&self.picture, self.tool) {
            (Picture::Board(board), _) => board.player.point(),
            (Picture::Shapes(shapes), Tool::Point(role)) => shapes
                .of(role)
                .last()
                .or(shapes.0.iter().flatten().next())
                .copied()
                .unwrap_or_default(),
            (Picture::Shapes(_), _) => Point::ORIGIN,
        })
    }

    /// Puts the cursor as near a place as the paper allows.
    fn aim(&mut self, at: Point) {
        let (min, max) = match &self.picture {
            Picture::Board(board) => (Point::new(0, 1 - board.rows), Point::new(board.cols - 1, 0)),
            Picture::Shapes(_) => {
                (Point::new(-COORDINATE, -COORDINATE), Point::new(COORDINATE, COORDINATE))
            }
        };
        self.cursor = Some(Point::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y)));
    }

    fn show(&mut self, picture: Picture) {
        self.replay = picture.case().and_then(Replay::correct);
        (self.picture, self.saved) = (picture, self.past.is_empty());
        if let Some(cursor) = self.cursor {
            self.aim(cursor);
        }
    }
}

impl Picture {
    fn case(&self) -> Option<Case> {
        match self {
            Self::Board(board) => {
                Some(Case::Arduino(ArduinoCase { board: board.clone(), moves: Vec::new() }))
            }
            Self::Shapes(shapes) => shapes.case().map(Case::Pattern),
        }
    }
}
