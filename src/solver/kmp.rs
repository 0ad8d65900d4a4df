//! Knuth–Morris–Pratt: every occurrence of a word in a text, overlaps included, in linear time.

/// When nothing is matched, the search skips to where this many letters fit at once. On a random
/// text, false starts of a letter or two would otherwise cost more than all the rest.
const OPENING: usize = 4;

/// A search under way. The text comes piece by piece, so it is never held whole.
pub struct Kmp {
    word: Vec<u32>,
    /// For each prefix of the word, the length of its longest proper prefix that is also a suffix.
    borders: Vec<u32>,
    /// How many letters have been read, and how many of the last ones begin the word.
    read: usize,
    matched: usize,
}

impl Kmp {
    pub fn new(word: Vec<u32>) -> Self {
        let mut kmp = Self { borders: vec![0; word.len()], word, read: 0, matched: 0 };
        let mut matched = 0;
        for end in 1..kmp.word.len() {
            matched = kmp.extend(matched, kmp.word[end]);
            kmp.borders[end] = matched as u32;
        }
        kmp
    }

    /// The index of each letter in this piece that ends an occurrence, counted through the whole
    /// text. Every letter ends an empty word.
    pub fn ends_in(&mut self, piece: &[u32]) -> Vec<usize> {
        let first = self.read;
        self.read += piece.len();
        let Some(&border) = self.borders.last() else { return (first..self.read).collect() };
        let (mut ends, mut matched, mut at) = (Vec::new(), self.matched, 0);
        while at < piece.len() {
            if matched == 0 {
                at += self.hopeless(&piece[at..]);
            }
            matched = self.extend(matched, piece[at]);
            if matched == self.word.len() {
                ends.push(first + at);
                matched = border as usize;
            }
            at += 1;
        }
        self.matched = matched;
        ends
    }

    /// How much of the word matches after one more letter.
    fn extend(&self, mut matched: usize, letter: u32) -> usize {
        while self.word[matched] != letter {
            if matched == 0 {
                return 0;
            }
            matched = self.borders[matched - 1] as usize;
        }
        matched + 1
    }

    /// How many of the first letters of `text` surely start no occurrence. This is never all of
    /// them.
    fn hopeless(&self, text: &[u32]) -> usize {
        let Some(opening) = self.word.first_chunk::<OPENING>() else { return 0 };
        text.array_windows().take_while(|&letters| letters != opening).count()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::seeded(1_000))]

        #[test]
        fn pieces_of_any_size_give_what_comparing_everywhere_gives(
            word in vec(0..2_u32, 0..8),
            text in vec(0..2_u32, 0..200),
            size in 1..40_usize,
        ) {
            let plain: Vec<_> = (0..text.len()).filter(|&end| text[..=end].ends_with(&word)).collect();
            let mut kmp = Kmp::new(word);
            let ends: Vec<_> = text.chunks(size).flat_map(|piece| kmp.ends_in(piece)).collect();
            prop_assert_eq!(ends, plain);
        }
    }
}
