//! A puzzle's games as they are kept between visits.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    open_puzzle::OpenPuzzle,
    puzzle_game::{PuzzleGame, PuzzleProgress},
};
use crate::{
    link::LinkLevel,
    modes::play::activity::Activities,
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
};

pub(super) fn plugin<Game: PuzzleGame>(app: &mut App) {
    let is_open = || resource_exists::<OpenPuzzle<Game>>;
    app.add_observer(add_part::<Game>.run_if(is_open()))
        .add_observer(answer_unsaved::<Game>.run_if(is_open()))
        .add_observer(restore::<Game>);
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    level: LinkLevel,
    progress: PuzzleProgress,
    is_from_link: bool,
    set_aside: Vec<(LinkLevel, PuzzleProgress)>,
}

fn add_part<Game: PuzzleGame>(
    mut work: On<WorkRequest>,
    open: Res<OpenPuzzle<Game>>,
    activities: Res<State<Activities>>,
) {
    let set_aside =
        open.set_aside.iter().map(|(&level, progress)| (level.into(), progress.clone()));
    let stored = StoredPuzzle {
        level: open.level.into(),
        progress: open.game.progress(),
        is_from_link: open.is_from_link,
        set_aside: set_aside.collect(),
    };
    let (mut part, problem) = (WorkPart::new(Game::PUZZLE.name(), stored), Game::PUZZLE.problem());
    part.is_unfinished = open.is_under_way() || !open.set_aside.is_empty();
    if open.is_under_way() && activities.of(problem) == Game::ACTIVITY {
        part.mark_unfinished(
            Mode::Play,
            problem,
            format!("{} · {}", open.name(), open.game.summary()),
        );
    }
    work.0.push(part);
}

fn restore<Game: PuzzleGame>(work: On<RestoreWork>, mut commands: Commands) {
    let Some(stored) = work.part::<StoredPuzzle>(Game::PUZZLE.name()) else { return };
    let Some(level) = stored.level.puzzle_level() else { return };
    let Ok(mut open) = OpenPuzzle::<Game>::resumed(level, &stored.progress) else { return };
    open.is_from_link = stored.is_from_link;
    for (level, progress) in stored.set_aside {
        if let Some(level) = level.puzzle_level() {
            open.set_aside.insert(level, progress);
        }
    }
    commands.insert_resource(open);
}

fn answer_unsaved<Game: PuzzleGame>(
    mut unsaved: On<UnsavedWorkRequest>,
    open: Res<OpenPuzzle<Game>>,
) {
    unsaved.in_work_store |= open.is_under_way();
}
