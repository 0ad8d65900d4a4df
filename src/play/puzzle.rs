//! The two puzzles, and the cases that their levels and dailies are.

use rand::SeedableRng;
use time::Date;

use super::{find, fold};
use crate::{
    case::{Case, Problem},
    generate::Random,
};

macro_rules! levels {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../assets/puzzles/", $folder, "/", $name, ".in")))),*]
    };
}

/// Each level's name and its file. Records name a level by its name, and links by its number, so
/// neither a board nor its place may change.
type LevelFiles = &'static [(&'static str, &'static str)];

const FOLD_FILES: LevelFiles = levels!("fold":
    "first-fold" "own-body" "look-ahead" "wall-to-wall" "clear-lane" "pocket" "two-axes" "from-the-end"
    "two-lanes" "small-room" "tight-fit" "long-lane" "add-up" "long-finish" "last-fold"
);

const FIND_FILES: LevelFiles = levels!("find":
    "slide" "rotate" "long-ends" "short-end" "inner-length" "mirror" "other-way" "overlap"
    "symmetric" "twice" "one-corner" "tips" "false-start" "mirror-hall" "all-traps"
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Fold,
    Find,
}

impl Puzzle {
    pub fn name(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Find => "find",
        }
    }

    pub fn of(problem: Problem) -> Option<Self> {
        match problem {
            Problem::Arduino => None,
            Problem::Snake => Some(Self::Fold),
            Problem::Pattern => Some(Self::Find),
        }
    }

    /// The name under which a level's record and words are kept, such as `fold-pocket`.
    pub fn level_key(self, number: u32) -> String {
        format!("{}-{}", self.name(), self.file(number).0)
    }

    /// The case of a level. For Fold, its turns are the solution.
    pub fn level_case(self, number: u32) -> Case {
        self.file(number).1.parse().expect("a test reads every level")
    }

    pub fn daily_case(self, date: Date) -> Case {
        let mut random = Random::seed_from_u64(date.to_julian_day() as u64);
        let weekday = usize::from(date.weekday().number_days_from_monday());
        match self {
            Self::Fold => Case::Snake(fold::daily::generate(&mut random, weekday)),
            Self::Find => Case::Pattern(find::daily::generate(&mut random, weekday)),
        }
    }

    pub fn count(self) -> u32 {
        self.files().len() as u32
    }

    fn file(self, number: u32) -> (&'static str, &'static str) {
        self.files()[number as usize - 1]
    }

    fn files(self) -> LevelFiles {
        match self {
            Self::Fold => FOLD_FILES,
            Self::Find => FIND_FILES,
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Two years of dates. The first is a Monday.
    pub fn two_years() -> impl Iterator<Item = Date> {
        let monday = Date::from_ordinal_date(2026, 362).unwrap();
        std::iter::successors(Some(monday), |day| day.next_day()).take(105 * 7)
    }

    #[test]
    fn every_level_file_is_listed() {
        for (folder, listed) in [
            ("puzzles/fold", Puzzle::Fold.count()),
            ("puzzles/find", Puzzle::Find.count()),
            ("levels", crate::play::campaign::LEVELS + 1),
        ] {
            let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("assets")
                .join(folder)
                .read_dir()
                .unwrap();
            let inputs = files
                .filter(|file| file.as_ref().unwrap().path().extension() == Some("in".as_ref()));
            // The opening's game is the one file of `levels` that is no level.
            assert_eq!(inputs.count(), listed as usize, "{folder}");
        }
    }

    #[test]
    fn the_boards_that_records_and_links_name_never_change() {
        let mut boards = String::new();
        for puzzle in [Puzzle::Fold, Puzzle::Find] {
            let levels = (1..=15).map(|it| (puzzle.level_key(it), puzzle.level_case(it)));
            let daily = |date| (format!("{} {date}", puzzle.name()), puzzle.daily_case(date));
            for (name, case) in levels.chain(two_years().step_by(106).map(daily)) {
                let input = case.to_string().replace('\n', " ");
                boards += &format!("{name}: {}\n", input.trim_end());
            }
        }
        assert_eq!(boards, include_str!("../../tests/released/puzzles.txt"));
    }
}
