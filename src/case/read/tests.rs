use proptest::prelude::*;

use super::*;
use crate::{case::limits::Quantity, testing};

const CLEAN: [&str; 4] = [
    "3 5\nR...I\n.....\n...R.\n41\n",
    "1 4\nI...\n\n",
    "20\n2\n13 R\n4 L\n",
    "4 3\n-7 1\n-7 12\n3 12\n3 -5\n0 0\n0 -2\n5 -2\n",
];

fn error(text: &str, problem: Problem) -> ReadError {
    Case::read(text.into(), Some(problem)).unwrap_err()
}

#[test]
fn messy_forms_read_as_the_clean_case() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    for clean in CLEAN {
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " "),
            clean.replace('\n', "\n\n \t"),
            clean.replace(' ', ", "),
            clean.replace(' ', "\u{3000}").replace('.', ". "),
            clean.chars().flat_map(|c| [c, '\u{200b}']).collect(),
            clean.to_lowercase().replace("...", "…").replace('-', "−"),
            format!("\u{feff}{clean}"),
            format!("8972 미친 아두이노\nsample 1\n```text\n{clean}```\n"),
            format!("```{}```", clean.replace('\n', " ").trim()),
        ];
        let korean = encoding_rs::EUC_KR.encode(&format!("예제 1\n{clean}")).0.into_owned();
        let encoded = [korean, utf16(clean, u16::to_le_bytes), utf16(clean, u16::to_be_bytes)];
        for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
            let shown = String::from_utf8_lossy(&bytes).into_owned();
            let case = Case::read(bytes, None).map(|case| case.to_string());
            assert_eq!(case.as_deref(), Ok(clean), "{shown:?}");
        }
    }
}

#[test]
fn titles_are_counted_and_fences_are_not() {
    let document = InputDocument::decode("10875 뱀\ninput\n```text\n1\n0\n```".into());
    assert_eq!(document.titles(), Some(&Titles { count: 2, first: "10875 뱀".into() }));
}

#[test]
fn a_bare_number_is_never_a_title() {
    assert!("10875\n3\n1\n2 L\n".parse::<Case>().is_err());
}

#[test]
fn errors_point_at_the_first_character_that_cannot_be_right() {
    use Problem::*;
    for (problem, text, place) in [
        (Arduino, "2 3\nI..\n.R\n5\n", (3, 3)),
        (Arduino, "2 3\nI...\n...\n", (2, 4)),
        (Arduino, "1 2\nI…\n", (2, 2)),
        (Arduino, "1 3\nI.I\n", (2, 3)),
        (Arduino, "1 3\n..R\n5", (2, 3)),
        (Arduino, "1 5\n…I.\n5 0", (3, 3)),
        (Arduino, "2 3 I.. .X. 5", (1, 10)),
        (Snake, "3\r\n2\r\n2 L\r\n", (3, 4)),
        (Snake, "3\n1\n2 Left\n", (3, 4)),
        (Snake, "3\n1\n2.5 L\n", (3, 2)),
        (Snake, "3\n0\nthanks\n", (3, 1)),
        (Snake, "3\n0\n```\n", (3, 1)),
        (Pattern, "3 3\n0 0\n1 1\n", (3, 3)),
        (Pattern, "3 3\n0 0\n1 0\n2 0\n", (4, 1)),
        (Pattern, "3 3\n0 0\n1 0\n1 0\n", (4, 3)),
        (Pattern, "3 3\n0 -1000000001\n", (2, 3)),
    ] {
        let error = error(text, problem);
        assert_eq!((error.line, error.column), place, "{text:?}: {error}");
    }
}

#[test]
fn an_error_says_its_place_and_cause_in_words() {
    let words = error("3\n1\n2 D", Problem::Snake).to_string();
    assert_eq!(words, "line 3, column 3: found “D”, expected “L” or “R” for turn 1");
}

#[test]
fn a_thousands_separator_is_named_whatever_the_input_looks_like() {
    for text in ["1,000\n0\n", "100,000,000\n1\n5 L\n"] {
        let error = text.parse::<Case>().unwrap_err();
        assert!(matches!(*error.fault, Fault::LeadingZero { .. }), "{error}");
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let moves = format!("1 1\nI\n{}", "5".repeat(100_001));
    for (problem, text, quantity) in [
        (Problem::Arduino, "1001 1", Quantity::Rows),
        (Problem::Arduino, &moves, Quantity::Moves),
        (Problem::Snake, "99999999999999999999999 0", Quantity::HalfSide),
        (Problem::Pattern, "3 5000001", Quantity::TriggerPoints),
    ] {
        let Fault::PastLimit { item, .. } = *error(text, problem).fault else { panic!("{text}") };
        assert_eq!(item, Item::Size(quantity));
    }
}

#[test]
fn an_error_on_a_long_line_is_short_and_printable() {
    let text = format!("1 1\nI\n{}\u{1b}[2J{}", "5".repeat(9000), "5".repeat(9000));
    let ReadError { column, excerpt: (before, after), .. } = error(&text, Problem::Arduino);
    assert_eq!(column, 9001);
    assert!(before.len() + after.len() < 200 && after.starts_with('\u{fffd}'));
}

#[test]
fn utf16_without_a_byte_order_mark_is_not_text() {
    assert_eq!(*error("1\0\n\x000\0", Problem::Snake).fault, Fault::NotText);
}

proptest! {
    #![proptest_config(testing::seeded(600))]

    #[test]
    fn writing_and_reading_back_is_the_identity(case in testing::any_case()) {
        prop_assert_eq!(case.to_string().parse(), Ok(case));
    }

    #[test]
    fn damaged_bytes_give_a_case_or_a_place_inside_the_text(
        case in testing::any_case(),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = case.to_string().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        let document = InputDocument::decode(bytes);
        match document.read(None) {
            Ok(case) => prop_assert_eq!(case.to_string().parse(), Ok(case)),
            Err(error) => {
                let text = document.into_text();
                let line = text.split('\n').nth(error.line - 1).unwrap();
                prop_assert!(error.column <= line.chars().count() + 1);
            }
        }
    }
}
