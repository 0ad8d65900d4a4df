//! The stages of the snake game. Saved scores name them by their place here.

use crate::case::{geometry::Point, pattern::Shape};

pub struct Stage {
    pub name: &'static str,
    corners: &'static [(i32, i32)],
    /// The matches that earn each star. The first is the stage's target.
    pub goals: [u32; 3],
}

pub const STAGES: [Stage; 6] = [
    Stage { name: "corner", corners: &[(0, 0), (3, 0), (3, 3)], goals: [3, 6, 10] },
    Stage { name: "step", corners: &[(0, 0), (2, 0), (2, 1), (4, 1)], goals: [3, 6, 9] },
    Stage { name: "cup", corners: &[(0, 2), (0, 0), (2, 0), (2, 2)], goals: [3, 6, 10] },
    Stage {
        name: "hat",
        corners: &[(0, 0), (1, 0), (1, 2), (3, 2), (3, 0), (4, 0)],
        goals: [2, 5, 8],
    },
    Stage { name: "hook", corners: &[(0, 0), (0, 3), (3, 3), (3, 1), (2, 1)], goals: [2, 4, 6] },
    Stage {
        name: "stairs",
        corners: &[(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (4, 2), (4, 0)],
        goals: [2, 4, 6],
    },
];

impl Stage {
    pub fn at(index: usize) -> &'static Self {
        &STAGES[index % STAGES.len()]
    }

    pub fn trigger(&self) -> Shape {
        self.corners.iter().map(|&(x, y)| Point::new(x, y)).collect::<Vec<_>>().into()
    }

    pub fn stars(&self, score: u32) -> u8 {
        self.goals.iter().filter(|&&goal| score >= goal).count() as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        case::{
            Case,
            geometry::{Heading, Side},
        },
        play::snake::SteeredSnake,
        testing::oracle,
    };

    /// A route for each stage, as cells to go and turns to make.
    const ROUTES: [&str; 6] = [
        "3R3R3L3R3R3L3R3R3L3L4R3R4L3R3",
        "2L1R2L1R2L1R3L2L1R2L1R2L2L1R2L1R3L1R2L1R2L1R2L3L1R2L1R2L1R2L1R2",
        "2L2L3R2R2L2L2R2R3R2L2L2R2R2L3R2R2L2L2R2R3L2L2R2R2L2L2R2R4R2L2L2",
        "1L2R2R2L2L2R2R2L2R2R2L2L2R2R2L2R2R2L2L2R2R2L2L2R2R2L2R2R2L2L2R2R2L1",
        "2L2L3L3R3R2R1L2L3L3R3R2R1L2R1L4R3R2R2L2L3L3R3R2R1L2L3L3R3R2R2L2L3L3R3R2R1L4R3R1L2L3L3R3R2R1L2L3L3",
        "3L2L1R1L1R2R2L2L2L1R1L1R2R2L2L1R1L1R2R2L2L2L1R1L1R2R2L2L1R1L1R2R2L2L2L1R1L1R2R2L2L1R1L1R2R2",
    ];

    #[test]
    fn every_stage_has_a_route_to_three_stars() {
        for (stage, route) in STAGES.iter().zip(ROUTES) {
            let (mut snake, mut heading) = (SteeredSnake::new(stage.trigger()), Heading::East);
            for leg in route.as_bytes().chunks(2) {
                for _ in b'1'..leg[0] {
                    snake.crawl();
                }
                if let Some(&turn) = leg.get(1) {
                    heading = heading.turned(if turn == b'L' { Side::Left } else { Side::Right });
                    snake.steer(heading);
                }
                snake.crawl();
            }
            let answer = |case| oracle::answer(&case).trim().parse::<u32>().unwrap();
            assert!(
                u64::from(answer(Case::Snake(snake.case.clone()))) > snake.second,
                "{} dies early",
                stage.name
            );
            assert_eq!(
                stage.stars(answer(Case::Pattern(snake.pattern().unwrap()))),
                3,
                "{}",
                stage.name
            );
        }
    }
}
