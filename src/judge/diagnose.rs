//! Names the known mistake that a program makes, when one explains everything that it printed.

use rand::SeedableRng;

use super::{
    JudgeError, JudgeStep, Verdict, cases, facts::Answered, session::Session, trial::Trial,
};
use crate::{
    case::{Case, Problem},
    generate::Random,
    live::{Mistake, Mistakes, Script},
    platform::tasks,
    solver,
};

/// Fresh cases are drawn from a pool of this many, and the program is run on at most `TESTS` of
/// them.
const POOL: usize = 1_500;
const TESTS: usize = 24;

/// The mistakes that may explain a program: each mistake alone, and then each pair.
fn suspects(problem: Problem) -> [Vec<Mistakes>; 2] {
    let pairs = Mistake::of(problem).enumerate().flat_map(|(index, first)| {
        Mistake::of(problem)
            .skip(index + 1)
            .filter_map(move |second| Mistakes::from(first).and(second).ok())
    });
    [Mistake::of(problem).map(Mistakes::from).collect(), pairs.collect()]
}

/// The answer that these mistakes give, or `None` where they are not defined for the case.
fn answer_with(case: &Case, mistakes: Mistakes) -> Option<String> {
    Some(Script::prepare(case, mistakes).ok()?.outcome()?.to_string())
}

/// The single mistakes that give this output for a case. If there are none, the pairs that give it.
#[cfg(any(feature = "gui", test))]
pub fn explanations(case: &Case, output: &str) -> Vec<Mistakes> {
    let fitting = suspects(case.problem()).into_iter().map(|mut suspects| {
        suspects.retain(|&suspect| answer_with(case, suspect).is_some_and(|it| it == output));
        suspects
    });
    fitting.into_iter().find(|suspects| !suspects.is_empty()).unwrap_or_default()
}

/// The mistakes that each give the program's answer on this case. On a tiny case many give the same
/// number, so one counts only if the program gets wrong most cases that expose it, and gives its
/// answer on most of those.
pub async fn fits(
    session: &Session<'_>,
    failure: &Trial,
    searched: &[Answered],
    others: &[(&Case, &str)],
) -> Result<Vec<Mistake>, JudgeError> {
    let mut fitting = Vec::new();
    for mistake in Mistake::of(session.problem) {
        if answer_with(&failure.case, mistake.into()).as_ref() != Some(&failure.actual) {
            continue;
        }
        let exposing =
            Vec::from_iter(others.iter().filter(|(case, _)| exposes(case, mistake.into())));
        let given = exposing.iter().filter(|(case, output)| {
            answer_with(case, mistake.into()).is_some_and(|answer| answer == *output)
        });
        if 2 * given.count() <= exposing.len() {
            continue;
        }
        let outcomes = outcomes_where_exposed(session, mistake, &failure.case, searched).await?;
        let right = outcomes.iter().filter(|&&is_right| is_right).count();
        if right == 0 || 2 * right < outcomes.len() {
            fitting.push(mistake);
        }
    }
    Ok(fitting)
}

/// Runs the program on some other cases that a mistake would make wrong, and says for each whether
/// the program is right.
async fn outcomes_where_exposed(
    session: &Session<'_>,
    mistake: Mistake,
    failing: &Case,
    searched: &[Answered],
) -> Result<Vec<bool>, JudgeError> {
    let mut outcomes = Vec::new();
    for Answered { case, right, .. } in searched {
        tasks::pause().await;
        if **case != *failing && cases::is_small(case) && exposes(case, mistake.into()) {
            outcomes.push(*right);
        }
    }
    if outcomes.len() < TESTS / 2 {
        let mut fresh = telling_cases(session.problem, &[mistake.into()]).await;
        fresh.retain(|case| case != failing);
        let run = async |case: Case| session.run(case.into(), Some(session.patience())).await;
        let trials = session.on_all_cores(fresh.into_iter(), run).await?.into_iter().flatten();
        let finished = trials.filter(|trial| trial.verdict.is_finished());
        outcomes.extend(finished.map(|trial| trial.verdict == Verdict::Accepted));
    }
    Ok(outcomes)
}

fn exposes(case: &Case, mistakes: Mistakes) -> bool {
    match (answer_with(case, mistakes), solver::solve(case)) {
        (Some(wrong), Ok(right)) => wrong != right.to_string(),
        _ => false,
    }
}

pub async fn diagnose(session: &Session<'_>) -> Result<Mistakes, JudgeError> {
    session.enter(JudgeStep::Diagnosing, 0.92);
    for mut suspects in suspects(session.problem) {
        acquit(session, &mut suspects, 0).await;
        if suspects.is_empty() {
            continue;
        }
        let known = session.answers().len();
        let run = async |case: Case| session.run(case.into(), Some(session.patience())).await;
        session
            .on_all_cores(telling_cases(session.problem, &suspects).await.into_iter(), run)
            .await?;
        acquit(session, &mut suspects, known).await;
        if let [only] = suspects[..] {
            return Ok(only);
        }
    }
    Ok(Mistakes::NONE)
}

/// Drops each suspect that one of the program's answers contradicts. The first `skip` answers are
/// not looked at.
async fn acquit(session: &Session<'_>, suspects: &mut Vec<Mistakes>, skip: usize) {
    let mut answers = session.answers().split_off(skip);
    // Wrong answers rule out suspects soonest, so they come first. A suspect must be defined for at
    // least one of them.
    answers.sort_by_key(|answered| answered.right);
    'suspects: for suspect in std::mem::take(suspects) {
        let mut explains = skip > 0;
        for answered in &answers {
            tasks::pause().await;
            match answer_with(&answered.case, suspect) {
                Some(answer) if answer != answered.actual => continue 'suspects,
                answer => explains |= !answered.right && answer.is_some(),
            }
        }
        if explains {
            suspects.push(suspect);
        }
    }
}

/// New cases on which the suspects do not all agree, or else on which they are all wrong.
async fn telling_cases(problem: Problem, suspects: &[Mistakes]) -> Vec<Case> {
    let mut random = Random::seed_from_u64(1);
    let tells = move |case: &Case| {
        if let [only] = suspects {
            return exposes(case, *only);
        }
        let answers: Vec<_> = suspects.iter().map(|&it| answer_with(case, it)).collect();
        answers.iter().any(|answer| *answer != answers[0])
    };
    let mut telling = Vec::new();
    for case in std::iter::repeat_with(|| cases::random::case(problem, &mut random)).take(POOL) {
        tasks::pause().await;
        if tells(&case) {
            telling.push(case);
        }
        if telling.len() == TESTS {
            break;
        }
    }
    telling
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_output_is_explained_by_each_mistake_that_gives_it_or_else_by_a_pair() {
        let case = "50 2 31 L 4 L".parse().unwrap();
        assert_eq!(explanations(&case, "35\n"), [Mistake::NoFinalLeg.into()]);
        let both = Mistakes::from(Mistake::OneDigitTime).toggled(Mistake::NoFinalLeg);
        assert_eq!(explanations(&case, "7\n"), [both]);
        assert_eq!(explanations(&case, "8\n"), []);
    }
}
