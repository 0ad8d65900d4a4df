//! Links that cannot be made, or cannot be shown.

use crate::{
    case::Problem,
    generate::{self, Size},
    link::{CaseLink, Link, LinkLevel, LinkMode, LinkView},
    modes::testing::Kraj,
    shell::{
        cases::CaseCommand,
        links::{OpenLink, Share},
        mode::Mode,
        notices::{Attempt, Notice},
    },
    stage::loaded_case::Origin,
};

fn case(input: &str, mistakes: &[&str]) -> Link {
    let mistakes = mistakes.iter().map(|&name| name.into()).collect();
    Link::Case(CaseLink {
        input: input.into(),
        mode: LinkMode::Replay,
        mistakes,
        view: LinkView::default(),
    })
}

#[test]
fn a_link_that_cannot_be_shown_says_why_and_changes_nothing() {
    let level = |number, moves: &str| Link::Level {
        level: LinkLevel::Campaign(number),
        moves: moves.into(),
    };
    for (link, reason) in [
        (level(99, ""), "does not know level 99"),
        (level(1, "50"), "does not know the move “0”"),
        (case("4 0", &["no-tail"]), "does not know the mistake “no-tail”"),
        (case("4 0", &["joined-key", "crossings-only"]), "“crossings-only” beside a mistake"),
        (case("4\n1\n2 X", &[]), "cannot be read, so nothing was opened. On line 3"),
        (Link::Game { input: "4 0".into() }, "cannot be read"),
    ] {
        let kraj = Kraj::opening(&link);
        assert!(kraj.notices().contains(reason), "{}", kraj.notices());
        assert_eq!(kraj.mode(), Mode::Opening);
    }
}

#[test]
fn the_notice_of_a_damaged_link_goes_when_something_else_is_opened() {
    let mut kraj = Kraj::new();
    kraj.send(Notice::failed(Attempt::Save, "not saved".into()));
    assert!(kraj.send(OpenLink("#kraj=1.x".into())).notices().contains("damaged"));
    assert_eq!(kraj.open(&case("4 0", &[])).notices(), "not saved\n");
    assert_eq!(kraj.send(OpenLink("#kraj=1.x".into())).paste("5 0").notices(), "not saved\n");
}

#[test]
fn a_case_too_large_for_a_link_is_offered_as_a_file() {
    let (mut kraj, shape) =
        (Kraj::new(), generate::Generator::of(Problem::Pattern).next().unwrap());
    kraj.send(CaseCommand::open(Origin::Generated { shape, size: Size::Max, seed: 1 })).send(Share);
    assert!(kraj.question().unwrap().contains("too large for a link"));
}
