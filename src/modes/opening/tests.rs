use bevy::prelude::*;

use crate::{
    modes::testing::{Kraj, Panels},
    shell::mode::Mode,
};
#[test]
fn it_opens_on_a_scene_that_plays_and_loops() {
    let mut kraj = Kraj::new();
    let positions: Vec<f64> = (0..12).map(|_| kraj.pass(1.0).scene().position).collect();
    assert_eq!(kraj.mode(), Mode::Opening);
    assert!(positions[0] < positions[2] && !positions.is_sorted(), "{positions:?}");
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
