use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use time::Duration;

use super::{packed::PackedRecords, *};
use crate::{generate::Random, play::daily_record::Effort, testing};

pub const PERFECT: Win = Win { stars: 3, moves: 5, is_late: false };

fn day(number: i64) -> Date {
    Date::from_ordinal_date(2026, 1).unwrap() + Duration::days(number)
}

/// The records of a player who has tried every daily board of so many days, and many levels.
pub fn played(seed: u64, days: i64) -> Records {
    let (mut records, mut random) = (Records::default(), Random::seed_from_u64(seed));
    for problem in Problem::ALL {
        let dailies = (0..days).map(|number| LevelId::Daily(day(number)));
        let endless = (1..4).map(|number| LevelId::Endless { seed: seed as u32 % 2, number });
        // A new level must not change these records, because a test measures their link.
        let released =
            LevelId::campaign(problem).take(if problem == Problem::Arduino { 18 } else { 15 });
        for id in released.chain(dailies).chain(endless) {
            if let LevelId::Daily(date) = id {
                // An older Kraj has recorded only the moves of some wins.
                if problem == Problem::Arduino && random.random_bool(0.2) {
                    records.daily_moves.insert(date.to_string(), 7);
                    continue;
                }
                records.daily_mut(problem, date).begin();
                for effort in [Effort::Restart, Effort::Undo, Effort::Hint] {
                    while random.random_bool(0.3) {
                        records.daily_mut(problem, date).count(effort);
                    }
                }
            }
            if random.random_bool(0.9) {
                let (stars, moves) = (random.random_range(1..=3), random.random_range(5..12));
                records.record_win(
                    problem,
                    id,
                    Win { stars, moves, is_late: random.random_bool(0.2) },
                );
                records.reach(id);
            }
        }
    }
    records.record_score(0, random.random_range(0..9));
    records
}

pub fn merged(first: &Records, second: &Records) -> Records {
    let mut both = first.clone();
    both.merge(second);
    both
}

#[test]
fn a_streak_counts_old_records_and_any_problem_but_no_late_win() {
    let mut records = Records::default();
    records.daily_moves.extend([1, 3].map(|number| (day(number).to_string(), 5)));
    records.record_win(Problem::Pattern, LevelId::Daily(day(4)), PERFECT);
    records.record_win(Problem::Snake, LevelId::Daily(day(2)), Win { is_late: true, ..PERFECT });
    assert_eq!([1, 4, 5, 6].map(|today| records.streak(day(today))), [1, 2, 2, 0]);
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn merging_gives_the_same_in_any_order_and_shortens_no_streak(seeds: [u64; 3]) {
        let [a, b, c] = seeds.map(|seed| played(seed, 8));
        let all = merged(&merged(&a, &b), &c);
        prop_assert_eq!(&merged(&c, &merged(&b, &a)), &all);
        prop_assert_eq!(&merged(&b, &merged(&c, &a)), &all);
        for part in [&a, &b, &c, &all] {
            prop_assert_eq!(&merged(&all, part), &all);
            prop_assert!((0..8).all(|today| all.streak(day(today)) >= part.streak(day(today))));
        }
    }

    #[test]
    fn packing_loses_nothing(seed: u64, days in 0..40_i64) {
        let records = played(seed, days);
        prop_assert_eq!(PackedRecords::of(&records).unpack(), Some(records));
    }
}
