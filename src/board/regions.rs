//! How the canvas is shared between the board and what stands around it.

use bevy::math::{Rect, Vec2, vec2};

use super::screen::ScreenRect;
use crate::{
    case::{Case, Problem},
    stage::scene::{Labels, Scene},
};

/// The caption has room for two lines, or for three in a smaller size.
pub const CAPTION_HEIGHT: f32 = 50.0;
const COST_LINE_HEIGHT: f32 = 24.0;
pub const BOARD_NAME_HEIGHT: f32 = 34.0;
const MISTAKE_LINE_HEIGHT: f32 = 26.0;

pub const STRIP_HEIGHT: f32 = 96.0;

/// The marks that take room from the board, or give it more.
#[derive(Clone, Copy)]
pub struct Extras {
    pub has_cost_line: bool,
    pub has_mistake_line: bool,
    pub has_solver_board: bool,
    pub is_diagram: bool,
}

#[derive(Default)]
pub struct Regions {
    pub board: Rect,
    /// The solver's board goes here. It has the size of the live board.
    pub solver_board: Option<Rect>,
    pub mistake_line: Rect,

    /// The pattern's tokens go here. The strip has no height where the scene has no tokens.
    pub strip: Rect,
    pub caption: Rect,
}

impl Regions {
    pub fn of(whole: Rect, scene: &Scene, extras: Extras) -> Self {
        let mistake_height = if extras.has_mistake_line { MISTAKE_LINE_HEIGHT } else { 0.0 };
        let mistake_line = whole.with_bottom(whole.min.y + mistake_height);
        let whole = whole.with_top(mistake_line.max.y);
        let caption_height =
            if scene.labels == Labels::None || extras.is_diagram { 0.0 } else { CAPTION_HEIGHT };
        let caption = whole.with_top(whole.max.y - caption_height);

        let strip_bottom =
            caption.min.y - if extras.has_cost_line { COST_LINE_HEIGHT } else { 0.0 };
        let strip_height = if has_tokens(scene) && !extras.is_diagram { STRIP_HEIGHT } else { 0.0 };
        let strip = whole.with_top(strip_bottom - strip_height).with_bottom(strip_bottom);

        let mut board = whole.with_bottom(whole.min.y.max(strip.min.y));
        let mut solver_board = None;
        if extras.has_solver_board {
            let [live, solver] = halves(board, scene);
            (board, solver_board) = (live, Some(solver));
        }
        Self { board, solver_board, mistake_line, strip, caption }
    }
}

/// Two boards, each under its name. They stand side by side, unless one above the other is larger.
fn halves(room: Rect, scene: &Scene) -> [Rect; 2] {
    let shape = match scene.replay.as_ref().map(|replay| &replay.case) {
        Some(Case::Arduino(case)) => vec2(case.board.cols as f32, case.board.rows as f32),
        _ => Vec2::ONE,
    };
    let middle = room.center().floor();
    let [beside, above] = [
        [room.with_right(middle.x - 4.0), room.with_left(middle.x + 4.0)],
        [room.with_bottom(middle.y), room.with_top(middle.y)],
    ]
    .map(|halves| {
        halves.map(|half| half.with_top((half.min.y + BOARD_NAME_HEIGHT).min(half.max.y)))
    });
    let scale = |halves: [Rect; 2]| (halves[0].size() / shape).min_element();
    if scale(above) > scale(beside) * 1.15 { above } else { beside }
}

pub fn has_tokens(scene: &Scene) -> bool {
    scene.explains()
        && scene.replay.as_ref().is_some_and(|replay| replay.case.problem() == Problem::Pattern)
}
