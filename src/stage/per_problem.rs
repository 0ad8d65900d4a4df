//! A value for each problem, so that switching between problems loses nothing.

use crate::case::Problem;

#[derive(Default)]
pub struct PerProblem<T>(pub [T; 3]);

impl<T> PerProblem<T> {
    pub fn new(value: impl FnMut(Problem) -> T) -> Self {
        Self(Problem::ALL.map(value))
    }
}

impl<T> std::ops::Index<Problem> for PerProblem<T> {
    type Output = T;

    fn index(&self, problem: Problem) -> &T {
        &self.0[problem as usize]
    }
}

impl<T> std::ops::IndexMut<Problem> for PerProblem<T> {
    fn index_mut(&mut self, problem: Problem) -> &mut T {
        &mut self.0[problem as usize]
    }
}
