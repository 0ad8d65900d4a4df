//! Patterns that test a failure table: triggers with nested borders, on snakes that make the search
//! fall back through each of them.
//!
//! A shape is made from a word. Each letter is one step to the east and then a rise, so the shape
//! never meets itself, and its tokens repeat just as the word's letters do.

use crate::case::{Case, PatternCase, geometry::Point};

#[rustfmt::skip]
const WORDS: [&str; 16] = [
    // Nearly periodic words.
    "aab", "aaab", "baaa", "aaaba", "ababb", "ababaa", "abcabb",
    // Words whose borders lie inside each other.
    "aabaa", "aabaaa", "aabaaab", "abacaba", "abacabab", "aabaabaaa",
    // Fibonacci words, whose chains of borders are the longest for their size.
    "abaab", "abaababa", "abaababaabaab",
];

/// The rises that stand for a, b and c. In the first set the letters differ by a length, and in the
/// second by their turns.
const RISES: [[i32; 3]; 2] = [[1, 2, 3], [1, -1, 2]];

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for word in WORDS {
        for rises in RISES {
            let trigger = shape(word, rises);
            for snake in [overlaps(word), near_misses(word)] {
                cases.push(Case::Pattern(PatternCase::new(shape(&snake, rises), trigger.clone())));
            }
        }
        // A program may search for the reversed trigger with other code.
        let reversed = shape(word, RISES[0]).into_iter().rev().collect();
        cases.push(Case::Pattern(PatternCase::new(shape(&overlaps(word), RISES[0]), reversed)));
    }
    cases
}

/// The word after each of its prefixes, and before each of its suffixes. A search that falls back too
/// far misses one of these.
fn overlaps(word: &str) -> String {
    (0..word.len()).flat_map(|cut| [&word[..cut], word, &word[cut..], "c"]).collect()
}

/// Each prefix, followed by each suffix that does not continue it. A search that does not fall back
/// far enough finds the word in one of these.
fn near_misses(word: &str) -> String {
    let mut text = String::new();
    for end in 1..word.len().min(7) {
        for start in 1..=end {
            text.extend([&word[..end], "c", &word[start..]]);
        }
    }
    text
}

fn shape(word: &str, rises: [i32; 3]) -> Vec<Point> {
    let mut points = vec![Point::ORIGIN, Point::new(1, 0)];
    for letter in word.bytes() {
        let Point { x, y } = points[points.len() - 1];
        let y = y + rises[usize::from(letter - b'a')];
        points.extend([Point::new(x, y), Point::new(x + 1, y)]);
    }
    points
}
