//! The game as it is kept between visits. A level's board is stored too, so that it need not be built again.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    game::{Game, GameOrigin},
    games::Games,
};
use crate::{
    case::{Case, Problem, arduino::Move},
    link::LinkLevel,
    modes::play::activity::{Activities, Activity},
    play::level::Level,
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
    text::t,
};

const NAME: &str = "game";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_part).add_observer(restore).add_observer(answer_unsaved);
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    input: String,
    /// The level, with the digits of its solution.
    level: Option<(LinkLevel, String)>,
    #[serde(default)]
    origin: GameOrigin,
}

fn add_part(mut work: On<WorkRequest>, games: Res<Games>, activities: Res<State<Activities>>) {
    let Some(game) = &games.current else { return };
    let level = game.level.as_ref().map(|level| (level.id.into(), Move::digits(&level.solution)));
    let mut part = WorkPart::new(
        NAME,
        StoredGame { input: game.replay.case.to_string(), level, origin: game.origin },
    );
    part.is_unfinished = game.is_under_way();
    if game.is_under_way() && activities.of(Problem::Arduino) == Activity::Arduino {
        let name =
            format!("{} · {}", game.board_name(), t!("moves-made", moves = game.case.moves.len()));
        part.mark_unfinished(Mode::Play, Problem::Arduino, name);
    }
    work.0.push(part);
}

fn restore(work: On<RestoreWork>, mut games: ResMut<Games>) {
    if let Some(game) = work.part(NAME).and_then(read) {
        games.resume(game);
    }
}

fn read(stored: StoredGame) -> Option<Game> {
    let Ok(Case::Arduino(case)) = stored.input.parse() else { return None };
    let mut level = None;
    if let Some((id, solution)) = stored.level {
        let solution = Move::from_digits(&solution).ok()?;
        level = Some(Level { id: id.id()?, board: case.board.clone(), solution });
    }
    Game::new(case, level, stored.origin).ok()
}

fn answer_unsaved(mut unsaved: On<UnsavedWorkRequest>, games: Res<Games>) {
    unsaved.in_work_store |=
        games.current.as_ref().is_some_and(|game| game.is_under_way() && !game.is_saved);
}
