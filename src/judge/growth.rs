//! Times a slow program on inputs that grow in one quantity each, to tell which one drives it.

use std::{sync::Arc, time::Duration};

#[cfg(feature = "gui")]
use super::runner::{Built, Cancelled};
use super::{
    Counterexample, JudgeError, JudgeStep, Verdict, cases, session::Session, trial::Trial,
};
use crate::case::{
    ArduinoCase, Board, Case, PatternCase, Problem, SnakeCase,
    arduino::{Cell, Move},
    geometry::{Point, Side},
    limits::Quantity,
    snake::Turn,
};

/// A run is stopped after this long; by then the trend is plain.
const LONGEST: Duration = Duration::from_millis(1_200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Robots,
    Cells,
    Distance,
    Turns,
    BoardSide,
    SnakePoints,
    TriggerPoints,
    Lengths,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub size: u64,
    pub time: Duration,
    /// The peak memory, in bytes.
    pub memory: u64,
    /// True if the run was stopped or was refused memory, so that it would have taken more.
    pub stopped: bool,
}

#[derive(Clone)]
pub struct Series {
    pub driver: Driver,
    pub samples: Vec<Sample>,
}

/// The series that grow, fastest first, and those that stay flat.
pub struct Growth {
    /// The verdict of the failure that was measured.
    pub verdict: Verdict,
    pub growing: Vec<Series>,
    pub flat: Vec<Series>,
}

impl Series {
    fn grows_by(&self, time: Duration) -> bool {
        match &self.samples[..] {
            [first, .., last] => last.stopped || last.time > first.time + time,
            _ => false,
        }
    }
}

impl Driver {
    pub fn name(self) -> &'static str {
        match self {
            Self::Robots => "robots",
            Self::Cells => "cells",
            Self::Distance => "distance",
            Self::Turns => "turns",
            Self::BoardSide => "board-side",
            Self::SnakePoints => "snake-points",
            Self::TriggerPoints => "trigger-points",
            Self::Lengths => "lengths",
        }
    }

    fn of(problem: Problem) -> &'static [Self] {
        match problem {
            Problem::Arduino => &[Self::Robots, Self::Cells],
            Problem::Snake => &[Self::Distance, Self::Turns, Self::BoardSide],
            Problem::Pattern => &[Self::SnakePoints, Self::TriggerPoints, Self::Lengths],
        }
    }

    /// The sizes to try, up to the most that the judge allows.
    fn sizes(self) -> &'static [u32] {
        match self {
            Self::Robots => &[100, 300, 1_000, 2_000, 5_000],
            Self::Cells => &[100, 400, 1_600, 4_900, 10_000],
            Self::Turns => &[10, 30, 100, 300, 1_000],
            Self::Distance => {
                &[1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000]
            }
            Self::BoardSide | Self::Lengths => {
                &[100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000]
            }
            Self::SnakePoints => &[1_000, 5_000, 25_000, 100_000, 500_000],
            Self::TriggerPoints => &[10, 100, 1_000, 10_000, 50_000],
        }
    }

    /// A case in which only this quantity is large.
    fn case(self, size: u32) -> Case {
        match self {
            Self::Robots => flight(100, size),
            Self::Cells => flight(size.isqrt() as i32, 0),
            // While one leg can go the whole distance, the case has no turns that a program could
            // misread.
            Self::Distance if size <= Quantity::HalfSide.limits().judge => {
                Case::Snake(SnakeCase { half_side: size, turns: Vec::new() })
            }
            Self::Distance => spiral(size / 25),
            Self::Turns => {
                let turns = Side::BOTH.into_iter().cycle().map(|side| Turn { seconds: 1, side });
                Case::Snake(SnakeCase {
                    // The longest of these staircases just fits on this board.
                    half_side: 501,
                    turns: turns.take(size as usize).collect(),
                })
            }
            Self::BoardSide => {
                let turns = vec![Turn { seconds: 1, side: Side::Left }; 3];
                Case::Snake(SnakeCase { half_side: size / 2, turns })
            }
            Self::SnakePoints => stairs(size, 4, 1),
            Self::TriggerPoints => stairs(100_000, size, 1),
            Self::Lengths => stairs(12, 4, size as i32),
        }
    }
}

/// The player runs down the diagonal, ahead of a block of robots.
fn flight(side: i32, robots: u32) -> Case {
    let ahead = side * 3 / 4;
    let board = Board::new(side, side, Cell::new(ahead, ahead));
    let block =
        board.cells().filter(|cell| cell.row.max(cell.col) < ahead - 1).take(robots as usize);
    let flee = std::iter::repeat_n(Move::toward(1, 1), (side - 1 - ahead) as usize);
    let moves = flee.chain(std::iter::repeat(Move::STAY)).take(100).collect();
    Case::Arduino(ArduinoCase { board: board.with_robots(block), moves })
}

/// A spiral of eight turns, whose length is about 25 gaps.
fn spiral(gap: u32) -> Case {
    let turns = (0..8).map(|turn| Turn { seconds: (turn / 2 + 1) * gap, side: Side::Left });
    Case::Snake(SnakeCase { half_side: gap * 5 / 2, turns: turns.collect() })
}

fn stairs(snake: u32, trigger: u32, step: i32) -> Case {
    let points = |count| {
        (0..count as i32).map(|at| Point::new((at + 1) / 2 * step, at / 2 * step)).collect()
    };
    Case::Pattern(PatternCase::new(points(snake), points(trigger)))
}

/// Measures how the program's cost grows. Returns `None` unless a heavy case was too much for the
/// program. If a small case of the driving quantity fails in the same way, it replaces the heavy
/// case.
pub async fn measure(
    session: &Session<'_>,
    failures: &mut [Counterexample],
) -> Result<Option<Growth>, JudgeError> {
    let Some(failure) = failures.iter_mut().find(|it| it.trial.is_overwhelmed()) else {
        return Ok(None);
    };
    session.enter(JudgeStep::Timing, 0.95);
    let mut all = session
        .on_all_cores(Driver::of(session.problem).iter(), async |driver: &Driver| {
            let patience = Some(LONGEST + session.start_up);
            series(*driver, async |case| session.run(case, patience).await).await
        })
        .await?;
    let last = |series: &Series| series.samples.last().map(|it| (it.stopped, it.time));
    all.sort_by_key(|series| std::cmp::Reverse(last(series)));
    // Reading a larger input takes a while in any program.
    let threshold = session.start_up * 2 + LONGEST.min(session.program.limits.time) / 3;
    // If a series is stopped at its smallest size, the cause is not its own quantity.
    all.retain(|series| series.samples.first().is_some_and(|first| !first.stopped));
    let (mut growing, mut flat): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|series| series.grows_by(threshold));
    // A longer way needs a larger board, so the distance is only blamed if the board's side alone
    // changes nothing.
    if !flat.iter().any(|series| series.driver == Driver::BoardSide) {
        growing.retain(|series| series.driver != Driver::Distance);
        flat.retain(|series| series.driver != Driver::Distance);
    }

    if let Some(driver) = growing.first().map(|series| series.driver) {
        let simplest = driver.case(driver.sizes()[driver.sizes().len() - 1]);
        // Trying the simpler case costs another time-out, which is only worth it if the case is
        // small enough to read.
        if cases::is_small(&simplest)
            && 2 * cases::bulk(&simplest).0 < cases::bulk(&failure.trial.case).0
        {
            let trial = session.run(simplest.into(), None).await?;
            if let Some(trial) = trial.filter(|it| it.verdict == failure.trial.verdict) {
                failure.trial = trial;
            }
        }
    }
    Ok(Some(Growth { verdict: failure.trial.verdict, growing, flat }))
}

/// Times a program that has passed. `driver` is the quantity that made an earlier version slow.
#[cfg(feature = "gui")]
pub async fn of_passed(
    program: &Built,
    problem: Problem,
    driver: Option<Driver>,
    cancelled: Cancelled<'_>,
) -> Result<Series, JudgeError> {
    let run = async |case| Trial::of(program, case, None, cancelled).await.map(Some);
    series(driver.unwrap_or(Driver::of(problem)[0]), run).await
}

async fn series(
    driver: Driver,
    run: impl AsyncFn(Arc<Case>) -> Result<Option<Trial>, JudgeError>,
) -> Result<Series, JudgeError> {
    let mut samples: Vec<Sample> = Vec::new();
    for &size in driver.sizes() {
        let Some(trial) = run(driver.case(size).into()).await? else { break };
        let stopped = trial.verdict.is_costly() || trial.lacked_memory();
        // A crash says nothing of how long the work would have taken.
        if stopped || trial.verdict != Verdict::RuntimeError {
            samples.push(Sample {
                size: size.into(),
                time: trial.time,
                memory: trial.memory,
                stopped,
            });
        }
        if stopped {
            break;
        }
    }
    Ok(Series { driver, samples })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_timing_case_is_one_that_the_judge_could_hold() {
        for &driver in Problem::ALL.into_iter().flat_map(Driver::of) {
            assert!(
                driver.sizes().iter().all(|&size| cases::is_fair(&driver.case(size))),
                "{driver:?}"
            );
        }
    }
}
