//! Judge: finds the smallest input that breaks the user's program, and explains it.

mod case_pictures;
mod growth_plot;
mod input;
pub mod judging;
mod links;
mod output_card;
mod outputs;
#[cfg(target_family = "wasm")]
pub mod page_editor;
mod report_panel;
mod source_panel;
pub mod sources;
mod spoken_words;
mod stored_source;
#[cfg(test)]
mod tests;
mod work;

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
use case_pictures::CasePictures;
use judging::Judgings;
use source_panel::EditorArea;

pub(super) fn plugin(app: &mut App) {
    let tab = Tab {
        mode: Mode::Judge,
        key: KeyCode::F4,
        name: || t!("mode-judge"),
        invitation: |_| t!("title-judge"),
    };
    Tabs::add(app, tab);
    let help = KeyHelp { goal: None, keys: |_| t!("help-keys-judge") };
    let panels = (source_panel::show, report_panel::show).chain();
    app.spawn_while_in(
        Mode::Judge,
        (help, Sheets::new(&[source_panel::SHEET]), input::PASTE_WHAT_FITS),
    )
    .init_resource::<CasePictures>()
    .init_resource::<EditorArea>()
    .add_plugins((
        sources::plugin,
        judging::plugin,
        outputs::plugin,
        input::plugin,
        links::plugin,
        work::plugin,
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
    let verdict = judgings[**problem].report().map(|report| text::judge::verdict(report.verdict()));
    *title = WindowTitle::new(verdict.unwrap_or_else(|| t!("mode-judge")), None);
}
