//! Finds a system font that draws Hangul. None is bundled: they run to several megabytes.

use bevy_egui::egui::FontData;
use fontdb::{Database, Family, Query};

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

pub fn find() -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let id = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..Query::default() })?;
    fonts
        .with_face_data(id, |bytes, index| FontData { index, ..FontData::from_owned(bytes.into()) })
}
