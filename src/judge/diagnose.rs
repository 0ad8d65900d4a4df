//! Names the known mistake that a program makes, when one explains everything that it printed.

use rand::SeedableRng;

use super::{JudgeError, Stage, cases, session::Session};
use crate::{
    case::{Case, Problem},
    generate::Random,
    live::{Mistake, Mistakes, Script},
    platform::tasks,
    solver,
};

/// Fresh cases are drawn from this many, and the program is run on at most `TESTS` of them.
const POOL: usize = 1_500;
const TESTS: usize = 24;

/// Single mistakes, and then pairs.
fn suspects(problem: Problem) -> [Vec<Mistakes>; 2] {
    let pairs = Mistake::of(problem).enumerate().flat_map(|(index, first)| {
        Mistake::of(problem)
            .skip(index + 1)
            .filter_map(move |second| Mistakes::from(first).and(second).ok())
    });
    [Mistake::of(problem).map(Mistakes::from).collect(), pairs.collect()]
}

/// `None` where the mistakes are not defined for the case.
fn answer_with(case: &Case, mistakes: Mistakes) -> Option<String> {
    Some(Script::prepare(case, mistakes).ok()?.outcome()?.to_string())
}

/// The single mistakes that give this output for a case, or failing that the pairs.
pub fn explanations(case: &Case, output: &str) -> Vec<Mistakes> {
    let fitting = suspects(case.problem()).into_iter().map(|mut suspects| {
        suspects.retain(|&suspect| answer_with(case, suspect).is_some_and(|it| it == output));
        suspects
    });
    fitting.into_iter().find(|suspects| !suspects.is_empty()).unwrap_or_default()
}

/// The mistakes that each give this output for a case.
pub fn fits(case: &Case, output: &str) -> Vec<Mistake> {
    Mistake::of(case.problem())
        .filter(|&it| answer_with(case, it.into()).is_some_and(|it| it == output))
        .collect()
}

pub async fn diagnose(session: &Session<'_>) -> Result<Mistakes, JudgeError> {
    session.enter(Stage::Diagnosing, 0.92);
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

/// Drops each suspect that some answer, from the `skip`th on, contradicts.
async fn acquit(session: &Session<'_>, suspects: &mut Vec<Mistakes>, skip: usize) {
    let mut answers = session.answers().split_off(skip);
    // Wrong answers acquit soonest, and a suspect must be defined for at least one of them.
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
        suspects.extend(explains.then_some(suspect));
    }
}

/// New cases on which the suspects do not all agree, or else on which they are all wrong.
async fn telling_cases(problem: Problem, suspects: &[Mistakes]) -> Vec<Case> {
    let mut random = Random::seed_from_u64(1);
    let tells = move |case: &Case| {
        let mut answers: Vec<_> = suspects.iter().map(|&it| answer_with(case, it)).collect();
        if answers.len() == 1 {
            answers.push(solver::solve(case).ok().map(|outcome| outcome.to_string()));
        }
        answers.iter().any(|answer| *answer != answers[0])
    };
    let mut telling = Vec::new();
    for case in std::iter::repeat_with(|| cases::random::case(problem, &mut random)).take(POOL) {
        tasks::pause().await;
        telling.extend(Some(case).filter(tells));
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
