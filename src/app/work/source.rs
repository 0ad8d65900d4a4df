//! A program that was typed or pasted. A page stores its programs by itself, for all its tabs.

use bevy::prelude::World;

use super::part::Part;
use crate::{
    app::{overview::Overview, sources::SourceCommand, states::Mode, work_store::Document},
    case::Problem,
    judge::source::Source,
    platform::IN_BROWSER,
};

fn name(problem: Problem) -> String {
    format!("source.{}", problem.name())
}

/// `None` if there is no program, or if its file holds all of it.
pub fn part(app: &Overview, problem: Problem) -> Option<Part> {
    let open = &app.sources[problem];
    if open.is_empty() || (open.path.is_some() && !open.edited) {
        return None;
    }
    let stored = if IN_BROWSER { None } else { Some((&open.source.name, &open.source.text)) };
    Some(Part::new(name(problem), stored).unfinished_if(true, Mode::Judge, problem))
}

pub fn restore(work: &Document, world: &mut World) {
    for problem in Problem::ALL {
        if let Some((name, text)) = work.part(&name(problem)) {
            world.trigger(SourceCommand::Restore(problem, Source { name, text }));
        }
    }
}
