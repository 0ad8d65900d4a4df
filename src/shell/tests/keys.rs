//! Keys take effect in their order, however many of them arrive in one frame.

use bevy::{input::keyboard::Key, prelude::*};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    case::{Case, Problem},
    modes::testing::Kraj,
    shell::{keys::press::Press, mode::Mode},
    testing,
};

fn any_key() -> impl Strategy<Value = KeyCode> {
    use KeyCode::*;
    select(&[F2, F3, F3, F4, F6, BracketLeft, BracketRight, Numpad2, Numpad6, Numpad8, Enter][..])
}

/// Gives a new Kraj the keys, so many in each frame. Returns where it ends up, and the case that it shows there.
fn after(keys: &[KeyCode], in_a_frame: usize) -> (Mode, Problem, Result<Case, String>) {
    let mut kraj = Kraj::in_mode(Mode::Play, Problem::Arduino);
    for frame in keys.chunks(in_a_frame) {
        for &place in frame {
            let meaning = Key::Character("".into());
            let press = Press { place, meaning, down: true, repeat: false, with: default() };
            kraj.world_mut().write_message(press);
        }
        kraj.update();
    }
    // Each key may have to wait a frame for the one before it.
    for _ in keys {
        kraj.update();
    }
    (kraj.mode(), kraj.problem(), kraj.case_to_save())
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn keys_in_one_frame_do_what_they_do_one_by_one(keys in vec(any_key(), 2..10)) {
        prop_assert_eq!(after(&keys, keys.len()), after(&keys, 1));
    }
}
