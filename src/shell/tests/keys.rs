//! Keys take effect in their order, however many of them arrive in one frame.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*, time::TimeUpdateStrategy};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    case::Problem,
    link::Link,
    modes::testing::Kraj,
    shell::{
        keys::press::Press,
        mode::Mode,
        requests::{LinkRequest, ask},
    },
    stage::frame::Elapsed,
    testing,
};

fn press(place: KeyCode) -> Press {
    Press { place, meaning: Key::Character("".into()), down: true, repeat: false, with: default() }
}

fn any_key() -> impl Strategy<Value = KeyCode> {
    use KeyCode::*;
    select(&[F2, F3, F3, F4, F6, BracketLeft, BracketRight, Numpad2, Numpad6, Numpad8, Enter][..])
}

/// Gives a new Kraj the keys, so many in each frame. Returns where it ends up, and the link to what it shows there.
fn after(keys: &[KeyCode], in_a_frame: usize) -> (Mode, Problem, Option<Link>) {
    let mut kraj = Kraj::in_mode(Mode::Play, Problem::Arduino);
    for frame in keys.chunks(in_a_frame) {
        for &place in frame {
            kraj.world_mut().write_message(press(place));
        }
        kraj.update();
    }
    // Each key may have to wait a frame for the one before it.
    for _ in keys {
        kraj.update();
    }
    (kraj.mode(), kraj.problem(), ask::<LinkRequest>(kraj.world_mut()).0)
}

#[test]
fn a_key_that_wakes_the_window_does_not_count_the_sleep_as_time() {
    let mut kraj = Kraj::in_mode(Mode::Judge, Problem::Snake);
    kraj.pass(1.0).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(60)));
    kraj.world_mut().write_message(press(KeyCode::F2));
    kraj.update();
    assert_eq!((kraj.mode(), kraj.get::<Elapsed>().0), (Mode::Replay, 1.0 / 60.0));
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn keys_in_one_frame_do_what_they_do_one_by_one(keys in vec(any_key(), 2..10)) {
        prop_assert_eq!(after(&keys, keys.len()), after(&keys, 1));
    }
}
