//! The languages that Kraj judges. Each is one row of this table, and the rest of Kraj asks the row.

use std::path::Path;

use serde::Serialize;

use super::{
    adapt::{self, System},
    toolchain::{self, Toolchain},
};

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct SourceLanguage {
    pub name: &'static str,
    /// The file extensions. The first is the usual one, and stored sources name the language by it.
    pub extensions: &'static [&'static str],
    /// A pattern for the language's comments.
    pub comment: &'static str,
    /// A pattern for what only this language's programs hold, outside their comments and strings.
    pub signs: &'static str,
    /// The language that a guess can confuse with this one. It is tried if a guessed source does
    /// not build.
    pub twin: Option<&'static Self>,
    pub highlighting: Grammar,
    /// The toolchains, in the order in which they are tried. Each has its own allowance.
    pub toolchains: &'static [Toolchain],
    /// Rewrites a program so that it does on another system what the user's text does on the judge.
    pub adapt: fn(&str, System) -> String,
    pub in_page: Option<PageRuntime>,
    pub tracer: Option<Tracer>,
}

/// The editors know a few grammars, and each language takes the nearest.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grammar {
    C,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// One of the workers in `web/src/judge`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PageRuntime {
    Clang,
    JavaScript,
    Python,
}

/// What records a language's programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracer {
    Python,
    Gdb,
    Java,
}

/// Every language, in the order in which a guess looks for their signs.
pub static LANGUAGES: [&SourceLanguage; 10] =
    [&CPP, &C, &C_SHARP, &GO, &JAVA, &KOTLIN, &RUST, &JAVASCRIPT, &PYTHON, &RUBY];

const SLASHES: &str = r"//[^\n]*|/\*[\s\S]*?\*/";
const HASH: &str = r"#[^\n]*";

pub static CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: SLASHES,
    signs: r"using namespace|#\s*include\s*<(\w+>|bits/)|#\s*include[\s\S]*(::|\b(bool|class|new|nullptr|template|using)\b)",
    twin: Some(&C),
    highlighting: Grammar::C,
    toolchains: &[toolchain::CPP],
    adapt: adapt::cpp,
    in_page: Some(PageRuntime::Clang),
    tracer: Some(Tracer::Gdb),
};

pub static C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    comment: SLASHES,
    signs: r"#\s*include|\bscanf\s*\(",
    twin: Some(&CPP),
    highlighting: Grammar::C,
    toolchains: &[toolchain::C],
    adapt: adapt::c,
    in_page: Some(PageRuntime::Clang),
    tracer: Some(Tracer::Gdb),
};

static C_SHARP: SourceLanguage = SourceLanguage {
    name: "C#",
    extensions: &["cs"],
    comment: SLASHES,
    signs: r"using System|\bConsole\.",
    twin: None,
    highlighting: Grammar::C,
    toolchains: &[toolchain::DOTNET, toolchain::MONO],
    adapt: adapt::any,
    in_page: None,
    tracer: None,
};

static GO: SourceLanguage = SourceLanguage {
    name: "Go",
    extensions: &["go"],
    comment: SLASHES,
    signs: r"\bfunc main\s*\(",
    twin: None,
    highlighting: Grammar::C,
    toolchains: &[toolchain::GO],
    adapt: adapt::any,
    in_page: None,
    tracer: None,
};

pub static JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    comment: SLASHES,
    signs: r"\bvoid main\s*\(",
    twin: None,
    highlighting: Grammar::Java,
    toolchains: &[toolchain::JAVA],
    adapt: adapt::any,
    in_page: None,
    tracer: Some(Tracer::Java),
};

static KOTLIN: SourceLanguage = SourceLanguage {
    name: "Kotlin",
    extensions: &["kt"],
    comment: SLASHES,
    signs: r"\bfun main\s*\(",
    twin: None,
    highlighting: Grammar::Java,
    toolchains: &[toolchain::KOTLIN],
    adapt: adapt::any,
    in_page: None,
    tracer: None,
};

static RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    extensions: &["rs"],
    comment: SLASHES,
    signs: r"\bfn main\s*\(",
    twin: None,
    highlighting: Grammar::Rust,
    toolchains: &[toolchain::RUST],
    adapt: adapt::any,
    in_page: None,
    tracer: None,
};

pub static JAVASCRIPT: SourceLanguage = SourceLanguage {
    name: "JavaScript",
    extensions: &["js"],
    comment: SLASHES,
    signs: r"\bconsole\.|\bprocess\.std|\brequire\s*\(.*\)\s*\.|\b(const|let|var) [\w$\[{][^\n:]*=",
    twin: None,
    highlighting: Grammar::JavaScript,
    toolchains: &[toolchain::NODE],
    adapt: adapt::any,
    in_page: Some(PageRuntime::JavaScript),
    tracer: None,
};

pub static PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    extensions: &["py"],
    comment: HASH,
    signs: r"(?m)\bimport\b|\b(input|print)\s*\(|^\s*(def|for|if|while) .*:\s*$",
    twin: None,
    highlighting: Grammar::Python,
    toolchains: &[toolchain::CPYTHON, toolchain::PYPY],
    adapt: adapt::python,
    in_page: Some(PageRuntime::Python),
    tracer: Some(Tracer::Python),
};

static RUBY: SourceLanguage = SourceLanguage {
    name: "Ruby",
    extensions: &["rb"],
    comment: HASH,
    signs: r"\b(gets|puts|STDIN)\b|\$stdin",
    twin: None,
    highlighting: Grammar::Python,
    toolchains: &[toolchain::RUBY],
    adapt: adapt::any,
    in_page: None,
    tracer: None,
};

impl SourceLanguage {
    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|it| it.extensions.contains(&&*extension.to_lowercase()))
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        Self::with_extension(path.extension()?.to_str()?)
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    /// The language's tracer, if that runs where Kraj does.
    pub fn tracer_here(&self) -> Option<Tracer> {
        match self.tracer {
            Some(Tracer::Gdb | Tracer::Java) if cfg!(target_family = "wasm") => None,
            tracer => tracer,
        }
    }

    #[cfg(feature = "gui")]
    pub fn runs_here(&self) -> bool {
        self.in_page.is_some() || !cfg!(target_family = "wasm")
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self == &C || self == &CPP
    }
}

impl PartialEq for SourceLanguage {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for SourceLanguage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}
