//! Words for what happens in a live run. Only the window and its exports show them.

use super::{
    number,
    replay::{mistake_name, placement},
    t,
};
use crate::{
    case::{Outcome, arduino::Move, geometry::Side, pattern::Pass},
    live::{
        Event, Happening, Mistakes, Moment, Rule,
        arduino::{self, Catch, Phase},
        pattern::Token,
        snake::{Ending, Obstacle},
    },
};

/// What kind of step this is, where steps differ.
pub fn stage(moment: &Moment) -> String {
    match moment {
        Moment::Arduino(moment) => match moment.phase {
            Phase::Start => t!("phase-start"),
            Phase::Move => t!("phase-move", turn = moment.turn),
            Phase::Chase => t!("phase-chase", turn = moment.turn),
            Phase::Explode => t!("phase-explode", turn = moment.turn),
        },
        Moment::Snake(moment) => t!("stage-leg", leg = moment.leg + 1),
        Moment::Pattern(moment) => pass(moment.comparison.map_or(Pass::Forward, |it| it.of.pass)),
    }
}

/// The work done so far, by the slow method and by the quick ones.
pub fn costs(moment: &Moment) -> Vec<(String, u64)> {
    match moment {
        Moment::Arduino(moment) => vec![
            (t!("cost-pairwise"), moment.cost.pairwise),
            (t!("cost-sorting"), moment.cost.sorting),
            (t!("cost-counting"), moment.cost.counting),
        ],
        Moment::Snake(moment) => {
            vec![(t!("cost-cells"), moment.second), (t!("cost-legs"), moment.legs_checked)]
        }
        Moment::Pattern(moment) => vec![
            (t!("cost-starting-over"), moment.starting_over),
            (t!("cost-kmp"), moment.comparisons),
        ],
    }
}

/// When an event happens, and what it is.
pub fn event(event: Event) -> (String, String) {
    let (turn, step_number) = (arduino::turn_at(event.step).into(), event.step as i64);
    let (time, what) = match event.happening {
        Happening::Moved(moved) => (turn, step(moved)),
        Happening::Exploded { robots, .. } => (turn, t!("event-exploded", robots = robots)),
        Happening::Caught(Catch::Reached) => (turn, t!("event-caught")),
        Happening::Caught(Catch::WalkedIntoRobot) => (turn, t!("event-walked-in")),
        Happening::Turned(turn) => (step_number, t!("event-turned", side = side(turn))),
        Happening::Ended(Ending::Stopped) => (step_number, t!("event-stopped")),
        Happening::Ended(Ending::Hit(hit)) => {
            (step_number, t!("event-hit", obstacle = obstacle(hit)))
        }
        Happening::Matched(at) => (step_number, t!("event-match", place = placement(at))),
        Happening::NearMiss(at) => (step_number, t!("event-near-miss", place = placement(at))),
        Happening::ReversedPass => (step_number, t!("event-reversed")),
    };
    (number(time), what)
}

/// An answer on one line.
pub fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Board(board) => t!("outcome-board", robots = board.robot_count()),
        _ => outcome.to_string().trim_end().into(),
    }
}

/// What a rule does, in one sentence.
pub fn rule(rule: Rule) -> String {
    t!(&format!("does-{}", rule.name.replace('_', "-")))
}

pub fn mistake_names(mistakes: Mistakes) -> String {
    mistakes.iter().map(mistake_name).collect::<Vec<_>>().join(" + ")
}

pub fn step(step: Move) -> String {
    t!(&format!("go-{}", step.digit()))
}

pub fn token(token: Token) -> String {
    match token {
        Token::Length(length) => number(length.into()),
        Token::Turn(side) => side.letter().into(),
    }
}

pub fn pass(pass: Pass) -> String {
    match pass {
        Pass::Forward => t!("pass-forward"),
        Pass::Reversed => t!("pass-reversed"),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Wall => t!("obstacle-wall"),
        Obstacle::Leg(leg) => t!("stage-leg", leg = leg + 1),
        Obstacle::Remembered => t!("obstacle-remembered"),
    }
}

pub fn side(side: Side) -> String {
    match side {
        Side::Left => t!("side-left"),
        Side::Right => t!("side-right"),
    }
}
