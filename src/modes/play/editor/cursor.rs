//! The editor's cursor, and how it looks on the arduino's board. The other two drawings show it in their own marks.

use bevy::prelude::*;

use crate::{
    board::{
        arduino::places::{ArduinoPart, plane},
        art::Art,
        canvas::Canvas,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        quads::veil,
        view::Hovered,
    },
    case::{arduino::Cell, geometry::Point},
    live::arduino::ArduinoScript,
};

pub(super) fn plugin(app: &mut App) {
    let outline = outline_cell.run_if(resource_exists::<Canvas>);
    app.add_systems(Update, outline.in_set(ArduinoPart::Marks));
}

/// The place where the next click or key draws. It is the pointer's place while this holds `None`.
#[derive(Component, PartialEq)]
pub struct DrawingCursor(pub Option<Point>);

fn outline_cell(
    pen: Pen,
    mut brush: Brush,
    hovered: Res<Hovered>,
    script: Res<ArduinoScript>,
    cursor: Single<&DrawingCursor>,
) {
    let cell = cursor.0.or(hovered.point).map(Cell::at);
    let Some(cell) = cell.filter(|&cell| script.board.contains(cell)) else { return };
    let ink = veil(palette::TEXT, if cursor.0.is_some() { 1.0 } else { 0.2 });
    brush.on(Layer::Effects).add(Art::Outline, pen.at(plane(cell)), pen.cell(), ink);
}
