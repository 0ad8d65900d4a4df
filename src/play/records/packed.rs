//! Records as a link holds them. The dailies stand in columns of small numbers, which compress so
//! well that a year of them fits into a QR code.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};
use time::Date;

use super::Records;
use crate::{
    case::Problem,
    play::{daily_record::DailyRecord, level::LevelId},
};

const LATE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedRecords {
    /// All records but those of the dailies.
    levels: Records,
    /// The days from each recorded day to the next. The first is counted from Julian day 0.
    gaps: Vec<i32>,
    /// The arduino's fewest moves on each of those days, or 0 for no win.
    moves: NumberColumn,
    /// The arduino's, Fold's and Find's records on each of those days.
    dailies: [Columns; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Columns {
    /// A late win has [`LATE`] added to its stars.
    stars: NumberColumn,
    tries: NumberColumn,
    undos: NumberColumn,
    hints: NumberColumn,
}

/// Numbers as text, with one digit each and nothing between them. A larger number stands between two commas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct NumberColumn(Vec<u32>);

impl FromIterator<u32> for NumberColumn {
    fn from_iter<Numbers: IntoIterator<Item = u32>>(numbers: Numbers) -> Self {
        Self(Vec::from_iter(numbers))
    }
}

impl From<NumberColumn> for String {
    fn from(column: NumberColumn) -> Self {
        let write =
            |number: u32| if number < 10 { number.to_string() } else { format!(",{number},") };
        column.0.into_iter().map(write).collect()
    }
}

impl TryFrom<String> for NumberColumn {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let mut numbers = Vec::new();
        for (index, piece) in text.split(',').enumerate() {
            if index % 2 == 1 {
                numbers.push(piece.parse()?);
            } else {
                for digit in piece.chars() {
                    numbers.push(digit.to_string().parse()?);
                }
            }
        }
        Ok(Self(numbers))
    }
}

impl PackedRecords {
    pub fn of(records: &Records) -> Self {
        let days = records.days();
        let (mut gaps, mut before) = (Vec::new(), 0);
        for day in &days {
            gaps.push(day.to_julian_day() - before);
            before = day.to_julian_day();
        }
        let mut levels = records.clone();
        levels.daily_moves.clear();
        levels.daily_records.clear();
        Self {
            levels,
            gaps,
            moves: days.iter().map(|&day| records.best(LevelId::Daily(day)).unwrap_or(0)).collect(),
            dailies: Problem::ALL.map(|problem| {
                Columns::of(&Vec::from_iter(days.iter().map(|&day| records.daily(problem, day))))
            }),
        }
    }

    /// This is `None` if a column is too short, or a day does not exist.
    pub fn unpack(&self) -> Option<Records> {
        let (mut records, mut julian_day) = (self.levels.clone(), 0_i32);
        for (row, &gap) in self.gaps.iter().enumerate() {
            julian_day = julian_day.checked_add(gap)?;
            let day = Date::from_julian_day(julian_day).ok()?;
            let moves = *self.moves.0.get(row)?;
            if moves > 0 {
                records.daily_moves.insert(day.to_string(), moves);
            }
            for (problem, columns) in Problem::ALL.into_iter().zip(&self.dailies) {
                let record = columns.row(row)?;
                if record != DailyRecord::default() {
                    *records.daily_mut(problem, day) = record;
                }
            }
        }
        Some(records)
    }
}

impl Columns {
    fn of(records: &[DailyRecord]) -> Self {
        Self {
            stars: records
                .iter()
                .map(|record| u32::from(record.stars.min(3)) + LATE * u32::from(record.is_late))
                .collect(),
            tries: records.iter().map(|record| record.tries).collect(),
            undos: records.iter().map(|record| record.undos).collect(),
            hints: records.iter().map(|record| record.hints).collect(),
        }
    }

    fn row(&self, row: usize) -> Option<DailyRecord> {
        Some(DailyRecord {
            stars: (self.stars.0.get(row)? % LATE) as u8,
            tries: *self.tries.0.get(row)?,
            undos: *self.undos.0.get(row)?,
            hints: *self.hints.0.get(row)?,
            is_late: *self.stars.0.get(row)? >= LATE,
        })
    }
}
