//! Each problem's open case, for each mode that keeps cases.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    case::Problem,
    gallery::Example,
    shell::mode::Mode,
    stage::{loaded_case::LoadedCase, open_case::OpenCase, per_problem::PerProblem},
};

#[derive(Resource, Default)]
pub struct OpenCases {
    by_owner: BTreeMap<Mode, PerProblem<OpenCase>>,
    /// The example that each owner begins with, for each problem.
    first: BTreeMap<Mode, fn(Problem) -> &'static Example>,
    main_owner: Mode,
}

impl OpenCases {
    /// Gives a mode cases of its own, which start as these examples.
    pub fn keep_for(&mut self, owner: Mode, first: fn(Problem) -> &'static Example) {
        let cases =
            PerProblem::new(|problem| OpenCase::new(LoadedCase::of_example(first(problem))));
        self.by_owner.insert(owner, cases);
        self.first.insert(owner, first);
    }

    /// Goes back to the example that the mode began with.
    pub fn reset(&mut self, owner: Mode, problem: Problem) {
        let first = self.first[&owner](problem);
        *self.of_mut(owner, problem) = OpenCase::new(LoadedCase::of_example(first));
    }

    /// Gives a mode the main cases. A case that is opened in a mode with no cases is shown in this one.
    pub fn keep_main_for(&mut self, owner: Mode) {
        self.keep_for(owner, Example::first);
        self.main_owner = owner;
    }

    pub fn main_owner(&self) -> Mode {
        self.main_owner
    }

    /// The mode whose cases this mode works on.
    pub fn owner_for(&self, mode: Mode) -> Mode {
        if self.by_owner.contains_key(&mode) { mode } else { self.main_owner }
    }

    pub fn main(&self, problem: Problem) -> &OpenCase {
        self.of(self.main_owner, problem)
    }

    pub fn of(&self, mode: Mode, problem: Problem) -> &OpenCase {
        &self.by_owner[&self.owner_for(mode)][problem]
    }

    pub fn of_mut(&mut self, mode: Mode, problem: Problem) -> &mut OpenCase {
        let owner = self.owner_for(mode);
        &mut self.by_owner.get_mut(&owner).expect("a mode keeps the main cases")[problem]
    }

    /// The owner and the problem of every open case.
    pub(super) fn places(&self) -> Vec<(Mode, Problem)> {
        self.by_owner
            .keys()
            .flat_map(|&owner| Problem::ALL.map(|problem| (owner, problem)))
            .collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &OpenCase> {
        self.by_owner.values().flat_map(|cases| &cases.0)
    }
}
