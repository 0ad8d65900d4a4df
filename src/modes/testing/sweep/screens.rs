//! Every screen that Kraj has, and the sizes at which each must hold.

use bevy::prelude::*;
use time::Date;

use crate::{
    case::Problem::{self, Arduino, Pattern, Snake},
    link::{Link, LinkLevel, PuzzleLink},
    live::Mistake,
    modes::{judge::sources::SourceCommand, testing::Panels},
    play::{level::LevelId, records::tests::played},
    shell::{
        cases::CaseCommand,
        clipboard::Pasted,
        handover::{ShowLink, WriteProgram},
        help::HelpCommand,
        links::OpenLink,
        mode::{Mode, Navigate},
        notices::DismissNotices,
        progress::ProgressCommand,
    },
    stage::playback::Transport,
    text::t,
    widgets::frames::largest_zoom,
};

#[derive(Clone, Copy)]
pub struct WindowSize {
    pub window: Vec2,
    pub text_percent: u32,
}

pub const SIZES: [WindowSize; 7] = [
    WindowSize { window: vec2(375.0, 553.0), text_percent: 100 },
    WindowSize { window: vec2(390.0, 844.0), text_percent: 100 },
    WindowSize { window: vec2(667.0, 331.0), text_percent: 100 },
    WindowSize { window: vec2(1000.0, 640.0), text_percent: 100 },
    WindowSize { window: vec2(1000.0, 640.0), text_percent: 200 },
    WindowSize { window: vec2(1920.0, 1080.0), text_percent: 100 },
    WindowSize { window: vec2(1920.0, 1080.0), text_percent: 200 },
];

impl WindowSize {
    pub fn is_phone(self) -> bool {
        self.window.x < 1000.0
    }

    pub fn zoom(self) -> f32 {
        largest_zoom(self.window, self.is_phone()).min(self.text_percent as f32 / 100.0)
    }

    pub fn name(self) -> String {
        format!("{}x{}-{}", self.window.x, self.window.y, self.text_percent)
    }
}

/// Something that the user opens over a screen. It is named by the id of its text.
#[derive(Clone, Copy)]
pub enum ScreenOverlay {
    Nothing,
    /// Only a phone has sheets.
    Sheet(&'static str),
    /// The menu of a button. On a phone, the button is in this sheet.
    Menu(&'static str, Option<&'static str>),
}

pub struct Screen {
    pub name: &'static str,
    /// Brings a new Kraj to this screen, in English and in a wide window.
    pub open: fn(&mut Panels),
    pub overlays: &'static [ScreenOverlay],
}

const fn screen(
    name: &'static str,
    overlays: &'static [ScreenOverlay],
    open: fn(&mut Panels),
) -> Screen {
    Screen { name, open, overlays }
}

use ScreenOverlay::{Menu, Nothing, Sheet};

const PLAIN: &[ScreenOverlay] = &[Nothing];
const CASE: ScreenOverlay = Sheet("sheet-case");
const COMPARE: ScreenOverlay = Sheet("sheet-compare");
const PROGRAM: ScreenOverlay = Sheet("sheet-program");
const LEVELS: &[ScreenOverlay] = &[Nothing, Sheet("sheet-levels")];
const GAME: &[ScreenOverlay] = &[Nothing, Sheet("sheet-levels"), COMPARE];
const REPLAY: &[ScreenOverlay] = &[Nothing, CASE, COMPARE, Sheet("sheet-systems")];
const MENUS: &[ScreenOverlay] = &[
    Menu("export", None),
    Menu("more", None),
    Menu("choose-problem", None),
    Menu("choose-mode", None),
    Menu("hint-speed", None),
    Menu("generate", Some("sheet-case")),
    Menu("choose-example", Some("sheet-case")),
    Menu("heading-mistake", Some("sheet-compare")),
];

pub const SCREENS: &[Screen] = &[
    screen("opening", PLAIN, |panels| pass(panels, 1.0)),
    screen("opening-mistake", PLAIN, |panels| {
        panels.click(&t!("clip-mistake"));
        pass(panels, 4.5);
    }),
    screen("help", PLAIN, |panels| {
        _ = go(panels, Mode::Play, Arduino).send(HelpCommand::ToggleKeys)
    }),
    screen("statement", PLAIN, |panels| _ = panels.send(HelpCommand::ShowStatement)),
    screen("question", PLAIN, |panels| _ = panels.send(ProgressCommand::Erase)),
    screen("recent", PLAIN, |panels| {
        for text in ["4 0", "1 3\nI.R\n55", "5 2 3 L 3 L", "6 0", "1 2 I."] {
            panels.send(Pasted(text.into()));
        }
        panels.send(DismissNotices).send(HelpCommand::ShowRecent);
    }),
    screen("progress", PLAIN, |panels| {
        panels.kraj().record(|records| records.merge(&played(1, 30)));
        panels.send(HelpCommand::ShowProgress);
    }),
    screen("notice", PLAIN, |panels| _ = panels.send(OpenLink("#kraj=1.x".into()))),
    screen("arduino", GAME, |panels| _ = go(panels, Mode::Play, Arduino)),
    screen("arduino-won", PLAIN, |panels| {
        go(panels, Mode::Play, Arduino);
        press(panels, &[KeyCode::Numpad2, KeyCode::Numpad5, KeyCode::Numpad5]).wait_for("Watch");
        pass(panels, 0.4);
    }),
    screen("arduino-caught", PLAIN, |panels| {
        go(panels, Mode::Play, Arduino);
        press(panels, &[KeyCode::Numpad7, KeyCode::Numpad4, KeyCode::Numpad4]).wait_for("Caught");
    }),
    screen("arduino-daily", LEVELS, |panels| {
        panels.send(ShowLink(Link::Level { level: past_daily(), moves: String::new() }));
    }),
    screen("arduino-endless", LEVELS, |panels| {
        _ = go(panels, Mode::Play, Arduino).click("Endless")
    }),
    screen("draw-board", &[Nothing, Sheet("sheet-tools")], |panels| {
        second_activity(panels, Arduino)
    }),
    screen("fold", GAME, |panels| {
        let link = PuzzleLink { level: LinkLevel::Campaign(12), moves: String::new() };
        panels.send(ShowLink(Link::Fold(link)));
    }),
    screen("fold-daily", LEVELS, |panels| {
        panels.send(ShowLink(Link::Fold(PuzzleLink { level: past_daily(), moves: String::new() })));
    }),
    screen("draw-fold", &[Nothing, Sheet("sheet-tools")], |panels| {
        use KeyCode::{ArrowLeft, ArrowRight, ArrowUp, Enter};
        go(panels, Mode::Play, Snake).click("Draw a level");
        press(panels, &[ArrowRight, Enter, ArrowUp, Enter, ArrowLeft, Enter])
            .wait_for("2 solutions");
    }),
    screen("fold-won", PLAIN, win_fold),
    screen("steer", GAME, |panels| second_activity(panels, Snake)),
    screen("steer-lost", PLAIN, |panels| {
        second_activity(panels, Snake);
        press(panels, &[KeyCode::ArrowUp]).wait_for("Retry");
    }),
    screen("find", GAME, |panels| _ = go(panels, Mode::Play, Pattern)),
    screen("find-won", PLAIN, win_find),
    screen("draw-shapes", &[Nothing, Sheet("sheet-tools")], |panels| {
        second_activity(panels, Pattern)
    }),
    screen("replay-arduino", REPLAY, |panels| replay(panels, Arduino)),
    screen("replay-snake", REPLAY, |panels| replay(panels, Snake)),
    screen("replay-pattern", REPLAY, |panels| replay(panels, Pattern)),
    screen("replay-menu", MENUS, |panels| replay(panels, Snake)),
    screen("teaching", PLAIN, |panels| {
        _ = press(go(panels, Mode::Replay, Snake), &[KeyCode::KeyT])
    }),
    screen("pinned", PLAIN, pin_player),
    screen("difference-arduino", &[Nothing, COMPARE], |panels| differ(panels, Arduino)),
    screen("difference-snake", PLAIN, |panels| differ(panels, Snake)),
    screen("difference-pattern", PLAIN, |panels| differ(panels, Pattern)),
    screen("rule-source", PLAIN, |panels| {
        panels.send(CaseCommand::demonstrate(Arduino, Mistake::ExplodeInPairs.into()));
        panels.click("explode_in_pairs, in place of explode_crowded_cells");
    }),
    screen("no-replay", &[Nothing, COMPARE], |panels| {
        panels.send(Pasted("100000000 1 5 L".into()));
        panels.send(CaseCommand::SetMistakes(Mistake::JoinedKey.into()));
    }),
    screen("bad-paste", &[CASE, Nothing], |panels| {
        go(panels, Mode::Replay, Arduino).send(Pasted("3 3\n...\n.I.\n.X.\n55\n".into()));
    }),
    screen("learn-arduino", &[Nothing, CASE, Sheet("sheet-code")], |panels| ask(panels, Arduino)),
    screen("learn-answer", PLAIN, |panels| {
        ask(panels, Snake);
        press(panels, &[KeyCode::Digit1]);
    }),
    screen("learn-pattern", PLAIN, |panels| {
        go(panels, Mode::Learn, Pattern).send(Transport::GoTo(0));
    }),
    screen("learn-slide", PLAIN, |panels| {
        go(panels, Mode::Learn, Pattern);
        while !panels.shows("Stop here") {
            panels.send(Transport::NextEvent);
        }
        press(panels, &[KeyCode::ArrowRight, KeyCode::Enter]);
    }),
    screen("learn-table", PLAIN, |panels| end_of_chapter(panels, Pattern, "chapter-search", 2)),
    screen("learn-counts", PLAIN, |panels| end_of_chapter(panels, Arduino, "chapter-race", 12)),
    screen("learn-race", PLAIN, |panels| end_of_chapter(panels, Snake, "chapter-largest", 6)),
    screen("learn-end", PLAIN, |panels| {
        go(panels, Mode::Learn, Snake).send(Transport::GoTo(u64::MAX));
    }),
    screen(
        "judge",
        &[Nothing, PROGRAM, Menu("source-language", Some("sheet-program"))],
        |panels| {
            go(panels, Mode::Judge, Snake);
        },
    ),
    screen("judge-method", PLAIN, |panels| _ = go(panels, Mode::Learn, Pattern).send(WriteProgram)),
    screen("judge-output", PLAIN, |panels| {
        go(panels, Mode::Judge, Snake).send(Pasted("6".into())).wait_for("✗");
    }),
];

/// These screens run a Python program.
pub const REPORTS: &[Screen] = &[
    screen("report", &[Nothing, PROGRAM], |panels| _ = report(panels)),
    screen("report-earlier", PLAIN, |panels| {
        _ = report(panels).send(SourceCommand::Edit("print(2)".into())).send(DismissNotices)
    }),
    screen("stepping", PLAIN, |panels| _ = report(panels).click("Step through").wait_for("· step")),
    screen("report-part", PLAIN, |panels| {
        go(panels, Mode::Learn, Snake).send(WriteProgram).click("Start in Python");
        press(panels, &[KeyCode::F5]).wait_for("steps_to_wall(");
    }),
];

/// A day whose month has six weeks.
fn past_daily() -> LinkLevel {
    LevelId::Daily(Date::from_ordinal_date(2026, 240).unwrap()).into()
}

fn go(panels: &mut Panels, mode: Mode, problem: Problem) -> &mut Panels {
    panels.send(Navigate::To(mode, problem))
}

fn pass(panels: &mut Panels, seconds: f32) {
    panels.0.run_steps((seconds * 20.0) as usize);
}

fn press<'a>(panels: &'a mut Panels, keys: &[KeyCode]) -> &'a mut Panels {
    for &key in keys {
        panels.tap(key, "").settle();
    }
    panels
}

fn second_activity(panels: &mut Panels, problem: Problem) {
    press(go(panels, Mode::Play, problem), &[KeyCode::F3]);
}

/// Takes both hints for each turn, and goes the way that the second one names.
fn win_fold(panels: &mut Panels) {
    go(panels, Mode::Play, Snake);
    while !panels.shows("Watch") {
        press(panels, &[KeyCode::KeyT, KeyCode::KeyT]);
        let caption = panels.kraj().scene().caption.clone().unwrap().to_lowercase();
        let ways = [
            ("left", KeyCode::ArrowLeft),
            ("right", KeyCode::ArrowRight),
            ("up", KeyCode::ArrowUp),
            ("down", KeyCode::ArrowDown),
        ];
        if let Some(&(_, key)) = ways.iter().find(|(way, _)| caption.contains(way)) {
            press(panels, &[key]);
        }
    }
}

/// The second hint puts the stencil on a place that is still missing.
fn win_find(panels: &mut Panels) {
    go(panels, Mode::Play, Pattern);
    for _ in 0..4 {
        press(panels, &[KeyCode::KeyT, KeyCode::KeyT, KeyCode::Enter]);
    }
    press(panels, &[KeyCode::KeyC]).wait_for("Watch");
    pass(panels, 0.8);
}

fn replay(panels: &mut Panels, problem: Problem) {
    go(panels, Mode::Replay, problem).send(Transport::GoTo(5));
}

fn pin_player(panels: &mut Panels) {
    panels.send(Pasted("3 3\nR..\n.I.\n...\n55\n".into())).send(Transport::GoTo(0));
    panels.rest().find("A board of").click();
    panels.wait_for("Player");
}

fn differ(panels: &mut Panels, problem: Problem) {
    let mistake = Mistake::of(problem).next().unwrap();
    press(panels.send(CaseCommand::demonstrate(problem, mistake.into())), &[KeyCode::KeyD]);
}

fn ask(panels: &mut Panels, problem: Problem) {
    go(panels, Mode::Learn, problem);
    while !panels.shows(&t!("lesson-skip")) {
        panels.send(Transport::NextEvent);
    }
}

/// Goes to some steps before the chapter `next`.
fn end_of_chapter(panels: &mut Panels, problem: Problem, next: &str, steps: i64) {
    go(panels, Mode::Learn, problem).click(&t!(next)).send(Transport::Step(-steps));
    pass(panels, 1.0);
}

fn report(panels: &mut Panels) -> &mut Panels {
    let program = "total = 0\nfor i in range(3):\n    total += 5\nprint(total)";
    go(panels, Mode::Judge, Snake).send(Pasted(program.into()));
    press(panels, &[KeyCode::F5]).wait_for("Step through")
}
