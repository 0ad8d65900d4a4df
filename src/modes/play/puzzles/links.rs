//! A puzzle's links, and the case that it saves.

use bevy::prelude::*;

use super::{
    open_puzzle::{OpenLevel, OpenPuzzle},
    puzzle_game::{PuzzleGame, PuzzleProgress},
};
use crate::{
    link::{Link, PuzzleLink},
    modes::play::{activity::ShowActivity, level_links},
    play::puzzle::{Puzzle, PuzzleLevel},
    shell::{
        links::ShowLink,
        notices::{Attempt, Notice},
        requests::{CaseRequest, LinkRequest},
    },
};

pub(super) fn plugin<Game: PuzzleGame>(app: &mut App) {
    app.add_observer(answer_link::<Game>.run_if(in_state(Game::ACTIVITY)))
        .add_observer(answer_case::<Game>.run_if(in_state(Game::ACTIVITY)))
        .add_observer(show_link::<Game>);
}

fn answer_link<Game: PuzzleGame>(mut request: On<LinkRequest>, open: Res<OpenPuzzle<Game>>) {
    // Each move on a daily board is a part of its solution, and would spoil it for others.
    let moves = match open.level {
        PuzzleLevel::Numbered(_) => open.game.progress().moves,
        PuzzleLevel::Daily(_) => String::new(),
    };
    let link = PuzzleLink { level: open.level.into(), moves };
    request.0 = Some(match Game::PUZZLE {
        Puzzle::Fold => Link::Fold(link),
        Puzzle::Find => Link::Find(link),
    });
}

fn answer_case<Game: PuzzleGame>(mut request: On<CaseRequest>, open: Res<OpenPuzzle<Game>>) {
    request.0 = Ok(open.game.replay().case.clone());
}

fn show_link<Game: PuzzleGame>(
    shown: On<ShowLink>,
    mut commands: Commands,
    open: Option<ResMut<OpenPuzzle<Game>>>,
) {
    let ((Link::Fold(link), Puzzle::Fold) | (Link::Find(link), Puzzle::Find)) =
        (&shown.0, Game::PUZZLE)
    else {
        return;
    };
    let linked = match read::<Game>(link) {
        Ok(linked) => linked,
        Err(words) => return commands.trigger(Notice::failed(Attempt::Open, words)),
    };
    if link.moves.is_empty() {
        return commands.trigger(OpenLevel(Game::PUZZLE, linked.level));
    }
    match open {
        Some(mut open) => open.replace(linked),
        None => commands.insert_resource(linked),
    }
    commands.trigger(ShowActivity(Game::PUZZLE.problem(), Game::ACTIVITY));
}

fn read<Game: PuzzleGame>(link: &PuzzleLink) -> Result<OpenPuzzle<Game>, String> {
    let level = link.level.puzzle_level().ok_or_else(|| level_links::unknown_level(link.level))?;
    if let PuzzleLevel::Daily(date) = level {
        level_links::check_day(date)?;
    }
    let progress = PuzzleProgress { moves: link.moves.clone(), faults: 0 };
    let open =
        OpenPuzzle::resumed(level, &progress).map_err(|name| level_links::unknown_move(&name))?;
    Ok(OpenPuzzle { is_from_link: true, has_begun: false, ..open })
}
