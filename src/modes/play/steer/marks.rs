//! The trigger with the score, and each stretch of the body that has formed it.

use bevy::prelude::*;

use super::round::Scored;
use crate::{
    board::{
        art::Art,
        burst::Burst,
        canvas::{Canvas, LabelPlaces},
        layers::{Brush, Layer},
        motion::{coast, share},
        palette,
        polyline::{Polyline, Stretch},
        quads::light,
        snake::plot::{Plot, SnakePart},
        trigger_card,
    },
    case::pattern::Shape,
    stage::marks::RoomForTrigger,
};

/// How many steps a new match shines.
const SHINE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_matches.run_if(resource_exists::<Canvas>).in_set(SnakePart::Matches),
    );
}

/// The trigger that the snake must form, and where its body has formed it.
#[derive(Component, PartialEq)]
#[require(RoomForTrigger)]
pub struct TriggerScore {
    pub trigger: Shape,
    pub body: Option<Shape>,
    pub scored: Vec<Scored>,
    pub target: u32,
}

fn draw_matches(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    mut brush: Brush,
    score: Single<&TriggerScore>,
) {
    let (pen, width) = (&plot.pen, plot.width());
    let TriggerScore { trigger, body, scored, target } = *score;
    let score = format!("{} / {target}", scored.len());
    trigger_card::draw(
        &mut labels,
        brush.on(Layer::Card),
        pen,
        &Polyline::new(trigger.clone()),
        &score,
    );
    let Some(body) = body.clone().map(Polyline::new) else { return };
    let mut before = None;
    for &Scored { placement, second } in scored {
        let stretch = Stretch::under(placement, &body.points, trigger);
        let trace = plot.trace(&body, stretch);
        trace.paint_lit(brush.on(Layer::Paths), width, palette::TRIGGER);
        // When two matches are made in the same second, one shines after the other.
        let wait = if before.replace(second) == Some(second) { 1.0 } else { 0.0 };
        let age = (pen.scene.position - second as f64 + pen.scene.fading.rested) as f32 - wait;
        if !(0.0..SHINE).contains(&age) {
            continue;
        }
        let (effects, left) = (brush.on(Layer::Effects), 1.0 - age / SHINE);
        if !pen.canvas.calm {
            trace.glow(effects, Art::Glow, width * 5.0, light(Srgba::WHITE, left * left));
        }
        trace.glow(
            effects,
            Art::Stencil,
            width * (1.9 + 1.2 * coast(age / SHINE)),
            light(palette::TRIGGER, 1.5 * left),
        );
        let (at, seed) = (plot.at(body.point_at(stretch.to)), body.points[stretch.to.segment]);
        Burst { at, seed, radius: width * 3.5, age, colour: palette::TRIGGER, sparks: 12 }
            .twinkle(effects);
        let place = at - vec2(0.0, width * (1.6 + 2.2 * coast(age / SHINE)));
        pen.shout(place, "+1", 28.0, palette::TEXT, share(left, 0.0, 0.4));
    }
}
