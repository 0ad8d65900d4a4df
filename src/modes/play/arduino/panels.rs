//! The game's panels: its figures, the keypad, the levels and the comparison.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    arduino_game::ArduinoGame, commands::ArduinoCommand, ending_card, keypad, level_map,
    pars::Pars, pointer::MovePointer,
};
use crate::{
    modes::play::{
        comparison::{ComparisonPanel, show_as_input},
        game_layout::{self, GamePanels},
        games::{
            commands::GameCommand,
            game::Game,
            open_game::{OpenGame, is_in_front},
        },
    },
    shell::{
        profile::{Profile, Setting},
        slots::{PanelOrder, Slots},
        touch::Touch,
    },
    stage::{
        agreement::Agreement,
        live_state::{Live, LiveState},
    },
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{KeyButton, key_row, wide_button},
        frames::is_phone,
        results,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(is_in_front::<ArduinoGame>).in_set(PanelOrder::Mode));
}

fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<MovePointer>,
    comparison: Res<ComparisonPanel>,
    open: Res<OpenGame<ArduinoGame>>,
    pars: Res<Pars>,
    profile: Res<Profile>,
    touch: Res<Touch>,
    live: Live,
) {
    pointer.on_keypad = None;
    let panels = ArduinoPanels {
        open: &open,
        game: &open.game,
        pars: &pars,
        profile: &profile,
        touch: &touch,
        pointer: &mut pointer,
        live: live.state(),
    };
    game_layout::show(&mut slots, &mut actions, &comparison, panels);
}

struct ArduinoPanels<'a> {
    open: &'a OpenGame<ArduinoGame>,
    game: &'a ArduinoGame,
    pars: &'a Pars,
    profile: &'a Profile,
    touch: &'a Touch,
    pointer: &'a mut MovePointer,
    live: Option<LiveState<'a>>,
}

impl GamePanels for ArduinoPanels<'_> {
    fn controls_height(screen: f32) -> f32 {
        (screen * 0.25).clamp(150.0, 220.0)
    }

    fn agreement(&self) -> Agreement {
        self.game.agreement()
    }

    fn heading(&self) -> (String, String) {
        self.open.heading()
    }

    fn figures(&self) -> Vec<(String, Option<u32>)> {
        let game = self.game;
        vec![
            (t!("heading-robots"), game.board().map(|board| board.robot_count() as u32)),
            (t!("heading-moves"), Some(game.case.moves.len() as u32)),
            (t!("heading-par"), game.par()),
        ]
    }

    fn has_ended(&self) -> bool {
        ending_card::is_due(self.game)
    }

    fn ending(&self, ui: &mut Ui, actions: &mut Actions) {
        ending_card::show(ui, actions, self.open, self.pars, self.profile);
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let (game, moves) = (self.game, self.game.case.moves.len());
        let buttons = vec![
            KeyButton::new(t!("undo"), &text::chord("Z"), GameCommand::Undo)
                .enabled_if(self.open.can_undo()),
            KeyButton::new(t!("restart"), "R", GameCommand::Restart).enabled_if(moves > 0),
            KeyButton::new(t!("hint"), "T", GameCommand::Hint)
                .enabled_if(game.is_playing() && game.has_robots() && !game.is_hopeless()),
        ];
        if !is_phone(ui.ctx()) {
            // The calendar is higher than the map of levels.
            let below = if self.open.daily_date().is_some() { 425.0 } else { 385.0 };
            let size = egui::vec2(
                ui.available_width(),
                (ui.available_height() - below).clamp(108.0, 190.0),
            );
            self.pointer.on_keypad = keypad::show(ui, actions, size, game, self.touch);
            return key_row(ui, actions, buttons, None);
        }

        // On a phone the buttons stand beside the keypad, which leaves the height to the board.
        let room = ui.available_size();
        ui.horizontal_top(|ui| {
            let size = egui::vec2((room.x * 0.7).round(), room.y);
            self.pointer.on_keypad = keypad::show(ui, actions, size, game, self.touch);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.add_space(3.0);
                for button in buttons {
                    button.show(ui, actions, room.y / 3.0 - 6.0, false);
                }
            });
        });
    }

    fn levels(&self, ui: &mut Ui, actions: &mut Actions) {
        // The button and the switch share one row, so that the map below never moves under the pointer.
        if self.game.is_playing()
            && let Some(moves) = self.game.last_chance()
        {
            actions.on_click(
                wide_button(ui, t!("go-back", moves = moves), true),
                ArduinoCommand::Rewind,
            );
        } else {
            let mut guard = self.profile.guard;
            if ui.checkbox(&mut guard, t!("guard")).changed() {
                actions.send(Setting::Guard(guard));
            }
        }
        level_map::show(ui, actions, self.open, self.pars, self.profile);
    }

    fn comparison(&self, ui: &mut Ui, actions: &mut Actions) {
        let replay = &*self.game.replay;
        results::answer_cards(
            ui,
            Some(replay),
            self.live,
            replay.timeline.comparison.solver.as_ref(),
        );
        if results::agreement_card(ui, self.game.agreement(), replay) {
            actions.send(GameCommand::Watch);
        }
        show_as_input(ui, actions, Some(&replay.case));
    }
}
