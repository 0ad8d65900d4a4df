//! Which level is played: the campaign's, an endless one or the daily one, and what comes after it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    game::{Game, GameOrigin},
    games::{GameCommand, Games, StartGame},
};
use crate::{
    case::{ArduinoCase, Case, Problem, arduino::Move},
    modes::play::{
        activity::Activity,
        daily::{self, OpenDaily},
    },
    platform::{clock, job::Job, tasks::at_once},
    play::{
        campaign,
        level::{self, Level, LevelId},
    },
    shell::{
        cases::OpenCases,
        handover::PlayCase,
        mode::{Mode, Navigate},
        profile::Profile,
        requests::BusyRequest,
    },
    stage::{camera::Framing, frame::Frame},
};

pub(super) fn plugin(app: &mut App) {
    let pars = LevelId::campaign().map(|id| (id, at_once(Level::build(id)).par())).collect();
    app.insert_resource(Levels { pars, ..default() })
        .add_observer(obey)
        .add_observer(show)
        .add_observer(open_daily)
        .add_observer(|_: On<StartGame>, mut levels: ResMut<Levels>| {
            levels.building = Job::default()
        })
        .add_observer(|mut busy: On<BusyRequest>, levels: Res<Levels>| {
            busy.0 |= levels.building.is_running()
        })
        .add_systems(OnEnter(Activity::Arduino), resume)
        .add_systems(
            Update,
            (finish_building, find_pars.run_if(in_state(Activity::Arduino)))
                .chain()
                .in_set(Frame::Jobs),
        );
}

#[derive(Event, Clone, Copy)]
pub enum LevelCommand {
    Play(LevelId),
    /// Makes this level of another seed the player's place in Endless, and plays it.
    ChangeSeed {
        seed: u32,
        number: u32,
    },
    /// Plays on the board of the case that is loaded.
    PlayLoadedBoard,
    /// Goes to the next level after a win. After any other ending, this starts another try.
    Continue,
}

/// Builds a level in the background, and shows it after these moves.
#[derive(Event)]
pub struct ShowLevel {
    pub id: LevelId,
    pub moves: Vec<Move>,
    pub origin: GameOrigin,
}

/// The map shows this many levels at a time.
pub const PAGE: u32 = campaign::LEVELS;

#[derive(Resource, Default)]
pub struct Levels {
    building: Job<StartGame>,
    /// A record holds only its moves, so a level is built again to learn its par.
    pars: HashMap<LevelId, u32>,
    finding_par: Job<Level>,
}

impl Levels {
    /// The stars that the level's record is worth. A level that is won has at least one star.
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
    games: Res<Games>,
    cases: Res<OpenCases>,
) {
    match *command {
        // The map of another seed can only be reached by a link.
        LevelCommand::Play(id @ LevelId::Endless { seed, .. }) if seed != profile.seed => {
            play(id, GameOrigin::Visit, &mut commands, &mut profile);
        }
        LevelCommand::Play(id) => play(id, GameOrigin::Own, &mut commands, &mut profile),
        LevelCommand::ChangeSeed { seed, number } => {
            (profile.seed, profile.level) = (seed, number);
            commands.trigger(LevelCommand::Play(profile.endless_place()));
        }
        LevelCommand::PlayLoadedBoard => {
            if let Case::Arduino(case) = &cases.main(Problem::Arduino).loaded.input.case {
                commands.trigger(PlayCase(ArduinoCase {
                    board: case.board.clone(),
                    moves: Vec::new(),
                }));
            }
        }
        LevelCommand::Continue => {
            let Some(game) = &games.current else { return };
            let other_daily = game.daily_date().and_then(|date| daily::unsolved(&profile, date));
            if let (Some(other), Some(_)) = (other_daily, game.stars()) {
                commands.trigger(other);
            } else if let (Some(level), Some(_)) = (&game.level, game.stars()) {
                play(next(level.id, &profile), game.origin, &mut commands, &mut profile);
            } else if !game.is_playing() {
                commands.trigger(GameCommand::Restart);
            }
        }
    }
}

fn play(id: LevelId, origin: GameOrigin, commands: &mut Commands, profile: &mut Profile) {
    if origin == GameOrigin::Own {
        profile.remember_series(id);
    }
    // A level of the campaign only has to be read, so the very next key can play it.
    if let LevelId::Campaign(_) = id {
        commands.trigger(start_of(at_once(Level::build(id)), Vec::new(), origin));
        commands.write_message(Framing::Fit);
    } else {
        commands.trigger(ShowLevel { id, moves: Vec::new(), origin });
    }
}

fn start_of(level: Level, moves: Vec<Move>, origin: GameOrigin) -> StartGame {
    StartGame {
        case: ArduinoCase { board: level.board.clone(), moves },
        level: Some(level),
        origin,
    }
}

fn show(show: On<ShowLevel>, mut levels: ResMut<Levels>) {
    let (id, moves, origin) = (show.id, show.moves.clone(), show.origin);
    levels.building = Job::start(async move |_| start_of(Level::build(id).await, moves, origin));
}

/// A game that is already on that board goes on.
fn open_daily(daily: On<OpenDaily>, mut commands: Commands, games: Res<Games>) {
    let OpenDaily(Problem::Arduino, date) = *daily else { return };
    commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
    if games.current.as_ref().and_then(Game::daily_date) != Some(date) {
        commands.trigger(LevelCommand::Play(LevelId::Daily(date)));
    }
}

fn resume(mut commands: Commands, games: Res<Games>, profile: Res<Profile>) {
    if games.current.is_none() {
        commands.trigger(LevelCommand::Play(profile.place()));
    }
}

fn finish_building(mut commands: Commands, levels: Res<Levels>) -> Result {
    if let Some(start) = levels.building.poll()? {
        commands.trigger(start);
        commands.write_message(Framing::Fit);
    }
    Ok(())
}

/// Learns the par of the current level, and one by one those of the won levels on the map.
fn find_pars(
    mut levels: ResMut<Levels>,
    mut profile: ResMut<Profile>,
    games: Res<Games>,
) -> Result {
    if let Some(level) = levels.finding_par.poll()? {
        levels.pars.insert(level.id, level.par());
    }
    let Some(level) = games.current.as_ref().and_then(|game| game.level.as_ref()) else {
        return Ok(());
    };
    levels.pars.insert(level.id, level.par());
    // An older Kraj stored a daily's moves and not its stars, which only its par can tell.
    if let (LevelId::Daily(date), Some(moves)) = (level.id, profile.best(level.id))
        && profile.daily(Problem::Arduino, date).stars < level.stars(moves)
    {
        profile.record_daily(Problem::Arduino, date, level.stars(moves), date);
    }
    let unknown =
        page(level.id).find(|id| profile.best(*id).is_some() && !levels.pars.contains_key(id));
    if !levels.finding_par.is_running()
        && let Some(id) = unknown
    {
        levels.finding_par = Job::start(async move |_| Level::build(id).await);
    }
    Ok(())
}
