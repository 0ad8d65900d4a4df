//! The real window. `scripts/test` runs these; they need Xvfb, xdotool and xclip.

use std::fs;

use crate::{
    desktop::Desktop,
    process::{alive, bundled, finish, program, wait},
};

const ROBOT: u32 = 0xff8c42;
const SNAKE: u32 = 0x5fd38d;
const TRIGGER: u32 = 0xb892ff;

#[test]
#[ignore = "needs Xvfb"]
fn a_case_of_each_problem_is_drawn_moves_and_replays_to_agree() {
    let mut desktop = Desktop::new();
    for (name, colour) in
        [("arduino/two-meet", ROBOT), ("snake/own-tail", SNAKE), ("pattern/room-to-spare", TRIGGER)]
    {
        desktop.open(&[bundled(name)], ".in · Agree");
        desktop.keys("Home");
        desktop.wait_for_title("Agree so far");
        let start = wait("a picture", || Some(desktop.find(colour)).filter(|it| it.len() > 100));
        desktop.keys("equal equal space");
        desktop.wait_for_title("Agree · Kraj");
        wait("a change", || Some(desktop.find(colour)).filter(|it| it.len() > 100 && *it != start));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mistake_makes_the_window_say_differ() {
    let mut desktop = Desktop::new();
    desktop.open(&["--mistake", "explode-before-catch"], "The pincer · Differ");
    desktop.keys("d");
    wait("the solver's ghost", || (desktop.find(0xff5d73).len() > 400).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn quick_keypad_presses_play_a_pasted_board_to_kraj() {
    let mut desktop = Desktop::new();
    desktop.open(&[""; 0], "Out of an ambush");
    desktop.copy("2 9\r\n.I......R\r\n.........\r\n");
    desktop.keys("ctrl+v");
    desktop.wait_for_title("Pasted input");
    desktop.keys("p");
    desktop.wait_for_title("Your board · 0 moves");
    // Up is off the board, and so is the second left. Any other order ends on another turn.
    desktop.keys("KP_8 KP_4 KP_4 KP_2 KP_5 KP_9 KP_6 KP_6");
    desktop.wait_for_title("kraj 6 · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_typed_into_a_field_never_move_the_player() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "Level 1 · 0 moves");
    desktop.click(70, 148);
    desktop.keys("5 5");
    desktop.pause();
    desktop.keys("Escape");
    desktop.click(128, 400);
    desktop.keys("KP_8");
    desktop.wait_for_title("Level 1 · 1 move ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn level_1_is_won_by_keypad_and_the_next_run_remembers() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "Level 1 · 0 moves");
    desktop.keys("KP_1 KP_2 KP_3");
    desktop.wait_for_title("Level 1 · won · Agree ·");
    desktop.open(&["play"], "Level 2 · 0 moves");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_steered_snake_scores_and_both_solvers_confirm() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.folder().join("kraj")).unwrap();
    fs::write(desktop.folder().join("kraj/profile.json"), r#"{"version": 1, "snake_pace": 0}"#)
        .unwrap();
    desktop.open(&["play", "snake"], "score 0");
    desktop.keys("space");
    let long_enough = || (3..9).any(|second| desktop.title().contains(&format!(" {second} s")));
    wait("three cells", || long_enough().then_some(()));
    desktop.keys("Up");
    desktop.wait_for_title("Agree · Kraj");
    assert!(desktop.title().starts_with("score 1 "), "{}", desktop.title());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_adapter_or_a_dead_display_gets_a_short_message() {
    let desktop = Desktop::new();
    let no_driver = desktop.folder().join("none.json");
    let mut without_adapter = desktop.kraj();
    without_adapter.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", &no_driver);
    let mut without_server = desktop.kraj();
    without_server.env("DISPLAY", "no display at all");
    for (mut command, cause) in
        [(without_adapter, "no graphics adapter was"), (without_server, "no display to")]
    {
        let run = finish(&mut command, "");
        assert!(
            run.code == Some(2) && run.err.contains(cause) && !run.err.contains("panicked"),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_judged_program_opens_in_replay_with_its_mistake_on() {
    let mut desktop = Desktop::new();
    let source = program("snake.py");
    desktop.open(&["--problem", "snake", source.to_str().unwrap()], "Wrong answer");
    desktop.keys("v");
    desktop.wait_for_title("Counterexample (WA) · Differ");
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn closing_the_window_stops_the_judged_program() {
    let mut desktop = Desktop::new();
    let (source, notes) = (desktop.folder().join("stuck.py"), desktop.folder().join("notes"));
    fs::create_dir(&notes).unwrap();
    fs::write(
        &source,
        format!("import os, time\nopen({notes:?} + f'/{{os.getpid()}}', 'w')\ntime.sleep(300)"),
    )
    .unwrap();
    desktop.open(&["--problem", "snake", source.to_str().unwrap()], "Judge");
    let noted = || notes.read_dir().unwrap().map(|note| note.unwrap().path());
    wait("the program to start", || noted().find(|note| alive(note)));
    desktop.keys("ctrl+q");
    desktop.wait_for_exit();
    assert!(!noted().any(|note| alive(&note)));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_case_typed_over_the_input_is_loaded() {
    let mut desktop = Desktop::new();
    desktop.open(&[""; 0], "Out of an ambush");
    desktop.click(128, 500);
    desktop.keys("ctrl+a");
    desktop.pause();
    desktop.keys("1 space 2 space i r space 6");
    desktop.wait_for_title("Your own input · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_board_is_drawn_and_played_by_keyboard_alone() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "Level 1 · 0 moves");
    desktop.keys("F3");
    desktop.wait_for_title("Drawing");
    desktop.keys("Right Right Return p");
    desktop.wait_for_title("Your board · 0 moves");
    desktop.keys("space space");
    desktop.wait_for_title("kraj 2 · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_menu_keeps_the_arrow_keys_to_itself() {
    let mut desktop = Desktop::new();
    desktop.open(&[""; 0], "Out of an ambush");
    for key in ["Tab"; 10].into_iter().chain(["Return", "Down", "Return"]) {
        desktop.keys(key);
        desktop.pause();
    }
    desktop.wait_for_title("Two meet in one cell");
}
