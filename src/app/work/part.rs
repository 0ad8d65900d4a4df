//! One piece of work that is stored by itself.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{app::states::Mode, case::Problem};

pub struct Part {
    pub name: String,
    /// Null for work that is stored elsewhere.
    pub value: Value,
    /// The places where it would be continued.
    pub unfinished_in: Vec<(Mode, Problem)>,
}

impl Part {
    pub fn new(name: impl Into<String>, value: impl Serialize) -> Self {
        Self { name: name.into(), value: json!(value), unfinished_in: Vec::new() }
    }

    pub fn unfinished_if(mut self, condition: bool, mode: Mode, problem: Problem) -> Self {
        if condition {
            self.unfinished_in.push((mode, problem));
        }
        self
    }

    /// Whether a later visit gets it back.
    pub fn is_unfinished(&self) -> bool {
        !self.unfinished_in.is_empty() && !self.value.is_null()
    }
}
