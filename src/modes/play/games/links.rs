//! A game's links, and the case that it saves.

use bevy::prelude::*;

use super::{
    game::Game,
    levels::{Boards, OpenLevel, Wanted},
    open_game::{GameOrigin, OpenGame, is_in_front},
};
use crate::{
    case::{Case, Problem},
    link::{Link, LinkLevel},
    platform::clock,
    play::level::LevelId,
    shell::{
        handover::ShowLink,
        links,
        notices::{Attempt, Notice},
        requests::{CaseRequest, LinkRequest},
    },
    text::{self, t},
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_observer(answer_link::<G>.run_if(is_in_front::<G>))
        .add_observer(answer_case::<G>.run_if(is_in_front::<G>))
        .add_observer(show_link::<G>);
}

fn answer_link<G: Game>(mut request: On<LinkRequest>, open: Res<OpenGame<G>>) {
    request.0 = Some(match open.level {
        None => Link::to_board(&open.board, open.game.progress().moves),
        // Each move on a daily board is a part of its solution, and would spoil it for others.
        Some(daily @ LevelId::Daily(_)) => Link::to_level(G::PROBLEM, daily, String::new()),
        Some(level) => Link::to_level(G::PROBLEM, level, open.game.progress().moves),
    });
}

fn answer_case<G: Game>(mut request: On<CaseRequest>, open: Res<OpenGame<G>>) {
    request.0 = Ok(open.game.replay().case.clone());
}

fn show_link<G: Game>(link: On<ShowLink>, mut boards: Boards<G>) {
    if let Link::Made { input, moves } = &link.0
        && let Ok(board) = input.parse::<Case>()
        && board.problem() == G::PROBLEM
    {
        boards.play(None, board, moves.clone(), GameOrigin::Link);
    }
    let Some((problem, level, moves)) = link.0.level() else { return };
    if problem != G::PROBLEM {
        return;
    }
    match read_level(problem, level) {
        Ok(id) if moves.is_empty() => boards.commands.trigger(OpenLevel::visit(problem, id)),
        Ok(id) => boards.open_level(id, Wanted::Linked(moves.into())),
        Err(words) => boards.commands.trigger(Notice::failed(Attempt::Open, words)),
    }
}

/// A board that cannot be read belongs to none of the games, so this observer is added only once.
pub fn refuse_unreadable_board(link: On<ShowLink>, mut commands: Commands) {
    if let Link::Made { input, .. } = &link.0
        && let Err(error) = input.parse::<Case>()
    {
        commands.trigger(Notice::failed(Attempt::Open, text::input::unopened_link(&error)));
    }
}

/// The error is a message for the user.
fn read_level(problem: Problem, level: LinkLevel) -> Result<LevelId, String> {
    match (level.id(problem), level) {
        // The day has not begun anywhere on Earth.
        (Some(LevelId::Daily(date)), _) if date > clock::latest_day() => {
            Err(t!("daily-not-yet", date = date.to_string()))
        }
        (Some(id), _) => Ok(id),
        (None, LinkLevel::Campaign(number) | LinkLevel::Endless { number, .. }) => {
            Err(links::unknown(t!("unknown-level", number = number)))
        }
        (None, LinkLevel::Daily(day)) => Err(links::unknown(t!("unknown-day", day = day))),
    }
}
