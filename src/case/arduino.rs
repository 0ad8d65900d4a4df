//! Problem 8972: a board, and the moves that the player makes on it.

use std::fmt;

#[cfg(feature = "gui")]
use super::geometry::Point;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The cell at a point of the plane that boards are drawn on. A row is `-y` there.
    #[cfg(feature = "gui")]
    pub fn at(point: Point) -> Self {
        Self::new(point.y.saturating_neg(), point.x)
    }

    #[cfg(feature = "gui")]
    pub fn point(self) -> Point {
        Point::new(self.col, -self.row)
    }

    pub fn after(self, step: Move) -> Self {
        let digit = i32::from(step.0) - 1;
        Self::new(self.row + 1 - digit / 3, self.col + digit % 3 - 1)
    }
}

/// A keypad digit: 7, 8 and 9 go up, and 5 stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    pub const STAY: Self = Self(5);

    pub fn from_digit(digit: u8) -> Option<Self> {
        if (1..=9).contains(&digit) { Some(Self(digit)) } else { None }
    }

    /// Reads a move from each digit. The error is the first character that is not a move.
    #[cfg(feature = "gui")]
    pub(crate) fn from_digits(digits: &str) -> Result<Vec<Self>, char> {
        let read = |sign: char| Self::from_digit(sign.to_digit(10)? as u8);
        digits.chars().map(|sign| read(sign).ok_or(sign)).collect()
    }

    #[cfg(feature = "gui")]
    pub(crate) fn digits(moves: &[Self]) -> String {
        moves.iter().map(|step| step.digit().to_string()).collect()
    }

    /// The move that goes one cell in the direction of the offsets' signs.
    pub fn toward(rows_down: i32, cols_right: i32) -> Self {
        Self((5 - 3 * rows_down.signum() + cols_right.signum()) as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=9).map(Self)
    }

    pub fn digit(self) -> u8 {
        self.0
    }
}

/// The player and the robots on a grid. `Display` draws it as the judge does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rows: i32,
    pub(crate) cols: i32,
    pub(crate) player: Cell,
    /// The robots, as one bit for each cell. A row has `words_per_row` words, with column 0 in the
    /// lowest bit.
    pub(crate) bits: Vec<u64>,
}

impl Board {
    pub(crate) fn new(rows: i32, cols: i32, player: Cell) -> Self {
        let bits = vec![0; rows as usize * (cols as usize).div_ceil(64)];
        Self { rows, cols, player, bits }
    }

    pub(crate) fn with_robots(mut self, robots: impl IntoIterator<Item = Cell>) -> Self {
        for cell in robots {
            self.set_robot(cell, true);
        }
        self
    }

    pub(crate) fn words_per_row(&self) -> usize {
        (self.cols as usize).div_ceil(64)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.cols).contains(&cell.col)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn has_robot(&self, cell: Cell) -> bool {
        self.bits[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    pub(crate) fn set_robot(&mut self, cell: Cell, present: bool) {
        let (word, bit) = (self.word_of(cell), cell.col % 64);
        self.bits[word] = self.bits[word] & !(1 << bit) | u64::from(present) << bit;
    }

    pub(crate) fn robot_count(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The robots' cells, in reading order.
    pub(crate) fn robots(&self) -> impl Iterator<Item = Cell> {
        let width = self.words_per_row();
        self.bits.iter().enumerate().flat_map(move |(index, &word)| {
            let (row, first) = ((index / width) as i32, (index % width * 64) as i32);
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(move |rest| Cell::new(row, first + rest.trailing_zeros() as i32))
        })
    }

    fn word_of(&self, cell: Cell) -> usize {
        cell.row as usize * self.words_per_row() + cell.col as usize / 64
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.cols as usize + 1;
        let mut text = [vec![b'.'; width - 1], vec![b'\n']].concat().repeat(self.rows as usize);
        let place = |cell: Cell| cell.row as usize * width + cell.col as usize;
        for cell in self.robots() {
            text[place(cell)] = b'R';
        }
        text[place(self.player)] = b'I';
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

/// An input to problem 8972.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArduinoCase {
    pub(crate) board: Board,
    pub(crate) moves: Vec<Move>,
}

impl ArduinoCase {
    /// True if the case has moves and all of them stay on the board, as in the judge's cases.
    pub(crate) fn is_playable(&self) -> bool {
        !self.moves.is_empty() && self.moves_on_board() == self.moves
    }

    /// The moves up to the first that would leave the board.
    pub(crate) fn moves_on_board(&self) -> &[Move] {
        let mut player = self.board.player;
        let stays_on = |&&step: &&Move| {
            player = player.after(step);
            self.board.contains(player)
        };
        &self.moves[..self.moves.iter().take_while(stays_on).count()]
    }
}

impl fmt::Display for ArduinoCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: String = self.moves.iter().map(|step| char::from(b'0' + step.0)).collect();
        writeln!(f, "{} {}\n{}{moves}", self.board.rows, self.board.cols, self.board)
    }
}
