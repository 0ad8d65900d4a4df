//! The cases that take longest to make and to solve, made once for programs that are judged together.

use std::fmt;

use super::{JudgeError, cases, trial::PreparedCase};
use crate::case::{Case, Problem};

pub struct SharedCases {
    /// The directed small cases, and the random ones.
    pub(super) small: (Vec<Case>, Vec<Case>),
    pub(super) largest: Vec<PreparedCase>,
}

impl SharedCases {
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub async fn of(problem: Problem) -> Result<Self, JudgeError> {
        let largest = cases::largest(problem).map(|case| PreparedCase::of(case.into()));
        Ok(Self { largest: largest.collect::<Result<_, _>>()?, small: cases::small(problem).await })
    }
}

impl fmt::Debug for SharedCases {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SharedCases")
    }
}
