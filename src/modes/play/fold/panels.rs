//! Fold's panels: its figures, the legs, the two turns, the levels and the comparison.

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui};

use super::{commands::LayLeg, fold_game::FoldGame, leg_row};
use crate::{
    board::theme,
    case::{Outcome, Problem, geometry::Heading},
    modes::play::{
        activity::{Activity, ShowActivity},
        comparison::{ComparisonPanel, show_as_input},
        ending,
        game_layout::{self, GamePanels},
        games::{commands::GameCommand, ending_card, game::Game, level_map, open_game::OpenGame},
    },
    shell::{
        profile::Profile,
        slots::{PanelOrder, Slots},
    },
    stage::agreement::Agreement,
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{KeyButton, key_row, wide_button},
        frames::is_phone,
        labels::note,
        results,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Activity::Fold)).in_set(PanelOrder::Mode));
}

fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    comparison: Res<ComparisonPanel>,
    open: Res<OpenGame<FoldGame>>,
    profile: Res<Profile>,
) {
    let panels = FoldPanels { open: &open, game: &open.game, profile: &profile };
    game_layout::show(&mut slots, &mut actions, &comparison, panels);
}

struct FoldPanels<'a> {
    open: &'a OpenGame<FoldGame>,
    game: &'a FoldGame,
    profile: &'a Profile,
}

impl GamePanels for FoldPanels<'_> {
    fn controls_height(_: f32) -> f32 {
        148.0
    }

    fn agreement(&self) -> Agreement {
        self.game.agreement()
    }

    fn heading(&self) -> (String, String) {
        self.open.heading()
    }

    fn figures(&self) -> Vec<(String, Option<u32>)> {
        let to_lay = self.game.fold.legs.len() - self.game.legs_laid();
        vec![
            (t!("heading-legs-to-lay"), Some(to_lay as u32)),
            (t!("heading-taken-back"), Some(self.game.taken_back)),
        ]
    }

    fn has_ended(&self) -> bool {
        self.game.is_solved() && ending::is_due(self.game.fading, self.game.second())
    }

    fn ending(&self, ui: &mut Ui, actions: &mut Actions) {
        let summary = t!("fold-taken-back", turns = self.game.taken_back);
        ending_card::show(ui, actions, self.open, self.profile, t!("puzzle-won"), summary);
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let game = self.game;
        leg_row::show(ui, game);
        turn_buttons(ui, actions, game);
        let buttons = vec![
            KeyButton::new(t!("undo"), &text::chord("Z"), GameCommand::Undo)
                .enabled_if(!game.is_solved() && self.open.can_undo()),
            KeyButton::new(t!("restart"), "R", GameCommand::Restart).enabled_if(game.has_chosen()),
            KeyButton::new(t!("hint"), "T", GameCommand::Hint),
        ];
        let is_stuck = !game.is_solved() && game.choices.iter().all(|choice| choice.is_fatal);
        key_row(ui, actions, buttons, if is_stuck { Some(0) } else { None });
        if !is_phone(ui.ctx()) {
            note(ui, t!("fold-stars"), theme::MUTED);
        }
    }

    fn levels(&self, ui: &mut Ui, actions: &mut Actions) {
        let stars = |id| self.profile.records().stars_on(Problem::Snake, id);
        level_map::show(ui, actions, self.profile, self.open, stars);
        if self.open.daily_date().is_none() {
            actions.on_click(
                wide_button(ui, t!("tab-draw-fold"), false),
                ShowActivity(Problem::Snake, Activity::Editor),
            );
        }
    }

    fn comparison(&self, ui: &mut Ui, actions: &mut Actions) {
        let (replay, now) = (self.game.replay(), self.game.second() as i64);
        let state = |answer: &Option<Outcome>| match *answer {
            Some(Outcome::Seconds(death)) if death <= now => t!("fold-dead-at", second = death),
            _ => t!("fold-alive-at", second = now),
        };
        let compared = &replay.timeline.comparison;
        let states = [(None, state(&compared.live)), (None, state(&compared.solver))];
        results::both_cards(ui, states, [theme::TEXT; 2]);
        if results::agreement_card(ui, self.agreement(), replay) {
            actions.send(GameCommand::Watch);
        }
        show_as_input(ui, actions, Some(&replay.case));
    }
}

/// A button for each way that the next leg can go. They stand as the ways do on the board: the one
/// that leads left or up comes first.
fn turn_buttons(ui: &mut Ui, actions: &mut Actions, game: &FoldGame) {
    let is_across = game.legs_laid().is_multiple_of(2);
    let ways =
        if is_across { [Heading::West, Heading::East] } else { [Heading::North, Heading::South] };
    ui.columns(2, |columns| {
        for (ui, heading) in columns.iter_mut().zip(ways) {
            let choice = game.choices.iter().find(|choice| choice.heading == heading);
            let is_fatal = choice.is_some_and(|choice| choice.is_fatal);
            let (mark, ink) = if is_fatal { (" ✗", theme::FAULT) } else { ("", theme::TEXT) };
            let words = RichText::new(text::play::way(heading) + mark).size(16.0).color(ink);
            ui.spacing_mut().button_padding.x = 2.0;
            let button = Button::new(words).corner_radius(9);
            let shown = ui.add_enabled_ui(choice.is_some(), |ui| {
                ui.push_id(heading as u8, |ui| ui.add_sized([ui.available_width(), 44.0], button))
                    .inner
            });
            if is_fatal {
                access::name(&shown.inner, &t!("way-deadly", way = text::play::way(heading)));
            }
            actions.on_click(shown.inner, LayLeg(heading));
        }
    });
}
