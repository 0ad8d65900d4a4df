//! Fingers: whether they are in use, and their swipes.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Event, Pos2, Rect, TouchPhase};

use super::slots::{Egui, PanelOrder};
use crate::{case::geometry::Heading, text};

/// A finger that moves this many points has made a swipe.
const SWIPE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let update = |context: Res<Egui>, mut touch: ResMut<Touch>| touch.update(&context);
    app.init_resource::<Touch>().add_systems(Update, update.in_set(PanelOrder::Begin));
}

#[derive(Resource, Default)]
pub struct Touch {
    /// True if the last thing that pointed was a finger, and not a mouse.
    pub is_used: bool,
    /// Where the swipe under way is measured from.
    anchor: Option<Pos2>,
}

impl Touch {
    fn update(&mut self, context: &Context) {
        context.input(|input| {
            let touches = input.events.iter().any(|it| matches!(it, Event::Touch { .. }));
            let points = input.events.iter().any(|it| matches!(it, Event::PointerMoved(_)));
            let types = input.events.iter().any(|it| matches!(it, Event::Key { .. }));
            if touches {
                self.is_used = true;
            } else if points {
                self.is_used = false;
            }
            if touches {
                text::set_for_touch(true);
            } else if points || types {
                text::set_for_touch(false);
            }
        });
    }

    /// Reads the swipes from the events themselves, since a slow frame may hold a whole swipe. A finger
    /// that goes on round a corner makes a second swipe.
    pub fn swipes(&mut self, context: &Context, area: Rect) -> Vec<Heading> {
        let mut swipes = Vec::new();
        for event in context.input(|input| input.events.clone()) {
            let Event::Touch { phase, pos, .. } = event else { continue };
            if phase == TouchPhase::Start {
                self.anchor = if area.contains(pos) { Some(pos) } else { None };
            } else if let Some(way) =
                self.anchor.map(|it| pos - it).filter(|it| it.length() > SWIPE)
            {
                self.anchor = Some(pos);
                swipes.push(match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
                    (true, true, _) => Heading::East,
                    (true, false, _) => Heading::West,
                    (false, _, true) => Heading::South,
                    (false, _, false) => Heading::North,
                });
            }
        }
        swipes.dedup();
        swipes
    }
}
