//! Two apps share one store, and get random commands, links, restarts and kills. After each step,
//! the store is held against a model of all that was made.

use std::{collections::BTreeMap, path::Path};

use bevy::prelude::*;
use proptest::{collection::vec, prelude::*, sample::select};
use time::Date;

use super::player::SeesGame;
use crate::{
    case::{Case, Problem, geometry::Point},
    gallery::Example,
    link::{CaseLink, Link, LinkMode},
    modes::{
        play::{
            activity::{Activity, ShowActivity},
            editor::drawing::DrawCommand,
            games::{commands::GameCommand, game::GameProgress, levels::OpenLevel},
        },
        testing::Kraj,
    },
    play::{
        level::LevelId,
        records::{Records, tests::merged},
    },
    shell::{
        cases::CaseCommand,
        clipboard::Pasted,
        handover::PlayCase,
        mode::{Mode, Navigate},
        progress,
        questions::Answer,
        quitting::Quit,
        store::{BringBack, Kind, Store, board_key, work::RECENT_NAMESAKES, writing::ReadStore},
    },
    stage::loaded_case::Origin,
    testing,
};

#[derive(Clone, Copy, Debug)]
enum UserStep {
    /// Opens a level, makes so many of its moves, and then gives a command.
    Play(Problem, LevelId, u8, Option<GameCommand>),
    PlayLink(Problem, u32),
    PlayOwnBoard,
    PasteCase(Mode),
    TypeCase(Mode),
    OpenExample(Mode),
    OpenCaseLink,
    PasteProgram,
    PasteOutput,
    Draw,
    ClearDrawing,
    BringBack(usize),
    TakeProgressOfOther,
    Reload,
    QuitAndStart,
    KillAndStart,
}

fn day() -> Date {
    Date::from_ordinal_date(2026, 300).unwrap()
}

fn any_step() -> impl Strategy<Value = UserStep> {
    use GameCommand::*;
    let problem = || select(&Problem::ALL[..]);
    let mode = || select(&[Mode::Replay, Mode::Learn][..]);
    let level = select(vec![
        LevelId::Campaign(1),
        LevelId::Campaign(2),
        LevelId::Daily(day()),
        LevelId::Daily(day()),
    ]);
    let command =
        select(vec![None, Some(Undo), Some(Restart), Some(Hint), Some(Watch), Some(Continue)]);
    let others = vec![
        UserStep::PlayOwnBoard,
        UserStep::OpenCaseLink,
        UserStep::PasteProgram,
        UserStep::PasteOutput,
        UserStep::Draw,
        UserStep::ClearDrawing,
        UserStep::TakeProgressOfOther,
    ];
    prop_oneof![
        8 => (problem(), level, 0..4_u8, command).prop_map(|(a, b, c, d)| UserStep::Play(a, b, c, d)),
        1 => (problem(), 1..3_u32).prop_map(|(problem, number)| UserStep::PlayLink(problem, number)),
        2 => mode().prop_map(UserStep::PasteCase),
        2 => mode().prop_map(UserStep::TypeCase),
        1 => mode().prop_map(UserStep::OpenExample),
        1 => (0..9_usize).prop_map(UserStep::BringBack),
        7 => select(others),
        3 => select(vec![UserStep::Reload, UserStep::QuitAndStart, UserStep::KillAndStart]),
    ]
}

#[derive(Default)]
struct Model {
    records: Records,
    /// Each text that must be kept, with its kind. Typing replaces a text by its next version.
    made: Vec<(Kind, String)>,
    /// How many documents of each kind have been opened, which may have pushed older ones out.
    opened: BTreeMap<&'static str, usize>,
    /// The game that was last played on each board, if it is unfinished.
    games: BTreeMap<String, GameProgress>,
    /// The restarts, undos and hints on each daily, until it has three stars.
    counts: [[u32; 3]; 3],
    /// Each new text has this number in it.
    serial: u32,
}

impl Model {
    fn make(&mut self, kind: Kind, text: String) -> String {
        self.made.retain(|it| *it != (kind, text.clone()));
        self.made.push((kind, text.clone()));
        self.open(kind);
        text
    }

    /// Recent promises only so many documents of one name.
    fn open(&mut self, kind: Kind) {
        let opened = self.opened.entry(kind.name()).or_default();
        *opened += 1;
        if *opened > RECENT_NAMESAKES + 1
            && let Some(oldest) = self.made.iter().position(|it| it.0 == kind)
        {
            self.made.remove(oldest);
        }
    }

    /// The text that is open has been edited into another.
    fn edit(&mut self, kind: Kind, old: &str, new: String) {
        match self.made.iter().position(|it| it.0 == kind && it.1 == old) {
            Some(index) => self.made[index].1 = new,
            None => _ = self.make(kind, new),
        }
    }

    fn play(&mut self, kraj: &mut Kraj, level: OpenLevel, moves: u8, command: Option<GameCommand>) {
        let OpenLevel { problem, id, .. } = level;
        let key = board_key(problem, id.into());
        // A window reads the store when the user comes back to it.
        kraj.send(ReadStore).settle().send(level);
        if let Some(waiting) = self.games.get(&key) {
            assert_eq!(kraj.progress(), *waiting, "the game on {key} has changed");
        }
        for _ in 0..moves {
            kraj.make_move();
        }
        let before = kraj.seen();
        let is_counted = id.date().is_some() && kraj.records().stars_on(problem, id) < 3;
        if let Some(command) = command {
            kraj.send(command);
        }
        let after = if command == Some(GameCommand::Continue) && before.stars.is_some() {
            before.progress.clone()
        } else {
            kraj.progress()
        };
        let has_acted = after != before.progress;
        let gives_away = problem == Problem::Pattern && before.stars.is_none();
        let count = match command {
            Some(GameCommand::Restart) if has_acted => Some(0),
            Some(GameCommand::Undo) if has_acted => Some(1),
            Some(GameCommand::Hint) if has_acted => Some(2),
            Some(GameCommand::Watch) if gives_away => Some(2),
            _ => None,
        };
        if is_counted && let Some(count) = count {
            self.counts[problem as usize][count] += 1;
        }
        if before.stars.is_some() && !has_acted {
            self.games.remove(&key);
        } else {
            self.games.insert(key, after);
        }
    }

    fn take(&mut self, step: UserStep, kraj: &mut Kraj, other: &Kraj, folder: &Path) {
        self.serial += 1;
        let case = format!("{} 2 3 L 3 L", 1000 + self.serial);
        let kind_in = |mode| if mode == Mode::Replay { Kind::Case } else { Kind::LessonCase };
        let text_of = |kraj: &Kraj, kind, problem| {
            kraj.get::<Store>()
                .document(kind, problem)
                .map_or(String::new(), |it| it.text.to_string())
        };
        match step {
            UserStep::Play(problem, id, moves, command) => {
                self.play(kraj, OpenLevel::new(problem, id), moves, command)
            }
            UserStep::PlayLink(problem, number) => {
                let first = OpenLevel::new(problem, LevelId::Campaign(number));
                kraj.open(&Kraj::new().send(first).make_move().link()).make_move();
                assert!(kraj.seen().origin.is_linked() && kraj.seen().level == Some(first.id));
            }
            UserStep::PlayOwnBoard => {
                let board =
                    format!("1 {}\nI{}R\n", self.serial + 9, ".".repeat(self.serial as usize + 7));
                let Ok(Case::Arduino(case)) = board.parse() else { panic!("{board}") };
                kraj.send(PlayCase(case)).play("5");
                self.make(Kind::Game, board + "5\n");
            }
            UserStep::PasteCase(mode) => {
                kraj.send(Navigate::To(mode, Problem::Snake))
                    .paste(&self.make(kind_in(mode), case));
            }
            UserStep::TypeCase(mode) => {
                let old =
                    kraj.send(Navigate::To(mode, Problem::Snake)).open_case().text().to_owned();
                let own = text_of(kraj, kind_in(mode), Problem::Snake);
                let new = format!("{old} {}", self.serial);
                kraj.send(CaseCommand::Edit(new.clone()));
                self.edit(kind_in(mode), &own, new);
            }
            UserStep::OpenExample(mode) => {
                let example = Origin::Gallery(Example::first(Problem::Snake));
                kraj.send(Navigate::Mode(mode)).send(CaseCommand::open(example));
            }
            UserStep::OpenCaseLink => {
                let link = CaseLink::new(&case.parse().unwrap(), LinkMode::Replay, 0);
                self.make(Kind::Case, link.input.clone());
                kraj.open(&Link::Case(link));
            }
            UserStep::PasteProgram => {
                let program = self.make(Kind::Program, format!("fun main({}", self.serial));
                kraj.send(Navigate::To(Mode::Judge, Problem::Snake)).send(Pasted(program));
            }
            UserStep::PasteOutput => {
                let output = self.make(Kind::Output, self.serial.to_string());
                kraj.send(Navigate::To(Mode::Judge, Problem::Snake)).send(Pasted(output));
            }
            UserStep::Draw => {
                let old = text_of(kraj, Kind::Drawing, Problem::Arduino);
                let cell = Point::new(self.serial as i32 % 11, -(self.serial as i32 / 11));
                kraj.send(ShowActivity(Problem::Arduino, Activity::Editor))
                    .send(DrawCommand::Click(cell));
                let new = text_of(kraj, Kind::Drawing, Problem::Arduino);
                if new.contains('R') {
                    self.edit(Kind::Drawing, &old, new);
                }
            }
            UserStep::ClearDrawing => {
                kraj.send(ShowActivity(Problem::Arduino, Activity::Editor))
                    .send(DrawCommand::Clear);
            }
            UserStep::BringBack(index) => {
                let Some(document) = kraj.get::<Store>().recent().get(index).copied().cloned()
                else {
                    return;
                };
                let (kind, problem) = document.place().unwrap();
                assert_eq!(
                    text_of(kraj.send(BringBack(document.clone())), kind, problem),
                    **document.text
                );
            }
            UserStep::TakeProgressOfOther => {
                kraj.send(Pasted(progress::fragment(other.records()).unwrap())).send(Answer(true));
            }
            UserStep::Reload => {
                let open = kraj.get::<Store>().for_reload(&mut 0);
                *kraj = Kraj::resume(folder, open.as_deref());
            }
            UserStep::QuitAndStart => {
                assert_eq!(kraj.send(Quit).question(), None);
                kraj.wait(|kraj| kraj.should_exit().is_some());
                *kraj = Kraj::visit(folder);
            }
            UserStep::KillAndStart => *kraj = Kraj::visit(folder),
        }
        assert_eq!(kraj.settle().question(), None);
    }

    /// A third app, which changes nothing, reads the store.
    fn check(&mut self, kraj: &mut Kraj, other: &Kraj) {
        let records = kraj.send(ReadStore).settle().records().clone();
        assert_eq!(merged(&records, &self.records), records, "a record or a place has gone back");
        assert_eq!(merged(&records, other.records()), records, "the other window's record is lost");
        for problem in Problem::ALL {
            let record = records.daily(problem, day());
            assert_eq!(
                [record.restarts(), record.undos, record.hints],
                self.counts[problem as usize]
            );
        }
        self.records = records;
        let stored = kraj.get::<Store>().all();
        for (kind, text) in &self.made {
            let mut same_kind = stored.documents().filter(|it| it.place().unwrap().0 == *kind);
            assert!(same_kind.any(|it| **it.text == **text), "lost: {kind:?} {text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 60, ..testing::seeded(16) })]

    #[test]
    fn nothing_is_lost_between_two_apps(steps in vec((any::<bool>(), any_step()), 40)) {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| Kraj::visit(folder.path()));
        let (mut model, mut onlooker) = (Model::default(), Kraj::visit(folder.path()));
        for (is_first, step) in steps {
            let (kraj, other) = if is_first { (&mut first, &second) } else { (&mut second, &first) };
            model.take(step, kraj, other, folder.path());
            model.check(&mut onlooker, kraj);
        }
    }
}
