//! Knuth–Morris–Pratt: every occurrence of a word in a text, overlaps included, in linear time.

pub struct Kmp<T> {
    word: Vec<T>,
    /// For each prefix of the word, the length of its longest proper prefix that is also a suffix.
    borders: Vec<u32>,
}

impl<T: Copy + Eq> Kmp<T> {
    pub fn new(word: Vec<T>) -> Self {
        let mut kmp = Self { borders: vec![0; word.len()], word };
        let mut matched = 0;
        for end in 1..kmp.word.len() {
            matched = kmp.extend(matched, kmp.word[end]);
            kmp.borders[end] = matched as u32;
        }
        kmp
    }

    /// The index at which each occurrence starts. An empty word occurs at every index.
    pub fn find_in(self, text: impl Iterator<Item = T>) -> impl Iterator<Item = usize> {
        let (mut matched, at_start) = (0, self.word.is_empty().then_some(0));
        let ends = text.enumerate().filter_map(move |(index, letter)| {
            if let Some(&border) = self.borders.last() {
                matched = self.extend(matched, letter);
                if matched < self.word.len() {
                    return None;
                }
                matched = border as usize;
            }
            Some(index + 1 - self.word.len())
        });
        at_start.into_iter().chain(ends)
    }

    /// How much of the word matches after one more letter.
    fn extend(&self, mut matched: usize, letter: T) -> usize {
        while matched > 0 && self.word[matched] != letter {
            matched = self.borders[matched - 1] as usize;
        }
        matched + usize::from(self.word[matched] == letter)
    }
}
