//! The functions of a lesson's skeleton that can be checked alone.

use crate::case::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    RobotStep,
    Survivors,
    StepsToWall,
    StepsToLeg,
    Spell,
    FailureTable,
}

impl Part {
    /// A problem's first two parts. Its third is the whole program, which the judge checks.
    pub fn of(problem: Problem) -> [Self; 2] {
        match problem {
            Problem::Arduino => [Self::RobotStep, Self::Survivors],
            Problem::Snake => [Self::StepsToWall, Self::StepsToLeg],
            Problem::Pattern => [Self::Spell, Self::FailureTable],
        }
    }

    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::RobotStep => &["robot", "me"],
            Self::Survivors => &["R", "C", "robots"],
            Self::StepsToWall => &["L", "x", "y", "dx", "dy"],
            Self::StepsToLeg => &["x", "y", "dx", "dy", "leg"],
            Self::Spell => &["points"],
            Self::FailureTable => &["P"],
        }
    }

    pub fn function(self) -> &'static str {
        match self {
            Self::RobotStep => "robot_step",
            Self::Survivors => "survivors",
            Self::StepsToWall => "steps_to_wall",
            Self::StepsToLeg => "steps_to_leg",
            Self::Spell => "spell",
            Self::FailureTable => "failure_table",
        }
    }
}
