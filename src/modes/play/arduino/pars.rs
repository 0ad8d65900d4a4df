//! The arduino's records hold moves, so a level's par must be known before its stars are.

use std::collections::HashMap;

use bevy::prelude::*;

use super::arduino_game::ArduinoGame;
use crate::{
    case::Problem,
    modes::play::games::{
        level_map::page,
        open_game::{OpenGame, is_in_front},
    },
    platform::{job::Job, tasks::at_once},
    play::{
        level::{self, Level, LevelId},
        records::{Records, Win},
    },
    shell::profile::Profile,
    stage::frame::Frame,
};

pub(super) fn plugin(app: &mut App) {
    let campaign = LevelId::campaign(Problem::Arduino);
    let known = campaign.map(|id| (id, at_once(Level::build(id)).par())).collect();
    app.insert_resource(Pars { known, finding: default() })
        .add_systems(Update, find_pars.run_if(is_in_front::<ArduinoGame>).in_set(Frame::Time));
}

#[derive(Resource)]
pub struct Pars {
    known: HashMap<LevelId, u32>,
    /// A level is built again to learn its par.
    finding: Job<Level>,
}

impl Pars {
    /// The stars that the level's record is worth. A level that is won has at least one star.
    pub fn stars(&self, id: LevelId, records: &Records) -> u8 {
        let Some(moves) = records.best(id) else { return 0 };
        self.known.get(&id).map_or(1, |&par| level::stars(moves, par))
    }
}

/// Learns the par of the current level, and one by one those of the won levels on the map.
fn find_pars(
    mut pars: ResMut<Pars>,
    mut profile: ResMut<Profile>,
    open: Res<OpenGame<ArduinoGame>>,
) -> Result {
    if let Some(level) = pars.finding.poll()? {
        pars.known.insert(level.id, level.par());
    }
    let Some(level) = &open.game.level else { return Ok(()) };
    let id = level.id;
    pars.known.insert(id, level.par());
    // An older Kraj stored a daily's moves and not its stars, which only its par can tell.
    if let (Some(date), Some(moves)) = (id.date(), profile.records().best(id))
        && profile.records().stars_on(Problem::Arduino, id) < level.stars(moves)
    {
        let is_late = profile.records().daily(Problem::Arduino, date).is_late;
        let win = Win { stars: level.stars(moves), moves, is_late };
        profile.record(move |records| records.record_win(Problem::Arduino, id, win));
    }
    let is_unknown =
        |id: &LevelId| profile.records().best(*id).is_some() && !pars.known.contains_key(id);
    if !pars.finding.is_running()
        && let Some(id) = page(Problem::Arduino, Some(id)).into_iter().find(is_unknown)
    {
        pars.finding = Job::start(async move |_| Level::build(id).await);
    }
    Ok(())
}
