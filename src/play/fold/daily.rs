//! A day's fold: a random snake that has exactly one solution, and the day's difficulty.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{Fold, search::Folded};
use crate::{
    case::{SnakeCase, geometry::Side},
    generate::Random,
};

struct FoldGrade {
    half_side: u32,
    legs: usize,
    dead_ends: RangeInclusive<usize>,
}

/// The grades from Monday to Sunday. At least one random snake in a hundred has its day's grade.
const WEEK: [FoldGrade; 7] = [
    FoldGrade { half_side: 3, legs: 9, dead_ends: 4..=6 },
    FoldGrade { half_side: 3, legs: 10, dead_ends: 7..=10 },
    FoldGrade { half_side: 3, legs: 11, dead_ends: 11..=15 },
    FoldGrade { half_side: 3, legs: 12, dead_ends: 16..=22 },
    FoldGrade { half_side: 4, legs: 13, dead_ends: 23..=30 },
    FoldGrade { half_side: 4, legs: 14, dead_ends: 31..=42 },
    FoldGrade { half_side: 4, legs: 16, dead_ends: 43..=70 },
];

/// Records and links name these boards by their date, so they must never change.
pub fn generate(random: &mut Random, weekday: usize) -> SnakeCase {
    let grade = &WEEK[weekday];
    loop {
        if let Some(fold) = random_snake(random, grade)
            && fold.dead_ends().is_some_and(|count| grade.dead_ends.contains(&count))
        {
            return fold.level_case(&fold.solution);
        }
    }
}

/// Lays each leg at random among those that fit. Returns `None` if the snake walls itself in.
fn random_snake(random: &mut Random, grade: &FoldGrade) -> Option<Fold> {
    let half_side = grade.half_side;
    let first = random.random_range(1..=half_side);
    let mut fold = Fold { half_side, legs: vec![first], solution: Vec::new() };
    let mut folded = Folded::first_leg(half_side, first);
    while fold.legs.len() < grade.legs {
        let mut choices = Vec::new();
        for side in Side::BOTH {
            for length in 1..=2 * half_side {
                let Some(longer) = folded.with_leg(side, length) else { break };
                choices.push((side, length, longer));
            }
        }
        if choices.is_empty() {
            return None;
        }
        let (side, length, longer) = choices[random.random_range(0..choices.len() as u32) as usize];
        fold.solution.push(side);
        fold.legs.push(length);
        folded = longer;
    }
    Some(fold)
}
