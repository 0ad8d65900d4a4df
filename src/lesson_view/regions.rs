//! How a lesson shares the canvas between the board, its lanes and its pseudocode.

use bevy::prelude::*;

use super::lesson_page::LessonPage;
use crate::{
    board::{
        canvas::{self, Canvas},
        regions::{CAPTION_HEIGHT, Regions, STRIP_HEIGHT, has_tokens},
        screen::ScreenRect,
    },
    lesson::step::Chapter,
    stage::{frame::Frame, scene::Scene},
};

pub const LANES_HEIGHT: f32 = 52.0;

/// With less room than this, a narrow lesson has no pseudocode under its board.
const LEAST_FOR_CODE_BELOW: f32 = 380.0;

/// A lesson gives up its lanes before its board gets lower than this.
const LEAST_BOARD: f32 = 130.0;

/// On a canvas that is narrower than this, a lesson's pseudocode stands under the board.
const NARROW: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LessonRegions>().add_systems(
        Update,
        divide.run_if(resource_exists::<Canvas>).in_set(Frame::Dress).after(canvas::divide),
    );
}

#[derive(Resource, Default)]
pub struct LessonRegions {
    /// Where there is no room for the two lanes, this has no height.
    pub lanes: Rect,
    pub sheet: Rect,
}

fn divide(
    mut canvas: ResMut<Canvas>,
    mut regions: ResMut<LessonRegions>,
    page: Single<&LessonPage>,
    scene: Res<Scene>,
) {
    let whole = canvas.rect();
    let caption_height =
        if whole.width() < NARROW { CAPTION_HEIGHT + 26.0 } else { CAPTION_HEIGHT };
    let caption = whole.with_top(whole.max.y - caption_height);
    let mut strip_height = 0.0;
    if has_tokens(&scene) && page.now().chapter != Chapter::Largest && !page.is_before_tokens() {
        strip_height = (STRIP_HEIGHT * strip_scale(whole, &page)).round();
    }
    let strip = whole.with_top(caption.min.y - strip_height).with_bottom(caption.min.y);
    let room = whole.with_bottom(whole.min.y.max(strip.min.y));
    let sheet = sheet_in(room);
    let mut board = if sheet.min.x > room.min.x {
        room.with_right(sheet.min.x)
    } else {
        room.with_bottom(sheet.min.y)
    };
    let (height, mut lanes) = (LANES_HEIGHT * lanes_scale(board, &page), Rect::default());
    if board.height() >= LEAST_BOARD + height {
        lanes = board.with_bottom(board.min.y + height);
        board = board.with_top(lanes.max.y);
    }
    canvas.regions = Regions { board, strip, caption, ..default() };
    *regions = LessonRegions { lanes, sheet };
}

/// The tokens are a lesson's subject, so there they grow with the room, and most where the table is built.
fn strip_scale(whole: Rect, page: &LessonPage) -> f32 {
    let most = if page.now().chapter == Chapter::Table { 2.0 } else { 1.5 };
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
