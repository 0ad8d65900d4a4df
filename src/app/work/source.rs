//! A program that was typed or pasted. A page stores its programs by itself, for all its tabs.

use bevy::prelude::World;

use super::part::Part;
use crate::{
    app::{overview::Overview, sources::SourceCommand, states::Mode, work_store::Document},
    case::Problem,
    platform::IN_BROWSER,
};

fn name(problem: Problem) -> String {
    format!("source.{}", problem.name())
}

/// `None` if there is nothing that opening the file again would not bring back.
pub fn part(app: &Overview, problem: Problem) -> Option<Part> {
    let open = &app.sources[problem];
    if !open.holds_text_in_no_file() {
        return None;
    }
    let stored = if IN_BROWSER { None } else { Some(open.stored()) };
    Some(Part::new(name(problem), stored).unfinished_if(true, Mode::Judge, problem))
}

pub fn restore(work: &Document, world: &mut World) {
    for problem in Problem::ALL {
        if let Some(stored) = work.part(&name(problem)) {
            world.trigger(SourceCommand::Restore(problem, stored));
        }
    }
}
