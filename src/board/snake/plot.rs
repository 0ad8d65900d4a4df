//! Where the snake is on the screen: its legs as one path, through axes that may be compressed.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    board::{
        bounds::Bounds,
        motion::share,
        palette,
        pen::Pen,
        polyline::{Along, Polyline, Stretch, TracedPath},
    },
    case::{
        Checkpoint,
        geometry::{Heading, Point},
    },
    live::snake::{Head, Leg, SnakeScript},
    stage::{frame::Frame, scene::Scene},
};

/// How far into its last step the head arrives. The crash takes the rest.
const ARRIVAL: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, join_legs.run_if(resource_changed::<Scene>).in_set(Frame::Dress));
}

/// The parts of the picture. They are drawn in this order, because they share the same layers.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SnakePart {
    Ground,
    Body,
    Matches,
    Head,
    Marks,
}

/// The legs joined into one path, up to where the head is drawn between two seconds.
#[derive(Component)]
pub struct Body {
    pub path: Polyline,
    pub tip: Along,
    pub facing: Heading,
    /// The age of the ending, once the head has got there. The age is 1 when the replay rests on
    /// its last step.
    pub crash: Option<f32>,
}

impl Body {
    /// Where the head was at a second.
    pub fn along(&self, second: u64) -> Along {
        let mut cells = second as f64;
        for (segment, ends) in self.path.points.windows(2).enumerate() {
            let length = f64::from(ends[0].distance(ends[1]));
            if cells <= length {
                return Along { segment, cells };
            }
            cells -= length;
        }
        self.tip
    }
}

fn join_legs(
    mut commands: Commands,
    head: Single<(Entity, &Head)>,
    legs: Query<&Leg>,
    scene: Res<Scene>,
) {
    let (entity, head) = *head;
    let mut points = vec![Point::ORIGIN; legs.iter().len() + 1];
    for leg in legs.iter() {
        points[leg.number as usize] = leg.to;
    }
    let (mut lag, mut crash, age) = (1.0 - scene.blend(), None, scene.age(scene.step()));
    if head.ending.is_some() && scene.explains() {
        lag = (1.0 - share(age, 0.0, ARRIVAL)).into();
        crash = if age >= ARRIVAL { Some(share(age, ARRIVAL, 1.0)) } else { None };
    } else if head.ending.is_some() && lag == 0.0 {
        crash = Some(age - 1.0);
    }
    if lag > 0.0 && head.travelled == 0 && head.turns > 0 {
        points.pop();
    }
    let segment = points.len() - 2;
    let (from, to) = (points[segment], points[segment + 1]);
    commands.entity(entity).insert(Body {
        tip: Along { segment, cells: (f64::from(from.distance(to)) - lag).max(0.0) },
        facing: if from == to { head.heading } else { from.heading_to(to) },
        crash,
        path: Polyline::new(points.into()),
    });
}

pub fn compress(scene: &Scene, cell: DVec2) -> DVec2 {
    scene.axes.as_ref().map_or(cell, |axes| axes.apply(cell))
}

pub fn walls(script: &SnakeScript, scene: &Scene) -> Bounds {
    let corner = DVec2::splat(script.half_side.into());
    Bounds::between(compress(scene, -corner), compress(scene, corner)).grown(0.5)
}

#[derive(SystemParam)]
pub struct Plot<'w, 's> {
    pub pen: Pen<'w, 's>,
    pub script: Res<'w, SnakeScript>,
}

impl Plot<'_, '_> {
    pub fn at(&self, cell: DVec2) -> Vec2 {
        self.pen.at(compress(&self.pen.scene, cell))
    }

    pub fn project(&self, cell: DVec2) -> DVec2 {
        self.pen.view.project(compress(&self.pen.scene, cell))
    }

    pub fn trace(&self, path: &Polyline, stretch: Stretch) -> Arc<TracedPath> {
        path.trace(&[stretch], &|cell| self.project(cell), self.pen.view.rect)
    }

    /// The body's width in points. It is a part of a cell, but never so thin that a huge board
    /// looks empty.
    pub fn width(&self) -> f32 {
        let scene = &self.pen.scene;
        let turns = scene.replay.as_ref().map_or(1, |replay| replay.timeline.events.len());
        let side = walls(&self.script, scene).size().x * self.pen.view.lens.scale;
        let least = (side as f32 / (turns as f32 * 2.0)).clamp(1.0, 13.0);
        if self.pen.canvas.is_diagram {
            return (self.pen.cell() * 0.36).min(22.0).max(least.min(8.0));
        }
        let share = if scene.axes.is_some() { 0.4 } else { 0.64 };
        (self.pen.cell() * share).min(52.0).max(least)
    }

    pub fn head_side(&self) -> f32 {
        (self.width() * 2.05).max(24.0)
    }

    /// Whether the live snake dies as the solver's does.
    pub fn is_right(&self) -> bool {
        self.pen.scene.replay.as_ref().is_none_or(|replay| replay.timeline.comparison.agrees())
    }

    /// The second at which the solver's snake died, if the live one has outlived it.
    pub fn outlived(&self) -> Option<u64> {
        let scene = &self.pen.scene;
        let difference = scene.replay.as_ref()?.timeline.comparison.difference.as_ref()?;
        match difference.solver {
            Some(Checkpoint::Death { second, .. }) if second as f64 <= scene.position => {
                Some(second as u64)
            }
            _ => None,
        }
    }

    pub fn death_colour(&self) -> Srgba {
        if self.is_right() { palette::BLAST } else { palette::FAULT }
    }
}
