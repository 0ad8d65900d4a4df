//! Valid cases from a seed, steered so that something happens in them.

pub mod arduino;
mod crowd;
mod maze;
pub mod pattern;
mod snake;

use rand::SeedableRng;

use crate::case::{Case, Problem};

/// A random source that is the same on every platform, so that a seed can be shared.
pub type Random = rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    /// The largest size that the judge allows.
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

/// A named way to make cases, which `--shape` picks.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    pub problem: Problem,
    pub name: &'static str,
    make: fn(&mut Random, Size) -> Case,
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        (self.problem, self.name) == (other.problem, other.name)
    }
}

impl Eq for Generator {}

/// Every generator. The first one of each problem is its default.
const SHAPES: [Generator; 11] = [
    Generator { problem: Problem::Arduino, name: "dodge", make: arduino::dodge },
    Generator { problem: Problem::Arduino, name: "crowd", make: arduino::crowd },
    Generator { problem: Problem::Arduino, name: "piles", make: arduino::piles },
    Generator { problem: Problem::Snake, name: "maze", make: snake::maze },
    Generator { problem: Problem::Snake, name: "spiral", make: snake::spiral },
    Generator { problem: Problem::Snake, name: "near-miss", make: snake::near_miss },
    Generator { problem: Problem::Snake, name: "head-on", make: snake::head_on },
    Generator { problem: Problem::Pattern, name: "planted", make: pattern::planted },
    Generator { problem: Problem::Pattern, name: "periodic", make: pattern::periodic },
    Generator { problem: Problem::Pattern, name: "symmetric", make: pattern::symmetric },
    Generator { problem: Problem::Pattern, name: "spiral", make: pattern::spiral },
];

impl Generator {
    pub fn of(problem: Problem) -> impl Iterator<Item = Self> {
        SHAPES.into_iter().filter(move |shape| shape.problem == problem)
    }

    pub fn generate(self, size: Size, seed: u64) -> Case {
        (self.make)(&mut Random::seed_from_u64(seed), size)
    }
}

#[cfg(test)]
mod tests;
