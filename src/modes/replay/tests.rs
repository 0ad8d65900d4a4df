use bevy::{math::DVec2, prelude::*};
use egui_kittest::kittest::Queryable;

use super::replays::{ReplayCommand, Replays};
use crate::{
    board::{egui_types::to_pos, view::View},
    case::{Checkpoint, Outcome, Problem, geometry::Point},
    generate::{self, Size},
    link::Link,
    live::{Mistake, snake::Leg},
    modes::testing::{Kraj, Panels},
    shell::{
        cases::CaseCommand,
        clipboard::Pasted,
        mode::{Mode, Navigate},
        profile::Profile,
        requests::{SpokenWordsRequest, ask},
    },
    stage::{ghost::Ghost, loaded_case::Origin, playback::Transport, scene::Scene},
    text,
};

#[test]
fn a_replay_plays_to_its_end_and_then_nothing_changes() {
    let mut kraj = Kraj::new();
    assert!(kraj.paste("4 0").pass(2.0).scene().position > 0.0);
    kraj.wait(|kraj| !kraj.is_validating());
    assert_eq!(kraj.pass(8.0).scene().position, 5.0);
    let ticks = |world: &World| {
        let all = [
            world.get_resource_change_ticks::<Scene>(),
            world.get_resource_change_ticks::<Replays>(),
            world.get_resource_change_ticks::<Profile>(),
        ];
        all.map(|ticks| ticks.unwrap().changed)
    };
    let before = ticks(kraj.world());
    assert_eq!(ticks(kraj.pass(1.0).world()), before);
}

#[test]
fn a_case_too_large_to_replay_still_has_its_answer() {
    let mut kraj = Kraj::new();
    kraj.paste(&format!("1 2 IR {}", "5".repeat(1_001)));
    assert_eq!(kraj.open_case().loaded.answer, Some(Outcome::Caught(1)));
    assert!(kraj.scene().replay.is_none() && kraj.scene().caption.is_some());
}

#[test]
fn one_command_goes_to_the_first_difference_whose_ghost_goes_with_the_mode() {
    let mut kraj = Kraj::new();
    kraj.send(CaseCommand::demonstrate(Problem::Snake, Mistake::StartNotBody.into()));
    assert_eq!(kraj.send(ReplayCommand::ShowDifference).pass(1.0).scene().position, 12.0);
    assert!(matches!(kraj.marks::<Ghost>()[0].checkpoint, Checkpoint::Death { second: 12, .. }));
    assert!(kraj.send(Navigate::Mode(Mode::Play)).marks::<Ghost>().is_empty());
}

#[test]
fn overlapping_matches_are_picked_one_by_one() {
    let mut kraj = Kraj::new();
    kraj.paste("4 4  0 0 3 0 3 2 6 2  0 0 2 0 2 2 3 2");
    let steps = [(); 3].map(|()| kraj.send(ReplayCommand::PickMatch(1)).pass(1.0).scene().step());
    assert_eq!(steps, [3, 6, 3]);
}

#[test]
fn text_with_an_error_is_not_saved_as_the_case_behind_it() {
    let mut kraj = Kraj::in_mode(Mode::Replay, Problem::Arduino);
    assert!(kraj.send(CaseCommand::Edit("1 3 I.x".into())).case_to_save().is_err());
    assert!(kraj.send(CaseCommand::Edit("1 3 I.R".into())).case_to_save().is_ok());
}

#[test]
fn play_from_here_keeps_the_turns_before_and_not_the_catch() {
    let mut kraj = Kraj::new();
    kraj.paste("1 5 I...R 5555").send(Transport::GoTo(u64::MAX)).send(ReplayCommand::PlayFromHere);
    assert_eq!((kraj.mode(), &*kraj.moves()), (Mode::Play, "555"));
}

#[test]
fn a_link_brings_the_case_its_step_its_mistakes_teaching_and_the_axes() {
    let mut kraj = Kraj::new();
    kraj.paste("3 3 2 R 2 R 2 R").send(CaseCommand::SetMistakes(Mistake::StartNotBody.into()));
    kraj.send(Transport::GoTo(10))
        .send(ReplayCommand::ToggleTeaching)
        .send(ReplayCommand::ToggleCompressedAxes);
    let mut visitor = Kraj::opening(&kraj.link());
    visitor.pass(1.0);
    assert_eq!((visitor.mode(), visitor.scene().step()), (Mode::Replay, 10));
    assert_eq!(visitor.open_case().mistakes, Mistake::StartNotBody.into());
    assert!(visitor.get::<Replays>().teaching && visitor.scene().axes.is_some());
    assert_eq!(visitor.link(), kraj.link());
}

#[test]
fn a_reload_brings_back_the_case_its_step_its_mistakes_and_half_typed_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.paste("3 3 2 R 2 R 2 R").send(CaseCommand::SetMistakes(Mistake::StartNotBody.into()));
    kraj.send(Transport::GoTo(10))
        .send(CaseCommand::Edit("3 3 2".into()))
        .send(ReplayCommand::ToggleTeaching);
    let mut kraj = kraj.reload(folder.path());
    assert_eq!((kraj.pass(1.0).scene().step(), kraj.mode()), (10, Mode::Replay));
    let open = kraj.open_case();
    assert_eq!((&*open.loaded.title.words(), open.text()), ("pasted", "3 3 2"));
    assert_eq!(open.loaded.mistakes, Mistake::StartNotBody.into());
    assert!(open.issue.is_some() && kraj.get::<Replays>().teaching);
}

#[test]
fn a_large_case_is_generated_again_or_else_read_from_the_store() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.paste(&format!("9 20000 {}", "1 L ".repeat(20_000)));
    let shape = generate::Generator::of(Problem::Pattern).next().unwrap();
    kraj.send(CaseCommand::open(Origin::Generated { shape, size: Size::Max, seed: 3 }));
    let mut kraj = kraj.reload(folder.path());
    assert!(kraj.case_to_save() == Ok(shape.generate(Size::Max, 3)));
    assert!(kraj.send(Navigate::Problem(Problem::Snake)).open_case().text().starts_with("9 20000"));
}

#[test]
fn the_transport_steps_and_the_cards_compare() {
    let mut panels = Panels::replaying("3 3 2 R 2 R 2 R");
    panels.click("To the start (Home)").click("One step on (→)").click("One step on (→)");
    assert!(panels.wait_for("2 s").shows("✓ Agree so far"));
    panels.click("To the end (End)");
    assert!(!panels.shows("8 s") && panels.0.query_by_label("✓ Agree").is_some());
    panels.rest().0.get_by_value("None (correct rules)").click();
    panels.settle().click(&text::replay::mistake_name(Mistake::StartNotBody));
    assert!(panels.shows("12") && panels.shows("Live has a death at (0, 4) in second 12"));
    assert_eq!(panels.click("✗ Differ: go to first").kraj().scene().step(), 8);
}

#[test]
fn teaching_hides_the_input_and_the_answer_even_after_a_bad_paste() {
    let mut panels = Panels::replaying("876 0");
    assert!(panels.shows("answer: 877") && panels.shows("INPUT"));
    panels.click("Hide the answer, future events and the input (T)");
    assert!(!panels.shows("answer: 877") && !panels.shows("INPUT"));
    panels.send(Pasted("7\n1\n2 D".into()));
    assert!(!panels.shows("answer: 877") && panels.shows("On line 3"));
    assert_eq!(panels.kraj().open_case().text(), "876 0");
}

#[test]
fn a_click_keeps_a_robots_card_open_through_every_step() {
    let mut panels = Panels::replaying("3 4 R... ...I R... 55");
    panels.send(Transport::GoTo(6)).send(Transport::GoTo(0));
    let place = to_pos(panels.kraj().world().resource::<View>().screen(DVec2::new(0.0, -2.0)));
    panels.0.hover_at(place);
    assert!(panels.settle().shows("row 3, column 1") && !panels.shows("Close"));
    panels.rest().0.drag_at(place);
    panels.0.drop_at(place);
    panels.settle();

    panels.send(Transport::GoTo(2)).wait_for("cell\u{a0}row\u{a0}2,\u{a0}column\u{a0}2");
    panels.send(Transport::GoTo(6)).wait_for("Not there at this step");
    assert!(panels.send(Transport::GoTo(0)).shows("cell\u{a0}row\u{a0}3,\u{a0}column\u{a0}1"));
}

#[test]
fn the_input_folds_away_and_comes_back_for_an_error() {
    let mut panels = Panels::replaying("4 0");
    assert!(!panels.click("Fold the input away").shows("Generate"));
    assert!(panels.send(Pasted("4 1 2 D".into())).shows("Generate"));
}

#[test]
fn teaching_keeps_the_first_difference_hidden_until_it_is_passed() {
    for problem in Problem::ALL {
        let mut kraj = Kraj::new();
        kraj.send(CaseCommand::demonstrate(problem, Mistake::of(problem).next().unwrap().into()));
        let first = kraj.press(KeyCode::KeyD).pass(3.0).scene().step();
        kraj.send(Transport::GoTo(0)).pass(3.0).press(KeyCode::KeyT);
        assert_eq!((first > 0, kraj.press(KeyCode::KeyD).pass(3.0).scene().step()), (true, 0));
        assert_eq!(
            kraj.send(Transport::GoTo(u64::MAX)).press(KeyCode::KeyD).pass(3.0).scene().step(),
            first
        );
    }
}

#[test]
fn a_mistake_that_could_not_be_run_is_not_called_harmless() {
    let mut panels = Panels::replaying("100000000 1 5 L");
    panels.send(CaseCommand::SetMistakes(Mistake::JoinedKey.into()));
    assert!(panels.shows("cannot be replayed") && !panels.shows("makes no difference"));
}

#[test]
fn the_case_on_the_board_is_shared_and_a_bad_paste_is_spoken() {
    let mut kraj = Kraj::new();
    kraj.paste("4 1 2 L");
    let Link::Case(before) = kraj.link() else { panic!() };
    let Link::Case(after) = kraj.paste("4 1 2 X").link() else { panic!() };
    assert_eq!(after.input, before.input);
    let spoken = ask::<SpokenWordsRequest>(kraj.world_mut()).0;
    assert!(spoken.iter().any(|words| words.starts_with("Line 1, column 7.")), "{spoken:?}");
}

#[test]
fn a_blasts_caption_counts_every_robot_on_its_cell() {
    for (mistake, step) in [(Mistake::ExplodeInPairs, 3), (Mistake::ExplodeOnArrival, 2)] {
        let mut kraj = Kraj::new();
        kraj.paste("3 4\nR...\nR..I\nR...\n5\n")
            .send(CaseCommand::SetMistakes(mistake.into()))
            .send(Transport::GoTo(step))
            .pass(3.0);
        let caption = text::caption(kraj.get());
        assert!(
            caption.starts_with("3 robots reach") && caption.ends_with("only 2 explode."),
            "{caption}"
        );
    }
}

#[test]
fn a_legs_component_has_the_number_that_the_words_give_it() {
    let mut kraj = Kraj::new();
    kraj.paste("9 3 2 L 2 L 1 L").send(Transport::GoTo(u64::MAX)).pass(3.0);
    assert!(text::caption(kraj.get()).contains("leg 1"));
    let crashed_into = kraj.marks::<Leg>().into_iter().find(|leg| leg.from == Point::ORIGIN);
    assert_eq!(crashed_into.unwrap().number, 1);
}
