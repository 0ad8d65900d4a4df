//! The main job in the real window: play, replay and compare. `scripts/test` runs these.

use std::fs;

use crate::{
    desktop::Desktop,
    pixels::{Area, Pixels},
    process::{alive, bundled, finish, program, wait},
};

const PLAYER: u32 = 0x4cc9f0;
const BLAST: u32 = 0xffd166;
const FAULT: u32 = 0xff5d73;
const AGREE: u32 = 0x5fd38d;

const GAME_BOARD: Area = [0..1010, 92..670];
const REPLAY_BOARD: Area = [256..1010, 50..510];
const STRIP_HEADING: [usize; 2] = [310, 571];
const RIGHT_PANEL: Area = [1012..1280, 50..720];

#[test]
#[ignore = "needs Xvfb"]
fn level_1_is_won_by_keypad_and_the_next_run_is_one_key_from_level_2() {
    let mut desktop = Desktop::new();
    desktop.open(&[""; 0], "Kraj");
    desktop.keys("Return");
    desktop.wait_for_title("1 · First blast · 0 moves");
    desktop.wait_for_sleep();
    let [x, y] = desktop.wait_for_colour(GAME_BOARD, PLAYER);
    desktop.keys("KP_2");
    desktop.wait_for_colour([x - 20..x + 20, y + 50..y + 90], PLAYER);
    desktop.keys("KP_5 KP_5");
    desktop.wait_for_title("First blast · won · Agree ·");
    desktop.wait_for_sleep();
    assert_eq!(desktop.errors(), "", "with no sound device it says nothing");
    desktop.open(&[""; 0], "Kraj");
    desktop.keys("space");
    desktop.wait_for_title("2 · Line up · 0 moves");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_outlives_a_kill_and_the_opening_continues_it() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "0 moves");
    desktop.keys("KP_2");
    let stored = || fs::read_to_string(desktop.folder().join("kraj/work.json")).ok();
    wait("the game to be stored", || stored().filter(|work| work.contains("level-1.arduino")));
    desktop.open(&[""; 0], "Kraj");
    assert_eq!(desktop.title(), "Kraj");
    desktop.keys("Return");
    desktop.wait_for_title("First blast · 1 move");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_won_by_clicks_after_the_pointer_has_rested() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "0 moves");
    desktop.wait_for_sleep();
    let [x, y] = desktop.wait_for_colour(GAME_BOARD, PLAYER);
    desktop.click([x, y + 70]);
    desktop.wait_for_title("1 move ·");
    let stay = [1145, 215];
    desktop.click(stay);
    desktop.wait_for_title("2 moves");
    desktop.click(stay);
    desktop.wait_for_title("won · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn quick_keypad_presses_play_a_pasted_board_to_kraj() {
    let mut desktop = Desktop::new();
    desktop.open(&[""; 0], "Kraj");
    let _owner = desktop.copy("2 9\r\n.I......R\r\n.........\r\n");
    desktop.keys("ctrl+v");
    desktop.wait_for_title("Pasted input");
    // Up is off the board, and so is the second left. Any other order ends on another turn.
    desktop.keys("p KP_8 KP_4 KP_4 KP_2 KP_5 KP_9 KP_6 KP_6");
    desktop.wait_for_title("Your board · kraj 6 · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_case_of_each_problem_replays_to_agree_with_its_figures_in_place() {
    let mut desktop = Desktop::new();
    // Each with a colour, and a part of the board that has it at the end and not at the start.
    for (case, colour, area) in [
        ("1 4 I... 666", PLAYER, [800..1000, 250..400]),
        ("2 1 2 L", BLAST, [700..900, 60..200]),
        ("3 3 0 0 2 0 2 2 0 0 2 0 2 1", 0xb892ff, [256..880, 60..385]),
    ] {
        fs::write(desktop.folder().join("case.in"), case).unwrap();
        desktop.open(&["case.in"], "case.in · Agree");
        desktop.keys("Home");
        desktop.wait_for_title("Agree so far");
        desktop.wait_for_sleep();
        assert_eq!(desktop.look_at(area.clone()).centre_of(colour), None, "{case}");
        desktop.keys("equal equal space");
        desktop.wait_for_title("Agree · Kraj");
        desktop.wait_for_colour(area, colour);
        desktop.wait_for_colour(RIGHT_PANEL, AGREE);
        assert!(!desktop.shows_notice(), "{case}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mistake_differs_and_a_click_goes_to_the_solvers_board() {
    let mut desktop = Desktop::new();
    desktop.open(&["--mistake", "explode-before-catch"], "The pincer · Differ");
    desktop.keys("Home");
    desktop.wait_for_sleep();
    // The solver's board is named and marked in green.
    assert_eq!(desktop.look_at(REPLAY_BOARD).centre_of(AGREE), None);
    desktop.click(desktop.wait_for_colour([1012..1280, 240..330], FAULT));
    desktop.wait_for_colour(REPLAY_BOARD, AGREE);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_export_is_the_picture_that_the_window_shows() {
    let mut desktop = Desktop::new();
    for (name, step) in [("arduino/ambush", 12), ("snake/winding", 80), ("pattern/hooks", 26)] {
        let (case, step) = (bundled(name), step.to_string());
        desktop.open(&[&case], ".in");
        // This pauses the replay, which would keep the window awake until its end.
        desktop.keys("Home");
        // At this size the board's part is as wide as an export's layout.
        desktop.on_window("windowsize --sync", "1220 720");
        desktop.wait_for_sleep();
        desktop.click(STRIP_HEADING);
        desktop.xdotool("mousemove 1400 800 key g");
        desktop.wait_for_sleep();
        desktop.keys(
            &step
                .chars()
                .map(|digit| format!("{digit} "))
                .chain(["Return".into()])
                .collect::<String>(),
        );
        desktop.wait_for_sleep();
        let arguments =
            ["render", "-o", "export.png", "--size", "720x572", "--no-counters", "--at", &step];
        assert!(desktop.kraj().args(arguments).arg(&case).status().unwrap().success());
        let (window, export) = (
            desktop.look_at([244..964, 49..621]),
            Pixels::of_png(&desktop.folder().join("export.png")),
        );
        let apart = |(a, b): &(&[u8; 3], &[u8; 3])| {
            (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12)
        };
        let differing = window.rgb.iter().zip(&export.rgb).filter(apart).count();
        assert!(differing < export.rgb.len() / 200, "{name}: {differing} pixels differ");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_steered_snake_scores_and_both_solvers_confirm() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.folder().join("kraj")).unwrap();
    // A stored round waits paused, so the turn comes after four cells however slow the test is.
    let work = r#"{"round": {"stage": 0, "input": "10 0", "second": 4}, "steer": true}"#;
    fs::write(desktop.folder().join("kraj/work.json"), work).unwrap();
    desktop.open(&["play", "snake"], "score 0");
    desktop.keys("Up");
    desktop.wait_for_title("Agree · Kraj");
    assert!(desktop.title().starts_with("score 1 "), "{}", desktop.title());
}

#[test]
#[ignore = "needs Xvfb"]
fn both_puzzles_are_solved_by_keyboard_alone() {
    let mut desktop = Desktop::new();
    desktop.open(&["play", "snake"], "First fold · 2 of 5 legs");
    desktop.keys("Left Up Right");
    desktop.wait_for_title("5 of 5 legs · Agree ·");
    desktop.keys("bracketright t t Return c");
    desktop.wait_for_title("Slide · 1 of 2 found · Agree ·");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_board_is_drawn_and_played_by_keyboard_alone() {
    let mut desktop = Desktop::new();
    desktop.open(&["play"], "0 moves");
    desktop.keys("F3 Right Right Return p space space");
    desktop.wait_for_title("Your board · kraj 2 · Agree ·");
}

#[test]
#[ignore = "needs Xvfb and zenity"]
fn a_case_is_saved_through_the_systems_dialog_and_a_missing_dialog_gets_a_notice() {
    let mut desktop = Desktop::new();
    fs::write(desktop.folder().join("mine.in"), "7 0").unwrap();
    desktop.open(&["mine.in"], "mine.in");
    desktop.keys("ctrl+s");
    let dialog = wait("the dialog", || {
        desktop.xdotool("search --onlyvisible --class zenity").parse::<u64>().ok()
    });
    let answer = desktop.folder().join("case.out");
    // Nothing tells when the dialog is ready for a key.
    let saved = wait("the saved answer", || {
        desktop.xdotool(&format!("windowfocus {dialog} key Return"));
        fs::read_to_string(&answer).ok()
    });
    assert_eq!(saved, "8\n");

    let mut without_dialog = desktop.kraj();
    desktop.start(without_dialog.arg("mine.in").env("PATH", desktop.folder()), "mine.in");
    desktop.keys("ctrl+o");
    desktop.wait_for_notice();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_flag_that_cannot_apply_gets_a_notice() {
    let mut desktop = Desktop::new();
    let arduino = bundled("arduino/ambush");
    for (first, title) in [("--problem=pattern", "Hooks"), (arduino.to_str().unwrap(), "ambush.in")]
    {
        desktop.open(&[first, "--mistake", "no-final-leg"], title);
        desktop.wait_for_notice();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_a_scaled_screen_and_outlives_an_absurd_size() {
    let mut desktop = Desktop::with_screen([1920, 1080], 1.5);
    desktop.open(&["play"], "0 moves");
    wait("a window that fits", || {
        Some(desktop.window_size()).filter(|size| size[0] < 1900 && size[1] < 1000)
    });
    desktop.on_window("windowsize", "17000 780");
    desktop.keys("KP_2");
    desktop.wait_for_title("1 move ·");
    desktop.on_window("windowsize", "1400 900");
    desktop.keys("KP_5 KP_5");
    desktop.wait_for_title("won");
    desktop.wait_for_colour([0..1000, 150..900], BLAST);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_adapter_or_a_dead_display_gets_a_short_message() {
    let desktop = Desktop::new();
    let no_driver = desktop.folder().join("none.json");
    let mut without_adapter = desktop.kraj();
    // OpenGL may well be there, but cannot show a frame.
    without_adapter.env("VK_ICD_FILENAMES", &no_driver);
    let mut without_server = desktop.kraj();
    without_server.env("DISPLAY", "no display at all");
    for (mut command, cause) in
        [(without_adapter, "mesa-vulkan-drivers"), (without_server, "no display to")]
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
