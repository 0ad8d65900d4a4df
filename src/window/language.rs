//! Speaks the user's language, as soon as there is a font for it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::FontData};

use crate::{
    text::{self, Language, t},
    view::{hangul, theme},
    workbench::{Command, Workbench, job::Job},
};

#[derive(Resource)]
struct Fonts {
    search: Job<Option<FontData>>,
    /// `None` while the search runs.
    has_hangul: Option<bool>,
    /// The system's language.
    default: Language,
    wanted: Option<Language>,
}

pub fn plugin(app: &mut App) {
    let search = Job::start(|_| hangul::find());
    app.insert_resource(Fonts {
        search,
        has_hangul: None,
        default: text::language(),
        wanted: None,
    })
    .add_systems(PostUpdate, speak);
}

fn speak(
    mut fonts: ResMut<Fonts>,
    mut contexts: EguiContexts,
    mut sender: MessageWriter<Command>,
    bench: Res<Workbench>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if let Some(font) = fonts.search.finish() {
        fonts.has_hangul = Some(font.is_some());
        context.set_fonts(theme::fonts(font));
        context.request_repaint();
    }
    let wanted = bench.language_for_now.or(bench.profile.language).unwrap_or(fonts.default);
    if let Some(has_hangul) = fonts.has_hangul
        && fonts.wanted.replace(wanted) != Some(wanted)
    {
        text::speak(if has_hangul { wanted } else { Language::English });
        if text::language() != wanted {
            sender.write(Command::Warn(t!("no-hangul-font")));
        }
        context.request_repaint();
    }
    Ok(())
}
