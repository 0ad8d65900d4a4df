//! The marks that change how `board` draws, or that several modes use. Each mark is an entity.
//! [`Ghost`](super::ghost::Ghost) and [`Victory`](super::victory::Victory) are marks too. A mark that only
//! one activity draws is in that activity's folder.

use bevy::{math::DVec2, prelude::*};

use crate::{
    case::{
        geometry::Point,
        pattern::{Placement, Shape},
    },
    play::find::misfit::Misfit,
};

/// No sequence of moves can still win, and the player looks worried.
#[derive(Component, PartialEq)]
pub struct NoWinLeft;

/// The places that the player of Find has found, and those that the live search has come to.
#[derive(Component, PartialEq)]
pub struct FoundPlaces {
    pub found: Vec<Placement>,
    pub swept: Vec<Placement>,
    pub is_sweeping: bool,
}

/// The stencil in the player's hand, with the reason if it was laid here and did not fit.
#[derive(Component, PartialEq)]
pub struct HeldStencil {
    pub points: Vec<Point>,
    pub misfit: Option<Misfit>,
}

/// The trigger that a steered snake must form, and where its body has formed it.
#[derive(Component, PartialEq)]
pub struct TriggerScore {
    pub trigger: Shape,
    pub body: Option<Shape>,
    pub scored: Vec<Scored>,
    pub target: u32,
}

/// A match in the snake game, and the second that completed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    pub placement: Placement,
    pub second: u64,
}

/// The place where the next click or key draws. It is the pointer's place while this holds `None`.
#[derive(Component, PartialEq)]
pub struct DrawingCursor(pub Option<Point>);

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
