//! Valid cases from a seed, steered so that something happens in them.

pub mod arduino;
mod crowd;
mod maze;
pub mod pattern;
mod snake;

use rand::SeedableRng;

use crate::case::{Case, Problem};

/// The same on every platform, so that a seed can be shared.
pub type Random = rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    /// The judge's largest.
    Max,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Max];

    pub fn name(self) -> &'static str {
        self.pick(["small", "medium", "max"])
    }

    fn pick<T: Copy>(self, by_size: [T; 3]) -> T {
        by_size[self as usize]
    }
}

/// A kind of case.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub problem: Problem,
    pub name: &'static str,
    make: fn(&mut Random, Size) -> Case,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        (self.problem, self.name) == (other.problem, other.name)
    }
}

impl Eq for Shape {}

/// Each problem's first is its default.
const SHAPES: [Shape; 11] = [
    Shape { problem: Problem::Arduino, name: "dodge", make: arduino::dodge },
    Shape { problem: Problem::Arduino, name: "crowd", make: arduino::crowd },
    Shape { problem: Problem::Arduino, name: "piles", make: arduino::piles },
    Shape { problem: Problem::Snake, name: "maze", make: snake::maze },
    Shape { problem: Problem::Snake, name: "spiral", make: snake::spiral },
    Shape { problem: Problem::Snake, name: "near-miss", make: snake::near_miss },
    Shape { problem: Problem::Snake, name: "head-on", make: snake::head_on },
    Shape { problem: Problem::Pattern, name: "planted", make: pattern::planted },
    Shape { problem: Problem::Pattern, name: "periodic", make: pattern::periodic },
    Shape { problem: Problem::Pattern, name: "symmetric", make: pattern::symmetric },
    Shape { problem: Problem::Pattern, name: "spiral", make: pattern::spiral },
];

impl Shape {
    pub fn of(problem: Problem) -> impl Iterator<Item = Self> {
        SHAPES.into_iter().filter(move |shape| shape.problem == problem)
    }

    pub fn generate(self, size: Size, seed: u64) -> Case {
        (self.make)(&mut Random::seed_from_u64(seed), size)
    }
}

#[cfg(test)]
mod tests;
