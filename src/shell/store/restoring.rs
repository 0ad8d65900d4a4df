//! Brings the stored work back into the modes, and leads the user back to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    document::{Document, Kind},
    open_work::{Lasts, Store},
    released,
    work::Work,
};
use crate::{
    case::Problem,
    shell::{
        mode::{Mode, Navigate},
        notices::Notice,
        profile::Profile,
        requests::ask,
        tabs::Tabs,
    },
    stage::frame::Frame,
    text::t,
};

const PLACE: &str = "place";
/// How many seconds the notice about Recent stays.
const RECENT_NOTICE: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let has_moved = state_changed::<Mode>.or_else(state_changed::<Problem>);
    let is_erased = |store: Res<Store>| store.own.erased != store.shared.erased;
    let has_replaced = |store: Res<Store>| store.has_replaced;
    app.add_systems(Update, forget_all.run_if(is_erased).before(Frame::Time)).add_systems(
        Update,
        (note_place.run_if(has_moved), mention_recent.run_if(has_replaced)).in_set(Frame::Present),
    );
}

/// Each mode shows what the store has for it, and else what it shows on a first visit. This happens
/// before the first frame, and after progress is merged in or erased.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Restore {
    Visit,
    /// A page's tab was reloaded, so even what is finished comes back.
    Reload,
}

/// The mode that keeps this kind of document opens it, and comes to the front.
#[derive(Event, Clone, Deref)]
pub struct BringBack(pub Document);

/// A [request](crate::shell::requests) to which each mode adds the work that could be continued.
#[derive(Event, Default)]
pub struct WayBackRequest(pub Vec<WayBack>);

/// Where some work can be continued, and a few words that name the work.
#[derive(Clone, PartialEq)]
pub struct WayBack {
    pub mode: Mode,
    pub problem: Problem,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct Place {
    mode: Mode,
    problem: String,
}

/// Brings the work back before the first frame. `reloaded` is what a page's tab had open.
pub fn resume(world: &mut World, reloaded: Option<&str>) {
    let mut store = world.resource_mut::<Store>();
    let Some(own) = reloaded.and_then(|json| read_tab(json, &store.shared)) else {
        return show_stored(world);
    };
    store.begin_with(own);
    let place = store.note::<Place>(PLACE);
    world.trigger(Restore::Reload);
    world.flush();
    if let Some(place) = place
        && let Some(problem) = Problem::ALL.into_iter().find(|it| it.name() == place.problem)
    {
        world.trigger(Navigate::Back(place.mode, problem));
        world.flush();
    }
}

/// What a tab had open, unless it was erased since.
fn read_tab(json: &str, stored: &Work) -> Option<Work> {
    let mut own: Work = serde_json::from_str(json).ok()?;
    own.fill_large_texts(|number| stored.large_text(number));
    released::migrate(&mut own);
    // A tab of an earlier release did not hold its programs.
    for problem in Problem::ALL {
        let key = Kind::Program.key(problem);
        if own.document(&key).is_none() && !own.notes.contains_key(&key) {
            own.open.extend(stored.document(&key).cloned());
        }
    }
    if own.erased == stored.erased && own.notes.contains_key(PLACE) { Some(own) } else { None }
}

/// Shows the stored work, as a new visit does.
pub fn show_stored(world: &mut World) {
    let mut store = world.resource_mut::<Store>();
    let stored = store.shared.clone();
    store.begin_with(stored);
    world.trigger(Restore::Visit);
    world.flush();
}

fn forget_all(world: &mut World) {
    world.resource_mut::<Profile>().take_settings();
    show_stored(world);
    world.trigger(Notice::good(t!("erased")));
}

/// The work at the user's last place, if some is unfinished there, and else the first of the other work.
pub fn way_back(world: &mut World) -> Option<WayBack> {
    let last = world.resource::<Store>().note::<Place>(PLACE);
    let is_at_last_place = |way: &WayBack| {
        last.as_ref()
            .is_some_and(|last| last.mode == way.mode && last.problem == way.problem.name())
    };
    let ways = ask::<WayBackRequest>(world).0.into_iter();
    ways.min_by_key(|way| (!is_at_last_place(way), way.mode, way.problem as usize))
}

fn note_place(
    mut store: ResMut<Store>,
    tabs: Res<Tabs>,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
) {
    // A mode with no tab is no place to come back to.
    if tabs.of(**mode).is_some() {
        let place = Place { mode: **mode, problem: problem.name().into() };
        store.set_note(PLACE, place, Lasts::NextVisit);
    }
}

/// The first time that something is replaced in a window, the user hears where it went.
fn mention_recent(mut commands: Commands, mut is_done: Local<bool>) {
    if !std::mem::replace(&mut *is_done, true) {
        commands.trigger(Notice::for_seconds(RECENT_NOTICE, t!("went-to-recent")));
    }
}
