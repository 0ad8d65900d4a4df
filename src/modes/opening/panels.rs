//! Around the opening's reel: what Kraj is, and a button for each tab.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Rect, RichText, Sense, UiBuilder, WidgetInfo, WidgetType, vec2};

use super::{
    clips::Clip,
    reel::{Reel, ReelCommand},
};
use crate::{
    board::theme,
    shell::{
        mode::{Mode, Navigate},
        slots::{PanelOrder, Slots},
        store::{WayBack, restoring},
        tabs::Tabs,
    },
    text::{self, t},
    widgets::{actions::Actions, buttons::key_button, frames::touchable},
};

const BUTTON_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let panels = (tagline, invitations.pipe(ways_in), clip_bars).chain();
    app.add_systems(Update, panels.run_if(in_state(Mode::Opening)).in_set(PanelOrder::Mode));
}

fn tagline(mut slots: Slots) {
    let height = if slots.is_phone() { 60.0 } else { 50.0 };
    slots.above_board(height, |ui| {
        let size = (ui.available_width() / 52.0).clamp(14.0, 22.0).floor();
        let words = RichText::new(t!("tagline")).font(theme::bold(size));
        ui.add_space(if ui.available_width() < 500.0 { 8.0 } else { 15.0 });
        ui.vertical_centered(|ui| ui.add(Label::new(words).wrap()));
    });
}

/// The words on each tab's button, and the work to continue. A mode may read its own state for them.
fn invitations(world: &mut World) -> (Vec<String>, Option<WayBack>) {
    let words = world.resource::<Tabs>().iter().map(|tab| (tab.invitation)(world)).collect();
    (words, restoring::way_back(world))
}

fn ways_in(
    In((invitations, way_back)): In<(Vec<String>, Option<WayBack>)>,
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    tabs: Res<Tabs>,
) {
    let in_a_row = if slots.is_phone() { 2 } else { tabs.len() };
    let rows = tabs.len().div_ceil(in_a_row) + usize::from(way_back.is_some());
    let height = (BUTTON_HEIGHT + ROW_GAP) * rows as f32 - ROW_GAP;
    slots.below_board(height + 22.0, |ui| {
        let size = vec2(ui.available_width().min(1000.0), height);
        let area = Rect::from_center_size(ui.max_rect().center(), size);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.spacing_mut().item_spacing = vec2(12.0, ROW_GAP);
        if let Some(work) = &way_back {
            let name = format!("{} · {}", text::input::problem(work.problem), work.name);
            let button = key_button(
                &mut ui,
                &t!("title-continue", work = name),
                "Enter",
                BUTTON_HEIGHT,
                true,
            );
            actions.on_click(button, Navigate::Back(work.mode, work.problem));
        }
        for row_start in (0..tabs.len()).step_by(in_a_row) {
            ui.columns(in_a_row, |columns| {
                for (ui, index) in columns.iter_mut().zip(row_start..tabs.len()) {
                    let key = if index == 0 { t!("any-key") } else { tabs[index].key_name() };
                    let stands_out = index == 0 && way_back.is_none();
                    let button =
                        key_button(ui, &invitations[index], &key, BUTTON_HEIGHT, stands_out);
                    actions.on_click(button, Navigate::Mode(tabs[index].mode));
                }
            });
        }
    });
}

/// A bar for each clip, which fills as the clip plays. A click on one goes to that clip.
fn clip_bars(mut slots: Slots, mut actions: ResMut<Actions>, reel: Res<Reel>) {
    let height = touchable(slots.context(), 20.0);
    slots.band("clips", height, |ui| {
        let size = vec2((ui.available_width() / 5.0).min(64.0), height);
        let left = ui.max_rect().center_top() - vec2(size.x * Clip::ALL.len() as f32 / 2.0, 0.0);
        for clip in Clip::ALL {
            let place = Rect::from_min_size(left + vec2(size.x * clip as u8 as f32, 0.0), size);
            let response = ui.interact(place, ui.id().with(clip as u8), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, clip == reel.clip, clip.name())
            });
            let bar = place.shrink2(vec2(4.0, height / 2.0 - 2.0));
            ui.painter().rect_filled(
                bar,
                2,
                if response.hovered() { theme::MUTED } else { theme::LINE },
            );
            if clip == reel.clip {
                let played = bar.width() * (reel.seconds / clip.seconds()) as f32;
                ui.painter().rect_filled(bar.with_max_x(bar.left() + played), 2, theme::PLAYER);
            }
            actions.on_click(response.on_hover_text(clip.name()), ReelCommand::Play(clip));
        }
    });
}
