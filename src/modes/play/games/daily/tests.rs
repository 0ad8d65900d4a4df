use time::Duration;

use super::*;
use crate::{
    link::Link,
    modes::testing::{Kraj, Panels},
    play::{
        daily_record::Effort,
        records::{Win, tests::PERFECT},
    },
};

#[test]
fn one_line_covers_the_three_boards_and_says_what_each_took() {
    let (mut records, today) = (Records::default(), clock::today());
    records.daily_mut(Problem::Arduino, today).begin();
    for effort in [Effort::Restart, Effort::Undo, Effort::Undo, Effort::Hint] {
        records.daily_mut(Problem::Snake, today).count(effort);
    }
    records.record_win(Problem::Arduino, LevelId::Daily(today), PERFECT);
    records.record_win(Problem::Snake, LevelId::Daily(today), Win { stars: 2, ..PERFECT });
    // Playing a perfect board again changes nothing.
    records.daily_mut(Problem::Arduino, today).count(Effort::Hint);
    let line = format!(
        "Kraj {today} 🟩💡⬜ · Arduino ★★★ · Fold ★★☆ (1 restart, 2 undos, 1 hint) · streak 1"
    );
    assert_eq!(result_line(&records, today, ""), line);
    assert_eq!(result_line(&records, today, "https://host/"), line + " · https://host/");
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
    panels.send(OpenLevel::new(Problem::Snake, LevelId::Daily(today)));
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
        panels
            .send(OpenLevel::new(problem, LevelId::Daily(today)))
            .click("The month before")
            .click("Daily");
        assert!(!panels.shows(&past));
        assert!(!panels.click("The month before").click(&past).click("Daily").shows(&past));
    }
}
