//! The search that follows each edit, and what it has found about the drawing in front.

use std::sync::Arc;

use bevy::prelude::*;

use super::{drawing::Drawing, drawings::Drawings};
use crate::{
    case::{ArduinoCase, Case, Problem},
    modes::play::activity::Activity,
    platform::job::Job,
    play::proof::Proof,
    shell::requests::BusyRequest,
    stage::{frame::Frame, replay::Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proving>()
        .add_observer(|mut busy: On<BusyRequest>, proving: Res<Proving>| {
            busy.0 |= proving.job.is_running()
        })
        .add_systems(OnExit(Activity::Editor), |mut proving: ResMut<Proving>| *proving = default())
        // The second run starts the search for a click, before the window can go to sleep.
        .add_systems(
            Update,
            (follow_drawing.in_set(Frame::Time), follow_drawing.in_set(Frame::Present))
                .distributive_run_if(in_state(Activity::Editor)),
        );
}

#[derive(Resource, Default)]
pub struct Proving {
    /// The replay of the drawing that the job or the proof is about.
    subject: Option<Arc<Replay>>,
    job: Job<Proof>,
    proof: Option<Proof>,
}

impl Proving {
    /// This is `None` while the search runs, and while a shape lacks its first corner.
    pub fn proof(&self, drawing: &Drawing) -> Option<&Proof> {
        if self.subject == drawing.replay { self.proof.as_ref() } else { None }
    }

    /// The drawing as a level's file. The moves of a board are its shortest known win.
    pub fn level_case(&self, drawing: &Drawing) -> Option<Case> {
        match (drawing.content.case()?, self.proof(drawing)) {
            (Case::Arduino(case), Some(Proof::Win { moves, .. })) => {
                Some(Case::Arduino(ArduinoCase { moves: moves.clone(), ..case }))
            }
            (case, _) => Some(case),
        }
    }
}

fn follow_drawing(
    mut commands: Commands,
    mut proving: ResMut<Proving>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) -> Result {
    let drawing = drawings.of(**problem);
    if proving.subject != drawing.replay {
        *proving = Proving { subject: drawing.replay.clone(), ..default() };
        if let Some(case) = drawing.content.case() {
            proving.job =
                Job::start(async move |worker| Proof::of(&case, &|| worker.is_cancelled()).await);
        }
    } else if let Some(proof) = proving.job.poll()? {
        proving.proof = Some(proof);
        commands.write_message(bevy::window::RequestRedraw);
    }
    Ok(())
}
