use time::Duration;

use super::*;
use crate::{
    link::Link,
    modes::testing::{Kraj, Panels},
    play::{daily_record::Effort, level::LevelId},
};

#[test]
fn one_line_covers_the_three_boards_and_says_what_each_took() {
    let (mut profile, today) = (Profile::default(), clock::today());
    for problem in [Problem::Arduino, Problem::Snake] {
        profile.count_effort(problem, today, Effort::Try);
    }
    for effort in [Effort::Try, Effort::Undo, Effort::Undo, Effort::Hint] {
        profile.count_effort(Problem::Snake, today, effort);
    }
    profile.record_daily(Problem::Arduino, today, 3, today);
    profile.record_daily(Problem::Snake, today, 2, today);
    // Playing a perfect board again changes nothing.
    profile.count_effort(Problem::Arduino, today, Effort::Hint);
    let line = format!(
        "Kraj {today} 🟩💡⬜ · Arduino ★★★ · Fold ★★☆ (1 restart, 2 undos, 1 hint) · streak 1"
    );
    assert_eq!(result_line(&profile, today, ""), line);
    assert_eq!(result_line(&profile, today, "https://host/"), line + " · https://host/");
}

#[test]
fn a_streak_counts_old_records_and_any_problem_but_no_late_win() {
    let day = |day| Date::from_ordinal_date(2027, day).unwrap();
    let mut profile = Profile::default();
    profile.record_win(LevelId::Daily(day(1)), 5);
    profile.record_win(LevelId::Daily(day(3)), 5);
    profile.record_daily(Problem::Pattern, day(4), 1, day(4));
    profile.record_daily(Problem::Snake, day(2), 3, day(4));
    assert_eq!([1, 4, 5, 6].map(|today| profile.streak(day(today))), [1, 2, 2, 0]);
}

#[test]
fn a_link_opens_the_latest_day_on_earth_and_no_later_one() {
    for (days, is_refused) in [(-400, false), (0, false), (1, true)] {
        let id = LevelId::Daily(clock::latest_day() + Duration::days(days));
        let kraj = Kraj::opening(&Link::Level { level: id.into(), moves: String::new() });
        assert_eq!(kraj.notices().contains("has not begun"), is_refused);
    }
}

#[test]
fn the_calendar_opens_a_past_day_and_the_tiles_lead_to_its_other_boards() {
    let today = clock::today();
    let past = today - Duration::days(today.day().into());
    let mut panels = Panels::sized([1280.0, 900.0]);
    panels.send(OpenDaily(Problem::Snake, today));
    assert!(!panels.shows(&today.next_day().unwrap().to_string()));
    panels.click("The month before").click(&past.to_string());
    for (tile, problem) in [("Pattern ☆☆☆", Problem::Pattern), ("Arduino ☆☆☆", Problem::Arduino)]
    {
        assert!(panels.click(tile).shows(&format!("Daily {past}")));
        assert_eq!(panels.kraj().problem(), problem);
    }
}

#[test]
fn daily_brings_the_calendar_back_to_today() {
    let today = clock::today();
    let past = (today - Duration::days(today.day().into())).to_string();
    for problem in Problem::ALL {
        let mut panels = Panels::sized([1280.0, 900.0]);
        panels.send(OpenDaily(problem, today)).click("The month before").click("Daily");
        assert!(!panels.shows(&past));
        assert!(!panels.click("The month before").click(&past).click("Daily").shows(&past));
    }
}
