//! What is open, as a document, so that coming back loses nothing.
//!
//! A tab that is reloaded gets all of it back, and goes on where it was. A new visit gets only what
//! was unfinished, and the opening offers the way back to that.

mod case;
mod drawing;
mod game;
mod part;
mod round;
mod source;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    frame::Frame,
    notices::Notice,
    overview::Overview,
    replay::Replays,
    states::{Activity, Mode, Navigate},
    title::Unfinished,
    work_store::{Document, WorkStore},
};
use crate::{
    case::Problem,
    platform::settings::Settings,
    text::{self, t},
};
use part::Part;

const PLACE: &str = "place";

pub(super) fn plugin(app: &mut App) {
    let is_kept = resource_exists::<WorkStore>;
    app.init_resource::<OpenWork>()
        .add_systems(Update, (collect, keep).chain().run_if(is_kept).in_set(Frame::Present));
}

#[derive(Resource, Default, PartialEq)]
pub struct OpenWork {
    /// A page stores this for a reload.
    pub all: Document,
    unfinished: Document,
}

#[derive(Serialize, Deserialize)]
struct Place {
    mode: Mode,
    problem: String,
    teaching: bool,
}

impl Place {
    /// The opening is no place to come back to.
    fn of(app: &Overview) -> Option<Self> {
        let mode = match (app.activity(), app.problem()) {
            (Activity::Title, _) => return None,
            // Only the arduino's Draw differs from its Play.
            (Activity::SnakeGame, _) | (Activity::Drawing, Problem::Pattern) => Mode::Play,
            _ => app.mode(),
        };
        Some(Self { mode, problem: app.problem().name().into(), teaching: app.replays.teaching })
    }

    fn mode_and_problem(&self) -> Option<(Mode, Problem)> {
        Some((self.mode, Problem::ALL.into_iter().find(|it| it.name() == self.problem)?))
    }
}

/// Brings work back before the first frame, and keeps it from then on. `reloaded` is what a page's
/// tab had open.
pub fn resume(world: &mut World, profile: &Settings, reloaded: Option<Document>) {
    let mut store = WorkStore::beside(profile);
    let reloaded = reloaded.filter(|work| work.contains_key(PLACE));
    let is_reloaded = reloaded.is_some();
    let work = reloaded.unwrap_or_else(|| store.read());
    for restore in [case::restore, drawing::restore, game::restore, round::restore, source::restore]
    {
        restore(&work, world);
    }
    world.flush();
    let parts = world.run_system_cached(|app: Overview| parts(&app)).unwrap_or_default();
    let place = work.part::<Place>(PLACE);
    let last = place.as_ref().and_then(Place::mode_and_problem);
    if is_reloaded && let Some((mode, problem)) = last {
        world.resource_mut::<Replays>().teaching = place.is_some_and(|it| it.teaching);
        world.trigger(Navigate::To(mode, problem));
        world.flush();
    } else {
        world.insert_resource(Unfinished(way_back(last, &parts)));
    }
    store.begin_with(document(parts.iter().filter(|part| part.is_unfinished())));
    world.insert_resource(store);
}

/// Where the user was last, if work is unfinished there, and else anywhere that some is.
fn way_back(last: Option<(Mode, Problem)>, parts: &[Part]) -> Option<(Mode, Problem)> {
    if last.is_some_and(|last| parts.iter().any(|part| part.unfinished_in.contains(&last))) {
        return last;
    }
    parts.iter().find(|part| part.is_unfinished())?.unfinished_in.first().copied()
}

fn parts(app: &Overview) -> Vec<Part> {
    let mut parts = Vec::from_iter(game::part(app).into_iter().chain(round::part(app)));
    for problem in Problem::ALL {
        parts.extend(drawing::part(app, problem));
        parts.push(case::part(app, problem));
        parts.extend(source::part(app, problem));
    }
    parts
}

fn document<'a>(parts: impl Iterator<Item = &'a Part>) -> Document {
    Document(parts.map(|part| (part.name.clone(), part.value.clone())).collect())
}

fn collect(app: Overview, mut open: ResMut<OpenWork>) {
    let parts = parts(&app);
    let mut all = document(parts.iter());
    let mut unfinished = document(parts.iter().filter(|part| part.is_unfinished()));
    if let Some(place) = Place::of(&app) {
        all.insert(PLACE.into(), json!(place));
        unfinished.insert(PLACE.into(), json!(place));
    }
    open.set_if_neq(OpenWork { all, unfinished });
}

fn keep(mut commands: Commands, open: Res<OpenWork>, mut store: ResMut<WorkStore>) -> Result {
    if let Some(error) = store.keep(&open.unfinished)? {
        commands.trigger(Notice::bad(t!("work-not-kept", cause = text::input::cause(&error))));
    }
    Ok(())
}
