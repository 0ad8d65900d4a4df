use bevy::prelude::*;

use crate::{
    case::Problem,
    live::{self, Mistake, Mistakes, rule_source},
    modes::testing::Panels,
    shell::requests::{SpokenWordsRequest, ask},
    stage::{
        marks::{Highlighted, SolverBoard},
        playback::Transport,
    },
    text::{self, Language},
};

/// Three robots meet in the first turn.
const PILE: &str = "3 4\nR...\nR..I\nR...\n55\n";

#[test]
fn every_rule_has_its_own_source_and_a_sentence_in_both_languages() {
    for problem in Problem::ALL {
        for mistakes in Mistake::of(problem).map(Mistakes::from).chain([Mistakes::NONE]) {
            for rule in live::rules(problem, mistakes) {
                let source = rule_source::of(rule.name).unwrap();
                assert!(
                    source.contains(&format!("fn {}(", rule.name)) && source.ends_with('}'),
                    "{source}"
                );
                for language in [Language::English, Language::Korean] {
                    assert!(
                        text::with_language(language, || text::live::rule(rule)).ends_with('.')
                    );
                }
            }
        }
    }
    assert!(rule_source::of("cast_against_legs").unwrap().contains("pub fn cast_against<"));
}

#[test]
fn the_strip_counts_entities_and_lights_those_that_a_system_has_changed() {
    let mut panels = Panels::replaying(PILE);
    panels
        .send(Transport::GoTo(3))
        .send(Transport::GoTo(2))
        .wait_for("1\u{a0}Player · 3\u{a0}Robot");
    let spoken = ask::<SpokenWordsRequest>(panels.kraj().world_mut()).0;
    assert_eq!(spoken, ["Systems at work: begin_phase, chase_player, catch_player, report_phase."]);

    panels.find("chase_player").hover();
    assert!(
        panels
            .settle()
            .kraj()
            .scene()
            .caption
            .as_ref()
            .unwrap()
            .contains("it changed or spawned 3 entities")
    );
    let world = panels.kraj().world_mut();
    assert_eq!(world.query::<&Highlighted>().single(world).unwrap().0.len(), 3);

    panels.rest().find("SYSTEMS").click();
    assert!(!panels.settle().shows("catch_player"));
}

#[test]
fn breaking_a_rule_swaps_its_system_and_leads_to_both_boards() {
    let mut panels = Panels::replaying(PILE);
    panels.click("explode_crowded_cells");
    assert!(panels.shows("fn explode_crowded_cells(") && !panels.shows("fn explode_in_pairs("));
    panels.0.run_steps(10);
    panels.click("Explode in pairs").wait_for("WRONG, AND RUNNING");
    assert!(panels.shows("fn explode_crowded_cells(") && panels.shows("fn explode_in_pairs("));

    panels.click("Show what it does").wait_for("1 robot");
    assert!(
        panels.shows("explode_in_pairs, in place of explode_crowded_cells")
            && panels.shows("0 robots")
    );
    panels.0.run_steps(20);
    let world = panels.kraj().world_mut();
    assert_eq!(world.query::<&SolverBoard>().iter(world).len(), 1);
}

#[test]
fn a_system_says_how_many_entities_it_has_despawned() {
    let mut panels = Panels::replaying(PILE);
    panels.send(Transport::GoTo(3)).find("explode_crowded_cells").hover();
    let caption = panels.settle().kraj().scene().caption.clone().unwrap();
    assert!(caption.contains("despawned 3 entities. It changed or spawned 1,"), "{caption}");
}

#[test]
fn only_the_lines_that_differ_are_lit_and_long_equal_stretches_are_folded() {
    use super::code_lines::{CodeLine::*, compare};
    let [right, wrong] = compare(["a\nb\nc\nd\ne\nf\nold", "a\n  b\nc\nd\ne\nf\nnew"]);
    assert_eq!(right, [Same("a"), Same("b"), Folded(2), Same("e"), Same("f"), Different("old")]);
    assert_eq!((&wrong[1], &wrong[5]), (&Same("  b"), &Different("new")));
}
