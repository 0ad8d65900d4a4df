//! Finds a system font that draws Hangul. None is bundled: they run to several megabytes.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::FontData};
use fontdb::{Database, Family, Query};

use crate::{view::theme, workbench::job::Job};

/// The usual ones on Linux, macOS and Windows, best first.
const FAMILIES: [&str; 14] = [
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans KR",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "NanumBarunGothic",
    "NanumGothic",
    "Pretendard",
    "AppleGothic",
    "Gulim",
    "UnDotum",
    "Baekmuk Gulim",
    "WenQuanYi Zen Hei",
    "WenQuanYi Micro Hei",
];

#[derive(Resource)]
struct Search(Job<Option<FontData>>);

pub fn plugin(app: &mut App) {
    app.insert_resource(Search(Job::start(|_| find()))).add_systems(PostUpdate, install);
}

pub fn find() -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let id = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..default() })?;
    fonts
        .with_face_data(id, |bytes, index| FontData { index, ..FontData::from_owned(bytes.into()) })
}

fn install(mut search: ResMut<Search>, mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    if let Some(Some(font)) = search.0.finish() {
        context.set_fonts(theme::fonts(Some(font)));
        context.request_repaint();
    }
    Ok(())
}
