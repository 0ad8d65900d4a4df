//! A program's time on growing inputs, against its limit. Both axes are logarithmic.

use std::time::Duration;

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{
    Corner, GridMark, HLine, Legend, Line, LineStyle, MarkerShape, Plot, Points,
    uniform_grid_spacer,
};

use crate::{
    board::theme,
    judge::growth::{Growth, Sample, Series},
    text::{self, t},
};

pub struct Curve<'a> {
    pub name: String,
    pub series: &'a Series,
    pub colour: Color32,
}

/// A curve for each quantity that a slow program was timed against.
pub fn curves(growth: &Growth) -> Vec<Curve<'_>> {
    let all = growth.growing.iter().chain(&growth.flat).zip([
        theme::BLAST,
        theme::PLAYER,
        theme::TRIGGER,
    ]);
    all.map(|(series, colour)| Curve { name: text::judge::driver(series.driver), series, colour })
        .collect()
}

pub fn show(ui: &mut Ui, curves: Vec<Curve>, limit: Duration) {
    let decades = || uniform_grid_spacer(|_| [1.0, 1.0, 1.0]);
    let height = |time: Duration| time.as_secs_f64().max(1e-3).log10();
    let place = |sample: &Sample| [(sample.size as f64).log10(), height(sample.time)];
    let plot = Plot::new("growth")
        .height(230.0)
        .set_margin_fraction([0.1, 0.05].into())
        .legend(Legend::default().position(Corner::LeftTop))
        .x_grid_spacer(decades())
        .y_grid_spacer(decades())
        .x_axis_formatter(|mark: GridMark, _| text::number(10_f64.powf(mark.value).round() as i64))
        .y_axis_formatter(|mark: GridMark, _| {
            t!("second", second = 10_f64.powi(mark.value as i32).to_string())
        })
        .y_axis_min_width(56.0)
        .include_y(height(limit) + 1.2)
        .include_y(-3.0)
        .grid_color(theme::LINE)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false);
    plot.show(ui, |plot| {
        plot.hline(
            HLine::new(t!("plot-limit"), height(limit))
                .color(theme::FAULT)
                .style(LineStyle::dashed_loose()),
        );
        let shapes = [MarkerShape::Circle, MarkerShape::Square, MarkerShape::Diamond];
        for (Curve { name, series, colour }, shape) in curves.into_iter().zip(shapes) {
            let points: Vec<_> = series.samples.iter().map(place).collect();
            plot.line(Line::new(&name, points.clone()).color(colour).width(2.0));
            plot.points(Points::new(&name, points).color(colour).shape(shape).radius(3.5));
            // A run that was stopped would have taken longer, so its marker points upward.
            let stopped = series.samples.iter().filter(|sample| sample.stopped).map(place);
            plot.points(
                Points::new(&name, stopped.collect::<Vec<_>>())
                    .color(colour)
                    .shape(MarkerShape::Up)
                    .radius(8.0),
            );
        }
    });
}
