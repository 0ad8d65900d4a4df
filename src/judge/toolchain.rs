//! The commands that build and run each language.

#[cfg(not(target_family = "wasm"))]
use std::{ffi::OsStr, path::Path};

/// A command's words are parted by spaces, and these are filled in:
///
/// - `{tool}`, the tool that was found, and `{source}`, `{binary}` and Java's `{class}`;
/// - `{folder}`, at the start of a word: where the source and the [`files`](Self::files) are;
/// - `{stack}` and `{clang}`, which stand for [`STACK`] and, if the tool is Clang, for [`CLANG`].
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub struct Toolchain {
    /// The names of the tool. The first one that is installed is used.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    pub version: &'static str,
    /// A command that prints where an interpreter really is. A version manager, such as pyenv, puts a
    /// script in its place, which takes several times longer to start than a small case does to run.
    pub real_path: Option<&'static str>,
    /// A name that goes before the version, for a tool whose version text does not name it.
    pub label: &'static str,
    /// Files that are written beside the source.
    pub files: &'static [(&'static str, &'static str)],
    /// The commands that build. The source builds if any of them builds it.
    pub builds: &'static [&'static str],
    pub run: &'static str,
    /// The variables that the tool and the program get.
    pub environment: &'static [(&'static str, &'static str)],
    pub allowance: Allowance,
    pub has_sanitizers: bool,
    /// True if the language's next toolchain may pass a program that this one does not.
    pub has_rival: bool,
}

/// A factor and an addition for the seconds, and the same for the megabytes.
pub struct Allowance([u64; 2], [u64; 2]);

impl Allowance {
    pub fn apply(&self, (seconds, megabytes): (u64, u64)) -> (u64, u64) {
        (seconds * self.0[0] + self.0[1], megabytes * self.1[0] + self.1[1])
    }
}

const MANAGED: Allowance = Allowance([2, 1], [2, 16]);

/// The flags that replace `-O2` in a checked build. They turn on the checks of both GCC's library
/// and Clang's.
#[cfg(not(target_family = "wasm"))]
pub const SANITIZE: &str = "-O0 -g -w -fsanitize=address,signed-integer-overflow,bounds \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

/// The flags for a stack of 512 MB. Linux sets the stack as a program starts, and the other systems
/// set it as the program is linked. On Windows, `%Lf` also needs MinGW's own `printf`.
#[cfg(not(target_family = "wasm"))]
pub const STACK: &str = if cfg!(windows) {
    "-Wl,--stack=536870912 -D__USE_MINGW_ANSI_STDIO"
} else if cfg!(target_os = "macos") {
    "-Wl,-stack_size,0x20000000"
} else {
    ""
};

/// With these flags, Clang takes the C++ that GCC takes.
pub const CLANG: &str = "-Wno-narrowing -Wno-register -include gcc.h";

/// On the other desktops, an interpreter starts with a script that gives it Linux's behaviour and
/// stack.
const IS_LINUX: bool = cfg!(target_os = "linux");

/// Without this, Java can neither write nor load a class whose name is not in ASCII.
const UTF_8_NAMES: &[(&str, &str)] = if IS_LINUX { &[("LC_ALL", "C.UTF-8")] } else { &[] };

/// Picks the advice for this system: Linux's, macOS's or Windows's.
const fn here(advice: [&'static str; 3]) -> &'static str {
    advice[if cfg!(target_os = "macos") {
        1
    } else if cfg!(windows) {
        2
    } else {
        0
    }]
}

pub const INSTALL_GDB: &str =
    here(["apt install gdb", "brew install gdb", "pacman -S mingw-w64-ucrt-x86_64-gdb"]);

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
            " -DONLINE_JUDGE -DBOJ -idirafter include {clang} {stack} -o {binary} {source}"
        )
    };
}

macro_rules! rust {
    ($linking:literal) => {
        concat!("{tool} -O --edition=2021 -o {binary} {source} ", $linking)
    };
}

/// Newer compilers refuse what the judge's only warns of, so those warnings are off.
pub const C: Toolchain = Toolchain {
    tools: &["gcc", "clang", "cc"],
    install: here([
        "GCC or Clang (apt install gcc)",
        "Clang (xcode-select --install)",
        "GCC (https://www.msys2.org)",
    ]),
    version: "{tool} --version",
    real_path: None,
    label: "",
    files: &[],
    builds: &["{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -Wno-implicit -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-return-type {stack} -o {binary} {source} -lm"],
    run: "{binary}",
    environment: &[],
    allowance: Allowance([1, 0], [1, 0]),
    has_sanitizers: true,
    has_rival: false,
};

pub const CPP: Toolchain = Toolchain {
    tools: &["g++", "clang++", "c++"],
    install: here([
        "GCC or Clang (apt install g++)",
        "Clang (xcode-select --install)",
        "GCC (https://www.msys2.org)",
    ]),
    files: &[
        ("include/bits/stdc++.h", include_str!("../../assets/toolchains/stdc++.h")),
        ("gcc.h", include_str!("../../assets/toolchains/gcc.h")),
    ],
    builds: &[cpp!("gnu++20"), cpp!("gnu++17")],
    ..C
};

const PLAIN: Toolchain = Toolchain { has_sanitizers: false, ..C };

pub const RUST: Toolchain = Toolchain {
    tools: &["rustc"],
    install: "Rust (https://rustup.rs)",
    builds: if cfg!(windows) {
        &[rust!("-Clink-arg=/STACK:536870912"), rust!("-Clink-arg=-Wl,--stack=536870912")]
    } else if cfg!(target_os = "macos") {
        &[rust!("-Clink-arg=-Wl,-stack_size,0x20000000")]
    } else {
        &[rust!("")]
    },
    ..PLAIN
};

pub const CPYTHON: Toolchain = Toolchain {
    tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    install: here([
        "Python 3 or PyPy (apt install python3)",
        "Python 3 (brew install python)",
        "Python 3 (https://www.python.org)",
    ]),
    real_path: Some("{tool} -c print(__import__('sys').executable)"),
    files: &[("as_linux.py", include_str!("../../assets/toolchains/as_linux.py"))],
    builds: &["{tool} -m py_compile {source}"],
    run: if IS_LINUX {
        "{tool} -W ignore {folder}{source}"
    } else {
        "{tool} -W ignore {folder}as_linux.py {folder}{source}"
    },
    allowance: Allowance([3, 2], [2, 32]),
    has_rival: true,
    ..PLAIN
};

pub const PYPY: Toolchain = Toolchain {
    tools: &["pypy3"],
    label: "PyPy, as ",
    allowance: Allowance([3, 2], [2, 128]),
    ..CPYTHON
};

pub const JAVA: Toolchain = Toolchain {
    tools: &["javac"],
    install: here([
        "a JDK (apt install default-jdk)",
        "a JDK (brew install --cask temurin)",
        "a JDK (https://adoptium.net)",
    ]),
    version: "{tool} -version",
    builds: &["{tool} -g -encoding UTF-8 -d . {source}"],
    run: java!("-cp {folder} {class}"),
    environment: UTF_8_NAMES,
    allowance: MANAGED,
    ..PLAIN
};

pub const NODE: Toolchain = Toolchain {
    tools: &["node", "nodejs"],
    install: here([
        "Node.js (apt install nodejs)",
        "Node.js (brew install node)",
        "Node.js (https://nodejs.org)",
    ]),
    real_path: Some("{tool} -p process.execPath"),
    label: "Node.js ",
    files: &[("as_linux.cjs", include_str!("../../assets/toolchains/as_linux.cjs"))],
    builds: &["{tool} --check {source}"],
    run: if IS_LINUX {
        "{tool} --stack-size=65536 --require {folder}as_linux.cjs {folder}{source}"
    } else {
        "{tool} {folder}as_linux.cjs {folder}{source}"
    },
    allowance: Allowance([3, 2], [2, 0]),
    ..PLAIN
};

pub const GO: Toolchain = Toolchain {
    tools: &["go"],
    install: here(["Go (apt install golang-go)", "Go (brew install go)", "Go (https://go.dev)"]),
    version: "{tool} version",
    builds: &["{tool} build -o {binary} {source}"],
    allowance: Allowance([1, 2], [1, 512]),
    ..PLAIN
};

pub const KOTLIN: Toolchain = Toolchain {
    tools: &["kotlinc"],
    install: here([
        "Kotlin (apt install kotlin)",
        "Kotlin (brew install kotlin)",
        "Kotlin (https://kotlinlang.org)",
    ]),
    version: "{tool} -version",
    builds: &["{tool} {source} -include-runtime -d main.jar"],
    run: java!("-jar {folder}main.jar"),
    environment: UTF_8_NAMES,
    allowance: MANAGED,
    ..PLAIN
};

pub const DOTNET: Toolchain = Toolchain {
    tools: &["dotnet"],
    install: here([
        "the .NET SDK, or Mono (apt install mono-mcs)",
        "the .NET SDK (brew install --cask dotnet-sdk)",
        "the .NET SDK (https://dot.net)",
    ]),
    label: ".NET SDK ",
    files: &[
        ("main.csproj", include_str!("../../assets/toolchains/main.csproj")),
        ("nuget.config", include_str!("../../assets/toolchains/nuget.config")),
    ],
    builds: &[
        "{tool} build -c Release -o out --nologo -v quiet -p:UseSharedCompilation=false -nodeReuse:false",
    ],
    run: "{tool} {folder}out/main.dll",
    allowance: MANAGED,
    ..PLAIN
};

pub const MONO: Toolchain = Toolchain {
    tools: &["mcs"],
    builds: &["{tool} -debug -optimize+ -out:main.exe {source}"],
    run: "mono --debug {folder}main.exe",
    allowance: MANAGED,
    ..PLAIN
};

pub const RUBY: Toolchain = Toolchain {
    tools: &["ruby"],
    install: here([
        "Ruby (apt install ruby)",
        "Ruby (brew install ruby)",
        "Ruby (https://rubyinstaller.org)",
    ]),
    real_path: Some("{tool} -e puts(RbConfig.ruby)"),
    builds: &["{tool} -c {source}"],
    run: "{tool} {folder}{source}",
    allowance: Allowance([1, 5], [1, 512]),
    ..PLAIN
};

impl Toolchain {
    /// True if a user's own command, such as `python3.12`, is one of this toolchain's tools.
    #[cfg(not(target_family = "wasm"))]
    pub fn has_tool(&self, program: &OsStr) -> bool {
        fn bare(name: &str) -> &str {
            name.trim_end_matches(|letter: char| letter.is_ascii_digit())
        }
        let name = Path::new(program).file_stem().and_then(OsStr::to_str).map(bare);
        let mut tools = self.tools.iter().copied().chain(self.run.split(' ').take(1));
        tools.any(|tool| Some(bare(tool)) == name)
    }
}
