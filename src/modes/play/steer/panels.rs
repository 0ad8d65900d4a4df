//! The snake game's panels: its figures, the arrows, the stages and the comparison.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    ending_card,
    round::{Round, RoundStatus},
    rounds::{Rounds, SnakeCommand},
};
use crate::{
    board::{icons::icon, theme},
    case::Problem,
    case::{Outcome, geometry::Heading},
    modes::play::{
        activity::Activity,
        comparison::{ComparisonPanel, show_as_input},
        game_layout::{self, GamePanels},
        games::level_map::{self, LevelSeries},
    },
    play::stages::{STAGES, Stage},
    shell::{
        profile::{Profile, Setting},
        slots::{PanelOrder, Slots},
    },
    stage::{agreement::Agreement, replay::Replay},
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{KeyButton, choices, key_row},
        frames::is_phone,
        labels::{heading, note},
        results,
        scores::{star_tiles, total_heading},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Activity::Steer)).in_set(PanelOrder::Mode));
}

fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    comparison: Res<ComparisonPanel>,
    rounds: Res<Rounds>,
    profile: Res<Profile>,
) {
    let panels = SnakePanels { round: &rounds.current, rounds: &rounds, profile: &profile };
    game_layout::show(&mut slots, &mut actions, &comparison, panels);
}

struct SnakePanels<'a> {
    round: &'a Round,
    rounds: &'a Rounds,
    profile: &'a Profile,
}

impl GamePanels for SnakePanels<'_> {
    fn controls_height(_: f32) -> f32 {
        104.0
    }

    fn agreement(&self) -> Agreement {
        self.round.agreement()
    }

    fn heading(&self) -> (String, String) {
        let stage = self.round.stage;
        (text::play::stage_name(stage), t!("stage-idea", target = Stage::at(stage).goals[0]))
    }

    fn figures(&self) -> Vec<(String, Option<u32>)> {
        let round = self.round;
        vec![
            (t!("heading-score"), Some(round.score())),
            (t!("heading-target"), Some(Stage::at(round.stage).goals[0])),
            (t!("heading-best"), self.profile.records().best_scores.get(&round.stage).copied()),
        ]
    }

    fn has_ended(&self) -> bool {
        ending_card::is_due(self.round)
    }

    fn ending(&self, ui: &mut Ui, actions: &mut Actions) {
        ending_card::show(ui, actions, self.rounds);
    }

    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let round = self.round;
        arrows(ui, actions, round.status == RoundStatus::Running);
        let buttons = vec![
            KeyButton::new(t!("undo"), &text::chord("Z"), SnakeCommand::Undo)
                .enabled_if(self.rounds.can_undo()),
            KeyButton::new(t!("restart"), "R", SnakeCommand::Restart)
                .enabled_if(round.status != RoundStatus::Ready),
            KeyButton::new(t!("pause"), "Space", SnakeCommand::Pause)
                .enabled_if(round.status == RoundStatus::Running),
        ];
        key_row(ui, actions, buttons, None);
    }

    fn levels(&self, ui: &mut Ui, actions: &mut Actions) {
        level_map::show_series(
            ui,
            actions,
            self.profile,
            Problem::Snake,
            Some(LevelSeries::Other),
            None,
        );
        let best =
            |stage: usize| self.profile.records().best_scores.get(&stage).copied().unwrap_or(0);
        let stars = |stage: usize| Stage::at(stage).stars(best(stage));
        let stages = 0..STAGES.len();
        let total = stages.clone().map(|stage| u32::from(stars(stage))).sum();
        total_heading(ui, t!("heading-stages"), total, 3 * STAGES.len() as u32);
        let tiles =
            stages.map(|stage| (stage as u32 + 1, text::play::stage_name(stage), stars(stage)));
        if let Some(stage) = star_tiles(ui, tiles, Some(self.round.stage)) {
            actions.send(SnakeCommand::Stage(stage));
        }
        let [one, two, three] = Stage::at(self.round.stage).goals;
        note(ui, t!("stage-goals", one = one, two = two, three = three), theme::MUTED);
        heading(ui, t!("heading-speed"));
        let paces = [t!("pace-slow"), t!("pace-normal"), t!("pace-fast")];
        if let Some(pace) = choices(ui, &paces, Some(self.profile.snake_pace)) {
            actions.send(Setting::SnakePace(pace));
        }
    }

    fn comparison(&self, ui: &mut Ui, actions: &mut Actions) {
        let solved = solver_summary(self.round).unwrap_or_else(|| t!("at-the-end"));
        results::both_cards(ui, [(None, self.round.summary()), (None, solved)], [theme::TEXT; 2]);
        if let Some(replay) = &self.round.replay
            && results::agreement_card(ui, self.agreement(), replay)
        {
            actions.send(SnakeCommand::Watch);
        }
        show_as_input(ui, actions, self.round.replay.as_deref().map(|replay| &replay.case));
    }
}

/// The solvers' score and time. The time is left out before the end, when it would only say when
/// the head reaches the wall.
fn solver_summary(round: &Round) -> Option<String> {
    if round.status != RoundStatus::Over {
        return None;
    }
    let answer = |replay: &Option<Arc<Replay>>| replay.as_ref()?.timeline.comparison.solver.clone();
    let Outcome::Seconds(second) = answer(&round.replay)? else { return None };
    let score =
        if let Some(Outcome::Placements(count)) = answer(&round.search) { count } else { 0 };
    Some(t!("score-and-time", score = score, second = second))
}

fn arrows(ui: &mut Ui, actions: &mut Actions, is_running: bool) {
    let arrow = |symbol, heading| Some((symbol, SnakeCommand::Steer(heading)));
    let (left, right) = (arrow("←", Heading::West), arrow("→", Heading::East));
    let (up, down) = (arrow("↑", Heading::North), arrow("↓", Heading::South));
    let run = Some((if is_running { icon::PAUSE } else { icon::PLAY }, SnakeCommand::RunOrPause));
    // A phone is steered by swipes, and its board needs the room.
    let rows = if is_phone(ui.ctx()) {
        vec![vec![left, up, run, down, right]]
    } else {
        vec![vec![None, up, None], vec![left, run, right], vec![None, down, None]]
    };
    for row in rows {
        ui.columns(row.len(), |columns| {
            for (ui, key) in columns.iter_mut().zip(row) {
                let Some((symbol, command)) = key else { continue };
                let button = Button::new(RichText::new(symbol).size(20.0)).corner_radius(9);
                let button = ui.add_sized([ui.available_width(), 44.0], button);
                let name = match command {
                    SnakeCommand::Steer(heading) => text::replay::heading(heading),
                    _ => t!("hint-play"),
                };
                access::name(&button, &name);
                actions.on_click(button, command);
            }
        });
    }
}
