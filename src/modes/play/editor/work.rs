//! Brings the drawings back, on a later visit or from Recent.

use bevy::prelude::*;

use super::{drawing::Drawing, drawings::Drawings, stored_drawing};
use crate::{
    case::Problem,
    modes::play::activity::{self, Activities, Activity, ShowActivity},
    shell::{
        mode::Mode,
        store::{BringBack, Kind, Restore, Store, WayBack, WayBackRequest},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore).add_observer(bring_back).add_observer(add_ways_back);
}

fn restore(
    why: On<Restore>,
    mut commands: Commands,
    mut drawings: ResMut<Drawings>,
    store: Res<Store>,
) {
    for problem in Problem::ALL {
        let stored = store.document(Kind::Drawing, problem);
        *drawings.of_mut(problem) = match stored.and_then(|it| stored_drawing::read(problem, it)) {
            Some(content) => Drawing::new(content),
            None => Drawing::first(problem),
        };
        activity::restore(&mut commands, &store, *why, problem, Activity::Editor, stored.is_some());
    }
}

fn bring_back(
    document: On<BringBack>,
    mut commands: Commands,
    mut drawings: ResMut<Drawings>,
    mut store: ResMut<Store>,
) {
    if let Some((Kind::Drawing, problem)) = document.place()
        && let Some(content) = stored_drawing::read(problem, &document)
    {
        stored_drawing::keep(problem, &content, &mut store, Store::put);
        *drawings.of_mut(problem) = Drawing::new(content);
        commands.trigger(ShowActivity(problem, Activity::Editor));
    }
}

/// The way back leads to a drawing only if the editor was left open on it.
fn add_ways_back(
    mut ways: On<WayBackRequest>,
    store: Res<Store>,
    activities: Res<State<Activities>>,
) {
    for problem in Problem::ALL {
        if activities.of(problem) == Activity::Editor
            && store.document(Kind::Drawing, problem).is_some()
        {
            ways.0.push(WayBack { mode: Mode::Play, problem, name: t!("title-drawing") });
        }
    }
}
