//! How a replay's steps are spread over its seconds.
//!
//! A leg of a hundred million cells gets only a few times as long as a leg of one, so both can
//! be seen, and the replay lingers on each event.

use crate::{case::Problem, compare::Timeline};

const SHORTEST_SECONDS: f64 = 5.0;
const LONGEST_SECONDS: f64 = 30.0;

/// The last step takes this much longer, so that a crash or a catch can be seen.
const ENDING_SECONDS: f64 = 0.6;

const TRANSITION_SECONDS: f64 = 0.4;

/// With more events than this, none gets a visible moment anyway.
const MAX_KNOTS: usize = 1_200;

pub struct Pace {
    /// Steps and their times, both ascending. Between two knots the pace is even.
    knots: Vec<(f64, f64)>,
}

impl Pace {
    pub fn of(problem: Problem, timeline: &Timeline) -> Self {
        // These are the seconds for a step, the number of steps after which a stretch speeds up,
        // and the wait on an event.
        let (step_seconds, patience, wait) = match problem {
            Problem::Arduino => (0.5, 3.0, 0.001),
            Problem::Snake => (0.16, 8.0, 0.25),
            Problem::Pattern => (0.5, 30.0, 0.7),
        };
        let events = timeline.events.iter().step_by(timeline.events.len() / MAX_KNOTS + 1);
        let mut knots = vec![(0.0, 0.0), (0.0, 0.7)];
        for step in events.map(|event| event.step).chain([timeline.length]) {
            let ((from, time), step) = (knots[knots.len() - 1], step as f64);
            if step > from {
                let steps = (step - from).min(patience + (step - from).log2() / 2.0);
                let mut arrival = time + steps * step_seconds;
                if step == timeline.length as f64 {
                    if step - 1.0 > from {
                        knots.push((step - 1.0, arrival));
                    }
                    arrival += ENDING_SECONDS;
                }
                knots.extend([(step, arrival), (step, arrival + wait)]);
            }
        }
        let natural = knots[knots.len() - 1].1;
        let stretch = natural.clamp(SHORTEST_SECONDS, LONGEST_SECONDS) / natural;
        for knot in &mut knots {
            knot.1 *= stretch;
        }
        Self { knots }
    }

    /// A pace in which each step takes a moment to reach, and then rests for its own number of
    /// seconds.
    pub fn resting(rests: impl Iterator<Item = f64>) -> Self {
        let (mut knots, mut time) = (Vec::new(), 0.0);
        for (step, rest) in rests.enumerate() {
            knots.extend([(step as f64, time), (step as f64, time + rest)]);
            time += rest + TRANSITION_SECONDS;
        }
        Self { knots }
    }

    /// The time at which playback leaves a position.
    pub fn time_after(&self, position: f64) -> f64 {
        let resting = self.knots.iter().rfind(|knot| knot.0 == position);
        resting.map_or_else(|| self.time_at(position), |knot| knot.1)
    }

    pub fn duration(&self) -> f64 {
        self.knots[self.knots.len() - 1].1
    }

    pub fn position_at(&self, time: f64) -> f64 {
        let after = self.knots.partition_point(|knot| knot.1 < time).clamp(1, self.knots.len() - 1);
        let [(from, start), (to, end)] = [self.knots[after - 1], self.knots[after]];
        from + (to - from) * ((time - start) / (end - start)).clamp(0.0, 1.0)
    }

    /// The time at which playback first reaches a position. The last step's time is the end.
    pub fn time_at(&self, position: f64) -> f64 {
        if position >= self.knots[self.knots.len() - 1].0 {
            return self.duration();
        }
        match self.knots.partition_point(|knot| knot.0 < position) {
            0 => 0.0,
            after => {
                let [(from, start), (to, end)] = [self.knots[after - 1], self.knots[after]];
                start + (end - start) * (position - from) / (to - from)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{live::Mistakes, stage::replay::Replay, testing};

    #[test]
    fn a_leg_of_one_cell_is_seen_beside_legs_of_a_hundred_million() {
        let case = "100000000 3 100000000 L 1 L 200000000 L".parse().unwrap();
        let pace = Replay::of(&case, Mistakes::NONE).unwrap().pace;
        assert!(pace.time_at(100_000_001.0) - pace.time_at(100_000_000.0) > 0.3);
    }

    proptest! {
        #![proptest_config(testing::seeded(200))]

        #[test]
        fn any_case_plays_through_in_5_to_30_seconds(case in testing::any_case(), step in 0..50_u64) {
            let Replay { pace, timeline, .. } = Replay::of(&case, Mistakes::NONE).unwrap();
            prop_assert!((4.99..30.01).contains(&pace.duration()));
            prop_assert_eq!(pace.position_at(pace.duration()), timeline.length as f64);
            let step = step.min(timeline.length) as f64;
            prop_assert!((pace.position_at(pace.time_at(step)) - step).abs() < 1e-6);
        }
    }
}
