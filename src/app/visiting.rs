//! Opens a link, and shows just what it holds.

use bevy::prelude::*;
use time::Date;

use super::{
    arduino_game::StartGame,
    levels::ShowLevel,
    loaded::Origin,
    loading::CaseCommand,
    notices::Notice,
    states::{Mode, Navigate},
};
use crate::{
    case::{Case, Problem, arduino::Move},
    gallery::Example,
    input::Input,
    link::{self, Level, Link, LinkError, MAX_UNPACKED_KIB},
    live::{Mistake, Mistakes},
    play::{campaign, level::LevelId},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// An address, or its fragment.
#[derive(Event)]
pub struct OpenLink(pub String);

fn open(address: On<OpenLink>, mut commands: Commands) {
    let shown =
        Link::read(&address.0).and_then(|it| show(it, &mut commands).ok_or(LinkError::Damaged));
    if let Err(error) = shown {
        commands.trigger(Notice::bad(match error {
            LinkError::Damaged => t!("link-damaged"),
            LinkError::OtherVersion => t!("link-version"),
            LinkError::TooLarge => t!("link-too-large", limit = MAX_UNPACKED_KIB),
        }));
    }
}

/// `None`, with nothing done, if it names what does not exist.
fn show(link: Link, commands: &mut Commands) -> Option<()> {
    match link {
        Link::Case { input, mode, step, mistakes } => {
            let mistakes = mistakes.iter().try_fold(Mistakes::NONE, |all, name| {
                all.and(Mistake::all().find(|it| it.name() == name)?).ok()
            })?;
            let bundled =
                Problem::ALL.into_iter().flat_map(Example::of).find(|it| it.input == input);
            let own =
                Origin::Bytes { name: t!("title-linked"), bytes: input.into(), problem: None };
            let mode = match mode {
                link::Mode::Replay => Mode::Replay,
                link::Mode::Learn => Mode::Learn,
                link::Mode::Judge => Mode::Judge,
            };
            commands.trigger(CaseCommand::Visit(
                bundled.map_or(own, Origin::Gallery),
                mistakes,
                mode,
                step,
            ));
        }
        Link::Level { level, moves } => {
            let id = match level {
                Level::Campaign(number @ 1..=campaign::LEVELS) => LevelId::Campaign(number),
                Level::Endless { seed, number: number @ 1.. } => LevelId::Endless { seed, number },
                Level::Daily(day) => LevelId::Daily(Date::from_julian_day(day).ok()?),
                _ => return None,
            };
            let moves = moves.bytes().map(|digit| Move::from_digit(digit.wrapping_sub(b'0')));
            let moves = moves.collect::<Option<_>>()?;
            commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
            commands.trigger(ShowLevel(id, moves));
        }
        Link::Game { input } => {
            let read = Input::read(input.into(), Some(Problem::Arduino)).ok()?;
            let Case::Arduino(game) = read.case else { return None };
            commands.trigger(StartGame(game, None));
        }
    }
    Some(())
}
