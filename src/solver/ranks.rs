//! A set of small numbers that finds the next member in O(log N), at 64 branches a level.

pub struct Ranks {
    /// The first level has a bit for each number. Each further level has a bit for each word of the
    /// level below that is not zero.
    levels: Vec<Vec<u64>>,
}

impl Ranks {
    /// An empty set with room for `0..size`.
    pub fn new(size: usize) -> Self {
        let above = |&words: &usize| if words > 1 { Some(words.div_ceil(64)) } else { None };
        let sizes = std::iter::successors(Some(size.div_ceil(64)), above);
        Self { levels: sizes.map(|words| vec![0; words]).collect() }
    }

    pub fn insert(&mut self, mut rank: usize) {
        for level in &mut self.levels {
            level[rank / 64] |= 1 << (rank % 64);
            rank /= 64;
        }
    }

    pub fn remove(&mut self, mut rank: usize) {
        for level in &mut self.levels {
            level[rank / 64] &= !(1 << (rank % 64));
            if level[rank / 64] != 0 {
                break;
            }
            rank /= 64;
        }
    }

    /// The least member that is at least `rank`.
    pub fn first_from(&self, mut rank: usize) -> Option<usize> {
        for (height, level) in self.levels.iter().enumerate() {
            let rest = level.get(rank / 64)? >> (rank % 64);
            if rest != 0 {
                let descend = |word: usize, level: &Vec<u64>| {
                    word * 64 + level[word].trailing_zeros() as usize
                };
                return Some(
                    self.levels[..height]
                        .iter()
                        .rfold(rank + rest.trailing_zeros() as usize, descend),
                );
            }
            rank = rank / 64 + 1;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn it_answers_as_an_ordered_set_does(size in 1..300_000_usize, steps in vec(any::<(usize, bool)>(), 0..200)) {
            let (mut ranks, mut plain) = (Ranks::new(size), BTreeSet::new());
            for (rank, insert) in steps {
                let rank = rank % size;
                let next = plain.range(rank..).next().copied();
                prop_assert_eq!(ranks.first_from(rank), next);
                if insert {
                    ranks.insert(rank);
                    plain.insert(rank);
                } else if let Some(next) = next {
                    ranks.remove(next);
                    plain.remove(&next);
                }
            }
            prop_assert_eq!(ranks.first_from(size), None);
        }
    }
}
