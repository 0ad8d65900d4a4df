use proptest::{collection::vec, prelude::*};

use super::{chase::Standing, desk::Objection, *};
use crate::{
    case::{Checkpoint, Outcome, arduino::Move, geometry::Heading},
    judge::Obstacle,
    live::Mistake,
    play::search::Prospect,
    solver, testing,
};

/// Applies each command, and waits for the work that it starts.
fn run(bench: &mut Workbench, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        bench.apply(command);
        wait(bench, |it| {
            !(it.loading.is_running() || it.saving.is_running() || it.arcade.builder.is_running())
        });
    }
}

fn wait(bench: &mut Workbench, done: impl Fn(&Workbench) -> bool) {
    bench.tick(0.0);
    while !done(bench) {
        std::thread::yield_now();
        bench.tick(0.0);
    }
}

fn paste(text: &str) -> Command {
    Command::open(Origin::Bytes { name: "pasted".into(), bytes: text.into(), problem: None })
}

fn bench_after(commands: impl IntoIterator<Item = Command>) -> Workbench {
    let mut bench = Workbench::new(None);
    run(&mut bench, commands);
    bench
}

fn keys(digits: &[u8]) -> impl Iterator<Item = Command> {
    digits.iter().map(|&digit| Play::Step(Move::from_digit(digit).unwrap()).into())
}

fn game(bench: &Workbench) -> &chase::Game {
    bench.arcade.game.as_ref().unwrap()
}

/// Saves what is shown, and gives the solver's answer to the saved input and the saved answer.
fn saved_answers(bench: &mut Workbench) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    run(bench, [Command::Save(folder.path().join("game"))]);
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    [solver::solve(&read("game.in").parse().unwrap()).unwrap().to_string(), read("game.out")]
}

#[test]
fn it_opens_on_a_case_that_is_playing() {
    let mut bench = Workbench::new(None);
    bench.tick(3.0);
    assert!(bench.is_moving() && bench.desk().playback.step() > 0);
    bench.tick(30.0);
    assert!(!bench.is_moving());
}

#[test]
fn a_bad_paste_leaves_the_case_and_the_typed_text_alone() {
    let typed = "1 3\nI.R\n5x";
    let bench = bench_after([paste("1 2 I."), Command::Edit(typed.into()), paste("7\n1\n2 D")]);
    assert_eq!(bench.desk().text(), typed);
    assert_eq!(bench.shown_case().unwrap().to_string(), "1 2\nI.\n\n");
    let Some(Objection::Error { error, source: Some(_) }) = &bench.desk().objection else {
        panic!()
    };
    assert_eq!(error.line(), 3);
}

#[test]
fn typed_work_is_replaced_only_after_a_yes() {
    let mut bench = bench_after([Command::Edit("1 3 I.R".into()), paste("1 1 I")]);
    run(
        &mut bench,
        [Command::Answer(false), paste("4 0"), Command::SelectProblem(Problem::Arduino)],
    );
    assert_eq!(bench.desk().text(), "1 3 I.R");
    run(&mut bench, [Command::Quit]);
    assert!(!bench.is_done());
    run(&mut bench, [Command::Answer(false), paste("1 1 I"), Command::Answer(true)]);
    assert_eq!(bench.desk().text(), "1 1 I");
}

#[test]
fn typing_another_problem_waits_to_be_adopted() {
    let mut bench = bench_after([Command::Edit("4 0".into())]);
    assert_eq!(bench.problem, Problem::Arduino);
    run(&mut bench, [Command::AdoptDraft]);
    assert_eq!((bench.problem, bench.desk().text()), (Problem::Snake, "4 0"));
}

#[test]
fn a_case_too_large_to_replay_still_has_its_answer() {
    let bench = bench_after([paste(&format!("1 2 IR {}", "5".repeat(1_001)))]);
    assert_eq!(bench.desk().loaded.answer, Some(Outcome::Caught(1)));
    assert!(bench.shot().replay.is_none() && bench.shot().caption.is_some());
}

#[test]
fn one_command_goes_to_the_first_difference_and_its_ghost() {
    let mut bench =
        bench_after([Command::Demonstrate(Mistake::StartNotBody), Command::ShowDifference]);
    bench.tick(1.0);
    let shot::Shot { position: 12.0, ghosts, .. } = bench.shot() else { panic!() };
    assert!(matches!(ghosts[0].checkpoint, Checkpoint::Death { second: 12, .. }));
}

#[test]
fn a_pasted_output_is_explained_and_laid_over_the_replay() {
    let mut bench =
        bench_after([paste("5 2 3 L 3 L"), court::Motion::Output("6 \r\n".into()).into()]);
    wait(&mut bench, |it| it.court().finding.is_some());
    let Some(court::Finding::Wrong(suspects)) = &bench.court().finding else { panic!() };
    assert_eq!(suspects, &[Mistake::NoFinalLeg.into()]);
    run(&mut bench, [court::Motion::ExamineOutput(Mistakes::NONE).into()]);
    assert!(matches!(bench.shot().ghosts[0].checkpoint, Checkpoint::Death { second: 6, .. }));
}

#[test]
fn overlapping_matches_are_picked_one_by_one() {
    let mut bench = bench_after([paste("4 4  0 0 3 0 3 2 6 2  0 0 2 0 2 2 3 2")]);
    let picks = [(); 3].map(|()| {
        bench.apply(Transport::PickMatch(1).into());
        bench.tick(1.0);
        bench.desk().playback.step()
    });
    assert_eq!(picks, [3, 6, 3]);
}

#[test]
fn a_move_off_the_board_or_into_the_guard_costs_no_turn() {
    let mut bench =
        bench_after([paste("1 5 .I.R."), Play::LoadedBoard.into(), Play::Guard(true).into()]);
    run(&mut bench, keys(&[8, 6, 4]));
    assert_eq!(game(&bench).case.to_string(), "1 5\n.I.R.\n4\n");
}

#[test]
fn play_from_here_keeps_the_turns_before_and_not_the_catch() {
    let commands =
        [paste("1 5 I...R 5555"), Transport::GoTo(u64::MAX).into(), Play::FromHere.into()];
    let bench = bench_after(commands);
    assert_eq!((game(&bench).case.moves.len(), game(&bench).standing()), (3, Standing::Playing));
}

#[test]
fn hints_win_a_level_and_the_next_one_follows() {
    let mut bench = bench_after([Command::SelectMode(Mode::Play)]);
    while game(&bench).standing() == Standing::Playing {
        bench.apply(Play::Hint.into());
        wait(&mut bench, |it| game(it).advice.is_some());
        assert!(matches!(game(&bench).advice.as_ref().unwrap().prospect, Prospect::Win(_)));
        let hint = game(&bench).hint().unwrap();
        bench.apply(Play::Step(hint).into());
    }
    let par = game(&bench).level.as_ref().unwrap().solution.len();
    assert_eq!(bench.profile.best_moves[&1][&1] as usize, par);
    run(&mut bench, [Play::Continue.into()]);
    assert_eq!(game(&bench).level.as_ref().unwrap().number, 2);
}

#[test]
fn a_game_survives_switching_and_is_abandoned_only_after_a_yes() {
    let mut bench = bench_after([paste("1 9 I.......R"), Play::LoadedBoard.into()]);
    run(&mut bench, keys(&[5]).chain([paste("4 0"), Play::Level { seed: 1, number: 1 }.into()]));
    assert!(matches!(bench.question, Some(Question::Abandon(_))));
    assert_eq!(game(&bench).case.moves.len(), 1);
}

#[test]
fn saving_asks_before_it_overwrites_an_answer() {
    let folder = tempfile::tempdir().unwrap();
    let answer = folder.path().join("case.out");
    std::fs::write(&answer, "mine").unwrap();
    let mut bench = bench_after([paste("4 0"), Command::Save(folder.path().join("case.in"))]);
    assert_eq!(std::fs::read_to_string(&answer).unwrap(), "mine");
    run(&mut bench, [Command::Answer(true)]);
    assert_eq!(std::fs::read_to_string(&answer).unwrap(), "5\n");
}

#[test]
fn a_yes_to_replacing_an_input_replaces_its_answer_too() {
    let folder = tempfile::tempdir().unwrap();
    let save = || Command::Save(folder.path().join("case.in"));
    bench_after([paste("9 0"), save(), paste("4 0"), save()]);
    assert_eq!(std::fs::read_to_string(folder.path().join("case.out")).unwrap(), "5\n");
}

#[test]
fn text_with_an_error_is_not_saved_as_the_case_behind_it() {
    let mut bench = bench_after([Command::Edit("1 3 I.x".into())]);
    assert!(bench.why_not_save().is_some());
    run(&mut bench, [Command::Edit("1 3 I.R".into())]);
    assert_eq!(bench.why_not_save(), None);
}

#[test]
fn the_cursor_draws_and_stays_on_the_board() {
    use Heading::*;
    let mut bench = bench_after([Play::DrawBoard(true).into()]);
    let resize = Stroke::Resize { rows: 2, cols: 3 };
    let strokes =
        [Stroke::Nudge(East), resize].into_iter().chain([North, North, West].map(Stroke::Nudge));
    run(&mut bench, strokes.chain([Stroke::Place]).map(|stroke| Play::Draw(stroke).into()));
    assert_eq!(bench.shown_case().unwrap().to_string(), "2 3\n.R.\n..I\n\n");
}

#[test]
fn a_source_chosen_while_another_is_judged_gets_its_turn() {
    let mut bench = Workbench::new(None);
    for name in ["missing-first.py", "missing-second.py"] {
        bench.apply(Command::open_file(name.into()));
        bench.tick(0.0);
    }
    wait(&mut bench, |it| !it.court().is_busy());
    let Some(Err(Obstacle::Unreadable(path, _))) = &bench.court().result else { panic!() };
    assert!(path.ends_with("missing-second.py"));
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn a_saved_chase_solves_to_what_was_played(case in testing::arduino_case(), digits in vec(1..=9_u8, 30)) {
        let mut bench = bench_after([paste(&case.to_string()), Play::LoadedBoard.into()]);
        run(&mut bench, keys(&digits));
        let played = match game(&bench).standing() {
            Standing::Caught(turn) => format!("kraj {turn}\n"),
            _ => game(&bench).board().unwrap().to_string(),
        };
        prop_assert_eq!(saved_answers(&mut bench), [played.clone(), played]);
    }

    #[test]
    fn a_saved_hunt_solves_to_what_was_played(turns in vec((0..4_usize, 0.0..1.2), 0..30)) {
        let mut bench = bench_after([Command::SelectProblem(Problem::Snake), Command::SelectMode(Mode::Play)]);
        for (heading, seconds) in turns.into_iter().chain([(0, 99.0)]) {
            bench.apply(Play::Steer(Heading::ALL[heading]).into());
            bench.tick(seconds);
        }
        let round = &bench.arcade.round;
        prop_assert_eq!(round.state, hunt::State::Over);
        if let Some(body) = round.hunt.pattern().map(Case::Pattern) {
            prop_assert_eq!(format!("{}\n", round.placements().len()), testing::oracle::answer(&body));
        }
        let played = format!("{}\n", round.position);
        prop_assert_eq!(saved_answers(&mut bench), [played.clone(), played]);
    }
}
