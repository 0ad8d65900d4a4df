//! Opens a link, and shows just what it holds.

use bevy::prelude::*;

use super::{
    arduino_game::StartGame,
    levels::ShowLevel,
    loaded::Origin,
    loading::CaseCommand,
    notices::Notice,
    states::{Mode, Navigate},
};
use crate::{
    case::{Case, Problem, arduino::Move, read::printable},
    gallery::Example,
    input::Input,
    link::{self, Level, Link, LinkError, MAX_UNPACKED_KIB},
    live::{Mistake, Mistakes},
    text::{self, t},
};

/// How many letters of an unknown name a notice shows.
const SHOWN_LETTERS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// A text with a link in it.
#[derive(Event)]
pub struct OpenLink(pub String);

fn open(text: On<OpenLink>, mut commands: Commands) {
    let shown = Link::read(&text.0).map_err(explain).and_then(|link| show(link, &mut commands));
    if let Err(words) = shown {
        commands.trigger(Notice::bad(words));
    }
}

fn explain(error: LinkError) -> String {
    match error {
        LinkError::Damaged => t!("link-damaged"),
        LinkError::OtherVersion => t!("link-version"),
        LinkError::TooLarge => t!("link-too-large", limit = MAX_UNPACKED_KIB),
        LinkError::Unknown(name) => {
            unknown(t!("unknown-word", name = printable(&name, SHOWN_LETTERS)))
        }
    }
}

fn unknown(what: String) -> String {
    t!("link-unknown", what = what)
}

/// Does nothing, and gives words for the user, if the link cannot be shown.
fn show(link: Link, commands: &mut Commands) -> Result<(), String> {
    match link {
        Link::Case { input, mode, step, mistakes } => {
            let mistakes = read_mistakes(&mistakes)?;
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
            let id = level.id().ok_or_else(|| match level {
                Level::Campaign(number) | Level::Endless { number, .. } => {
                    unknown(t!("unknown-level", number = number))
                }
                Level::Daily(day) => unknown(t!("unknown-day", day = day)),
            })?;
            let moves = Move::from_digits(&moves).map_err(|sign| {
                unknown(t!("unknown-move", name = printable(&sign.to_string(), 9)))
            })?;
            commands.trigger(Navigate::To(Mode::Play, Problem::Arduino));
            commands.trigger(ShowLevel(id, moves));
        }
        Link::Game { input } => {
            let read = Input::read(input.into(), Some(Problem::Arduino))
                .map_err(|rejected| text::input::unopened_link(&rejected.error))?;
            if let Case::Arduino(game) = read.case {
                commands.trigger(StartGame(game, None));
            }
        }
    }
    Ok(())
}

fn read_mistakes(names: &[String]) -> Result<Mistakes, String> {
    let mut all = Mistakes::NONE;
    for name in names {
        let mistake = Mistake::named(name)
            .ok_or_else(|| unknown(t!("unknown-mistake", name = printable(name, SHOWN_LETTERS))))?;
        all = all.and(mistake).map_err(|_| t!("link-mistakes-clash", name = name))?;
    }
    Ok(all)
}
