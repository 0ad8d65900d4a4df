//! Shares a link to what is on the screen, and opens the links of others.

use bevy::prelude::*;

use super::{
    cases::CaseCommand,
    files::commands::FileCommand,
    handover::ShowLink,
    mode::Mode,
    notices::{Attempt, Notice},
    questions::Questions,
    requests::{LinkRequest, ask},
};
use crate::{
    case::{Problem, read::printable},
    gallery::Example,
    link::{CaseLink, Link, LinkError, MAX_UNPACKED_KIB},
    live::{Mistake, Mistakes},
    platform::address,
    stage::loaded_case::Origin,
    text::t,
};

/// How many letters of an unknown name a notice shows.
const SHOWN_LETTERS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Share>, mut commands: Commands| commands.queue(share))
        .add_observer(open);
}

#[derive(Event)]
pub struct Share;

/// Passes a link on, by the clipboard or a phone's share sheet. The words say that it was copied.
#[derive(Event)]
pub struct PassOnLink {
    pub link: String,
    pub words: String,
}

/// Opens the link that is somewhere in this text.
#[derive(Event)]
pub struct OpenLink(pub String);

fn share(world: &mut World) {
    world.trigger(Attempt::Copy);
    let Some(link) = ask::<LinkRequest>(world).0 else {
        world.trigger(Notice::failed(Attempt::Copy, t!("cannot-share")));
        return;
    };
    if let Some(fragment) = link.fragment() {
        let link = address::of(&fragment);
        let words = if link == fragment { t!("shared-fragment") } else { t!("shared") };
        world.trigger(PassOnLink { link, words });
    } else {
        let save = |commands: &mut Commands| commands.trigger(FileCommand::SaveCase);
        world.resource_mut::<Questions>().ask(t!("ask-share-file"), t!("save"), save);
    }
}

fn open(text: On<OpenLink>, mut commands: Commands) {
    commands.trigger(Attempt::Open);
    let words = match Link::read(&text.0) {
        Ok(link) => return commands.trigger(ShowLink(link)),
        Err(LinkError::Damaged) => t!("link-damaged"),
        Err(LinkError::OtherVersion) => t!("link-version"),
        Err(LinkError::TooLarge) => t!("link-too-large", limit = MAX_UNPACKED_KIB),
        Err(LinkError::Unknown(name)) => {
            unknown(t!("unknown-word", name = printable(&name, SHOWN_LETTERS)))
        }
    };
    commands.trigger(Notice::failed(Attempt::Open, words));
}

/// The message for a link that names something which Kraj does not know.
pub fn unknown(what: String) -> String {
    t!("link-unknown", what = what)
}

/// Opens a link's case in a mode, or says in a notice why it cannot.
pub fn visit_case(commands: &mut Commands, link: &CaseLink, mode: Mode) {
    let mistakes = match read_mistakes(&link.mistakes) {
        Ok(mistakes) => mistakes,
        Err(words) => return commands.trigger(Notice::failed(Attempt::Open, words)),
    };
    let mut examples = Problem::ALL.into_iter().flat_map(Example::of);
    let origin = match examples.find(|example| example.input == link.input) {
        Some(example) => Origin::Gallery(example),
        None => Origin::Bytes {
            name: t!("title-linked"),
            bytes: link.input.clone().into(),
            problem: None,
        },
    };
    commands.trigger(CaseCommand::Visit(origin, mistakes, mode, link.view));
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
