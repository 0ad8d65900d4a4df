//! A large board is shown by the rows and columns that matter: where the outputs differ, and who stands there.

use std::collections::BTreeSet;

use super::t;
use crate::case::{Board, arduino::Cell};

const MOST_ROWS: usize = 12;
const MOST_COLUMNS: usize = 20;

/// This sign stands for rows or columns that are left out. Dots would look like empty cells.
const GAP: char = '~';

/// The rows and columns that are shown, counted from 0.
pub struct BoardExcerpt {
    rows: Selection,
    columns: Selection,
}

/// Some of a board's rows, or some of its columns.
struct Selection {
    shown: BTreeSet<usize>,
    total: usize,
    most: usize,
}

impl BoardExcerpt {
    /// The part to show, or `None` if the whole board is small enough. The outputs need not be
    /// boards.
    pub fn of(start: &Board, expected: &str, actual: &str) -> Option<Self> {
        let (rows, columns) = (start.rows as usize, start.cols as usize);
        if rows <= MOST_ROWS && columns <= MOST_COLUMNS {
            return None;
        }
        let mut excerpt = Self {
            rows: Selection::of(rows, MOST_ROWS),
            columns: Selection::of(columns, MOST_COLUMNS),
        };
        for cell in cells_by_importance(start, expected, actual) {
            let (row, column) = (cell.row as usize, cell.col as usize);
            if excerpt.rows.has_room_for(row) && excerpt.columns.has_room_for(column) {
                excerpt.rows.show_around(row);
                excerpt.columns.show_around(column);
            }
        }
        Some(excerpt)
    }

    /// Cuts the part out of a board, or returns `None` if the lines are not a board of this size.
    pub fn cut(&self, lines: &[&str]) -> Option<Vec<String>> {
        if !is_board(lines, self.rows.total, self.columns.total) {
            return None;
        }
        let cut_row = |row: usize| {
            let sign = |column: usize| char::from(lines[row].as_bytes()[column]);
            self.columns.with_gaps().into_iter().map(|it| it.map_or(GAP, sign)).collect()
        };
        Some(self.rows.with_gaps().into_iter().map(|it| it.map_or(GAP.into(), cut_row)).collect())
    }

    /// A sentence that says which rows and columns are shown.
    pub fn legend(&self) -> String {
        t!("board-excerpt", rows = self.rows.words(), columns = self.columns.words())
    }
}

impl Selection {
    fn of(total: usize, most: usize) -> Self {
        let shown = if total <= most { (0..total).collect() } else { BTreeSet::new() };
        Self { shown, total, most }
    }

    fn around(&self, lane: usize) -> std::ops::Range<usize> {
        lane.saturating_sub(1)..self.total.min(lane + 2)
    }

    fn has_room_for(&self, lane: usize) -> bool {
        let new = self.around(lane).filter(|it| !self.shown.contains(it)).count();
        self.shown.len() + new <= self.most
    }

    fn show_around(&mut self, lane: usize) {
        self.shown.extend(self.around(lane));
    }

    /// The selected indices in order, with `None` for each stretch that is left out.
    fn with_gaps(&self) -> Vec<Option<usize>> {
        let mut all: Vec<_> = (0..self.total)
            .map(|lane| if self.shown.contains(&lane) { Some(lane) } else { None })
            .collect();
        all.dedup();
        all
    }

    /// The selection as text, such as `1–3, 99–100`.
    fn words(&self) -> String {
        let shown = Vec::from_iter(self.shown.iter().map(|lane| lane + 1));
        let stretches = shown.chunk_by(|a, b| a + 1 == *b).map(|stretch| match stretch {
            [first, .., last] => format!("{first}–{last}"),
            _ => stretch[0].to_string(),
        });
        stretches.collect::<Vec<_>>().join(", ")
    }
}

fn is_board(lines: &[&str], rows: usize, columns: usize) -> bool {
    let is_row =
        |line: &&str| line.len() == columns && line.bytes().all(|it| it.is_ascii_graphic());
    lines.len() == rows && lines.iter().all(is_row)
}

/// The first difference, the player's start, and then all other figures, the nearest to those first.
fn cells_by_importance(start: &Board, expected: &str, actual: &str) -> Vec<Cell> {
    let mut boards = [expected, actual].map(|output| output.lines().collect::<Vec<_>>()).to_vec();
    boards.retain(|lines| is_board(lines, start.rows as usize, start.cols as usize));
    let sign = |lines: &[&str], cell: Cell| lines[cell.row as usize].as_bytes()[cell.col as usize];
    let difference = match &boards[..] {
        [right, given] => start.cells().find(|&cell| sign(right, cell) != sign(given, cell)),
        _ => None,
    };
    let middle = difference.unwrap_or(start.player);
    let is_figure = |&cell: &Cell| {
        start.has_robot(cell) || boards.iter().any(|lines| sign(lines, cell) != b'.')
    };
    let mut figures: Vec<Cell> = start.cells().filter(is_figure).collect();
    figures.sort_by_key(|cell| cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col));
    [middle, start.player].into_iter().chain(figures).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_is_cut_down_to_its_difference_and_its_figures() {
        let board = |robot| Board::new(100, 100, Cell::new(0, 0)).with_robots([robot]);
        let start = board(Cell::new(50, 99));
        let [expected, actual] = [98, 99].map(|col| board(Cell::new(49, col)).to_string());
        let excerpt = BoardExcerpt::of(&start, &expected, &actual).unwrap();
        assert_eq!(
            excerpt.cut(&expected.lines().collect::<Vec<_>>()).unwrap(),
            ["I.~...", "..~...", "~", "..~...", "..~.R.", "..~...", "..~...", "~"]
        );
        assert!(excerpt.legend().contains("rows 1–2, 49–52 and columns 1–2, 98–100"));
        assert_eq!(excerpt.cut(&["kraj 1"]), None);
    }
}
