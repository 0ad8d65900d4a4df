//! The way from one board to another. Each opens as the player has left it.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    game::{Game, GameProgress},
    open_game::{GameOrigin, OpenGame},
    work,
};
use crate::{
    case::{Case, Problem},
    modes::play::activity::ShowActivity,
    platform::{clock, job::Job, tasks::at_once},
    play::level::LevelId,
    shell::{
        notices::{Attempt, Notice},
        profile::Profile,
        progress::RecordsMerged,
        requests::BusyRequest,
        store::Store,
    },
    stage::{camera::Framing, frame::Incoming},
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.insert_resource(Building::<G> { job: default(), game: PhantomData })
        .add_observer(open_level::<G>)
        .add_observer(play_board::<G>)
        .add_observer(follow_place::<G>)
        .add_observer(|mut busy: On<BusyRequest>, building: Res<Building<G>>| {
            busy.0 |= building.job.is_running()
        })
        .add_systems(OnEnter(G::ACTIVITY), open_place::<G>)
        .add_systems(Incoming::Jobs, finish_building::<G>);
}

/// Shows the player's own game on a level, and brings that game to the front.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenLevel {
    pub problem: Problem,
    pub id: LevelId,
    /// True if a link has led there, so that the player's place stays where it is.
    pub is_visit: bool,
}

impl OpenLevel {
    pub fn new(problem: Problem, id: LevelId) -> Self {
        Self { problem, id, is_visit: false }
    }

    pub fn visit(problem: Problem, id: LevelId) -> Self {
        Self { problem, id, is_visit: true }
    }
}

/// Starts a game on a board that the player has drawn.
#[derive(Event)]
pub struct PlayBoard(pub Case);

/// The level that a problem's game opens on.
pub fn place(problem: Problem, profile: &Profile) -> LevelId {
    let records = profile.records();
    // A profile from before the campaign has only records from Endless.
    let has_only_endless = records.campaign_level == 0 && !records.best_moves.is_empty();
    if problem == Problem::Arduino && (profile.in_endless || has_only_endless) {
        records.endless_place(profile.seed)
    } else {
        records.campaign_place(problem)
    }
}

/// What follows a win. After a daily come the day's other boards. After those, and after the last
/// level, come the levels that are left, then today's board, and then Endless or the last level.
pub fn next(problem: Problem, won: LevelId, profile: &Profile) -> OpenLevel {
    let records = profile.records();
    if let Some(following) = won.following(problem) {
        return OpenLevel::new(problem, following);
    }
    if won.date().is_some()
        && let Some(other) = Problem::ALL.into_iter().find(|&other| !records.is_won(other, won))
    {
        return OpenLevel::new(other, won);
    }
    let mut open = LevelId::campaign(problem).chain([LevelId::Daily(clock::today())]);
    let last_resort = match problem {
        Problem::Arduino => records.endless_place(profile.seed),
        Problem::Snake | Problem::Pattern => records.campaign_place(problem),
    };
    OpenLevel::new(problem, open.find(|&id| !records.is_won(problem, id)).unwrap_or(last_resort))
}

/// Whose game is to be shown on a level.
#[derive(Clone)]
pub enum Wanted {
    /// The player's own, with this origin.
    Stored(GameOrigin),
    /// The game with a link's moves.
    Linked(String),
}

/// The search for a level's board.
#[derive(Resource)]
struct Building<G> {
    job: Job<(LevelId, Case, Wanted)>,
    game: PhantomData<G>,
}

/// What a system needs to put another game in front.
#[derive(SystemParam)]
pub struct Boards<'w, 's, G: Game> {
    pub commands: Commands<'w, 's>,
    pub store: ResMut<'w, Store>,
    pub profile: ResMut<'w, Profile>,
    building: ResMut<'w, Building<G>>,
    pub open: Option<Res<'w, OpenGame<G>>>,
}

impl<G: Game> Boards<'_, '_, G> {
    /// Opens a level. Unless its board takes a search, the very next key can play it.
    pub fn open_level(&mut self, id: LevelId, wanted: Wanted) {
        if let Some(open) = self.open.as_ref().filter(|open| open.level == Some(id)) {
            self.show_level(id, open.board.clone(), wanted);
        } else if id.needs_search(G::PROBLEM) {
            self.building.job = Job::start(async move |_| (id, id.case(G::PROBLEM).await, wanted));
        } else {
            self.show_level(id, at_once(id.case(G::PROBLEM)), wanted);
        }
    }

    fn show_level(&mut self, id: LevelId, board: Case, wanted: Wanted) {
        match wanted {
            Wanted::Stored(origin) => {
                if let Some(next) = work::stored_game(id, board, origin, &self.store) {
                    self.replace(next);
                }
            }
            Wanted::Linked(moves) => self.play(Some(id), board, moves, GameOrigin::Link),
        }
    }

    /// Brings a game with these moves to the front, or says in a notice why it cannot be played.
    pub fn play(&mut self, level: Option<LevelId>, board: Case, moves: String, origin: GameOrigin) {
        match OpenGame::new(level, board, &GameProgress { moves, ..default() }, origin) {
            Ok(next) => {
                self.replace(next);
                self.commands.trigger(ShowActivity(G::PROBLEM, G::ACTIVITY));
            }
            Err(words) => self.commands.trigger(Notice::failed(Attempt::Open, words)),
        }
    }

    pub fn replace(&mut self, mut next: OpenGame<G>) {
        if let Some(open) = &self.open
            && open.level == next.level
        {
            next.is_begun_on_its_day |= open.is_begun_on_its_day;
        }
        work::keep_new_front(&next, &mut self.store);
        self.building.job = Job::default();
        self.commands.insert_resource(next);
        self.commands.write_message(Framing::Fit);
    }
}

fn open_level<G: Game>(level: On<OpenLevel>, mut boards: Boards<G>) {
    let OpenLevel { problem, id, mut is_visit } = *level;
    if problem != G::PROBLEM {
        return;
    }
    // The map of another seed can only be reached by a link.
    is_visit |= matches!(id, LevelId::Endless { seed, .. } if seed != boards.profile.seed);
    if !is_visit && problem == Problem::Arduino && id.date().is_none() {
        let in_endless = matches!(id, LevelId::Endless { .. });
        boards.profile.change_settings(|settings| settings.in_endless = in_endless);
        if !in_endless {
            boards.profile.record(|records| records.reach(LevelId::Campaign(1)));
        }
    }
    boards
        .open_level(id, Wanted::Stored(if is_visit { GameOrigin::Visit } else { GameOrigin::Own }));
    boards.commands.trigger(ShowActivity(problem, G::ACTIVITY));
}

fn play_board<G: Game>(board: On<PlayBoard>, mut boards: Boards<G>) {
    if board.0.problem() == G::PROBLEM {
        boards.commands.trigger(Attempt::Open);
        boards.play(None, board.0.clone(), String::new(), GameOrigin::Own);
    }
}

fn open_place<G: Game>(mut boards: Boards<G>) {
    if boards.open.is_none() && !boards.building.job.is_running() {
        boards.open_level(place(G::PROBLEM, &boards.profile), Wanted::Stored(GameOrigin::Own));
    }
}

/// A numbered level on which nothing is done yet gives way to the place that new records have reached.
fn follow_place<G: Game>(_: On<RecordsMerged>, mut boards: Boards<G>) {
    let Some(open) = &boards.open else { return };
    if open.level.is_some_and(|level| level.date().is_none()) && !open.is_under_way() {
        boards.open_level(place(G::PROBLEM, &boards.profile), Wanted::Stored(GameOrigin::Own));
    }
}

fn finish_building<G: Game>(mut boards: Boards<G>) -> Result {
    if let Some((id, board, wanted)) = boards.building.job.poll()? {
        boards.show_level(id, board, wanted);
    }
    Ok(())
}
