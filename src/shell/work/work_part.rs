//! One piece of work that is stored by itself.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{case::Problem, shell::mode::Mode};

pub struct WorkPart {
    pub name: String,
    /// This is null for work that is stored elsewhere.
    pub value: Value,
    /// An unfinished part comes back on a new visit. Any other part only comes back after a reload.
    pub is_unfinished: bool,
    pub way_back: Option<WayBack>,
}

/// Where a new visit can continue some work, and a few words that name the work.
#[derive(Clone, PartialEq)]
pub struct WayBack {
    pub mode: Mode,
    pub problem: Problem,
    pub name: String,
}

impl WorkPart {
    pub fn new(name: impl Into<String>, value: impl Serialize) -> Self {
        Self { name: name.into(), value: json!(value), is_unfinished: false, way_back: None }
    }

    /// Keeps the part for a new visit, which is offered to continue it in this mode.
    pub fn mark_unfinished(&mut self, mode: Mode, problem: Problem, name: String) {
        self.is_unfinished = true;
        self.way_back = Some(WayBack { mode, problem, name });
    }
}
