//! What is pointed out on the board: the catch, a ghost's cells, and the cell under the pointer.

use bevy::prelude::*;

use super::places::{ArduinoPart, IMPACT, eased, plane};
use crate::{
    board::{
        art::Art,
        canvas::LabelPlaces,
        highlights,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        quads::veil,
        view::Hovered,
    },
    case::{Board, Checkpoint, arduino::Cell},
    live::{
        Clock,
        arduino::{ArduinoScript, Blast, Player, Position, Robot, Scorch, turn_at},
    },
    stage::ghost::Ghost,
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (name_catch, draw_ghosts, highlight, describe_hover, find_hovered)
            .chain()
            .in_set(ArduinoPart::Marks),
    );
}

fn name_catch(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    if player.0.caught.is_some() && pen.scene.explains() && pen.scene.age(clock.step) > IMPACT {
        let words = format!("kraj {}", turn_at(clock.step));
        labels.tag(
            &pen,
            pen.at(plane(player.1.cell)),
            pen.cell().max(16.0) * 1.15,
            words,
            palette::FAULT,
        );
    }
}

/// The cells in which a checkpoint differs from the live board, each with the figure that the
/// checkpoint has there.
pub fn differing_cells(
    checkpoint: &Checkpoint,
    robots: &Query<&Position, With<Robot>>,
    (fate, player): (&Player, &Position),
    clock: &Clock,
) -> Vec<(Cell, Option<Art>)> {
    let mut differing = Vec::new();
    match checkpoint {
        Checkpoint::Board { board, .. } => {
            let live = Board::new(board.rows, board.cols, player.cell)
                .with_robots(robots.iter().map(|robot| robot.cell));
            if board.player != player.cell || fate.caught.is_some() {
                differing.push((board.player, Some(Art::HappyPlayer)));
            }
            differing.extend(
                board
                    .robots()
                    .filter(|&it| !live.has_robot(it))
                    .map(|it| (it, Some(Art::StaringRobot))),
            );
            differing.extend(live.robots().filter(|&it| !board.has_robot(it)).map(|it| (it, None)));
        }
        Checkpoint::Caught { turn } if fate.caught.is_none() || *turn != turn_at(clock.step) => {
            differing.push((player.cell, None));
        }
        _ => {}
    }
    differing
}

/// Marks each cell in which a ghost's board differs from the live board.
fn draw_ghosts(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    robots: Query<&Position, With<Robot>>,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    let (side, effects) = (pen.cell(), brush.on(Layer::Effects));
    for Ghost { who, checkpoint, .. } in pen.ghosts() {
        let differing = differing_cells(checkpoint, &robots, *player, &clock);
        for &(cell, art) in &differing {
            let at = pen.at(plane(cell));
            if let Some(art) = art
                && !pen.has_solver_board()
            {
                effects.add(art, at, side * 0.86, LinearRgba::WHITE * 0.3);
            }
            effects.add(Art::Outline, at, side.max(9.0) * 1.04, palette::FAULT);
        }
        if pen.has_solver_board() {
            continue;
        }
        // The label hangs under the player, or else under the lowest marked cell, where it hides no
        // other mark.
        let labelled =
            differing.iter().max_by_key(|(cell, art)| (*art == Some(Art::HappyPlayer), cell.row));
        let Some(&(cell, art)) = labelled else { continue };
        let words = match (checkpoint, art) {
            (Checkpoint::Caught { turn }, _) => {
                t!("ghost-caught", who = who, turn = turn.to_string())
            }
            (_, Some(Art::HappyPlayer)) => t!("ghost-alive", who = who),
            (_, Some(_)) => t!("ghost-robot", who = who),
            (_, None) => t!("ghost-empty", who = who),
        };
        labels.tag(&pen, pen.at(plane(cell)), -(side * 0.5 + 6.0), words, palette::FAULT);
    }
}

fn describe_hover(
    pen: Pen,
    mut brush: Brush,
    mut hovered: ResMut<Hovered>,
    script: Res<ArduinoScript>,
    robots: Query<&Position, With<Robot>>,
    blasts: Query<&Blast>,
    player: Single<&Position, With<Player>>,
) {
    if !pen.scene.explains() {
        return;
    }
    let cell = hovered.point.map(Cell::at);
    let Some(cell) = cell.filter(|&cell| script.board.contains(cell)) else { return };
    let ink = veil(palette::TEXT, 0.2);
    brush.on(Layer::Effects).add(Art::Outline, pen.at(plane(cell)), pen.cell(), ink);
    let what = match blasts.iter().find(|blast| blast.cell == cell) {
        _ if player.cell == cell => t!("hover-player"),
        Some(blast) => t!("event-exploded", robots = blast.robots),
        None => t!("hover-robots", robots = robots.iter().filter(|it| it.cell == cell).count()),
    };
    hovered.words = Some(format!("{} · {what}", text::replay::cell(cell)));
}

fn highlight(pen: Pen, mut brush: Brush, figures: Query<AnyOf<(&Position, &Blast, &Scorch)>>) {
    for figure in figures.iter_many(pen.highlighted()) {
        let place = match figure {
            (Some(position), ..) => eased(position, &pen.scene),
            (_, Some(blast), _) => plane(blast.cell),
            (.., Some(scorch)) => plane(scorch.blast.cell),
            _ => continue,
        };
        highlights::ring(brush.on(Layer::Effects), pen.at(place), pen.cell());
    }
}

fn find_hovered(mut hovered: ResMut<Hovered>, figures: Query<(Entity, &Position, Option<&Robot>)>) {
    let Some(cell) = hovered.point.map(Cell::at) else { return };
    let on_cell = figures.iter().filter(|(_, position, _)| position.cell == cell);
    let first = on_cell.min_by_key(|(.., robot)| robot.map(|robot| robot.number));
    hovered.entity = first.map(|(entity, ..)| entity);
}
