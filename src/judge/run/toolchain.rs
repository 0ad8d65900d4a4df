//! How each language is built and run.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use super::process::Invocation;
use crate::{case::read::decode, judge::JudgeError};

/// In a command, `{tool}` is the tool that was found and `{binary}` is what the build makes.
pub struct Toolchain {
    extensions: &'static [&'static str],
    /// The first that is installed is used.
    tools: &'static [&'static str],
    install: &'static str,
    pub version_flag: &'static str,
    /// The source is copied to this name, whatever it was called.
    source: &'static str,
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    pub allowance: Allowance,
}

/// A factor and an addend for the seconds, and the same for the megabytes.
pub struct Allowance([u64; 2], [u64; 2]);

impl Allowance {
    pub fn apply(&self, (seconds, megabytes): (u64, u64)) -> (u64, u64) {
        (seconds * self.0[0] + self.0[1], megabytes * self.1[0] + self.1[1])
    }
}

const NATIVE: Allowance = Allowance([1, 0], [1, 0]);
const MANAGED: Allowance = Allowance([2, 1], [2, 16]);
const SCRIPTED: Allowance = Allowance([3, 2], [2, 32]);

/// A small young generation keeps garbage from counting as memory in use.
macro_rules! java {
    ($($word:literal),*) => {
        &["java", "-Xss64m", "-Xms64m", "-Xmn32m", "-Xmx4g", "-XX:+UseSerialGC", "-XX:-UsePerfData", $($word),*]
    };
}

const TOOLCHAINS: [Toolchain; 9] = [
    Toolchain {
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        install: "GCC or Clang (apt install gcc)",
        version_flag: "--version",
        source: "main.c",
        build: &[
            "{tool}",
            "-O2",
            "-std=gnu11",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-o",
            "{binary}",
            "main.c",
            "-lm",
        ],
        run: &["{binary}"],
        allowance: NATIVE,
    },
    Toolchain {
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "clang++", "c++"],
        install: "GCC or Clang (apt install g++)",
        version_flag: "--version",
        source: "main.cpp",
        build: &[
            "{tool}",
            "-O2",
            "-std=gnu++20",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-o",
            "{binary}",
            "main.cpp",
        ],
        run: &["{binary}"],
        allowance: NATIVE,
    },
    Toolchain {
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (https://rustup.rs)",
        version_flag: "--version",
        source: "main.rs",
        build: &["{tool}", "-O", "--edition=2021", "-o", "{binary}", "main.rs"],
        run: &["{binary}"],
        allowance: NATIVE,
    },
    Toolchain {
        extensions: &["py"],
        tools: if cfg!(windows) {
            &["pypy3", "py", "python"]
        } else {
            &["pypy3", "python3", "python"]
        },
        install: "Python 3 or PyPy (apt install python3)",
        version_flag: "--version",
        source: "main.py",
        build: &["{tool}", "-m", "py_compile", "main.py"],
        run: &["{tool}", "-W", "ignore", "main.py"],
        allowance: SCRIPTED,
    },
    Toolchain {
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK (apt install default-jdk)",
        version_flag: "-version",
        source: "Main.java",
        build: &["{tool}", "-encoding", "UTF-8", "Main.java"],
        run: java!("-cp", ".", "Main"),
        allowance: MANAGED,
    },
    Toolchain {
        extensions: &["js"],
        tools: &["node", "nodejs"],
        install: "Node.js (apt install nodejs)",
        version_flag: "--version",
        source: "main.js",
        build: &["{tool}", "--check", "main.js"],
        run: &["{tool}", "main.js"],
        allowance: SCRIPTED,
    },
    Toolchain {
        extensions: &["go"],
        tools: &["go"],
        install: "Go (apt install golang-go)",
        version_flag: "version",
        source: "main.go",
        build: &["{tool}", "build", "-o", "{binary}", "main.go"],
        run: &["{binary}"],
        allowance: MANAGED,
    },
    Toolchain {
        extensions: &["kt"],
        tools: &["kotlinc"],
        install: "Kotlin (apt install kotlin)",
        version_flag: "-version",
        source: "Main.kt",
        build: &["{tool}", "Main.kt", "-include-runtime", "-d", "main.jar"],
        run: java!("-jar", "main.jar"),
        allowance: MANAGED,
    },
    Toolchain {
        extensions: &["cs"],
        tools: &["mcs"],
        install: "Mono (apt install mono-mcs)",
        version_flag: "--version",
        source: "main.cs",
        build: &["{tool}", "-optimize+", "-out:main.exe", "main.cs"],
        run: &["mono", "main.exe"],
        allowance: MANAGED,
    },
];

pub fn extensions() -> impl Iterator<Item = &'static str> {
    TOOLCHAINS.iter().flat_map(|toolchain| toolchain.extensions).copied()
}

pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path).is_some()
}

impl Toolchain {
    fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.iter().any(|it| extension == *it))
    }

    /// Also gives the tool's path.
    pub fn installed_for(path: &Path) -> Result<(&'static Self, PathBuf), JudgeError> {
        let toolchain = Self::of(path).ok_or_else(|| JudgeError::UnknownExtension(path.into()))?;
        let tool = toolchain.tools.iter().find_map(|tool| which::which(tool).ok());
        let missing =
            JudgeError::MissingTool { tool: toolchain.tools[0], install: toolchain.install };
        Ok((toolchain, tool.ok_or(missing)?))
    }

    /// The language that a user's own command runs, such as `python3.12`, for its allowance.
    pub fn running(program: &OsStr) -> Option<&'static Self> {
        let name = Path::new(program).file_stem()?.to_str()?;
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let knows = |toolchain: &&Self| {
            let mut known = toolchain.tools.iter().chain(&toolchain.run[..1]);
            known.any(|tool| tool.trim_end_matches('3') == name)
        };
        TOOLCHAINS.iter().find(knows)
    }

    /// As UTF-8, whatever it was saved as.
    pub fn write_source(&self, source: &[u8], folder: &Path) -> io::Result<()> {
        // Python would believe a comment that still names the old encoding, but not with a capital.
        let retract = |line: &str| {
            if self.source == "main.py" && line.starts_with('#') {
                line.replace("coding", "Coding")
            } else {
                line.into()
            }
        };
        let source: String = decode(source).split_inclusive('\n').map(retract).collect();
        fs::write(folder.join(self.source), source)
    }

    pub fn invocation(words: &[&str], tool: &Path, folder: &Path) -> Invocation {
        let fill = |word: &&str| match *word {
            "{tool}" => tool.into(),
            "{binary}" => folder.join(format!("main{EXE_SUFFIX}")).into(),
            word => OsString::from(word),
        };
        Invocation { words: words.iter().map(fill).collect(), folder: Some(folder.into()) }
    }
}
