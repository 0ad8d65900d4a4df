//! A month of daily boards. Under each day, a dot for each problem shows whether it is solved.

use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Label, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use time::{Date, Duration};

use crate::{
    board::{icons::icon, theme},
    case::Problem,
    platform::clock,
    play::records::Records,
    text::t,
    widgets::{
        buttons::icon_button,
        frames::{FINGER, is_phone},
    },
};

const WEEKDAYS_HEIGHT: f32 = 15.0;

/// The month that the user has turned to. It holds only while the day `from` stays open.
#[derive(Clone)]
struct TurnedMonth {
    from: Date,
    first: Date,
}

pub fn return_to_open_month(ui: &Ui) {
    ui.data_mut(|data| data.remove::<TurnedMonth>(Id::NULL));
}

/// Shows the month of `open`, or the month that the user has turned to. Returns a clicked day.
pub fn show(ui: &mut Ui, records: &Records, open: Date) -> Option<Date> {
    let today = clock::today();
    let first = match ui.data(|data| data.get_temp::<TurnedMonth>(Id::NULL)) {
        Some(turned) if turned.from == open => turned.first,
        _ => first_of_month(open),
    };
    let first = turn_month(ui, first, today);
    ui.data_mut(|data| data.insert_temp(Id::NULL, TurnedMonth { from: open, first }));

    let blanks = first.weekday().number_days_from_monday();
    let days = first.month().length(first.year());
    let cell =
        vec2(ui.available_width() / 7.0, if is_phone(ui.ctx()) { FINGER + 2.0 } else { 22.0 });
    let height = WEEKDAYS_HEIGHT + cell.y * f32::from((blanks + days).div_ceil(7));
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    for (column, name) in t!("weekdays").split(' ').enumerate() {
        let at = area.min + vec2((column as f32 + 0.5) * cell.x, 0.0);
        ui.painter().text(at, Align2::CENTER_TOP, name, FontId::proportional(10.5), theme::MUTED);
    }

    let mut clicked = None;
    for day in 0..days {
        let (date, place) = (first + Duration::days(day.into()), blanks + day);
        let corner = vec2(f32::from(place % 7), f32::from(place / 7)) * cell;
        let rect = Rect::from_min_size(area.min + corner + vec2(0.0, WEEKDAYS_HEIGHT), cell);
        if date > today && date != open {
            write_day(ui, rect, date, theme::LINE);
        } else if show_day(ui, rect.shrink(1.0), records, date, date == open) {
            clicked = Some(date);
        }
    }
    clicked
}

fn first_of_month(date: Date) -> Date {
    date - Duration::days(i64::from(date.day()) - 1)
}

/// Shows the month's name between two arrows. Returns the first day of the month to show.
fn turn_month(ui: &mut Ui, first: Date, today: Date) -> Date {
    let earlier = first.previous_day().map(first_of_month);
    let later = first.saturating_add(Duration::days(31));
    let mut shown = first;
    ui.horizontal(|ui| {
        if icon_button(ui, icon::CARET_LEFT, t!("hint-earlier-month"), false).clicked() {
            shown = earlier.unwrap_or(first);
        }
        let name = format!("{}-{:02}", first.year(), u8::from(first.month()));
        let width = ui.available_width() - 30.0 - ui.spacing().item_spacing.x;
        ui.add_sized([width, 28.0], Label::new(name));
        ui.add_enabled_ui(first_of_month(later) <= today, |ui| {
            if icon_button(ui, icon::CARET_RIGHT, t!("hint-later-month"), false).clicked() {
                shown = first_of_month(later);
            }
        });
    });
    shown
}

/// Returns true if the day was clicked.
fn show_day(ui: &Ui, rect: Rect, records: &Records, date: Date, is_open: bool) -> bool {
    let response = ui.interact(rect, ui.id().with(date), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, date.to_string()));
    let fill = match (is_open, response.hovered()) {
        (true, _) => theme::SELECTED,
        (_, true) => theme::LINE,
        _ => theme::CARD,
    };
    ui.painter().rect_filled(rect, 5, fill);
    write_day(ui, rect, date, theme::TEXT);
    for (index, problem) in Problem::ALL.into_iter().enumerate() {
        if records.solved_daily(problem, date).is_some() {
            let at = rect.center_bottom() + vec2((index as f32 - 1.0) * 6.0, -3.5);
            ui.painter().circle_filled(at, 2.0, theme::BLAST);
        }
    }
    response.clicked()
}

fn write_day(ui: &Ui, rect: Rect, date: Date, colour: Color32) {
    let at = rect.center() - vec2(0.0, 2.0);
    ui.painter().text(at, Align2::CENTER_CENTER, date.day(), FontId::proportional(11.5), colour);
}
