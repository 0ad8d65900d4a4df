//! One step of a lesson, as plain data: `text` words it, and `board` draws it.

use std::{ops::Range, sync::Arc};

use crate::{
    case::{
        Outcome,
        arduino::Cell,
        geometry::{Heading, Point},
        pattern::{Pass, Role},
    },
    live::{pattern::Token, snake::Obstacle},
};

pub use crate::live::chapter::Chapter;

/// The index of a method in whatever is kept for both.
pub const SLOW: usize = 0;
pub const FAST: usize = 1;

#[derive(Clone, Debug)]
pub struct Step {
    /// The number by which links, stored work and `kraj render` name this step. It never changes, so
    /// a step that is left out keeps its number, and the steps of `Chapter::Slide` come after all others.
    pub number: u64,
    pub chapter: Chapter,
    /// The name of the function that is shown, and its line that is lit, counted from 0.
    pub code: &'static str,
    pub line: Option<usize>,
    pub remark: Remark,
    pub variables: Named,
    pub lanes: [Lane; 2],
    /// How far a method has to go, in seconds, turns or tokens.
    pub goal: u64,
    /// The step of the case's replay that the board shows during this step.
    pub live: u64,
    pub state: MethodState,
    /// If there is a question, the remark asks it, and the steps that follow give the answer.
    pub question: Option<Question>,
}

/// The operations that a method has done, and how far through the case they have taken it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lane {
    pub work: u64,
    pub reached: u64,
}

/// A message's key, and what fills it in.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark(pub &'static str, pub Named);

pub type Named = Vec<(&'static str, Value)>;

/// Makes a list of named values, as in `named!["time" = 3, "head" = point]`.
macro_rules! named {
    ($($name:literal = $value:expr),* $(,)?) => {
        vec![$(($name, $crate::lesson::step::Value::from($value))),*]
    };
}
pub(super) use named;

/// Makes a remark, as in `remark!("key", "time" = 3)`.
macro_rules! remark {
    ($key:expr $(, $name:literal = $value:expr)* $(,)?) => {
        $crate::lesson::step::Remark($key, $crate::lesson::step::named![$($name = $value),*])
    };
}
pub(super) use remark;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Point(Point),
    Cell(Cell),
    Heading(Heading),
    Obstacle(Obstacle),
    Token(Token),
    Outcome(Outcome),
    Endless,
}

macro_rules! values {
    ($($kind:ty => $make:expr,)*) => {
        $(impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                ($make)(value)
            }
        })*
    };
}

values! {
    i64 => Value::Number,
    u32 => |it: u32| Value::Number(it.into()),
    u64 => |it: u64| Value::Number(it as i64),
    usize => |it: usize| Value::Number(it as i64),
    Point => Value::Point,
    Cell => Value::Cell,
    Heading => Value::Heading,
    Obstacle => Value::Obstacle,
    Token => Value::Token,
    Outcome => Value::Outcome,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub choices: Vec<Remark>,
    pub right: usize,
    /// If the learner answers by sliding the trigger, this is the picture of each choice.
    pub slides: Vec<Step>,
}

/// The method's inner state, to be drawn over the board.
#[derive(Clone, Debug, Default)]
pub enum MethodState {
    #[default]
    Nothing,
    /// The crawl's cells. The slow method's lane says how many of them are stored so far.
    Cells(Arc<[Point]>),
    Probe(Probe),
    Robots(Robots),
    Strip(Strip),
}

/// A leg that is being tested.
#[derive(Clone, Debug)]
pub struct Probe {
    pub from: Point,
    pub heading: Heading,
    /// How far the leg is meant to go, or the distance to the wall.
    pub length: u32,
    /// The obstacles that have been tested and lie ahead on the leg's line.
    pub hits: Vec<ProbeHit>,
    /// The older leg under test.
    pub tested: Option<[Point; 2]>,
    /// Why the tested leg is not in the way.
    pub miss: Option<Miss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProbeHit {
    pub obstacle: Obstacle,
    pub distance: u32,
    pub is_head_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Beside,
    Behind,
}

#[derive(Clone, Debug, Default)]
pub struct Robots {
    /// Where each robot stands, and where it goes.
    pub steps: Vec<[Cell; 2]>,
    /// The robot that the step is about.
    pub moving: Option<usize>,
    /// The cell on which two robots would explode if they moved one by one.
    pub false_blast: Option<Cell>,
    /// The pairs of robots that have been compared, with the latest last.
    pub pairs: Vec<[usize; 2]>,
    pub counts: Option<Vec<(Cell, u32)>>,
}

/// Two rows of tokens, lined up. Ranges are indices of the upper row.
#[derive(Clone, Debug)]
pub struct Strip {
    pub pass: Pass,
    /// The shape whose tokens are in the upper row. The lower row has the trigger's.
    pub upper: Role,
    /// The tokens of each row that have been spelled so far.
    pub rows: [Vec<Token>; 2],
    /// The index that the lower row's first token lies under.
    pub offset: usize,
    pub agreed: Range<usize>,
    /// The pairs that were just compared, and for each whether it agreed.
    pub compared: Vec<(usize, bool)>,
    /// The length of the longest prefix of the agreed tokens that is also their suffix.
    pub border: Option<usize>,
    /// The failure table's entries so far. The first is for one matched token.
    pub table: Vec<usize>,
    /// The shape whose last token has just been spelled.
    pub walked: Option<Role>,
    pub quarter_turns: u8,
    /// True once the lesson has shown that the trigger's ends are only least lengths.
    pub loose_ends: bool,
}
