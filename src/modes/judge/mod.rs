//! Judge: finds the smallest input that breaks the user's program, and explains it.

mod colours;
mod growth_plot;
mod input;
pub mod judging;
mod links;
mod method_page;
mod output_card;
mod outputs;
#[cfg(target_family = "wasm")]
mod page_editor;
mod pages;
mod parts_card;
mod pass_card;
mod report_panel;
mod source_panel;
pub mod sources;
mod spoken_words;
mod stepping;
mod stored_source;
#[cfg(test)]
mod tests;
mod timings;
mod trial_picture;

use bevy::prelude::*;

use crate::{
    case::Problem,
    shell::{
        help::KeyHelp,
        mode::{Mode, StateEntities},
        slots::{PanelOrder, Sheets},
        tabs::{Tab, Tabs},
        window_title::WindowTitle,
    },
    stage::{frame::Frame, scene::Scene},
    text::{self, t},
};
use judging::Judgings;
use pages::Page;
use source_panel::EditorArea;
use stepping::state::is_stepping;

pub(super) fn plugin(app: &mut App) {
    let tab = Tab {
        mode: Mode::Judge,
        key: KeyCode::F4,
        name: || t!("mode-judge"),
        invitation: |_| t!("title-judge"),
    };
    Tabs::add(app, tab);
    let help = KeyHelp { goal: None, keys: |_| t!("help-keys-judge") };
    let page_panels = (
        pages::show_tabs,
        report_panel::show.run_if(resource_equals(Page::Report)),
        method_page::show.run_if(resource_equals(Page::Method)),
        pages::show_statement.run_if(resource_equals(Page::Statement)),
    );
    let panels =
        (source_panel::show, stepping::panel::show, page_panels.chain().run_if(not(is_stepping)))
            .chain();
    app.spawn_while_in(Mode::Judge, (help, Sheets::new(&[sources::SHEET]), input::PASTE_WHAT_FITS))
        .init_resource::<EditorArea>()
        .add_plugins((
            sources::plugin,
            judging::plugin,
            pages::plugin,
            stepping::state::plugin,
            timings::plugin,
            outputs::plugin,
            input::plugin,
            links::plugin,
            spoken_words::plugin,
        ))
        .add_systems(
            Update,
            (panels.in_set(PanelOrder::Mode), describe.in_set(Frame::Describe))
                .run_if(in_state(Mode::Judge)),
        );
    #[cfg(target_family = "wasm")]
    app.add_plugins(page_editor::plugin);
}

/// Judge has no board, so its scene is empty.
fn describe(
    mut scene: ResMut<Scene>,
    mut title: ResMut<WindowTitle>,
    judgings: Res<Judgings>,
    problem: Res<State<Problem>>,
) {
    scene.set_if_neq(Scene::default());
    let verdict = judgings[**problem].report().map(text::judge::outcome);
    *title = WindowTitle::new(verdict.unwrap_or_else(|| t!("mode-judge")), None);
}
