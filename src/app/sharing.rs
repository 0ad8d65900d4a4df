//! Share: a link to what is on the screen.

use bevy::prelude::*;

use super::{
    clipboard::ClipboardCommand, notices::Notice, overview::Overview, questions::Questions,
    states::Activity,
};
use crate::{
    case::arduino::Move,
    link::{Link, Mode},
    platform::address,
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

#[derive(Event)]
pub struct Share;

/// The case is too large for a link, and the user wants it as a file instead.
#[derive(Event)]
pub struct SaveInstead;

fn share(_: On<Share>, mut commands: Commands, app: Overview) {
    match link(&app).map(|link| link.fragment()) {
        Err(reason) => commands.trigger(Notice::bad(reason)),
        Ok(Some(fragment)) => {
            let link = address::of(&fragment);
            let words = if link == fragment { t!("shared-fragment") } else { t!("shared") };
            commands.trigger(ClipboardCommand::Share { link, words });
        }
        Ok(None) => commands.queue(|world: &mut World| {
            let save = |commands: &mut Commands| commands.trigger(SaveInstead);
            world.resource_mut::<Questions>().ask(t!("ask-share-file"), t!("save"), save);
        }),
    }
}

/// A link to what is on the screen, or a message that says why there is none.
pub fn link(app: &Overview) -> Result<Link, String> {
    let case = match app.activity() {
        Activity::Judging => &app.open_case().loaded.input.case,
        _ => app.case_to_save().map_err(|_| t!("cannot-share"))?,
    };
    let input = case.to_string();
    let (mode, step) = match (app.activity(), app.game()) {
        (Activity::ArduinoGame, Some(game)) => {
            let Some(level) = &game.level else { return Ok(Link::Game { input }) };
            let moves = Move::digits(&game.case.moves);
            return Ok(Link::Level { level: level.id.into(), moves });
        }
        (Activity::Replay, _) => (Mode::Replay, app.playback().step()),
        (Activity::Learning, _) => (Mode::Learn, app.playback().step()),
        (Activity::Judging, _) => (Mode::Judge, 0),
        // A round of the snake game, or a drawing, is shared as its replay.
        (Activity::SnakeGame, _) => (Mode::Replay, app.snake.round.position as u64),
        _ => (Mode::Replay, u64::MAX),
    };
    let switched = app.open_case().mistakes.iter().filter(|_| app.activity() == Activity::Replay);
    Ok(Link::Case { input, mode, step, mistakes: switched.map(|it| it.name().into()).collect() })
}
