//! A wrong answer's story in words.

use super::{point, replay::cell, t};
use crate::{
    case::read::printable,
    judge::story::{Parting, Story, Truth},
    live::arduino::Catch,
};

pub fn story(story: &Story) -> String {
    format!("{} {}", truth(&story.truth), parting(&story.parting))
}

fn truth(truth: &Truth) -> String {
    match *truth {
        Truth::Caught { how: Catch::Reached, turn, cell: at } => {
            t!("story-reached", turn = turn, cell = cell(at))
        }
        Truth::Caught { turn, cell: at, .. } => t!("story-walked-in", turn = turn, cell = cell(at)),
        Truth::Survives { turns, robots, exploded } => {
            t!("story-survives", turns = turns, robots = robots, exploded = exploded)
        }
        Truth::LeavesBoard { cell, second } => {
            t!("story-wall", cell = point(cell), second = second)
        }
        Truth::HitsLeg { leg, head_on: true, cell, second } => {
            t!("story-head-on", leg = leg, cell = point(cell), second = second)
        }
        Truth::HitsLeg { leg, cell, second, .. } => {
            t!("story-crossing", leg = leg, cell = point(cell), second = second)
        }
        Truth::Matches { forward, reversed, near_misses, symmetric } => {
            let found = if symmetric {
                t!("story-symmetric", count = forward)
            } else {
                t!(
                    "story-matches",
                    count = forward + reversed,
                    forward = forward,
                    reversed = reversed
                )
            };
            if near_misses == 0 {
                found
            } else {
                format!("{found} {}", t!("story-near-misses", count = near_misses))
            }
        }
    }
}

fn parting(parting: &Parting) -> String {
    match *parting {
        Parting::Nothing => t!("story-nothing"),
        Parting::NoAnswer => t!("story-no-answer"),
        Parting::CaughtAt(turn) => t!("story-caught-at", turn = turn),
        Parting::NoSuchMove(turn) => t!("story-no-such-move", turn = turn),
        Parting::BoardThoughCaughtLast => t!("story-last-catch"),
        Parting::BoardThoughCaught => t!("story-board"),
        Parting::Cell(at, given, right) => {
            t!(
                "story-cell",
                cell = cell(at),
                given = printable(&given.to_string(), 8),
                right = right.to_string()
            )
        }
        Parting::Wrapped(given) => t!("story-wrapped", given = given),
        Parting::LastTurn(given) => t!("story-last-turn", given = given),
        Parting::StillAlive(given, cell) => t!("story-alive", given = given, cell = point(cell)),
        Parting::LeavesLater(given) => t!("story-through", given = given),
        Parting::GoesOn(given) => t!("story-goes-on", given = given),
        Parting::TooFew(given) => t!("story-too-few", given = given),
        Parting::TooMany(given) => t!("story-too-many", given = given),
    }
}
