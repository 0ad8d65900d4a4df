//! A slow program's time on growing inputs, against its limit. Both axes are logarithmic.

use std::time::Duration;

use bevy_egui::egui::Ui;
use egui_plot::{
    Corner, GridMark, HLine, Legend, Line, LineStyle, MarkerShape, Plot, Points,
    uniform_grid_spacer,
};

use crate::{
    board::theme,
    judge::growth::{Growth, Sample},
    text::{self, t},
};

pub fn show(ui: &mut Ui, growth: &Growth, limit: Duration) {
    let decades = || uniform_grid_spacer(|_| [1.0, 1.0, 1.0]);
    let height = |time: Duration| time.as_secs_f64().max(1e-3).log10();
    let place = |sample: &Sample| [(sample.size as f64).log10(), height(sample.time)];
    let plot = Plot::new("growth")
        .height(230.0)
        .legend(Legend::default().position(Corner::RightBottom))
        .x_grid_spacer(decades())
        .y_grid_spacer(decades())
        .x_axis_formatter(|mark: GridMark, _| text::number(10_f64.powf(mark.value).round() as i64))
        .y_axis_formatter(|mark: GridMark, _| {
            t!("second", second = 10_f64.powi(mark.value as i32).to_string())
        })
        .y_axis_min_width(56.0)
        .include_y(height(limit) + 0.4)
        .include_y(-3.0)
        .include_x(0.8)
        .include_x(9.2)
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
        let styles = [
            (theme::BLAST, MarkerShape::Circle),
            (theme::PLAYER, MarkerShape::Square),
            (theme::TRIGGER, MarkerShape::Diamond),
        ];
        for (series, (colour, shape)) in growth.growing.iter().chain(&growth.flat).zip(styles) {
            let (name, points) = (
                text::judge::driver(series.driver),
                series.samples.iter().map(place).collect::<Vec<_>>(),
            );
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
