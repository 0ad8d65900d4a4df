//! The time and the memory that a program may use.

#[cfg(not(target_family = "wasm"))]
use std::ffi::OsStr;
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
use super::source_language::LANGUAGES;
use super::{request::Request, toolchain::Toolchain};
use crate::case::Problem;

#[derive(Clone, Copy, Debug, Default)]
pub struct RunLimits {
    pub time: Duration,
    pub memory_mb: u64,
    /// True if the limits include an allowance for a slower runtime.
    pub eased: bool,
}

impl RunLimits {
    pub fn of(request: &Request, toolchain: Option<&Toolchain>) -> Self {
        let own = match request.problem {
            Problem::Arduino => (1, 128),
            Problem::Snake => (1, 256),
            Problem::Pattern => (2, 1024),
        };
        let (seconds, memory_mb) = toolchain.map_or(own, |it| it.allowance.apply(own));
        Self {
            time: request.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory_mb: request.memory_limit_mb.unwrap_or(memory_mb),
            eased: (seconds, memory_mb) != own && request.time_limit.is_none(),
        }
    }

    /// A user's own command gets the allowance of the runtime that it names.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_command(request: &Request, program: &OsStr) -> Self {
        let mut toolchains = LANGUAGES.iter().flat_map(|language| language.toolchains);
        Self::of(request, toolchains.find(|toolchain| toolchain.has_tool(program)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Program;

    #[test]
    fn a_command_gets_the_allowance_of_the_runtime_that_it_names() {
        let request = Request::new(Problem::Snake, Program::Command(Vec::new()));
        for (name, seconds, megabytes) in [
            ("/usr/bin/python3.12", 5, 544),
            ("pypy3", 5, 640),
            ("node", 5, 512),
            ("go", 3, 768),
            ("ruby", 6, 768),
            ("dotnet", 3, 528),
            ("java", 3, 528),
            ("swift", 1, 256),
        ] {
            let limits = RunLimits::of_command(&request, name.as_ref());
            assert_eq!((limits.time.as_secs(), limits.memory_mb), (seconds, megabytes), "{name}");
        }
    }
}
