use bevy::prelude::*;

use super::{clips::Clip, reel::ReelCommand};
use crate::{
    case::Case,
    live::Mistake,
    modes::testing::{Kraj, Panels},
    shell::mode::Mode,
};
#[test]
fn the_reel_plays_each_clip_in_half_a_minute_and_loops() {
    let mut kraj = Kraj::new();
    let mut lines: Vec<_> = (0..32).map(|_| kraj.pass(1.0).scene().caption.clone()).collect();
    lines.dedup();
    assert_eq!((kraj.mode(), lines.len()), (Mode::Opening, 6), "{lines:?}");
    assert_eq!(lines[0], lines[5]);
}

#[test]
fn the_clips_show_what_their_lines_say() {
    let [_, crowd, snake, pattern, mistake] = Clip::ALL.map(|clip| clip.replay().unwrap());
    assert!(matches!(&crowd.case, Case::Arduino(case) if case.board.robot_count() == 2_000));
    assert!(
        crate::validate::validate(&snake.case).is_empty() && snake.timeline.length > 200_000_000
    );
    assert!(pattern.timeline.matches.len() >= 3);
    assert!(Clip::Mistake.frame(&mistake, 5.0, false).has_solver_board);
    assert!(Clip::Snake.frame(&snake, 3.0, true).shot.is_none());
}

#[test]
fn a_clip_opens_in_replay_with_its_mistake() {
    let mut kraj = Kraj::new();
    kraj.send(ReelCommand::Play(Clip::Mistake)).send(ReelCommand::Open);
    assert_eq!(
        (kraj.mode(), kraj.open_case().mistakes),
        (Mode::Replay, Mistake::ExplodeInPairs.into())
    );
}

#[test]
fn each_tab_has_a_way_in_and_any_key_plays() {
    for (label, mode) in [("Replay a case", Mode::Replay), ("Check my program", Mode::Judge)] {
        assert_eq!(Panels::new().click(label).kraj().mode(), mode);
    }
    // The second key comes in the same frame, and is already a move.
    let mut panels = Panels::new();
    panels.tap(KeyCode::KeyP, "p").tap(KeyCode::Numpad2, "2").settle();
    assert_eq!(panels.kraj().moves(), "2");
}
