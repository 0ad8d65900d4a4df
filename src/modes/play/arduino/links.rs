//! The game's links, and the case that it saves.

use bevy::prelude::*;

use super::{
    game::{GameOrigin, GameStatus},
    games::{Games, StartGame},
    levels::ShowLevel,
};
use crate::{
    case::{Case, Problem, arduino::Move},
    input::Input,
    link::{Link, LinkLevel},
    modes::play::{activity::Activity, level_links},
    play::level::LevelId,
    shell::{
        links::ShowLink,
        mode::{Mode, Navigate},
        notices::{Attempt, Notice},
        requests::{CaseRequest, LinkRequest},
    },
    text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Activity::Arduino)))
        .add_observer(answer_case.run_if(in_state(Activity::Arduino)))
        .add_observer(show_link);
}

fn answer_link(mut request: On<LinkRequest>, games: Res<Games>) {
    let Some(game) = &games.current else { return };
    request.0 = Some(match &game.level {
        None => Link::Game { input: game.replay.case.to_string() },
        Some(level) => {
            // The moves of a solved daily board would spoil it for everyone else.
            let is_secret =
                matches!(level.id, LevelId::Daily(_)) && game.status() == GameStatus::Won;
            let moves = if is_secret { String::new() } else { Move::digits(&game.case.moves) };
            Link::Level { level: level.id.into(), moves }
        }
    });
}

fn answer_case(mut request: On<CaseRequest>, games: Res<Games>) {
    if let Some(game) = &games.current {
        request.0 = Ok(game.replay.case.clone());
    }
}

fn show_link(link: On<ShowLink>, mut commands: Commands) {
    let shown = match &link.0 {
        Link::Level { level, moves } => show_level(*level, moves, &mut commands),
        Link::Game { input } => show_game(input, &mut commands),
        Link::Case(_) | Link::Fold(_) | Link::Find(_) => Ok(()),
    };
    if let Err(words) = shown {
        commands.trigger(Notice::failed(Attempt::Open, words));
    }
}

fn show_level(level: LinkLevel, moves: &str, commands: &mut Commands) -> Result<(), String> {
    let id = level.id().ok_or_else(|| level_links::unknown_level(level))?;
    if let LevelId::Daily(date) = id {
        level_links::check_day(date)?;
    }
    let moves =
        Move::from_digits(moves).map_err(|sign| level_links::unknown_move(&sign.to_string()))?;
    commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
    commands.trigger(ShowLevel { id, moves, origin: GameOrigin::Link });
    Ok(())
}

fn show_game(input: &str, commands: &mut Commands) -> Result<(), String> {
    let read = Input::read(input.into(), Some(Problem::Arduino))
        .map_err(|rejected| text::input::unopened_link(&rejected.error))?;
    if let Case::Arduino(case) = read.case {
        commands.trigger(StartGame { case, level: None, origin: GameOrigin::Link });
    }
    Ok(())
}
