//! The matches so far. A few run in numbered lanes beside the snake, so that those which overlap
//! can be told apart. Many are merged, and light the snake itself.

use bevy::prelude::*;

use super::paths::{PatternPart, SnakePath, colour_of};
use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        polyline::{Along, Stretch, TracedPath},
        quads::{Quads, direction, light, veil},
        screen::turned_left,
    },
    case::{
        PatternCase,
        pattern::{Pass, Placement},
    },
    live::pattern::{Cursor, MOST_SHOWN, Match, Matches, PatternScript},
    stage::{frame::Frame, marks::MatchesHidden},
};

const PASSES: [Pass; 2] = [Pass::Forward, Pass::Reversed];

/// The offsets of the lanes, to the left of the snake and to its right, nearest first.
const LANES: [f32; 6] = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress).add_systems(
        Update,
        (
            merge.in_set(Frame::Dress),
            draw_matches
                .run_if(not(any_with_component::<MatchesHidden>))
                .in_set(PatternPart::Shapes),
        ),
    );
}

/// For each pass, this holds its matches as merged stretches, and the number of matches that have
/// been merged.
#[derive(Component, Default)]
struct Merged([(Vec<Stretch>, usize); 2]);

fn dress(cursor: On<Add, Cursor>, mut commands: Commands) {
    commands.entity(cursor.entity).insert(Merged::default());
}

/// Merges the matches that are new. A rewind spawns a new cursor, which starts with none.
fn merge(cursor: Single<(&Matches, &mut Merged)>, script: If<Res<PatternScript>>) {
    let ((matches, mut merged), case) = (cursor.into_inner(), &script.0.0.case);
    for pass in PASSES {
        let ((stretches, count), found) = (&mut merged.0[pass as usize], &matches.0[pass as usize]);
        for &segment in &found[std::mem::replace(count, found.len())..] {
            let next = Stretch::under(Placement { pass, segment }, &case.snake, &case.trigger);
            match stretches.last_mut() {
                Some(last) if next.from <= last.to => last.to = next.to,
                _ => stretches.push(next),
            }
        }
    }
}

fn draw_matches(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    cursor: Single<(&Matches, &Merged, &mut Quads), Without<Layer>>,
    snake: Single<&SnakePath>,
    shown: Query<&Match>,
    script: Res<PatternScript>,
) {
    let ((matches, merged, mut quads), case, width) =
        (cursor.into_inner(), &script.0.case, snake.width(&pen));
    let shown = Vec::from_iter(
        shown.iter().sort_by_key::<&Match, _>(|it| it.number).map(|it| it.placement),
    );
    if !has_room_for_lanes(&pen, &snake, case, matches.count()) {
        // The reversed pass is thinner, so that a stretch which both have matched shows both.
        for (pass, share) in [(Pass::Forward, 1.15), (Pass::Reversed, 0.7)] {
            match &*snake.trace(&pen, &merged.0[pass as usize].0) {
                // The colour is translucent, so that the snake's shading shows through.
                TracedPath::Raster(raster) => raster.paint(&mut quads, veil(colour_of(pass), 0.4)),
                lines => lines.paint(&mut quads, (width * share).max(1.5), colour_of(pass)),
            }
        }
        // On a huge snake a match can be smaller than a pixel.
        if width >= 3.0 {
            return;
        }
        for Placement { pass, segment } in shown {
            let at = pen.at(plane(case.snake[segment as usize + 1]));
            quads.add(Art::Glow, at, 44.0, light(colour_of(pass), 0.8));
            quads.circle(at, 8.0, 4.5, palette::BACKGROUND);
            quads.circle(at, 8.0, 2.5, colour_of(pass));
        }
        return;
    }
    let latest = if pen.scene.explains() { shown.last().copied() } else { None };
    let lanes = draw_lanes(&mut quads, &pen, &snake, case, &shown, latest);
    for (index, lines) in lanes.iter().enumerate() {
        label_lane(
            &mut labels,
            brush.on(Layer::Effects),
            &pen,
            lines,
            index,
            &(index + 1).to_string(),
        );
    }
}

/// Writes a label on a disc in the lane's colour, at the first free place along the lane.
pub fn label_lane(
    labels: &mut LabelPlaces,
    quads: &mut Quads,
    pen: &Pen,
    lines: &[[Vec2; 2]],
    index: usize,
    label: &str,
) {
    let start = lines.first().map(|line| line[0]);
    let mut places = start.into_iter().chain(lines.iter().map(|line| line[0].midpoint(line[1])));
    if let Some(at) =
        places.find(|&at| labels.claim(pen, Rect::from_center_size(at, Vec2::splat(18.0))))
    {
        quads.add(Art::Disc, at, 21.0, palette::BACKGROUND);
        quads.add(Art::Disc, at, 18.0, palette::of_match(index));
        pen.write(at, label, 12.0, palette::BACKGROUND);
    }
}

pub fn has_room_for_lanes(pen: &Pen, snake: &SnakePath, case: &PatternCase, matches: u64) -> bool {
    matches <= MOST_SHOWN && pen.cell() * snake.grain >= 20.0 && case.trigger.len() <= 100
}

/// Draws each match in a lane beside the snake, and returns the lines of each.
pub fn draw_lanes(
    quads: &mut Quads,
    pen: &Pen,
    snake: &SnakePath,
    case: &PatternCase,
    matches: &[Placement],
    brightest: Option<Placement>,
) -> Vec<Vec<[Vec2; 2]>> {
    let (room, width) = (pen.cell() * snake.grain, snake.width(pen));
    let mut drawn = Vec::new();
    let (pitch, mut taken) =
        ((room * 0.22).clamp(5.0, 11.0), <[Vec<[Along; 2]>; LANES.len()]>::default());
    for (index, &placement) in matches.iter().enumerate() {
        let stretch @ Stretch { from, to } = Stretch::under(placement, &case.snake, &case.trigger);
        let lane = taken
            .iter()
            .position(|lane| lane.iter().all(|it| it[1] < from || to < it[0]))
            .unwrap_or(index % LANES.len());
        taken[lane].push([from, to]);
        let (trace, colour) = (snake.trace(pen, &[stretch]), palette::of_match(index));
        let lines =
            beside(trace.sparse_lines(), LANES[lane] * pitch + (width / 2.0).copysign(LANES[lane]));
        let latest = brightest == Some(placement);
        quads.band(Art::Glow, &lines, pitch * 3.0, light(colour, if latest { 0.55 } else { 0.2 }));
        quads.band(Art::Disc, &lines, pitch * 1.05, palette::RIM.into());
        quads.band(Art::Disc, &lines, pitch * if latest { 0.7 } else { 0.55 }, colour.into());
        drawn.push(lines);
    }
    drawn
}

/// The same path, moved to its left by `offset`.
fn beside(lines: &[[Vec2; 2]], offset: f32) -> Vec<[Vec2; 2]> {
    let left = |line: &[Vec2; 2]| turned_left(direction(*line)) * offset;
    let moved = lines.iter().enumerate().map(|(index, line @ &[from, to])| {
        let before = lines[..index].last().filter(|it| it[1] == from).map_or(Vec2::ZERO, left);
        let after = lines.get(index + 1).filter(|it| it[0] == to).map_or(Vec2::ZERO, left);
        [from + (before + left(line)), to + (left(line) + after)]
    });
    moved.collect()
}
