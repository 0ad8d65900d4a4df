//! What is known of the user's program for each problem. One mode finds it out, and another shows it.

use std::sync::Arc;

use bevy::prelude::*;

use super::per_problem::PerProblem;
use crate::{input::Input, judge::runner::Built};

#[derive(Resource, Default, Deref, DerefMut)]
pub struct UserPrograms(PerProblem<UserProgram>);

#[derive(Default)]
pub struct UserProgram {
    /// The program as it was built for its latest report.
    pub built: Option<Arc<Built>>,
    pub pasted_output: Option<PastedOutput>,
}

/// What the user says that the program printed for a case.
pub struct PastedOutput {
    pub input: Arc<Input>,
    pub text: String,
    pub is_right: bool,
}
