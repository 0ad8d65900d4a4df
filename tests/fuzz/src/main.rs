//! Any bytes give a located error, or a case that can be solved and written back.

#![no_main]

use kraj::{case::Case, solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let case = match Case::read(bytes.into(), None) {
        Ok(case) => case,
        Err(error) => return assert!(error.line() > 0 && error.column() > 0),
    };
    let again: Case = case.to_string().parse().unwrap();
    assert_eq!((solver::solve(&again), &again), (solver::solve(&case), &case));
    // A leading blank line keeps the fast path out, so this holds the two readers equal.
    if bytes[0].is_ascii_digit() {
        assert_eq!(Case::read([b"\n", bytes].concat(), None), Ok(case));
    }
});
