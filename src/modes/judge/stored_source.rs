//! The form in which a program is kept between visits: the JSON array `[name, text, details]`.
//! The details may be missing, and the name then tells the language.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::judge::{
    source::{LanguageFrom, Source},
    source_language::SourceLanguage,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredSource(String, String, #[serde(default)] Option<Details>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Details {
    /// The language, by its usual extension.
    language: String,
    language_from: LanguageFrom,
    /// The programs that an undo brings back, the oldest first.
    replaced: Vec<StoredSource>,
}

impl StoredSource {
    pub fn new<'a>(source: &Source, replaced: impl Iterator<Item = &'a Source>) -> Self {
        let details = Details {
            language: source.language.extension().into(),
            language_from: source.language_from,
            replaced: replaced.map(|it| Self::new(it, std::iter::empty())).collect(),
        };
        Self(source.name.clone(), source.text.clone(), Some(details))
    }

    pub fn source(&self) -> Source {
        let Self(name, text, details) = self;
        let mut source = Source { name: name.clone(), ..Source::pasted(text.clone()) };
        if let Some(details) = details
            && let Some(language) = SourceLanguage::with_extension(&details.language)
        {
            (source.language, source.language_from) = (language, details.language_from);
        } else if let Some(language) = SourceLanguage::of_file(Path::new(name)) {
            source.language = language;
            if !source.is_nameless() {
                source.language_from = LanguageFrom::Extension;
            }
        }
        source
    }

    pub fn replaced(&self) -> impl Iterator<Item = Source> {
        self.2.iter().flat_map(|details| &details.replaced).map(Self::source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_and_a_text_alone_still_open() {
        for (json, language, from) in [
            (r##"["b.cpp", "#include <stdio.h>"]"##, "C++", LanguageFrom::Extension),
            (r#"["main.py", "puts(1)"]"#, "Python", LanguageFrom::Guess),
        ] {
            let source = serde_json::from_str::<StoredSource>(json).unwrap().source();
            assert_eq!((source.language.name, source.language_from), (language, from));
            assert!(json.contains(&source.text) && !source.text.is_empty());
        }
    }
}
