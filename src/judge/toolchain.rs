//! How each language is built and run.

use std::{ffi::OsStr, path::Path, time::Duration};

use super::{JudgeError, Request, runner::Limits, source::Source};
use crate::case::Problem;

/// In a command, `{tool}` is the tool that was found and `{binary}` is what the build makes.
pub struct Toolchain {
    pub extensions: &'static [&'static str],
    /// The first that is installed is used.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    pub version: &'static str,
    /// Goes before the version, where that does not say what it is of.
    pub label: &'static str,
    /// Written beside the source.
    pub files: &'static [(&'static str, &'static str)],
    /// The source builds if any of these builds it.
    pub builds: &'static [&'static str],
    pub run: &'static str,
    pub allowance: Allowance,
    pub has_sanitizers: bool,
    /// The next toolchain for the language may pass what this one does not.
    pub has_rival: bool,
}

/// A factor and an addend for the seconds, and the same for the megabytes.
pub struct Allowance([u64; 2], [u64; 2]);

impl Allowance {
    pub fn apply(&self, (seconds, megabytes): (u64, u64)) -> (u64, u64) {
        (seconds * self.0[0] + self.0[1], megabytes * self.1[0] + self.1[1])
    }
}

const MANAGED: Allowance = Allowance([2, 1], [2, 16]);

/// Stands in for `-O2` in a checked build.
pub const SANITIZE: &str =
    "-O0 -g -w -fsanitize=address,signed-integer-overflow,bounds -D_GLIBCXX_ASSERTIONS";

/// A small young generation keeps garbage from counting as memory in use.
macro_rules! java {
    ($rest:literal) => {
        concat!("java -Xss512m -Xms64m -Xmn32m -Xmx4g -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 ", $rest)
    };
}

/// The folder is searched last, so a compiler's own `bits/stdc++.h` wins.
macro_rules! cpp {
    ($standard:literal) => {
        concat!(
            "{tool} -O2 -std=",
            $standard,
            " -DONLINE_JUDGE -DBOJ -idirafter include -o {binary} {source}"
        )
    };
}

const C: Toolchain = Toolchain {
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    install: "GCC or Clang (apt install gcc)",
    version: "{tool} --version",
    label: "",
    files: &[],
    builds: &["{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -o {binary} {source} -lm"],
    run: "{binary}",
    allowance: Allowance([1, 0], [1, 0]),
    has_sanitizers: true,
    has_rival: false,
};

const PLAIN: Toolchain = Toolchain { has_sanitizers: false, ..C };

const PYTHON: Toolchain = Toolchain {
    extensions: &["py"],
    tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    install: "Python 3 or PyPy (apt install python3)",
    builds: &["{tool} -m py_compile {source}"],
    run: "{tool} -W ignore {source}",
    allowance: Allowance([3, 2], [2, 32]),
    has_rival: true,
    ..PLAIN
};

static TOOLCHAINS: [Toolchain; 12] = [
    C,
    Toolchain {
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "clang++", "c++"],
        install: "GCC or Clang (apt install g++)",
        files: &[("include/bits/stdc++.h", include_str!("../../assets/toolchains/stdc++.h"))],
        builds: &[cpp!("gnu++20"), cpp!("gnu++17")],
        ..C
    },
    Toolchain {
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (https://rustup.rs)",
        builds: &["{tool} -O --edition=2021 -o {binary} {source}"],
        ..PLAIN
    },
    PYTHON,
    Toolchain {
        tools: &["pypy3"],
        label: "PyPy, as ",
        allowance: Allowance([3, 2], [2, 128]),
        ..PYTHON
    },
    Toolchain {
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK (apt install default-jdk)",
        version: "{tool} -version",
        builds: &["{tool} -encoding UTF-8 -d . {source}"],
        run: java!("-cp . {class}"),
        allowance: MANAGED,
        ..PLAIN
    },
    Toolchain {
        extensions: &["js"],
        tools: &["node", "nodejs"],
        install: "Node.js (apt install nodejs)",
        label: "Node.js ",
        builds: &["{tool} --check {source}"],
        run: "{tool} --stack-size=65536 {source}",
        allowance: Allowance([3, 2], [2, 0]),
        ..PLAIN
    },
    Toolchain {
        extensions: &["go"],
        tools: &["go"],
        install: "Go (apt install golang-go)",
        version: "{tool} version",
        builds: &["{tool} build -o {binary} {source}"],
        allowance: Allowance([1, 2], [1, 512]),
        ..PLAIN
    },
    Toolchain {
        extensions: &["kt"],
        tools: &["kotlinc"],
        install: "Kotlin (apt install kotlin)",
        version: "{tool} -version",
        builds: &["{tool} {source} -include-runtime -d main.jar"],
        run: java!("-jar main.jar"),
        allowance: MANAGED,
        ..PLAIN
    },
    Toolchain {
        extensions: &["cs"],
        tools: &["dotnet"],
        install: "the .NET SDK, or Mono (apt install mono-mcs)",
        label: ".NET SDK ",
        files: &[
            ("main.csproj", include_str!("../../assets/toolchains/main.csproj")),
            ("nuget.config", include_str!("../../assets/toolchains/nuget.config")),
        ],
        builds: &[
            "{tool} build -c Release -o out --nologo -v quiet -p:UseSharedCompilation=false -nodeReuse:false",
        ],
        run: "{tool} out/main.dll",
        allowance: MANAGED,
        ..PLAIN
    },
    Toolchain {
        extensions: &["cs"],
        tools: &["mcs"],
        builds: &["{tool} -debug -optimize+ -out:main.exe {source}"],
        run: "mono --debug main.exe",
        allowance: MANAGED,
        ..PLAIN
    },
    Toolchain {
        extensions: &["rb"],
        tools: &["ruby"],
        install: "Ruby (apt install ruby)",
        builds: &["{tool} -c {source}"],
        run: "{tool} {source}",
        allowance: Allowance([1, 5], [1, 512]),
        ..PLAIN
    },
];

pub fn limits(request: &Request, toolchain: Option<&Toolchain>) -> Limits {
    let own = match request.problem {
        Problem::Arduino => (1, 128),
        Problem::Snake => (1, 256),
        Problem::Pattern => (2, 1024),
    };
    let (seconds, memory_mb) = toolchain.map_or(own, |it| it.allowance.apply(own));
    Limits {
        time: request.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory_mb: request.memory_limit_mb.unwrap_or(memory_mb),
        eased: (seconds, memory_mb) != own && request.time_limit.is_none(),
    }
}

/// One for each language.
pub fn extensions() -> Vec<&'static str> {
    let mut all: Vec<_> = TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
    all.dedup();
    all
}

pub fn is_source(path: &Path) -> bool {
    Toolchain::all_for(&Source::new(path, &[])).is_ok()
}

impl Toolchain {
    /// In the order in which they are tried.
    pub fn all_for(source: &Source) -> Result<Vec<&'static Self>, JudgeError> {
        let all: Vec<_> =
            TOOLCHAINS.iter().filter(|it| it.extensions.contains(&&*source.extension())).collect();
        Some(all)
            .filter(|all| !all.is_empty())
            .ok_or_else(|| JudgeError::UnknownExtension(source.name.clone().into()))
    }

    /// The language that a user's own command runs, such as `python3.12`, for its allowance.
    pub fn running(program: &OsStr) -> Option<&'static Self> {
        let bare = |name: &'_ str| {
            name.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
        };
        let name = bare(Path::new(program).file_stem()?.to_str()?);
        TOOLCHAINS.iter().find(|it| {
            it.tools.iter().copied().chain(it.run.split(' ').take(1)).any(|tool| bare(tool) == name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_allowance_of_the_runtime_that_it_names() {
        let limits =
            |name: &str| Toolchain::running(name.as_ref()).map(|it| it.allowance.apply((1, 256)));
        let names =
            ["/usr/bin/python3.12", "pypy3", "node", "go", "ruby", "dotnet", "java", "swift"];
        let expected =
            [(5, 544), (5, 640), (5, 512), (3, 768), (6, 768), (3, 528), (3, 528)].map(Some);
        assert_eq!(names.map(limits)[..], [&expected[..], &[None]].concat());
    }
}
