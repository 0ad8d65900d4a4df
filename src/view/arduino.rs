//! The chase: the board, the player, the robots with their arrows, and the blasts.

use std::collections::HashMap;

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{Align2, Color32, Margin, Rect, Stroke, StrokeKind, Vec2, emath::Rot2};

use super::{
    Hovered, Layer, axes,
    bounds::{self, Bounds},
    camera::Extent,
    ease,
    pen::Pen,
    sprites::{Atlas, Sprite},
    theme,
};
use crate::{
    case::{
        Board, Checkpoint,
        arduino::{Cell, Move},
    },
    live::{
        Clock,
        arduino::{Blast, Phase, Player, Position, Robot, Script, turn_at},
    },
    text::{self, t},
    workbench::shot::{Extra, Ghost, Shot},
};

pub fn systems(schedule: &mut Schedule) {
    schedule.add_systems(
        (
            measure.in_set(Layer::Measure),
            (lay_board, mark_choices).chain().in_set(Layer::Ground),
            (draw_blasts, draw_robots, draw_arrows, draw_player).chain().in_set(Layer::Figures),
            (draw_ghosts, describe_hover).chain().in_set(Layer::Marks),
        )
            .distributive_run_if(resource_exists::<Script>),
    );
}

fn plane(cell: Cell) -> DVec2 {
    bounds::plane(cell.point())
}

fn eased(position: &Position, shot: &Shot) -> DVec2 {
    plane(position.from).lerp(plane(position.cell), ease(shot.blend()))
}

fn outline(script: &Script) -> Bounds {
    let last = Cell::new(script.board.rows - 1, script.board.cols - 1);
    Bounds::between(DVec2::ZERO, plane(last)).grown(0.5)
}

fn measure(
    script: Res<Script>,
    shot: Res<Shot>,
    player: Single<&Position, With<Player>>,
    mut extent: ResMut<Extent>,
) {
    let margin = Margin { left: 44, right: 32, top: 24, bottom: 28 };
    let action = Bounds::around(eased(&player, &shot), 5.0);
    *extent = Extent { whole: outline(&script), action, margin };
}

fn lay_board(pen: Pen, atlas: Res<Atlas>, script: Res<Script>) {
    let board = outline(&script);
    axes::tiles(&pen, &atlas, board);
    axes::label(&pen, board, axes::even_ticks(&pen, board, 1.0, DVec2::new(1.0, -1.0)), false);
}

/// In a game: the digit of each safe move, a cross on each deadly one, and the hint.
fn mark_choices(
    pen: Pen,
    atlas: Res<Atlas>,
    shot: Res<Shot>,
    script: Res<Script>,
    player: Single<&Position, With<Player>>,
) {
    let Extra::Chase { safe, hint, waiting: true } = &shot.extra else { return };
    let (painter, side) = (pen.painter(), pen.cell());
    for step in Move::all().filter(|&step| script.board.contains(player.cell.after(step))) {
        let at = pen.at(plane(player.cell.after(step)));
        let (colour, share) = match safe.contains(&step) {
            true if *hint == Some(step) => (theme::SNAKE, 0.45),
            true => (theme::PLAYER, 0.1),
            false => (theme::FAULT, 0.18),
        };
        let mut batch = atlas.batch(painter.clone());
        batch.add(Sprite::Tile, at, side, theme::tint(theme::TILE, colour, share));
        batch.paint();
        let ink = theme::tint(theme::TILE, colour, 0.55 + share);
        if !safe.contains(&step) {
            pen.cross(at, side * 0.13, ink);
        } else if side >= 18.0 {
            let font = theme::bold((side * 0.3).round().clamp(11.0, 20.0));
            painter.text(at, Align2::CENTER_CENTER, step.digit(), font, ink);
        }
    }
}

fn draw_arrows(
    pen: Pen,
    atlas: Res<Atlas>,
    shot: Res<Shot>,
    clock: Res<Clock>,
    robots: Query<(&Robot, &Position)>,
) {
    let strength = match Phase::at(clock.step) {
        _ if !shot.explains() || pen.cell() < axes::SMALLEST_TILE => return,
        Phase::Move if !clock.ended => ease(shot.blend()),
        Phase::Chase => 1.0 - ease(shot.blend()) * 0.6,
        _ => return,
    };
    let mut batch = atlas.batch(pen.painter());
    let lead =
        if Phase::at(clock.step) == Phase::Move { 0.62 } else { 0.62 - 0.4 * ease(shot.blend()) };
    for (robot, position) in robots {
        let (from, to) = (plane(position.from), plane(robot.aim));
        let turn = Rot2::from_angle((pen.at(to) - pen.at(from)).angle());
        let colour =
            theme::tint(theme::ROBOT, Color32::WHITE, 0.55).gamma_multiply(strength as f32);
        batch.add_turned(
            Sprite::Arrow,
            pen.at(from.lerp(to, lead)),
            pen.cell() * 0.5,
            turn,
            colour,
        );
    }
    batch.paint();
}

fn draw_robots(
    pen: Pen,
    atlas: Res<Atlas>,
    shot: Res<Shot>,
    robots: Query<&Position, With<Robot>>,
    player: Single<&Position, With<Player>>,
) {
    // Robots that share a cell stand back from its middle, so that they can be counted.
    let mut occupants: HashMap<Cell, u8> = HashMap::from([(player.cell, 1)]);
    let seen = pen.camera.visible().grown(2.0);
    let robots = || robots.iter().filter(|it| seen.meets(Bounds::around(plane(it.cell), 0.0)));
    if pen.cell() >= axes::SMALLEST_TILE {
        robots().for_each(|robot| *occupants.entry(robot.cell).or_default() += 1);
    }
    let mut batch = atlas.batch(pen.painter());
    let side = (pen.cell() * 0.86).max(pen.cell().min(5.0) * 1.1);
    for robot in robots() {
        let crowded = occupants.len() > 1 && occupants.get(&robot.cell) > Some(&1);
        let squeeze = if crowded { ease(shot.blend()) } else { 0.0 };
        let back = if robot.cell == player.cell { 0.55 } else { 0.25 };
        let at = eased(robot, &shot) + (plane(robot.from) - plane(robot.cell)) * back * squeeze;
        batch.add(Sprite::Robot, pen.at(at), side * (1.0 - 0.25 * squeeze as f32), Color32::WHITE);
    }
    batch.paint();
}

fn draw_blasts(pen: Pen, atlas: Res<Atlas>, shot: Res<Shot>, blasts: Query<&Blast>) {
    let (painter, side, t) = (pen.painter(), pen.cell(), shot.blend() as f32);
    // A replay may rest on this step, so its blasts stay. A game's clear the way for the next move.
    let growth = if shot.explains() {
        1.0 - (1.0 - t).powi(3)
    } else {
        (t * std::f32::consts::PI).sin() * 1.2
    };
    let seen = || blasts.iter().map(|blast| (pen.at(plane(blast.cell)), blast.robots));
    let mut batch = atlas.batch(painter.clone());
    for (at, robots) in seen() {
        batch.add(Sprite::Robot, at, side * 0.7 * (1.0 - t), Color32::WHITE);
        let size = side.max(6.0) * (0.7 + 0.2 * robots.min(4) as f32) * growth;
        batch.add_turned(Sprite::Blast, at, size, Rot2::from_angle(t * 0.6), Color32::WHITE);
    }
    batch.paint();
    for (at, robots) in seen().filter(|blast| side >= 22.0 && pen.camera.rect.contains(blast.0)) {
        let ring = Stroke::new(3.0 * (1.0 - t), theme::BLAST);
        painter.circle_stroke(at, side * (0.3 + 0.7 * t), ring);
        if growth > 0.8 {
            let font = theme::bold((side * 0.3).round().min(24.0));
            painter.text(at, Align2::CENTER_CENTER, robots, font, theme::BACKGROUND);
        }
    }
}

fn draw_player(
    pen: Pen,
    atlas: Res<Atlas>,
    shot: Res<Shot>,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    let (painter, (player, position)) = (pen.painter(), *player);
    let (at, side) = (pen.at(eased(position, &shot)), (pen.cell() * 0.86).max(11.0));
    let impact = player.caught.map_or(0.0, |_| (shot.blend() as f32 - 0.6).max(0.0) / 0.4);
    let mut batch = atlas.batch(painter.clone());
    if impact > 0.0 {
        pen.alarm(at, side * 0.8 + 4.0, impact);
        batch.add(Sprite::Caught, at, side, Color32::WHITE);
    } else {
        painter.circle_filled(at, side * 0.5 + 3.0, theme::tint(theme::TILE, theme::PLAYER, 0.2));
        batch.add(Sprite::Player, at, side, Color32::WHITE);
    }
    batch.paint();
    if impact > 0.0 && shot.explains() {
        let turn = turn_at(clock.step);
        pen.tag(at, side * 1.05 + 10.0, format!("kraj {turn}"), theme::FAULT);
    }
}

/// Each cell where a ghost's board is not the live one.
fn draw_ghosts(
    pen: Pen,
    atlas: Res<Atlas>,
    shot: Res<Shot>,
    robots: Query<&Position, With<Robot>>,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    let (side, (fate, player)) = (pen.cell(), *player);
    for Ghost { who, checkpoint } in &shot.ghosts {
        let mut differing = Vec::new();
        match checkpoint {
            Checkpoint::Board { board, .. } => {
                let live = Board::new(board.rows, board.cols, player.cell)
                    .with_robots(robots.iter().map(|robot| robot.cell));
                if board.player != player.cell || fate.caught.is_some() {
                    differing.push((board.player, Some(Sprite::Player)));
                }
                differing.extend(
                    board
                        .robots()
                        .filter(|&it| !live.has_robot(it))
                        .map(|it| (it, Some(Sprite::Robot))),
                );
                differing
                    .extend(live.robots().filter(|&it| !board.has_robot(it)).map(|it| (it, None)));
            }
            Checkpoint::Caught { turn }
                if fate.caught.is_none() || *turn != turn_at(clock.step) =>
            {
                differing.push((player.cell, None))
            }
            _ => {}
        }
        let mut batch = atlas.batch(pen.painter());
        for &(cell, sprite) in &differing {
            let (at, stroke) = (pen.at(plane(cell)), Stroke::new(2.0, theme::FAULT));
            pen.painter().rect_stroke(
                Rect::from_center_size(at, Vec2::splat(side.max(8.0))),
                side * 0.1,
                stroke,
                StrokeKind::Inside,
            );
            if let Some(sprite) = sprite {
                batch.add(sprite, at, side * 0.86, Color32::WHITE.gamma_multiply(0.4));
            }
        }
        batch.paint();
        // The label hangs under the player, or else under the lowest cell, where it hides no other.
        let labelled = differing
            .iter()
            .max_by_key(|(cell, sprite)| (matches!(sprite, Some(Sprite::Player)), cell.row));
        let Some(&(cell, sprite)) = labelled else { continue };
        let words = match (checkpoint, sprite) {
            (Checkpoint::Caught { turn }, _) => {
                t!("ghost-caught", who = who, turn = turn.to_string())
            }
            (_, Some(Sprite::Player)) => t!("ghost-alive", who = who),
            (_, Some(_)) => t!("ghost-robot", who = who),
            (_, None) => t!("ghost-empty", who = who),
        };
        pen.tag(pen.at(plane(cell)), -(side * 0.5 + 6.0), words, theme::FAULT);
    }
}

fn describe_hover(
    pen: Pen,
    hovered: Res<Hovered>,
    shot: Res<Shot>,
    script: Res<Script>,
    robots: Query<&Position, With<Robot>>,
    blasts: Query<&Blast>,
    player: Single<&Position, With<Player>>,
) {
    let cell = shot.cursor.or(hovered.point).map(Cell::at);
    let Some(cell) = cell.filter(|&cell| script.board.contains(cell)) else { return };
    let rect = pen.rect(Bounds::around(plane(cell), 0.5));
    pen.painter().rect_stroke(
        rect,
        pen.cell() * 0.1,
        if shot.cursor.is_some() {
            Stroke::new(2.5, theme::TEXT)
        } else {
            Stroke::new(1.0, theme::FAINT)
        },
        StrokeKind::Inside,
    );
    if !shot.explains() {
        return;
    }
    let what = match blasts.iter().find(|blast| blast.cell == cell) {
        _ if player.cell == cell => t!("hover-player"),
        Some(blast) => t!("event-exploded", robots = blast.robots),
        None => t!("hover-robots", robots = robots.iter().filter(|it| it.cell == cell).count()),
    };
    pen.tip(format!("{} · {what}", text::replay::cell(cell)));
}
