//! Replay: a loaded case plays step by step, with the live answer beside the solver's.

mod comparison;
mod controls;
mod event_list;
mod input;
mod inspector;
mod links;
mod mistake_picker;
mod program_card;
pub mod replays;
mod reruns;
mod results_panel;
mod scene;
pub mod systems;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use crate::{
    board::icons::icon,
    shell::{
        case_panel::{self, CASE_SHEET},
        cases::OpenCases,
        files::export_menu::Exportable,
        help::KeyHelp,
        layout::top_bar::BarButton,
        mode::{Mode, StateEntities},
        slots::{Egui, PanelOrder, Sheets},
        tabs::{Tab, Tabs},
    },
    text::t,
    widgets::frames::is_phone,
};
use replays::{ReplayCommand, Replays};

pub(super) fn plugin(app: &mut App) {
    let tab = Tab {
        mode: Mode::Replay,
        key: KeyCode::F2,
        name: || t!("mode-replay"),
        invitation: |_| t!("title-replay"),
    };
    Tabs::add(app, tab);
    app.world_mut().resource_mut::<OpenCases>().keep_main_for(Mode::Replay);
    let help = KeyHelp {
        goal: None,
        keys: |problem| {
            t!("help-keys-replay") + "\n" + &t!(&format!("help-keys-replay-{}", problem.name()))
        },
    };
    let teaching_button = BarButton {
        icon: icon::EYE_SLASH,
        hint: "hint-teaching",
        is_on: false,
        action: || ReplayCommand::ToggleTeaching.into(),
    };
    let sheets = Sheets::new(&[CASE_SHEET, results_panel::SHEET, systems::SHEET]);
    let panels = (
        case_panel::show.run_if(shows_input),
        results_panel::show,
        controls::show_transport,
        results_panel::show_agreement_on_phone,
        systems::show,
        inspector::show_pinned,
    );
    app.spawn_while_in(Mode::Replay, (help, sheets, teaching_button, Exportable::default()))
        .add_plugins((
            replays::plugin,
            reruns::plugin,
            scene::plugin,
            input::plugin,
            links::plugin,
            work::plugin,
            systems::plugin,
            inspector::plugin,
        ))
        .add_observer(results_panel::speak_difference.run_if(in_state(Mode::Replay)))
        .add_systems(
            Update,
            panels.chain().run_if(in_state(Mode::Replay)).in_set(PanelOrder::Mode),
        );
}

/// Teaching hides the input. On a phone it is hidden anyway, until its sheet is opened.
fn shows_input(replays: Res<Replays>, context: Option<Res<Egui>>) -> bool {
    !replays.teaching || context.is_some_and(|context| is_phone(&context))
}
