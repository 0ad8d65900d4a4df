//! What each method has cost so far, as a line under the board. An exported picture has no panel for it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, FontId, TextFormat, pos2, text::LayoutJob};

use super::{egui_types::to_rect, pen::Pen, theme};
use crate::{
    live::Moment,
    stage::{frame::Frame, marks::CostLine},
    text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_counters.run_if(any_with_component::<CostLine>).in_set(Frame::Label),
    );
}

/// The highest cost is amber and the lowest is green, unless all costs are the same.
pub fn colour_of_cost(cost: u64, all: &[(String, u64)]) -> Color32 {
    match (all.iter().any(|it| it.1 < cost), all.iter().any(|it| it.1 > cost)) {
        (true, false) => theme::BLAST,
        (false, true) => theme::SNAKE,
        _ => theme::TEXT,
    }
}

fn write_counters(pen: Pen, moment: Option<Res<Moment>>) {
    let Some(moment) = moment else { return };
    let (costs, painter) = (text::live::costs(&moment), &pen.canvas.painter);
    let mut job = LayoutJob { halign: Align::Center, ..default() };
    for (index, (method, cost)) in costs.iter().enumerate() {
        let gap = if index == 0 { 0.0 } else { 28.0 };
        job.append(method, gap, TextFormat::simple(FontId::proportional(14.0), theme::MUTED));
        let format = TextFormat::simple(theme::bold(14.0), colour_of_cost(*cost, &costs));
        job.append(&text::number(*cost as i64), 8.0, format);
    }
    let (rect, galley) = (to_rect(pen.canvas.regions.caption), painter.layout_job(job));
    let at = pos2(rect.center().x, rect.top() - galley.size().y);
    painter.galley(at, galley, theme::TEXT);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_follow_the_cost_and_not_the_method() {
        let colours = |costs: [u64; 3]| {
            costs.map(|cost| colour_of_cost(cost, &costs.map(|it| (String::new(), it))))
        };
        assert_eq!(colours([3, 6, 4]), [theme::SNAKE, theme::BLAST, theme::TEXT]);
        assert_eq!(colours([0, 0, 0]), [theme::TEXT; 3]);
    }
}
