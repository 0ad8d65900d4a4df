//! What Judge keeps for a reload or the next visit: programs that are in no file, and pasted outputs.

use bevy::prelude::*;

use super::{
    outputs::{OutputCommand, Outputs},
    sources::{SourceCommand, Sources},
};
use crate::{
    case::Problem,
    platform::IN_BROWSER,
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_parts).add_observer(restore).add_observer(answer_unsaved);
}

fn source_part(problem: Problem) -> String {
    format!("source.{}", problem.name())
}

fn output_part(problem: Problem) -> String {
    format!("output.{}", problem.name())
}

fn add_parts(mut work: On<WorkRequest>, sources: Res<Sources>, outputs: Res<Outputs>) {
    for problem in Problem::ALL {
        let mut add = |mut part: WorkPart| {
            part.mark_unfinished(Mode::Judge, problem, t!("sheet-program"));
            work.0.push(part);
        };
        if sources[problem].holds_text_in_no_file() {
            // A page stores its programs by itself, for all its tabs.
            let stored = if IN_BROWSER { None } else { Some(sources[problem].stored()) };
            add(WorkPart::new(source_part(problem), stored));
        }
        if !outputs[problem].text.is_empty() {
            add(WorkPart::new(output_part(problem), &outputs[problem].text));
        }
    }
}

fn restore(work: On<RestoreWork>, mut commands: Commands) {
    for problem in Problem::ALL {
        if let Some(stored) = work.part(&source_part(problem)) {
            commands.trigger(SourceCommand::Restore(problem, stored));
        }
        if let Some(text) = work.part(&output_part(problem)) {
            commands.trigger(OutputCommand::Restore(problem, text));
        }
    }
}

fn answer_unsaved(mut unsaved: On<UnsavedWorkRequest>, sources: Res<Sources>) {
    let has_unsaved = sources.0.iter().any(|source| source.has_unsaved_work() && !source.is_kept);
    if IN_BROWSER {
        unsaved.elsewhere |= has_unsaved;
    } else {
        unsaved.in_work_store |= has_unsaved;
    }
}
