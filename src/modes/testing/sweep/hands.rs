//! What a quick hand does: a double click, and a tap within one frame.

use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2};

use super::{
    layout::{elements, is_control},
    open, resize,
    screens::{SCREENS, SIZES},
};
use crate::{modes::testing::Panels, shell::clipboard::Pasted, stage::playback::Transport};

fn tap(place: Pos2) -> [Event; 4] {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let change = |pressed| Event::PointerButton { pos: place, button, pressed, modifiers };
    [Event::PointerMoved(place), change(true), change(false), Event::PointerGone]
}

fn names(panels: &Panels) -> Vec<String> {
    elements(panels).into_iter().map(|element| element.name).collect()
}

/// These buttons go away when they are pressed, and leave their place to something else.
const LEAVING: [(&str, &str); 7] = [
    ("find-won", "Next"),
    ("fold-won", "Next"),
    ("arduino-won", "Next"),
    ("arduino-caught", "Retry"),
    ("help", "Close"),
    ("opening", "Play"),
    ("draw-board", "Play"),
];

#[test]
fn a_double_click_does_what_one_click_does() {
    for (screen, button) in LEAVING {
        let screen = SCREENS.iter().find(|it| it.name == screen).unwrap();
        for size in [SIZES[1], SIZES[3]] {
            // The second tap comes this many frames after the first.
            let after_taps = |frames: Option<usize>| {
                let mut panels = open(screen);
                resize(&mut panels, size);
                let all = elements(panels.settle().rest());
                let button =
                    all.iter().rfind(|it| is_control(it) && it.name.starts_with(button))?;
                panels.0.input_mut().events.extend(tap(button.rect.center()));
                if let Some(frames) = frames {
                    panels.0.run_steps(frames);
                    panels.0.input_mut().events.extend(tap(button.rect.center()));
                }
                panels.0.run_steps(6);
                Some(names(panels.settle()))
            };
            let after_one = after_taps(None);
            assert!(after_one.is_some() || size.is_phone(), "{} has no {button}", screen.name);
            for frames in [0, 3, 8] {
                assert_eq!(after_taps(Some(frames)), after_one, "{}, {frames} frames", screen.name);
            }
        }
    }
}

#[test]
fn a_tap_within_one_frame_pins_an_entity() {
    let mut panels = Panels::new();
    panels.send(Pasted("3 3\n...\n.R.\n..I\n55\n".into())).send(Transport::GoTo(0));
    let middle = panels.rest().find("A board of").rect().center();
    panels.0.input_mut().events.extend(tap(middle));
    assert!(panels.settle().shows("Robot number\u{a0}1"));
}
