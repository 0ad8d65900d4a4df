//! The game's panels: its figures, the keypad, the levels and the comparison.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    game::Game,
    games::{GameCommand, Games},
    keypad, level_map,
    levels::Levels,
    pointer::MovePointer,
};
use crate::{
    modes::play::{
        activity::Activity,
        comparison::{ComparisonPanel, show_as_input},
        game_layout::{self, GamePanels},
    },
    play::level::Level,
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
        results,
        scores::figures,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Activity::Arduino)).in_set(PanelOrder::Mode));
}

fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<MovePointer>,
    comparison: Res<ComparisonPanel>,
    games: Res<Games>,
    levels: Res<Levels>,
    profile: Res<Profile>,
    touch: Res<Touch>,
    live: Live,
) {
    let Some(game) = &games.current else { return };
    let panels = ArduinoPanels {
        game,
        games: &games,
        levels: &levels,
        profile: &profile,
        touch: &touch,
        pointer: &mut pointer,
        live: live.state(),
    };
    game_layout::show(&mut slots, &mut actions, &comparison, panels);
}

struct ArduinoPanels<'a> {
    game: &'a Game,
    games: &'a Games,
    levels: &'a Levels,
    profile: &'a Profile,
    touch: &'a Touch,
    pointer: &'a mut MovePointer,
    live: Option<LiveState<'a>>,
}

impl GamePanels for ArduinoPanels<'_> {
    const CONTROLS_HEIGHT: f32 = 280.0;

    fn agreement(&self) -> Agreement {
        self.game.agreement()
    }

    fn heading(&self) -> (String, String) {
        let idea = match &self.game.level {
            Some(level) => text::play::level_idea(level.id),
            None => t!("endless-idea"),
        };
        (self.game.board_name(), idea)
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let (game, moves) = (self.game, self.game.case.moves.len() as u32);
        figures(
            ui,
            [
                (t!("heading-robots"), game.board().map(|board| board.robot_count() as u32)),
                (t!("heading-moves"), Some(moves)),
                (t!("heading-par"), game.level.as_ref().map(Level::par)),
            ],
        );
        self.pointer.on_keypad = keypad::show(ui, actions, self.games, self.touch);
        let buttons = vec![
            KeyButton::new(t!("undo"), &text::chord("Z"), GameCommand::Undo)
                .enabled_if(self.games.can_undo()),
            KeyButton::new(t!("restart"), "R", GameCommand::Restart).enabled_if(moves > 0),
            KeyButton::new(t!("hint"), "T", GameCommand::Hint)
                .enabled_if(game.is_playing() && !game.is_hopeless()),
        ];
        key_row(ui, actions, buttons, None);
    }

    fn levels(&self, ui: &mut Ui, actions: &mut Actions) {
        // The button and the switch share one row, so that the map below never moves under the pointer.
        if self.game.is_playing()
            && let Some(moves) = self.game.last_chance()
        {
            actions
                .on_click(wide_button(ui, t!("go-back", moves = moves), true), GameCommand::Rewind);
        } else {
            let mut guard = self.profile.guard;
            if ui.checkbox(&mut guard, t!("guard")).changed() {
                actions.send(Setting::Guard(guard));
            }
        }
        level_map::show(ui, actions, self.game, self.levels, self.profile);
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
        show_as_input(ui, actions, Some(replay));
    }
}
