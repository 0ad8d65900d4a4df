//! A day's search: a snake that is joined from copies of a random trigger and from decoys.

use rand::{RngExt, seq::SliceRandom};

use super::corners;
use crate::{
    case::{
        PatternCase,
        geometry::{Heading, Point, Side},
    },
    generate::Random,
    solver::{contact::first_contact, pattern::placements},
};

/// The most cells that the snake may span, so that a small phone shows it large enough.
const WIDTH: i32 = 16;
const HEIGHT: i32 = 12;

/// How many ways to add a piece are tried before the piece before it is laid again.
const TRIES_FOR_PIECE: usize = 12;

/// How many pieces are tried in all before the search starts again with another trigger.
const TRIES_FOR_TRIGGER: usize = 400;

struct FindGrade {
    /// The number of the trigger's segments.
    segments: usize,
    fits: usize,
    decoys: usize,
}

/// The grades from Monday to Sunday.
const WEEK: [FindGrade; 7] = [
    FindGrade { segments: 3, fits: 2, decoys: 1 },
    FindGrade { segments: 3, fits: 3, decoys: 1 },
    FindGrade { segments: 3, fits: 3, decoys: 3 },
    FindGrade { segments: 4, fits: 3, decoys: 2 },
    FindGrade { segments: 4, fits: 4, decoys: 2 },
    FindGrade { segments: 4, fits: 4, decoys: 3 },
    FindGrade { segments: 5, fits: 4, decoys: 3 },
];

#[derive(Clone, Copy)]
enum Piece {
    Copy,
    Mirrored,
    ShortEnd,
    OtherInnerLength,
}

/// A shape as its lengths, and the turns between them.
#[derive(Clone, Default)]
struct Route {
    lengths: Vec<u32>,
    turns: Vec<Side>,
}

/// Records and links name these boards by their date, so they must never change.
pub fn generate(random: &mut Random, weekday: usize) -> PatternCase {
    let grade = &WEEK[weekday];
    loop {
        let trigger = random_trigger(random, grade.segments);
        let mut pieces = vec![Piece::Copy; grade.fits];
        let decoys = [Piece::Mirrored, Piece::ShortEnd, Piece::OtherInnerLength];
        pieces.extend(&decoys[..grade.decoys]);
        pieces.shuffle(random);
        let mut tries = TRIES_FOR_TRIGGER;
        let Some(snake) = join(random, &Route::default(), &pieces, &trigger, &mut tries) else {
            continue;
        };
        let case = PatternCase::new(snake.points(), trigger.points());
        // Pieces can form further copies where they are joined. One more than planned is allowed, so
        // that the weekday does not give the count away.
        if (grade.fits..=grade.fits + 1).contains(&placements(&case).count()) {
            return case;
        }
    }
}

fn random_side(random: &mut Random) -> Side {
    if random.random_bool(0.5) { Side::Left } else { Side::Right }
}

/// The trigger's first segment is longer than 1, so that a decoy can have a shorter one.
fn random_trigger(random: &mut Random, segments: usize) -> Route {
    loop {
        let mut trigger = Route::default();
        for segment in 0..segments {
            let shortest = if segment == 0 { 2 } else { 1 };
            let length = random.random_range(shortest..=3);
            trigger.add(random_side(random), &Route::straight(length));
        }
        if first_contact(&trigger.points()).is_none() {
            return trigger;
        }
    }
}

/// Adds the pieces to a snake, and goes back wherever the snake would meet itself or get too large.
fn join(
    random: &mut Random,
    snake: &Route,
    pieces: &[Piece],
    trigger: &Route,
    tries: &mut usize,
) -> Option<Route> {
    let Some((&piece, later)) = pieces.split_first() else { return Some(snake.clone()) };
    for _ in 0..TRIES_FOR_PIECE {
        *tries = tries.checked_sub(1)?;
        let mut longer = snake.clone();
        if random.random_bool(0.6) {
            let length = random.random_range(2..=4);
            longer.add(random_side(random), &Route::straight(length));
        }
        longer.add(random_side(random), &shape_of(random, piece, trigger));
        if longer.is_allowed()
            && let Some(whole) = join(random, &longer, later, trigger, tries)
        {
            return Some(whole);
        }
    }
    None
}

fn shape_of(random: &mut Random, piece: Piece, trigger: &Route) -> Route {
    let (mut shape, last) = (trigger.clone(), trigger.lengths.len() - 1);
    for end in [0, last] {
        shape.lengths[end] += random.random_range(0..=1);
    }
    match piece {
        Piece::Copy => {}
        Piece::Mirrored => shape.mirror(),
        Piece::ShortEnd => shape.lengths[0] = trigger.lengths[0] - 1,
        Piece::OtherInnerLength => shape.lengths[random.random_range(1..last as u32) as usize] += 1,
    }
    // Walked from its other end, a shape has its lengths in reverse, and each turn to the other side.
    if random.random_bool(0.5) {
        shape.lengths.reverse();
        shape.turns.reverse();
        shape.mirror();
    }
    shape
}

impl Route {
    fn straight(length: u32) -> Self {
        Self { lengths: vec![length], turns: Vec::new() }
    }

    /// Goes on along another route, after a turn to `side` unless this route is empty.
    fn add(&mut self, side: Side, next: &Self) {
        if !self.lengths.is_empty() {
            self.turns.push(side);
        }
        self.lengths.extend(&next.lengths);
        self.turns.extend(&next.turns);
    }

    fn mirror(&mut self) {
        for turn in &mut self.turns {
            *turn = turn.opposite();
        }
    }

    fn points(&self) -> Vec<Point> {
        let (mut points, mut heading) = (vec![Point::ORIGIN], Heading::East);
        for (segment, &length) in self.lengths.iter().enumerate() {
            points.push(points[segment].ahead(heading, length));
            if let Some(&side) = self.turns.get(segment) {
                heading = heading.turned(side);
            }
        }
        points
    }

    fn is_allowed(&self) -> bool {
        let points = self.points();
        let [low, high] = corners(&points);
        high.x - low.x <= WIDTH && high.y - low.y <= HEIGHT && first_contact(&points).is_none()
    }
}
