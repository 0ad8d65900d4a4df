//! Brings a game back, on a later visit or from Recent.

use bevy::prelude::*;

use super::{
    game::Game,
    levels::{self, Boards, Wanted},
    open_game::{GameOrigin, OpenGame},
    work::{FRONT, LAST, StoredGame, StoredProgress},
};
use crate::{
    modes::play::activity::{Activities, ShowActivity},
    shell::{
        mode::Mode,
        store::{BringBack, Document, Kind, Restore, WayBack, WayBackRequest, board_key, key},
    },
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_observer(restore::<G>)
        .add_observer(bring_back::<G>)
        .add_observer(add_way_back::<G>.run_if(resource_exists::<OpenGame<G>>));
}

fn restore<G: Game>(why: On<Restore>, mut boards: Boards<G>) {
    let store = &*boards.store;
    let stored = [
        store.document(Kind::Game, G::PROBLEM).and_then(Document::details::<StoredGame>),
        store.note(&key(FRONT, G::PROBLEM)),
        store.note(&key(LAST, G::PROBLEM)),
    ];
    let mut games = stored.into_iter().flatten().filter_map(|stored| stored.open::<G>(store));
    let game = games.find(|open| *why == Restore::Reload || open.is_under_way());
    let place = levels::place(G::PROBLEM, &boards.profile);
    let waits_at_place =
        store.game::<StoredProgress>(&board_key(G::PROBLEM, place.into())).is_some();

    match game {
        Some(game) => boards.replace(game),
        None => {
            boards.store.close(Kind::Game, G::PROBLEM);
            if waits_at_place || boards.open.is_some() {
                boards.open_level(place, Wanted::Stored(GameOrigin::Own));
            }
        }
    }
}

fn bring_back<G: Game>(document: On<BringBack>, mut boards: Boards<G>) {
    if document.place() == Some((Kind::Game, G::PROBLEM))
        && let Some(game) = document.details::<StoredGame>().and_then(|it| it.open(&boards.store))
    {
        boards.replace(game);
        boards.commands.trigger(ShowActivity(G::PROBLEM, G::ACTIVITY));
    }
}

fn add_way_back<G: Game>(
    mut ways: On<WayBackRequest>,
    open: Res<OpenGame<G>>,
    activities: Res<State<Activities>>,
) {
    if open.is_under_way() && activities.of(G::PROBLEM) == G::ACTIVITY {
        let name = format!("{} · {}", open.name(), open.game.summary());
        ways.0.push(WayBack { mode: Mode::Play, problem: G::PROBLEM, name });
    }
}
