//! How the canvas is shared between the board and what stands around it.

use bevy::math::{Rect, Vec2, vec2};

use super::screen::ScreenRect;
use crate::{
    case::{Case, Problem},
    lesson::step::Chapter,
    stage::{
        lesson_page::LessonPage,
        scene::{Labels, Scene},
    },
};

/// The caption has room for two lines, or for three in a smaller size.
const CAPTION_HEIGHT: f32 = 50.0;
const COST_LINE_HEIGHT: f32 = 24.0;
pub const BOARD_NAME_HEIGHT: f32 = 34.0;
const MISTAKE_LINE_HEIGHT: f32 = 26.0;
pub const LANES_HEIGHT: f32 = 52.0;
pub const STRIP_HEIGHT: f32 = 96.0;

/// With less room than this, a narrow lesson has no pseudocode under its board.
const LEAST_FOR_CODE_BELOW: f32 = 380.0;

/// A lesson gives up its lanes before its board gets lower than this.
const LEAST_BOARD: f32 = 130.0;

/// On a canvas that is narrower than this, a lesson's pseudocode stands under the board.
const NARROW: f32 = 560.0;

/// The marks that take room from the board, or give it more.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    pub lesson: Option<&'a LessonPage>,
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
    /// A lesson's two lanes go here. Where there is no room for them, this has no height.
    pub lanes: Rect,
    /// A lesson's pseudocode goes here.
    pub sheet: Rect,
    /// The pattern's tokens go here. The strip has no height where the scene has no tokens.
    pub strip: Rect,
    pub caption: Rect,
}

impl Regions {
    pub fn of(whole: Rect, scene: &Scene, extras: Extras) -> Self {
        let Extras { lesson, has_cost_line, .. } = extras;
        let mistake_height = if extras.has_mistake_line { MISTAKE_LINE_HEIGHT } else { 0.0 };
        let mistake_line = whole.with_bottom(whole.min.y + mistake_height);
        let whole = whole.with_top(mistake_line.max.y);
        let caption_height = if scene.labels == Labels::None || extras.is_diagram {
            0.0
        } else if lesson.is_some() && whole.width() < NARROW {
            CAPTION_HEIGHT + 26.0
        } else {
            CAPTION_HEIGHT
        };
        let caption = whole.with_top(whole.max.y - caption_height);

        let strip_bottom = caption.min.y - if has_cost_line { COST_LINE_HEIGHT } else { 0.0 };
        let mut strip_height = 0.0;
        if has_tokens(scene, lesson) && !extras.is_diagram {
            strip_height = (STRIP_HEIGHT * strip_scale(whole, lesson)).round();
        }
        let strip = whole.with_top(strip_bottom - strip_height).with_bottom(strip_bottom);

        let mut board = whole.with_bottom(whole.min.y.max(strip.min.y));
        let sheet = sheet_in(board);
        let mut lanes = Rect::default();
        if let Some(page) = lesson {
            board = if sheet.min.x > board.min.x {
                board.with_right(sheet.min.x)
            } else {
                board.with_bottom(sheet.min.y)
            };
            let height = LANES_HEIGHT * lanes_scale(board, page);
            if board.height() >= LEAST_BOARD + height {
                lanes = board.with_bottom(board.min.y + height);
                board = board.with_top(lanes.max.y);
            }
        }
        let mut solver_board = None;
        if extras.has_solver_board {
            let [live, solver] = halves(board, scene);
            (board, solver_board) = (live, Some(solver));
        }
        Self { board, solver_board, mistake_line, lanes, sheet, strip, caption }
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

fn has_tokens(scene: &Scene, lesson: Option<&LessonPage>) -> bool {
    let is_pattern =
        scene.replay.as_ref().is_some_and(|replay| replay.case.problem() == Problem::Pattern);
    let is_shown = lesson
        .is_none_or(|page| page.now().chapter != Chapter::Largest && !page.is_before_tokens());
    is_pattern && scene.explains() && is_shown
}

/// The tokens are a lesson's subject, so there they grow with the room, and most where the table is built.
fn strip_scale(whole: Rect, lesson: Option<&LessonPage>) -> f32 {
    let most = match lesson {
        None => 1.0,
        Some(page) if page.now().chapter == Chapter::Table => 2.0,
        Some(_) => 1.5,
    };
    scale_for(whole.size() / vec2(560.0, 340.0)).min(most)
}

/// In the race, the lanes are the subject.
fn lanes_scale(room: Rect, page: &LessonPage) -> f32 {
    if page.now().chapter != Chapter::Race {
        return 1.0;
    }
    scale_for(room.size() / vec2(320.0, 220.0)).min(2.5)
}

/// How many times something fits, at least once. It goes in quarters, since each size of a font needs
/// glyphs of its own.
fn scale_for(times: Vec2) -> f32 {
    ((times.min_element() * 4.0).floor() / 4.0).max(1.0)
}

fn sheet_in(room: Rect) -> Rect {
    if room.width() >= NARROW {
        room.with_left(room.max.x - (room.width() * 0.34).clamp(304.0, 400.0).round())
    } else if room.height() < LEAST_FOR_CODE_BELOW {
        room.with_top(room.max.y)
    } else {
        room.with_top(room.max.y - (room.height() * 0.36).clamp(124.0, 290.0))
    }
}
