//! The player and the robots: lit, shadowed figures that hop, lean and land.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::places::{ArduinoPart, FLIGHT, IMPACT, eased, plane, travelled};
use crate::{
    board::{
        art::Art,
        atlas::{Atlas, PlacedArt},
        bounds::Bounds,
        ground::SMALLEST_TILE,
        layers::{Brush, Layer},
        motion::{arch, share},
        palette,
        pen::Pen,
        quads::{Quads, light, veil},
    },
    case::{Case, arduino::Cell},
    live::{
        Clock,
        arduino::{Player, Position, Robot, turn_at},
    },
    stage::{frame::Frame, marks::NoWinLeft},
};

/// A crowd of more robots than this is drawn as one mesh, which is several times cheaper than
/// sprites.
const MAX_SPRITES: usize = 400;

/// The largest area, in square points, that the robots' light may cover.
const MAX_LIT_AREA: f32 = 700_000.0;

/// When a cell is at least this many points wide, the figures' eyes follow what they watch.
const LIVELY: f32 = 22.0;

/// How many of the last moves leave a trail.
const TRAIL: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Frame::Dress)).add_systems(
        Update,
        (draw_trail, pose_robots, pose_player).chain().in_set(ArduinoPart::Figures),
    );
}

/// Gives sprites to new figures. This runs once a frame, so a seek pays only for the figures that
/// are left at its end.
fn dress(
    mut commands: Commands,
    atlas: Res<Atlas>,
    robots: Query<Entity, (With<Robot>, Without<Sprite>)>,
    players: Query<Entity, (With<Player>, Without<Sprite>)>,
) {
    if robots.iter().len() <= MAX_SPRITES {
        for robot in robots.iter() {
            commands.entity(robot).insert(atlas.sprite(Layer::Figures.depth() + 0.1));
        }
    }
    for player in players {
        commands.entity(player).insert(atlas.sprite(Layer::Figures.depth() + 0.2));
    }
}

/// A figure on its way from one cell to the next, with its feet at `ground`.
fn hop(pen: &Pen, art: Art, ground: Vec2, side: f32, position: &Position) -> PlacedArt {
    let still = PlacedArt::new(art, ground, side, LinearRgba::WHITE);
    if position.from == position.cell {
        return still;
    }
    let t = pen.scene.blend() as f32;
    let (height, squash) = (arch(share(t, 0.0, FLIGHT)), arch(share(t, FLIGHT, 1.0)));
    PlacedArt {
        at: ground + vec2(0.0, side * (0.06 * squash - 0.2 * height)),
        size: vec2(1.0 + 0.16 * squash - 0.05 * height, 1.0 - 0.16 * squash + 0.08 * height) * side,
        turn: (position.cell.col - position.from.col) as f32 * 0.3 * height,
        ..still
    }
}

/// Converts a point of a figure's art to its place on the screen.
fn on(figure: &PlacedArt, at: Vec2) -> Vec2 {
    figure.at + Vec2::from_angle(figure.turn).rotate(at * figure.size / 2.0)
}

fn cast_shadow(quads: &mut Quads, ground: Vec2, side: f32) {
    let shadow =
        PlacedArt::new(Art::Glow, ground + vec2(0.04, 0.33) * side, side, veil(Srgba::BLACK, 1.0));
    quads.stamp(PlacedArt { size: vec2(1.7, 1.0) * side, ..shadow });
}

fn pose_robots(
    pen: Pen,
    mut brush: Brush,
    mut robots: Query<(&Position, Option<(&mut Sprite, &mut Transform)>), With<Robot>>,
    player: Single<&Position, With<Player>>,
) {
    let (cell, seen) = (pen.cell(), pen.view.visible().grown(2.0));
    let is_seen = |robot: &Position| seen.meets(Bounds::around(plane(robot.cell), 0.0));
    // Robots that share a cell stand back from its middle, so that they can be counted.
    let mut occupants: HashMap<Cell, u8> = HashMap::from([(player.cell, 1)]);
    if cell >= SMALLEST_TILE {
        for (robot, _) in robots.iter().filter(|robot| is_seen(robot.0)) {
            *occupants.entry(robot.cell).or_default() += 1;
        }
    }
    let lit =
        cell >= SMALLEST_TILE && occupants.len() as f32 * (2.6 * cell).powi(2) <= MAX_LIT_AREA;
    let (side, target) =
        ((cell * 0.92).max(cell.min(5.0) * 1.2), pen.at(eased(&player, &pen.scene)));
    let (art, pixels) = (
        if cell >= LIVELY && lit { Art::Robot } else { Art::StaringRobot },
        pen.pixels_per_point(),
    );
    let mut counted = HashSet::new();
    let mut robots: Vec<_> =
        robots.iter_mut().filter(|(robot, sprite)| sprite.is_some() || is_seen(robot)).collect();
    // Entities come in any order, and a picture must not depend on it.
    robots.sort_unstable_by_key(|(robot, _)| **robot);
    for (index, (robot, sprite)) in robots.into_iter().enumerate() {
        let crowded = cell >= SMALLEST_TILE && occupants.get(&robot.cell) > Some(&1);
        let squeeze = if crowded { travelled(&pen.scene) } else { 0.0 };
        let back = if robot.cell == player.cell { 0.7 } else { 0.24 };
        let ground =
            pen.at(
                eased(robot, &pen.scene) + (plane(robot.from) - plane(robot.cell)) * back * squeeze
            );
        let figure = hop(&pen, art, ground, side * (1.0 - 0.2 * squeeze as f32), robot);
        match sprite {
            Some((mut sprite, mut transform)) => {
                figure.dress(&mut sprite, &mut transform, pixels);
                transform.translation.z = Layer::Figures.depth() + 0.1 + index as f32 * 1e-4;
            }
            None => brush.on(Layer::Figures).stamp(figure),
        }
        if crowded
            && cell >= LIVELY
            && robot.cell != player.cell
            && pen.shows_live_method()
            && counted.insert(robot.cell)
        {
            let corner = pen.at(plane(robot.cell)) + vec2(0.42, -0.42) * cell;
            pen.shout(
                corner,
                &format!("×{}", occupants[&robot.cell]),
                (cell * 0.26).clamp(12.0, 24.0),
                palette::BLAST,
                squeeze as f32,
            );
        }
        if lit {
            let floor = brush.on(Layer::Floor);
            floor.add(Art::Glow, ground, 2.6 * cell, light(palette::ROBOT, 0.13));
            cast_shadow(floor, ground, side);
        }
        if art == Art::Robot {
            let (effects, gaze) = (
                brush.on(Layer::Effects),
                (target - ground).normalize_or_zero() * vec2(0.11, 0.07),
            );
            for eye in [-0.22, 0.22].map(|x| on(&figure, vec2(x, -0.05) + gaze)) {
                effects.add(Art::Glow, eye, side * 0.42, light(palette::BLAST, 0.7));
                effects.add(Art::Disc, eye, figure.size.x * 0.125, Srgba::WHITE);
            }
            effects.add(
                Art::Glow,
                on(&figure, vec2(0.0, -0.85)),
                side * 0.55,
                light(palette::FAULT, 0.7),
            );
        }
    }
}

fn pose_player(
    pen: Pen,
    mut brush: Brush,
    player: Single<(&Player, &Position, &mut Sprite, &mut Transform)>,
    robots: Query<&Position, With<Robot>>,
    worries: Query<(), With<NoWinLeft>>,
    clock: Res<Clock>,
) {
    let (player, position, mut sprite, mut transform) = player.into_inner();
    let (ground, side) = (pen.at(eased(position, &pen.scene)), (pen.cell() * 0.88).max(12.0));
    let (art, colour) = match player.caught {
        Some(_) if pen.scene.age(clock.step) > IMPACT => (Art::CaughtPlayer, palette::FAULT),
        _ if robots.is_empty() && clock.step > 0 => (Art::HappyPlayer, palette::PLAYER),
        _ if !worries.is_empty() => (Art::WorriedPlayer, palette::BLAST),
        _ => (Art::Player, palette::PLAYER),
    };
    let mut figure = hop(&pen, art, ground, side, position);
    if art == Art::HappyPlayer {
        figure.at.y -= side * 0.3 * arch(share(pen.scene.age(clock.step), 1.5, 4.0) * 2.0 % 1.0);
    }
    figure.dress(&mut sprite, &mut transform, pen.pixels_per_point());
    let floor = brush.on(Layer::Floor);
    floor.add(Art::Glow, ground, (side * 6.0).clamp(70.0, 420.0), light(colour, 0.17));
    cast_shadow(floor, ground, side);
    if matches!(art, Art::Player | Art::WorriedPlayer) {
        let distance = |it: &&Position| {
            (it.cell.row - position.cell.row).pow(2) + (it.cell.col - position.cell.col).pow(2)
        };
        let nearest = robots.iter().min_by_key(|it| (distance(it), it.cell));
        let gaze = nearest.map_or(Vec2::ZERO, |it| {
            (pen.at(eased(it, &pen.scene)) - ground).normalize_or_zero() * 0.09
        });
        for x in [-0.29, 0.29] {
            brush.on(Layer::Effects).add(
                Art::Disc,
                on(&figure, vec2(x, -0.13) + gaze),
                side * 0.12,
                Srgba::BLACK,
            );
        }
    }
}

fn draw_trail(
    pen: Pen,
    mut brush: Brush,
    player: Single<&Position, With<Player>>,
    clock: Res<Clock>,
) {
    let Some(Case::Arduino(case)) = pen.scene.replay.as_ref().map(|replay| &replay.case) else {
        return;
    };
    let (mut cell, mut tip) = (player.cell, pen.at(eased(&player, &pen.scene)));
    let moves = case.moves[..turn_at(clock.step) as usize].iter().rev().take(TRAIL);
    if pen.cell() >= SMALLEST_TILE {
        for (age, &step) in moves.enumerate() {
            let ahead = cell.after(step);
            cell = Cell::new(2 * cell.row - ahead.row, 2 * cell.col - ahead.col);
            let from = pen.at(plane(cell));
            if from != tip {
                for dot in 0..3 {
                    let fresh = 1.0 - (age * 3 + dot) as f32 / (TRAIL * 3) as f32;
                    let at = tip.lerp(from, (dot + 1) as f32 / 3.0);
                    brush.on(Layer::Floor).add(
                        Art::Disc,
                        at,
                        pen.cell() * (0.06 + 0.08 * fresh),
                        light(palette::PLAYER, 0.16 * fresh),
                    );
                }
            }
            tip = from;
        }
    }
}
