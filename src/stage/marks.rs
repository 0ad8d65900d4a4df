//! What a mode can add to the board. Each mark is an entity, which `board` draws like any other.
//! [`Ghost`](super::ghost::Ghost), [`LessonPage`](super::lesson_page::LessonPage) and
//! [`Victory`](super::victory::Victory) are marks too.

use std::sync::Arc;

use bevy::{math::DVec2, prelude::*};

use crate::{
    case::{
        arduino::{Cell, Move},
        geometry::{Heading, Point, Side},
        pattern::{Placement, Role, Shape},
    },
    play::{find::misfit::Misfit, preview::Preview, sketch::Shapes},
};

/// One of the moves that a waiting player can make.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct MoveChoice {
    pub step: Move,
    pub is_safe: bool,
}

/// The move that leads to the shortest win.
#[derive(Component, PartialEq)]
pub struct Hint(pub Move);

/// The robots that a hint says must explode together.
#[derive(Component, PartialEq)]
pub struct HintedRobots(pub Vec<Cell>);

/// What a move would do, before it is made.
#[derive(Component, PartialEq)]
pub struct MovePreview(pub Arc<Preview>);

/// No sequence of moves can still win, and the player looks worried.
#[derive(Component, PartialEq)]
pub struct NoWinLeft;

/// One of the two ways that the next leg of a folded snake can go.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TurnChoice {
    pub side: Side,
    pub from: Point,
    pub heading: Heading,
    /// How many cells the head gets along the leg alive.
    pub cells: u32,
    pub is_fatal: bool,
    /// True if the pointer or a hint is on this choice.
    pub is_lit: bool,
}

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

/// The stretch of the pattern's snake that a hint points at.
#[derive(Component, PartialEq)]
pub struct HintedPath(pub Vec<Point>);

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

/// A snake and a trigger that are being drawn, and may not be whole yet.
#[derive(Component, PartialEq)]
pub struct Sketch {
    pub shapes: Shapes,
    pub active: Role,
}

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
