//! Checks the functions of a program that was written from a lesson's skeleton, each alone.

mod calls;
mod fault;
mod part;

use std::{collections::HashMap, time::Duration};

pub use calls::NEVER;
pub use fault::{PartFault, WrongTable, numbers};
pub use part::Part;

use super::{
    JudgeError,
    regex::regex,
    runner::{Built, Cancelled, Caps},
    source::Source,
    source_language::{CPP, JAVA, PYTHON},
};
use crate::case::Problem;

/// All calls of a part together are tiny.
const CAPS: Caps =
    Caps { time: Duration::from_secs(2), memory: 1 << 30, output: 16 << 20, is_alone: false };

/// The source with its `main` replaced by code that calls the parts. Returns `None` if the source
/// is not built on a skeleton.
pub(super) fn caller(source: &Source, problem: Problem) -> Option<Source> {
    let has = |part: &Part| !source.lines_with(&format!(r"\b{}\s*\(", part.function())).is_empty();
    if !Part::of(problem).iter().all(has) {
        return None;
    }
    let text = if source.language == &PYTHON {
        let guard = regex(r#"__name__\s*==\s*["']__main__["']"#);
        if !guard.is_match(&source.text) {
            return None;
        }
        let caller = include_str!("../../../assets/toolchains/call_parts.py");
        format!("{}\n{caller}", guard.replace_all(&source.text, "False"))
    } else if source.language == &CPP {
        let caller = include_str!("../../../assets/toolchains/call_parts.cpp");
        let program = regex(r"\bmain\s*\(").replace_all(&source.text, "users_main(");
        format!("{program}\n#define KRAJ_{}\n{caller}", problem.name())
    } else if source.language == &JAVA {
        let caller = include_str!("../../../assets/toolchains/java/KrajCaller.java");
        let program = regex(r"\bvoid\s+main\s*\(").replace_all(&source.text, "void users_main(");
        format!(
            "{program}\n{}",
            caller.replace("USERS_CLASS", &source.java_classes().main_with_package())
        )
    } else {
        return None;
    };
    Some(Source { text, ..source.clone() })
}

/// Each part, with the first call that it gets wrong.
pub(super) async fn check(
    caller: &Built,
    problem: Problem,
    cancelled: Cancelled<'_>,
) -> Result<Vec<(Part, Option<PartFault>)>, JudgeError> {
    let mut results = Vec::new();
    for part in Part::of(problem) {
        let calls = calls::of(part);
        let lines = calls.iter().map(|call| call.text(part) + "\n");
        let run = caller.runner.run(&String::from_iter(lines), CAPS, cancelled).await?;
        let answers = answers(&run.stdout);
        let mut made =
            calls.iter().filter_map(|call| Some((call, answers.get(&*call.text(part))?)));
        // A program that fails before its parts are called, or reads their calls itself, gets its own report.
        if made.clone().next().is_none() {
            return Ok(Vec::new());
        }
        results.push((part, made.find_map(|(call, answer)| PartFault::of(part, call, *answer))));
    }
    Ok(results)
}

/// Each call that was begun, with its value if it returned. The program may print lines of its own
/// between them.
fn answers(output: &str) -> HashMap<&str, Option<&str>> {
    let (mut answers, mut call) = (HashMap::new(), "");
    for line in output.lines() {
        if let Some(begun) = line.strip_prefix("@call ") {
            call = begun;
            answers.insert(call, None);
        } else if let Some(value) = line.strip_prefix("@kraj ") {
            answers.insert(call, Some(value));
        } else if line == "@unchecked" {
            answers.remove(call);
        }
    }
    answers
}
