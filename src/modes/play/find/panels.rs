//! Find's panels: its figures, the stencil's buttons, the levels and the comparison.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{commands::FindCommand, find_game::FindGame};
use crate::{
    board::theme,
    case::Problem,
    modes::play::{
        activity::Activity,
        comparison::{ComparisonPanel, show_as_input},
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
        actions::{Action, Actions},
        buttons::{KeyButton, key_row},
        frames::is_phone,
        labels::note,
        results,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Activity::Find)).in_set(PanelOrder::Mode));
}

fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    comparison: Res<ComparisonPanel>,
    open: Res<OpenGame<FindGame>>,
    profile: Res<Profile>,
) {
    let panels = FindPanels { open: &open, game: &open.game, profile: &profile };
    game_layout::show(&mut slots, &mut actions, &comparison, panels);
}

struct FindPanels<'a> {
    open: &'a OpenGame<FindGame>,
    game: &'a FindGame,
    profile: &'a Profile,
}

impl GamePanels for FindPanels<'_> {
    fn controls_height(_: f32) -> f32 {
        100.0
    }

    fn agreement(&self) -> Agreement {
        self.game.agreement()
    }

    fn heading(&self) -> (String, String) {
        self.open.heading()
    }

    fn figures(&self) -> Vec<(String, Option<u32>)> {
        let game = self.game;
        let missed = if game.sweep.is_some() { Some(game.missed_so_far() as u32) } else { None };
        vec![
            (t!("heading-found"), Some(game.found().len() as u32)),
            (t!("heading-wrong"), Some(game.wrong_tries)),
            (t!("heading-missed"), missed),
        ]
    }

    fn has_ended(&self) -> bool {
        self.game.sweep.is_some() && !self.game.is_sweeping()
    }

    fn ending(&self, ui: &mut Ui, actions: &mut Actions) {
        let (missed, wrong) = (self.game.missing().len(), self.game.wrong_tries);
        let summary = t!("find-faults", missed = missed, wrong = wrong);
        ending_card::show(ui, actions, self.open, self.profile, t!("puzzle-won"), summary);
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let is_playing = self.game.sweep.is_none();
        let button = |words, key: &str, command: Action| {
            KeyButton::new(words, key, command).enabled_if(is_playing)
        };
        let mut stencil_buttons =
            vec![button(t!("find-rotate"), "Space", FindCommand::Rotate.into())];
        // The stencil follows a mouse, so it would leave its place on the mouse's way to this button.
        if is_phone(ui.ctx()) || text::is_for_touch() {
            stencil_buttons.push(button(t!("find-lay"), "Enter", FindCommand::Lay.into()));
        }
        let mut others = vec![
            button(t!("undo"), &text::chord("Z"), GameCommand::Undo.into())
                .enabled_if(is_playing && self.open.can_undo()),
            button(t!("hint"), "T", GameCommand::Hint.into()),
        ];
        let finish = if is_playing {
            button(t!("find-finish"), "C", FindCommand::Finish.into())
        } else {
            KeyButton::new(t!("find-skip"), "Enter", FindCommand::SkipSweep)
        };
        key_row(ui, actions, stencil_buttons, Some(1));
        if is_phone(ui.ctx()) {
            others.push(finish);
            key_row(ui, actions, others, None);
        } else {
            key_row(ui, actions, others, None);
            key_row(ui, actions, vec![finish], None);
            note(ui, t!("find-stars"), theme::MUTED);
        }
    }

    fn levels(&self, ui: &mut Ui, actions: &mut Actions) {
        let stars = |id| self.profile.records().stars_on(Problem::Pattern, id);
        level_map::show(ui, actions, self.profile, self.open, stars);
    }

    /// Both answers are the puzzle's solution, so they are hidden until the end.
    fn comparison(&self, ui: &mut Ui, actions: &mut Actions) {
        let replay = self.game.replay();
        let compared = &replay.timeline.comparison;
        let answers = if self.has_ended() {
            [compared.live.as_ref(), compared.solver.as_ref()]
        } else {
            [None; 2]
        };
        results::both_cards(ui, answers.map(|answer| (answer, t!("at-the-end"))), [theme::TEXT; 2]);
        if results::agreement_card(ui, self.agreement(), replay) {
            actions.send(GameCommand::Watch);
        }
        show_as_input(ui, actions, Some(&replay.case));
    }
}
