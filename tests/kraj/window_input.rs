//! The pointer, the keyboard and the clipboard in the real window, also after it has slept.

use std::fs;

use crate::{desktop::Desktop, process::wait};

const EDITOR: [usize; 2] = [128, 500];

/// Paused at its start.
fn replaying(case: &str) -> Desktop {
    let mut desktop = Desktop::new();
    fs::write(desktop.folder().join("case.in"), case).unwrap();
    desktop.open(&["case.in"], "case.in");
    desktop.keys("Home");
    desktop.wait_for_sleep();
    desktop
}

/// Waits until the caret is in the editor.
fn enter_editor(desktop: &Desktop) {
    desktop.click(EDITOR);
    desktop.wait_for_sleep();
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_sleep_a_drag_a_tooltip_and_a_held_key_all_work() {
    let desktop = replaying("9 0");
    desktop.rest_at([300, 666]);
    desktop.xdotool("mousedown 1");
    desktop.wait_for_title("Agree so far");
    desktop.xdotool("mousemove 600 666 mousemove 1100 666");
    desktop.wait_for_title("Agree · Kraj");
    desktop.xdotool("mouseup 1");

    let under_help = [1100..1280, 46..76];
    let bare = desktop.look_at(under_help.clone());
    desktop.rest_at([1249, 24]);
    assert!(desktop.look_at(under_help) != bare, "the tooltip shows before the window sleeps");

    desktop.keys("Home");
    desktop.wait_for_title("Agree so far");
    desktop.wait_for_sleep();
    desktop.xdotool("keydown Right");
    desktop.wait_for_title("Agree · Kraj");
    desktop.xdotool("keyup Right");
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_sleep_a_double_click_selects_a_word_and_two_clicks_do_not() {
    let desktop = replaying("12345\n0");
    let word = [60, 241];
    desktop.rest_at(word);
    // The window is stopped meanwhile, so that a slow frame cannot come between the two clicks.
    desktop.app().signal("STOP");
    desktop.xdotool("click --repeat 2 --delay 0 1");
    desktop.app().signal("CONT");
    desktop.wait_for_sleep();
    desktop.keys("ctrl+c");
    desktop.wait_for_clipboard("12345");

    desktop.click(word);
    desktop.click(word);
    desktop.wait_for_sleep();
    desktop.keys("9 ctrl+a ctrl+c");
    wait("a digit among the others", || {
        (desktop.run("xclip", "-o -selection clipboard").len() == 8).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn on_azerty_with_caps_as_ctrl_the_editor_selects_types_and_pastes() {
    let desktop = replaying("3 0");
    desktop.run("setxkbmap", "fr -option ctrl:nocaps");
    enter_editor(&desktop);
    let _owner = desktop.copy("1 2 ");
    // By their codes: Caps Lock, and the key that has Q on it elsewhere.
    desktop.keys("66+24 66+55");
    desktop.wait_for_sleep();
    desktop.keys("i r 66+24 66+54");
    desktop.wait_for_clipboard("1 2 ir");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_case_typed_over_the_input_is_loaded_and_its_keys_do_nothing_else() {
    let desktop = replaying("1 2 I.");
    enter_editor(&desktop);
    desktop.keys("p ctrl+a 1 space 2 space i r space 6");
    desktop.wait_for_title("Your own input · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_clipboard_that_does_not_answer_stops_nothing_and_gets_a_notice() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "0 moves");
    let owner = desktop.copy("3 0");
    owner.signal("STOP");
    desktop.keys("ctrl+v KP_2");
    desktop.wait_for_title("1 move ·");
    desktop.wait_for_notice();
    assert!(desktop.title().contains("First blast"), "nothing was pasted");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_million_lines_are_pasted_even_into_the_editor() {
    let desktop = replaying("3 0");
    enter_editor(&desktop);
    let _owner = desktop.copy(&format!("9\n1000000\n{}", "1 L\n".repeat(1_000_000)));
    desktop.keys("ctrl+v");
    desktop.wait_for_title("Pasted input");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_menu_keeps_the_arrow_keys_to_itself() {
    let mut desktop = Desktop::new();
    desktop.open(&["--problem", "arduino"], "Out of an ambush");
    desktop.keys("Home");
    desktop.click([128, 110]);
    for key in ["Down", "Down", "Return"] {
        desktop.wait_for_sleep();
        desktop.keys(key);
    }
    wait("another case", || (!desktop.title().contains("ambush")).then_some(()));
}
