//! The sentence that explains a step of a replay.

use super::{
    live::{obstacle, side, step, token},
    number, point,
    replay::{cell, heading},
    t,
};
use crate::{
    case::arduino::Move,
    live::{
        Moment,
        arduino::{self, Catch, Phase},
        pattern::{self, Reverse, TokenResult},
        snake::{self, Ending, Obstacle},
    },
};

pub fn caption(moment: &Moment) -> String {
    match moment {
        Moment::Arduino(moment) => arduino_caption(moment),
        Moment::Snake(moment) => snake_caption(moment),
        Moment::Pattern(moment) => pattern_caption(moment),
    }
}

fn arduino_caption(moment: &arduino::ArduinoMoment) -> String {
    let (robots, turn) = (moment.robots, moment.turn.to_string());
    match (moment.caught, moment.phase, moment.blasts.as_slice()) {
        (Some(Catch::WalkedIntoRobot), ..) => {
            t!("caption-walked-in", cell = cell(moment.player), turn = turn)
        }
        (Some(Catch::Reached), ..) => t!("caption-caught", cell = cell(moment.player), turn = turn),
        (_, _, blasts @ [_, ..]) => blast_caption(blasts, moment.spared),
        (_, Phase::Start, _) => t!("caption-start", robots = robots, cell = cell(moment.player)),
        (_, Phase::Move, _) => {
            t!("caption-move", robots = robots, step = step(moment.last_move.unwrap_or(Move::STAY)))
        }
        (_, Phase::Chase, _) => t!("caption-chase", robots = robots),
        (_, Phase::Explode, _) => t!("caption-no-blast"),
    }
}

/// Under a mistake, one cell can have several blasts, and robots that outlive them.
fn blast_caption(blasts: &[arduino::Blast], spared: u32) -> String {
    let robots: u32 = blasts.iter().map(|blast| blast.robots).sum();
    let cells = blasts.chunk_by(|a, b| a.cell == b.cell).count();
    let first = cell(blasts[0].cell);
    match (cells, spared) {
        (1, 0) => t!("caption-blast", robots = robots, cell = first),
        (1, _) => t!("caption-blast-spares", all = robots + spared, robots = robots, cell = first),
        (_, 0) => t!("caption-blasts", robots = robots, cells = cells),
        _ => t!("caption-blasts-spare", all = robots + spared, robots = robots, cells = cells),
    }
}

fn snake_caption(moment: &snake::SnakeMoment) -> String {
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

fn pattern_caption(moment: &pattern::PatternMoment) -> String {
    let (Some(comparison), Some([found, wanted])) = (moment.comparison, moment.tokens) else {
        return t!("caption-search-start");
    };
    let (found, wanted) = (token(found), token(wanted));
    let step = match comparison.finding {
        TokenResult::Equal => {
            t!("caption-equal", found = found, matched = comparison.of.matched + 1)
        }
        TokenResult::Unequal if comparison.of.matched > 0 => t!(
            "caption-no-second-fall-back",
            found = found,
            wanted = wanted,
            matched = comparison.of.matched
        ),
        TokenResult::Unequal => t!("caption-unequal", found = found, wanted = wanted),
        TokenResult::FallBack { keeps } => t!(
            "caption-fall-back",
            found = found,
            wanted = wanted,
            matched = comparison.of.matched,
            keeps = keeps,
        ),
        TokenResult::Complete { ends: [first, last], .. } => match (first.fits, last.fits) {
            (true, true) => t!(
                "caption-match",
                first = format!("{} ≥ {}", number(first.has.into()), number(first.needs.into())),
                last = format!("{} ≥ {}", number(last.has.into()), number(last.needs.into())),
            ),
            (false, _) => t!("caption-first-misfit", has = first.has, needs = first.needs),
            (_, false) => t!("caption-last-misfit", has = last.has, needs = last.needs),
        },
    };
    match comparison.finding {
        _ if moment.ended => {}
        TokenResult::Complete { keeps, .. } => {
            let shift = comparison.of.matched + 1 - keeps;
            return format!("{step} {}", t!("caption-shift", shift = shift, keeps = keeps));
        }
        _ => return step,
    }
    let end = match moment.reverse {
        Reverse::Searched => t!("caption-both-passes", count = moment.matches),
        Reverse::Same => t!("caption-reverse-same", count = moment.matches),
        Reverse::Forgotten => t!("caption-reverse-forgotten", count = moment.matches),
    };
    // The caption mentions the last comparison only if it measured a placement.
    if matches!(comparison.finding, TokenResult::Complete { .. }) {
        format!("{step} {end}")
    } else {
        end
    }
}
