//! How many live entities there are of each kind.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    live::{
        arduino::{Blast, Player, Robot, Scorch},
        pattern::{Cursor, Figure, Match, Overlay},
        short_name,
        snake::{Head, Leg},
    },
    text,
};

type All<'w, 's, Kind> = Query<'w, 's, &'static Kind>;

#[derive(SystemParam)]
pub struct Census<'w, 's> {
    arduino: (All<'w, 's, Player>, All<'w, 's, Robot>, All<'w, 's, Blast>, All<'w, 's, Scorch>),
    snake: (All<'w, 's, Head>, All<'w, 's, Leg>),
    pattern: (All<'w, 's, Figure>, All<'w, 's, Cursor>, All<'w, 's, Overlay>, All<'w, 's, Match>),
}

impl Census<'_, '_> {
    /// A line such as `1 Player · 2 Robot`. A kind is named by its component.
    pub fn words(&self) -> String {
        let Self { arduino, snake, pattern } = self;
        let counts = [
            count(&arduino.0),
            count(&arduino.1),
            count(&arduino.2),
            count(&arduino.3),
            count(&snake.0),
            count(&snake.1),
            count(&pattern.0),
            count(&pattern.1),
            count(&pattern.2),
            count(&pattern.3),
        ];
        counts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

fn count<Kind: Component>(entities: &Query<&Kind>) -> Option<String> {
    match entities.iter().len() {
        0 => None,
        count => Some(format!("{}\u{a0}{}", text::number(count as i64), short_name::<Kind>())),
    }
}
