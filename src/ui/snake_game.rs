//! The panels of the snake game.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    game_widgets::{figures, key_row, page_heading, star_tiles, total_heading},
    panels::is_phone,
    screen::Screen,
    widgets::{self, choices, icon, note},
};
use crate::{
    app::{profile::Setting, round::Phase, snake_game::SnakeCommand},
    board::theme,
    case::geometry::Heading,
    play::stages::{STAGES, Stage},
    text::{self, t},
};

pub fn heading(ui: &mut Ui, screen: &mut Screen) {
    let stage = screen.app.snake.round.stage;
    page_heading(
        ui,
        text::play::stage_name(stage),
        t!("stage-idea", target = Stage::at(stage).goals[0]),
    );
}

pub fn controls(ui: &mut Ui, screen: &mut Screen) {
    let (game, profile) = (&screen.app.snake, &screen.app.profile);
    let (round, best) = (&game.round, |stage: usize| profile.best_scores.get(&stage).copied());
    let goals = Stage::at(round.stage).goals;
    figures(
        ui,
        [
            (t!("heading-score"), Some(round.score())),
            (t!("heading-target"), Some(goals[0])),
            (t!("heading-best"), best(round.stage)),
        ],
    );
    let pause = if round.phase == Phase::Running { icon::PAUSE } else { icon::PLAY };
    let [right, up, left, down] =
        [("→", Heading::East), ("↑", Heading::North), ("←", Heading::West), ("↓", Heading::South)]
            .map(|(arrow, way)| Some((arrow, SnakeCommand::Steer(way))));
    let run = Some((pause, SnakeCommand::RunOrPause));
    // A phone is steered by swipes, and its board needs the room.
    let rows = match is_phone(ui.ctx()) {
        true => vec![vec![left, up, run, down, right]],
        false => vec![vec![None, up, None], vec![left, run, right], vec![None, down, None]],
    };
    for row in rows {
        ui.columns(row.len(), |columns| {
            for (ui, (symbol, command)) in
                columns.iter_mut().zip(row).filter_map(|(ui, key)| Some((ui, key?)))
            {
                let button = Button::new(RichText::new(symbol).size(20.0)).corner_radius(9);
                screen
                    .send_if(ui.add_sized([ui.available_width(), 44.0], button).clicked(), command);
            }
        });
    }
    let buttons = [
        (t!("undo"), text::chord("Z"), game.can_undo()),
        (t!("restart"), "R".into(), round.phase != Phase::Ready),
        (t!("pause"), "Space".into(), round.phase == Phase::Running),
    ];
    let commands = [SnakeCommand::Undo, SnakeCommand::Restart, SnakeCommand::Pause];
    screen.actions.extend(key_row(ui, &buttons, None).map(|index| commands[index].into()));
}

pub fn stages(ui: &mut Ui, screen: &mut Screen) {
    let (round, profile) = (&screen.app.snake.round, &screen.app.profile);
    let (goals, best) =
        (Stage::at(round.stage).goals, |stage| profile.best_scores.get(&stage).copied());
    let stars = |stage: usize| Stage::at(stage).stars(best(stage).unwrap_or(0));
    let stages = 0..STAGES.len();
    total_heading(
        ui,
        t!("heading-stages"),
        stages.clone().map(|it| u32::from(stars(it))).sum(),
        3 * STAGES.len() as u32,
    );
    let tiles = stages.map(|stage| (stage as u32 + 1, text::play::stage_name(stage), stars(stage)));
    screen.actions.extend(
        star_tiles(ui, tiles, Some(round.stage)).map(|stage| SnakeCommand::Stage(stage).into()),
    );
    note(ui, t!("stage-goals", one = goals[0], two = goals[1], three = goals[2]), theme::MUTED);
    widgets::heading(ui, t!("heading-speed"));
    let pace = choices(
        ui,
        &[t!("pace-slow"), t!("pace-normal"), t!("pace-fast")],
        Some(profile.snake_pace),
    );
    screen.actions.extend(pace.map(|pace| Setting::SnakePace(pace).into()));
}
