//! Tells from an output's form alone that it holds more than an answer, such as debug prints.

use crate::case::Case;

/// Whether there are lines or words for which an answer has no room. The rest may be right or wrong.
pub fn is_in(output: &str, case: &Case) -> bool {
    let words: Vec<&str> = output.split_whitespace().collect();
    let has_blank_line = output.lines().any(str::is_empty);
    let has_label = output.contains([':', '=']);
    let has_too_many_words = match case {
        Case::Snake(_) | Case::Pattern(_) => words.len() > 1,
        // The answer for a catch has two words, however they are spelt.
        Case::Arduino(_) if words.len() <= 2 && !words.iter().all(|word| is_row(word)) => false,
        Case::Arduino(_) if words.contains(&"kraj") => true,
        // A board that only has spaces added, or rows and columns swapped, has no more signs than
        // the right board.
        Case::Arduino(case) => {
            let (rows, cols) = (case.board.rows as usize, case.board.cols as usize);
            words.len() > rows && words.iter().map(|word| word.len()).sum::<usize>() > rows * cols
        }
    };
    has_blank_line || has_label || has_too_many_words
}

fn is_row(word: &str) -> bool {
    word.chars().all(|sign| ".IR".contains(sign))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_an_answer_has_no_room_for_is_extra() {
        let (snake, game) = ("1 0", "2 3 I.. ... 5");
        for (case, output, is_extra) in [
            (snake, "[]\n7\n", true),
            (snake, "time 7\n", true),
            (snake, "time=7\n", true),
            (snake, "\n7\n", true),
            (snake, "-7\n", false),
            (snake, "1e+09\n", false),
            (game, "turn 1\nkraj 9\n", true),
            (game, "kraj 1\nI..\n...\n", true),
            (game, "I..\n...\nI..\n...\n", true),
            (game, "Kraj 1\n", false),
            (game, "R..\n...\n", false),
            (game, "I...\n....\n", false),
            (game, "I . .\n. . .\n", false),
            (game, "I.\n..\n..\n", false),
        ] {
            assert_eq!(super::is_in(output, &case.parse().unwrap()), is_extra, "{output}");
        }
    }
}
