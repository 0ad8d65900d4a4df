//! Which level is played: the campaign's, an endless one or the daily one, and what comes after it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    arduino_game::{ArduinoGame, GameCommand, StartGame},
    frame::Frame,
    game::Standing,
    profile::Profile,
    scene::Framing,
    states::Activity,
};
use crate::{
    case::{ArduinoCase, arduino::Move},
    platform::{clock, job::Job, tasks::at_once},
    play::{
        campaign,
        level::{self, Level, LevelId},
    },
};

pub(super) fn plugin(app: &mut App) {
    let pars = LevelId::campaign().map(|id| (id, at_once(Level::build(id)).par())).collect();
    app.insert_resource(Levels { pars, ..default() })
        .add_observer(obey)
        .add_observer(show)
        .add_observer(|_: On<StartGame>, mut levels: ResMut<Levels>| {
            levels.building = Job::default()
        })
        .add_systems(OnEnter(Activity::ArduinoGame), resume)
        .add_systems(
            Update,
            (finish_building, find_pars.run_if(in_state(Activity::ArduinoGame)))
                .chain()
                .in_set(Frame::Jobs),
        );
}

#[derive(Event, Clone, Copy)]
pub enum LevelCommand {
    Play(LevelId),
    /// The next level after a win; otherwise, once a game is over, another try.
    Continue,
}

/// Sets a level up after these moves. It does not become the player's place.
#[derive(Event)]
pub struct ShowLevel(pub LevelId, pub Vec<Move>);

/// The map shows this many levels at a time.
pub const PAGE: u32 = campaign::LEVELS;

#[derive(Resource, Default)]
pub struct Levels {
    building: Job<(Level, Vec<Move>)>,
    /// A record holds only its moves, so a level is built again to learn its par.
    pars: HashMap<LevelId, u32>,
    finding_par: Job<Level>,
}

impl Levels {
    pub fn is_busy(&self) -> bool {
        self.building.is_running()
    }

    /// What the level's record is worth. One that is won has at least one star.
    pub fn stars(&self, id: LevelId, profile: &Profile) -> u8 {
        profile
            .best(id)
            .map_or(0, |moves| self.pars.get(&id).map_or(1, |&par| level::stars(moves, par)))
    }

    pub fn total(&self, ids: impl Iterator<Item = LevelId>, profile: &Profile) -> u32 {
        ids.map(|id| u32::from(self.stars(id, profile))).sum()
    }
}

/// The levels that the map shows beside this one.
pub fn page(id: LevelId) -> impl Iterator<Item = LevelId> + Clone {
    (1..=PAGE).map(move |place| match id {
        LevelId::Endless { seed, number } => LevelId::Endless {
            seed,
            number: (number.saturating_sub(1) / PAGE * PAGE).saturating_add(place),
        },
        _ => LevelId::Campaign(place),
    })
}

/// After the campaign comes what is left of it, then today's board, and then Endless.
pub fn next(id: LevelId, profile: &Profile) -> LevelId {
    match id {
        LevelId::Campaign(number) if number < campaign::LEVELS => LevelId::Campaign(number + 1),
        LevelId::Endless { seed, number } => {
            LevelId::Endless { seed, number: number.saturating_add(1) }
        }
        _ => {
            let mut open = LevelId::campaign().chain([LevelId::Daily(clock::today())]);
            open.find(|&id| profile.best(id).is_none()).unwrap_or(profile.endless_place())
        }
    }
}

fn obey(
    command: On<LevelCommand>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    state: Res<ArduinoGame>,
) {
    let id = match (*command, state.game.as_ref().map(|game| (game.standing(), &game.level))) {
        (LevelCommand::Play(id), _) => id,
        (_, None | Some((Standing::Playing, _))) => return,
        (_, Some((Standing::Won, Some(level)))) => next(level.id, &profile),
        _ => return commands.trigger(GameCommand::Restart),
    };
    profile.remember_place(id);
    match id {
        // It is only read, so the very next key can play it.
        LevelId::Campaign(_) => begin(&mut commands, at_once(Level::build(id)), Vec::new()),
        _ => commands.trigger(ShowLevel(id, Vec::new())),
    }
}

fn show(level: On<ShowLevel>, mut levels: ResMut<Levels>) {
    let (id, moves) = (level.0, level.1.clone());
    levels.building = Job::start(async move |_| (Level::build(id).await, moves));
}

fn begin(commands: &mut Commands, level: Level, moves: Vec<Move>) {
    let mut game = ArduinoCase { board: level.board.clone(), moves };
    game.moves.truncate(game.moves_on_board().len());
    commands.trigger(StartGame(game, Some(level)));
    commands.write_message(Framing::Fit);
}

fn resume(mut commands: Commands, state: Res<ArduinoGame>, profile: Res<Profile>) {
    if state.game.is_none() {
        commands.trigger(LevelCommand::Play(profile.place()));
    }
}

fn finish_building(mut commands: Commands, mut levels: ResMut<Levels>) -> Result {
    if let Some((level, moves)) = levels.building.poll()? {
        levels.pars.insert(level.id, level.par());
        begin(&mut commands, level, moves);
    }
    Ok(())
}

/// One at a time, for the records that the map shows.
fn find_pars(mut levels: ResMut<Levels>, profile: Res<Profile>, state: Res<ArduinoGame>) -> Result {
    if let Some(level) = levels.finding_par.poll()? {
        levels.pars.insert(level.id, level.par());
    }
    let shown = state.game.iter().flat_map(|game| &game.level).flat_map(|level| page(level.id));
    let unknown =
        shown.filter(|&id| profile.best(id).is_some()).find(|id| !levels.pars.contains_key(id));
    if let Some(id) = unknown.filter(|_| !levels.finding_par.is_running()) {
        levels.finding_par = Job::start(async move |_| Level::build(id).await);
    }
    Ok(())
}
