//! What is open, as one document, so that coming back loses nothing.
//!
//! A tab that is reloaded gets all of it back, and goes on where it was. A new visit gets only what
//! was unfinished, and is offered the way back to that.

pub mod store;
pub mod work_part;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    mode::{Mode, Navigate},
    notices::Notice,
    requests::{StillRunningRequest, ask},
    tabs::Tabs,
};
use crate::{
    case::Problem,
    platform::settings::Settings,
    stage::frame::Frame,
    text::{self, t},
};
use store::{StoredWork, WorkStore};
use work_part::{WayBack, WorkPart};

const PLACE: &str = "place";

pub(super) fn plugin(app: &mut App) {
    let is_kept = resource_exists::<WorkStore>;
    app.init_resource::<OpenWork>()
        .add_observer(answer_still_running.run_if(is_kept))
        .add_systems(Update, (collect, keep).chain().run_if(is_kept).in_set(Frame::Present));
}

/// A [request](super::requests) to which each mode adds the parts of its work.
#[derive(Event, Default)]
pub struct WorkRequest(pub Vec<WorkPart>);

/// Each mode takes its parts back from this document, before the first frame.
#[derive(Event, Deref)]
pub struct RestoreWork(pub StoredWork);

#[derive(Resource, Default, PartialEq)]
pub struct OpenWork {
    /// A page stores this document for a reload.
    pub all: StoredWork,
    unfinished: StoredWork,
    /// The work that a new visit is offered to continue.
    pub way_back: Option<WayBack>,
}

/// Where the user was when the earlier visit ended.
#[derive(Resource, Serialize, Deserialize)]
struct LastPlace {
    mode: Mode,
    problem: String,
}

/// Brings work back before the first frame, and keeps it from then on. `reloaded` is what a page's
/// tab had open.
pub fn resume(world: &mut World, profile: &Settings, reloaded: Option<StoredWork>) {
    let mut store = WorkStore::beside(profile);
    let reloaded = reloaded.filter(|work| work.contains_key(PLACE));
    let is_reloaded = reloaded.is_some();
    let work = reloaded.unwrap_or_else(|| store.read());
    let place = work.part::<LastPlace>(PLACE);
    world.trigger(RestoreWork(work));
    world.flush();
    let parts = ask::<WorkRequest>(world).0;
    store.begin_with(unfinished_document(&parts));
    world.insert_resource(store);

    let Some(place) = place else { return };
    if is_reloaded
        && let Some(problem) = Problem::ALL.into_iter().find(|it| it.name() == place.problem)
    {
        world.trigger(Navigate::Back(place.mode, problem));
        world.flush();
    }
    world.insert_resource(place);
}

fn unfinished_document(parts: &[WorkPart]) -> StoredWork {
    document(parts.iter().filter(|part| part.is_unfinished && !part.value.is_null()))
}

fn document<'a>(parts: impl Iterator<Item = &'a WorkPart>) -> StoredWork {
    StoredWork(parts.map(|part| (part.name.clone(), part.value.clone())).collect())
}

/// The work at the user's last place, if some is unfinished there, and else the first of the other work.
fn way_back(parts: &[WorkPart], last: Option<&LastPlace>) -> Option<WayBack> {
    let is_at_last_place = |work: &WayBack| {
        last.is_some_and(|last| last.mode == work.mode && last.problem == work.problem.name())
    };
    let ways = parts.iter().filter_map(|part| part.way_back.as_ref());
    ways.min_by_key(|work| (!is_at_last_place(work), work.mode, work.problem as usize)).cloned()
}

fn collect(world: &mut World) {
    let parts = ask::<WorkRequest>(world).0;
    let mut open = OpenWork {
        all: document(parts.iter()),
        unfinished: unfinished_document(&parts),
        way_back: way_back(&parts, world.get_resource()),
    };
    let mode = **world.resource::<State<Mode>>();
    // A mode with no tab is no place to come back to.
    if world.resource::<Tabs>().of(mode).is_some() {
        let place =
            json!(LastPlace { mode, problem: world.resource::<State<Problem>>().name().into() });
        open.all.insert(PLACE.into(), place.clone());
        open.unfinished.insert(PLACE.into(), place);
    }
    world.resource_mut::<OpenWork>().set_if_neq(open);
}

fn keep(mut commands: Commands, open: Res<OpenWork>, mut store: ResMut<WorkStore>) -> Result {
    if let Some(error) = store.keep(&open.unfinished)? {
        commands.trigger(Notice::lasting(t!("work-not-kept", cause = text::input::cause(&error))));
    }
    Ok(())
}

fn answer_still_running(mut running: On<StillRunningRequest>, store: Res<WorkStore>) {
    running.0 |= store.is_busy();
}
