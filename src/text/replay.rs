//! Words for a replay: captions, events, counters, mistakes and differences.

use super::{number, point, t};
use crate::{
    case::{
        Checkpoint, Outcome,
        arduino::{Cell, Move},
        geometry::{Heading, Side},
        pattern::{Pass, Placement},
    },
    compare::Difference,
    live::{
        Event, Happening, Mistake, Mistakes, Moment,
        arduino::{self, Catch, Phase},
        pattern::{self, Finding, Reverse, Token},
        snake::{self, Ending, Obstacle},
    },
};

/// One sentence on the current step.
pub fn caption(moment: &Moment) -> String {
    match moment {
        Moment::Arduino(moment) => arduino_caption(moment),
        Moment::Snake(moment) => snake_caption(moment),
        Moment::Pattern(moment) => pattern_caption(moment),
    }
}

fn arduino_caption(moment: &arduino::Moment) -> String {
    let (robots, turn) = (moment.robots, moment.turn.to_string());
    match (moment.caught, moment.phase, moment.blasts.as_slice()) {
        (Some(Catch::WalkedIntoRobot), ..) => {
            t!("caption-walked-in", cell = cell(moment.player), turn = turn)
        }
        (Some(Catch::Reached), ..) => t!("caption-caught", cell = cell(moment.player), turn = turn),
        (_, _, [blast]) => t!("caption-blast", robots = blast.robots, cell = cell(blast.cell)),
        (_, _, blasts @ [_, ..]) => {
            let robots: u32 = blasts.iter().map(|blast| blast.robots).sum();
            t!("caption-blasts", robots = robots, cells = blasts.len())
        }
        (_, Phase::Start, _) => t!("caption-start", robots = robots, cell = cell(moment.player)),
        (_, Phase::Move, _) => {
            t!("caption-move", robots = robots, step = step(moment.last_move.unwrap_or(Move::STAY)))
        }
        (_, Phase::Chase, _) => t!("caption-chase", robots = robots),
        (_, Phase::Explode, _) => t!("caption-no-blast"),
    }
}

fn snake_caption(moment: &snake::Moment) -> String {
    let head = point(moment.head);
    if let Some(ending) = moment.ending {
        return match ending {
            Ending::Hit(Obstacle::Wall) => t!("caption-wall", cell = head),
            Ending::Hit(Obstacle::Leg(leg)) => t!("caption-leg", leg = leg + 1, cell = head),
            Ending::Hit(Obstacle::Remembered) => t!("caption-remembered", cell = head),
            Ending::Stopped => t!("caption-stopped", cell = head),
        };
    }
    let ahead = match moment.cast.hit {
        None => t!("ahead-clear", cells = moment.cast.reach),
        Some(hit) => t!(
            "ahead-hit",
            candidates = moment.cast.candidates.len(),
            obstacle = obstacle(hit.obstacle),
            cells = hit.distance,
        ),
    };
    match moment.turned {
        Some(turn) => t!("caption-turn", side = side(turn), cell = head, ahead = ahead),
        None if moment.second == 0 => t!("caption-snake-start", ahead = ahead),
        None => {
            t!("caption-crawl", way = heading(moment.heading), leg = moment.leg + 1, cell = head)
        }
    }
}

fn pattern_caption(moment: &pattern::Moment) -> String {
    let (Some(comparison), Some([found, wanted])) = (moment.comparison, moment.tokens) else {
        return t!("caption-search-start");
    };
    let (found, wanted) = (token(found), token(wanted));
    let step = match comparison.finding {
        Finding::Equal => t!("caption-equal", found = found, matched = comparison.of.matched + 1),
        Finding::Unequal => t!("caption-unequal", found = found, wanted = wanted),
        Finding::FallBack { keeps } => t!(
            "caption-fall-back",
            found = found,
            wanted = wanted,
            matched = comparison.of.matched,
            keeps = keeps,
        ),
        Finding::Complete { ends: [first, last], .. } => match (first.fits, last.fits) {
            (true, true) => t!(
                "caption-match",
                first = format!("{} ≥ {}", number(first.has.into()), number(first.needs.into())),
                last = format!("{} ≥ {}", number(last.has.into()), number(last.needs.into())),
            ),
            (false, _) => t!("caption-first-misfit", has = first.has, needs = first.needs),
            (_, false) => t!("caption-last-misfit", has = last.has, needs = last.needs),
        },
    };
    if !moment.ended {
        return step;
    }
    let end = match moment.reverse {
        Reverse::Searched => t!("caption-both-passes", count = moment.matches),
        Reverse::Same => t!("caption-reverse-same", count = moment.matches),
        Reverse::Forgotten => t!("caption-reverse-forgotten", count = moment.matches),
    };
    // The last comparison is worth a word only if it measured a placement.
    if matches!(comparison.finding, Finding::Complete { .. }) {
        format!("{step} {end}")
    } else {
        end
    }
}

/// How far the live run has come, in the problem's own unit.
pub fn progress(moment: &Moment) -> String {
    match moment {
        Moment::Arduino(moment) => t!("turn-of", turn = moment.turn, turns = moment.turns),
        Moment::Snake(moment) => t!("second", second = moment.second),
        Moment::Pattern(moment) => t!("matches-so-far", count = moment.matches),
    }
}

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
        Moment::Pattern(_) => Vec::new(),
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
        Outcome::Board(board) => t!("outcome-board", rows = board.rows, cols = board.cols),
        _ => outcome.to_string().trim_end().into(),
    }
}

pub fn difference(difference: &Difference) -> String {
    let [live, solver] = [&difference.live, &difference.solver].map(|side| match side {
        Some(Checkpoint::Board { turn, board }) => {
            t!("checkpoint-board", turn = *turn, robots = board.robot_count())
        }
        Some(Checkpoint::Caught { turn }) => t!("checkpoint-caught", turn = *turn),
        Some(Checkpoint::Turn { second, head }) => {
            t!("checkpoint-turn", second = *second, cell = point(*head))
        }
        Some(Checkpoint::Death { second, head }) => {
            t!("checkpoint-death", second = *second, cell = point(*head))
        }
        Some(Checkpoint::Match(at)) => t!("checkpoint-match", place = placement(*at)),
        Some(Checkpoint::Total { .. }) => t!("checkpoint-total"),
        None => t!("checkpoint-none"),
    });
    t!("difference", live = live, solver = solver)
}

pub fn mistake_name(mistake: Mistake) -> String {
    t!(&format!("mistake-{}", mistake.name()))
}

pub fn mistake_names(mistakes: Mistakes) -> String {
    mistakes.iter().map(mistake_name).collect::<Vec<_>>().join(" + ")
}

/// The error, and its cure.
pub fn mistake_story(mistake: Mistake) -> String {
    t!(&format!("mistake-{}-story", mistake.name()))
}

pub fn cell(cell: Cell) -> String {
    t!("cell", row = cell.row + 1, col = cell.col + 1)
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

/// Named by the snake's point under the first corner walked.
pub fn placement(placement: Placement) -> String {
    match placement.pass {
        Pass::Forward => t!("place-forward", point = placement.segment + 2),
        Pass::Reversed => t!("place-reversed", point = placement.segment + 2),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Wall => t!("obstacle-wall"),
        Obstacle::Leg(leg) => t!("stage-leg", leg = leg + 1),
        Obstacle::Remembered => t!("obstacle-remembered"),
    }
}

pub fn heading(heading: Heading) -> String {
    match heading {
        Heading::East => t!("heading-east"),
        Heading::North => t!("heading-north"),
        Heading::West => t!("heading-west"),
        Heading::South => t!("heading-south"),
    }
}

fn side(side: Side) -> String {
    match side {
        Side::Left => t!("side-left"),
        Side::Right => t!("side-right"),
    }
}
