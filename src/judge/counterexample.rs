//! A case that the program fails on, with what can be said of it.

use super::{
    JudgeError, Verdict, cases,
    claim::{self, Claim},
    diagnose,
    facts::Answered,
    nearby,
    session::Session,
    story::Story,
    trial::Trial,
};
use crate::{case::Case, live::Mistake};

/// An explanation is held against at most this many other failures.
const OTHERS: usize = 200;

pub struct Counterexample {
    /// The smallest case found that fails this way.
    pub trial: Trial,
    /// True if shrinking ran out of time.
    pub cut_short: bool,
    // What the program's output claims. This field and those below it are only filled for a wrong
    // answer.
    pub claim: Option<Claim>,
    pub story: Option<Story>,
    /// The mistakes that each give the program's answer on this case, and that it has not disproved.
    pub fits: Vec<Mistake>,
    /// A case one small change away, which the program gets right.
    pub nearby: Option<Trial>,
}

impl Counterexample {
    /// A failure with only what can be said of it without running the program again.
    pub(super) fn as_found(trial: Trial) -> Self {
        let is_wrong = trial.verdict == Verdict::WrongAnswer;
        let story = if is_wrong { Story::of(&trial.case, &trial.actual, &[]) } else { None };
        Self { trial, cut_short: false, claim: None, story, fits: Vec::new(), nearby: None }
    }

    pub(super) async fn explain(
        session: &Session<'_>,
        trial: Trial,
        cut_short: bool,
        searched: &[Answered],
    ) -> Result<Self, JudgeError> {
        let mut failure = Self { cut_short, ..Self::as_found(trial) };
        if let trial @ Trial { verdict: Verdict::WrongAnswer, .. } = &failure.trial {
            (failure.claim, failure.nearby) =
                (claim::first_wrong(session, trial).await?, nearby::find(session, trial).await?);
            let others = other_failures(trial, searched);
            failure.story = Story::of(&trial.case, &trial.actual, &others);
            failure.fits = diagnose::fits(session, trial, searched, &others).await?;
        }
        Ok(failure)
    }
}

/// The small cases of the search that the program got wrong, with its outputs. If this failure is the
/// only one, it stands for them.
fn other_failures<'a>(failure: &'a Trial, searched: &'a [Answered]) -> Vec<(&'a Case, &'a str)> {
    let wrong = searched
        .iter()
        .filter(|it| !it.right && it.case != failure.case && cases::is_small(&it.case));
    let others = Vec::from_iter(wrong.take(OTHERS).map(|it| (&*it.case, &*it.actual)));
    if others.is_empty() { vec![(&failure.case, &failure.actual)] } else { others }
}
