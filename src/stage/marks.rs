//! The marks that change how `board` draws, or that several modes use. Each mark is an entity.
//! [`Ghost`](super::ghost::Ghost) and [`Victory`](super::victory::Victory) are marks too. A mark that only
//! one activity draws is in that activity's folder.

use bevy::{math::DVec2, prelude::*};

use crate::{case::geometry::Point, play::find::misfit::Misfit};

/// No sequence of moves can still win, and the player looks worried.
#[derive(Component, PartialEq)]
pub struct NoWinLeft;

/// The pattern's matches are not drawn, because the player is to find them.
#[derive(Component, Default)]
pub struct MatchesHidden;

/// The pattern's search is drawn, even in a scene that does not explain.
#[derive(Component, PartialEq)]
pub struct SearchShown;

/// The stencil in the player's hand, with the reason if it was laid here and did not fit. Find draws it, and
/// the shell describes it to a screen reader.
#[derive(Component, PartialEq)]
pub struct HeldStencil {
    pub points: Vec<Point>,
    pub misfit: Option<Misfit>,
}

/// The snake's board leaves room for a card that shows a trigger.
#[derive(Component, Default)]
pub struct RoomForTrigger;

/// Another method's state is drawn in place of the live one's, as in a lesson.
#[derive(Component, Default)]
pub struct LiveMethodHidden;

/// A line under the board says what each method has cost so far.
#[derive(Component)]
pub struct CostLine;

/// The solver's state stands on a board of its own, beside the live one. The scene must be at the
/// replay's first difference.
#[derive(Component, PartialEq)]
pub struct SolverBoard;

/// Live entities that the user points at.
#[derive(Component, PartialEq)]
pub struct Highlighted(pub Vec<Entity>);

/// The picture is a calm diagram, with no effects, tags or caption. Its legend stands outside it.
#[derive(Component)]
pub struct Diagram;

/// A line above the board names the mistakes that are on.
#[derive(Component)]
pub struct MistakeLine;

/// The camera shows this square of the plane, whatever the user does.
#[derive(Component, PartialEq)]
pub struct CameraShot {
    pub centre: DVec2,
    pub radius: f64,
}
