//! A program as a document of the store.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    case::Problem,
    judge::{
        source::{LanguageFrom, Source},
        source_language::SourceLanguage,
    },
    shell::store::{Document, Kind},
};

#[derive(Serialize, Deserialize)]
struct Details {
    /// The language, by its usual extension.
    language: String,
    language_from: LanguageFrom,
}

/// `path` is the file that holds all of the program, if one does.
pub fn document(problem: Problem, source: &Source, path: Option<&Path>) -> Document {
    let details = Details {
        language: source.language.extension().into(),
        language_from: source.language_from,
    };
    let whole_path = path.and_then(|path| std::path::absolute(path).ok());
    let name = if source.is_nameless() { "" } else { &source.name };
    Document {
        path: whole_path.and_then(|path| Some(path.to_str()?.into())),
        ..Document::new(Kind::Program, problem, name, &source.text, details)
    }
}

/// If the details are missing, the name tells the language.
pub fn source(document: &Document) -> Source {
    let mut source = Source::pasted(document.text.to_string());
    if !document.name.is_empty() {
        source.name = document.name.clone();
    }
    if let Some(details) = document.details::<Details>()
        && let Some(language) = SourceLanguage::with_extension(&details.language)
    {
        (source.language, source.language_from) = (language, details.language_from);
    } else if let Some(language) = SourceLanguage::of_file(Path::new(&document.name)) {
        (source.language, source.language_from) = (language, LanguageFrom::Extension);
    }
    source
}
