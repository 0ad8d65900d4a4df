//! Words for the states, differences and mistakes of a replay.

use super::{point, t};
use crate::{
    case::{
        Checkpoint,
        arduino::Cell,
        geometry::Heading,
        pattern::{Pass, Placement},
    },
    compare::Difference,
    live::Mistake,
};

pub fn difference(difference: &Difference) -> String {
    let [live, solver] =
        [&difference.live, &difference.solver].map(|side| checkpoint(side.as_ref()));
    t!("difference", live = live, solver = solver)
}

/// A checkpoint in a few words. `None` stands for a run that had ended.
pub fn checkpoint(checkpoint: Option<&Checkpoint>) -> String {
    match checkpoint {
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
    }
}

pub fn mistake_name(mistake: Mistake) -> String {
    t!(&format!("mistake-{}", mistake.name()))
}

/// What the mistake is, and how to fix it.
pub fn mistake_story(mistake: Mistake) -> String {
    t!(&format!("mistake-{}-story", mistake.name()))
}

pub fn cell(cell: Cell) -> String {
    t!("cell", row = cell.row + 1, col = cell.col + 1)
}

/// A placement's name, which is the snake's point under the first corner of the trigger's walk.
pub fn placement(placement: Placement) -> String {
    match placement.pass {
        Pass::Forward => t!("place-forward", point = placement.segment + 2),
        Pass::Reversed => t!("place-reversed", point = placement.segment + 2),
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
