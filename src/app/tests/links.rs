use crate::{
    app::{
        clipboard::Pasted,
        learning::LessonCommand,
        levels::LevelCommand,
        loaded::Origin,
        loading::CaseCommand,
        playback::Transport,
        sharing::{Share, link},
        states::{Mode, Navigate},
        testing::Kraj,
    },
    case::Problem,
    generate::{Shape, Size},
    link::{Level, Link},
    live::Mistake,
    play::level::LevelId,
};

/// Another Kraj, into which this one's link has been pasted.
fn visitor(kraj: &mut Kraj) -> Kraj {
    let sent = kraj.see(|app| link(app).unwrap());
    let mut visitor = pasted(sent.fragment().unwrap());
    assert_eq!(visitor.see(|app| link(app).unwrap()), sent);
    visitor
}

fn pasted(fragment: String) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(Pasted(format!("Try https://host/kraj/{fragment}. It is fun")));
    kraj
}

#[test]
fn a_link_brings_the_case_its_mode_its_step_and_its_mistakes() {
    let mut kraj = Kraj::new();
    kraj.paste("3 3 2 R 2 R 2 R").send(CaseCommand::SetMistakes(Mistake::StartNotBody.into()));
    kraj.send(Transport::GoTo(10));
    let seen = visitor(&mut kraj)
        .pass(1.0)
        .see(|it| (it.mode(), it.playback().step(), it.open_case().mistakes));
    assert_eq!(seen, (Mode::Replay, 10, Mistake::StartNotBody.into()));

    kraj.send(LessonCommand::Begin).send(Transport::GoTo(14));
    assert_eq!(
        visitor(&mut kraj).pass(1.0).see(|it| (it.mode(), it.playback().step())),
        (Mode::Learn, 14)
    );
}

#[test]
fn a_link_brings_a_level_with_its_moves_and_leaves_the_visitors_progress_alone() {
    for id in [LevelId::Campaign(9), LevelId::Endless { seed: 5, number: 2 }] {
        let mut kraj = Kraj::new();
        kraj.send(Navigate::Mode(Mode::Play)).send(LevelCommand::Play(id));
        let first = kraj.game().line[0].digit().to_string();
        let mut visitor = visitor(kraj.play(&first));
        assert_eq!((visitor.game().case, visitor.moves()), (kraj.game().case, first));
        assert_eq!(visitor.see(|app| app.profile.place()), LevelId::Campaign(1));
    }
}

#[test]
fn a_link_that_cannot_be_shown_says_why_and_changes_nothing() {
    let level = |level, moves: &str| Link::Level { level, moves: moves.into() }.fragment().unwrap();
    let case = |input: &str, mistakes: &[&str]| {
        let mistakes = mistakes.iter().map(|&name| name.into()).collect();
        let mode = crate::link::Mode::Replay;
        Link::Case { input: input.into(), mode, step: 0, mistakes }.fragment().unwrap()
    };
    for (fragment, reason) in [
        (level(Level::Campaign(99), ""), "does not know level 99"),
        (level(Level::Campaign(1), "50"), "does not know the move “0”"),
        (case("4 0", &["no-tail"]), "does not know the mistake “no-tail”"),
        (case("4 0", &["joined-key", "crossings-only"]), "“crossings-only” beside a mistake"),
        (case("4\n1\n2 X", &[]), "cannot be read, so nothing was opened. On line 3"),
        (Link::Game { input: "4 0".into() }.fragment().unwrap(), "cannot be read"),
        ("#kraj=1.x".into(), "damaged"),
    ] {
        let mut kraj = pasted(fragment);
        assert!(kraj.notices().contains(reason), "{}", kraj.notices());
        assert_eq!(kraj.see(|app| app.mode()), Mode::Title);
    }
}

#[test]
fn in_judge_a_link_in_a_programs_comment_is_not_opened() {
    let fragment =
        Link::Level { level: Level::Campaign(2), moves: String::new() }.fragment().unwrap();
    let mut kraj = Kraj::new();
    kraj.send(Navigate::Mode(Mode::Judge));
    kraj.send(Pasted(format!("# fails on {fragment}\nn = input()\nm = n\nprint(m)\n")));
    assert_eq!(kraj.see(|app| (app.mode(), app.source().is_empty())), (Mode::Judge, false));
    kraj.send(Pasted(format!("Level 2(!) is here: {fragment}.")));
    assert_eq!(kraj.see(|app| app.mode()), Mode::Play);
}

#[test]
fn a_case_too_large_for_a_link_is_offered_as_a_file() {
    let (mut kraj, shape) = (Kraj::new(), Shape::of(Problem::Pattern).next().unwrap());
    kraj.send(CaseCommand::open(Origin::Generated { shape, size: Size::Max, seed: 1 })).send(Share);
    assert!(kraj.question().unwrap().contains("too large for a link"));
}
