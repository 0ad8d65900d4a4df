//! What Replay shows on the board, in the top bar and in the window's title.

use bevy::prelude::*;

use super::{comparison::ReplayComparison, replays::Replays, systems::StripState};
use crate::{
    case::{Checkpoint, Problem},
    export::Content,
    shell::{
        cases::OpenCases,
        files::export_menu::{ExportSource, Exportable},
        layout::top_bar::BarButton,
        mode::Mode,
        window_title::WindowTitle,
    },
    stage::{
        fading::Fading, frame::Frame, ghost::Ghost, mark_entity::MarkEntity, marks::SolverBoard,
        scene::Scene,
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, show_ghosts, show_solver_board, update_top_bar, name_window);
    app.add_systems(Update, systems.run_if(in_state(Mode::Replay)).in_set(Frame::Describe));
}

fn describe(
    mut scene: ResMut<Scene>,
    strip: Res<StripState>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    scene.set_if_neq(match &cases.main(**problem).loaded.replay {
        Ok(replay) => {
            let playback = &replays.playback[**problem];
            // A blast would hide the very cell that differs.
            let fading = if replay.rests_at_difference(playback) {
                Fading::finished(playback.step())
            } else {
                default()
            };
            Scene {
                axes: replays.axes(replay),
                caption: strip.explanation.clone(),
                fading,
                ..Scene::of(replay, playback)
            }
        }
        Err(refusal) => Scene::of_words(t!("no-replay", refusal = text::input::refusal(*refusal))),
    });
}

fn show_ghosts(
    mut marks: MarkEntity<Ghost>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let step = replays.playback[**problem].step();
    let mut ghosts = Vec::new();
    if let Some(replay) = cases.main(**problem).replay() {
        ghosts.extend(Ghost::at_difference(replay, step));
        if let Some(claim) = &replays.claims[**problem] {
            // A claimed death is a place, so it is shown at every step. A claimed board is shown
            // only at its own turn.
            let is_always_shown =
                matches!(claim.checkpoint, Checkpoint::Death { .. }) && !replays.teaching;
            if is_always_shown || claim.step.min(replay.timeline.length) == step {
                ghosts.push(Ghost::of_program(claim));
            }
        }
    }
    marks.show(Mode::Replay, ghosts);
}

/// The solver gets a board of its own while the replay rests on the first difference.
fn show_solver_board(
    mut marks: MarkEntity<SolverBoard>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let playback = &replays.playback[**problem];
    let is_at_difference =
        cases.main(**problem).replay().is_some_and(|replay| replay.rests_at_difference(playback));
    let mark = if is_at_difference { Some(SolverBoard) } else { None };
    marks.show(Mode::Replay, mark);
}

fn update_top_bar(
    mut teaching_button: Single<&mut BarButton>,
    mut exportable: Single<&mut Exportable>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    teaching_button.is_on = replays.teaching;
    let step = replays.playback[**problem].step();
    exportable.0 = cases.main(**problem).replay().map(|replay| ExportSource {
        content: Content::Replay(replay.clone(), replays.axes(replay)),
        step,
        // The last step's number can be the very answer that teaching hides.
        last_step: if replays.teaching { step } else { replay.timeline.length },
    });
}

fn name_window(
    mut title: ResMut<WindowTitle>,
    comparison: ReplayComparison,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    *title = WindowTitle::new(cases.main(**problem).loaded.title.words(), comparison.agreement());
}
