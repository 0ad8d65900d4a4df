//! A case that is being drawn, with its undo history and its live result.

use std::sync::Arc;

use super::{hunt::replay_of, replay::Replay};
use crate::{
    case::{ArduinoCase, Board, Case, arduino::Cell, geometry::Point, pattern::Role},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Choose(Tool),
    /// On the plane; the board's row is `-y`.
    Click(Point),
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
        let replay = picture.case().and_then(replay_of);
        Self { picture, past: Vec::new(), tool, replay, refused: false, saved: true }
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
            (Stroke::Choose(tool), ..) => return self.tool = tool,
            (Stroke::Undo, ..) => return self.past.pop().into_iter().for_each(|it| self.show(it)),
            (Stroke::Click(at), Picture::Board(board), tool) => {
                let cell = Cell::new(at.y.saturating_neg(), at.x);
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

    fn show(&mut self, picture: Picture) {
        self.replay = picture.case().and_then(replay_of);
        (self.picture, self.saved) = (picture, self.past.is_empty());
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
