//! Reads `N M` and the points of both shapes.

use super::{
    error::{Fault, FaultAt, Item},
    scanner::Scanner,
};
use crate::case::{
    PatternCase,
    geometry::Point,
    limits::{COORDINATE, Quantity},
    pattern::Role,
};

pub fn read(scanner: &mut Scanner) -> Result<PatternCase, FaultAt> {
    let snake = scanner.size(Quantity::SnakePoints)?;
    let trigger = scanner.size(Quantity::TriggerPoints)?;
    let snake = read_shape(scanner, Role::Snake, snake)?;
    Ok(PatternCase::new(snake, read_shape(scanner, Role::Trigger, trigger)?))
}

fn read_shape(scanner: &mut Scanner, role: Role, points: u32) -> Result<Vec<Point>, FaultAt> {
    // The list grows point by point, because the count in the header may be false.
    let mut shape: Vec<Point> = Vec::new();
    for point in 1..=points {
        scanner.mark();
        let item = Item::Coordinate { role, point, points };
        let ((x_at, x), (y_at, y)) = (coordinate(scanner, item)?, coordinate(scanner, item)?);
        if let Some(&last) = shape.last() {
            let (moves_x, moves_y) = (x != last.x, y != last.y);
            let moved_x = shape.len().checked_sub(2).map(|before| shape[before].x != last.x);
            let x_is_wrong = moved_x == Some(moves_x);
            if x_is_wrong || moves_x == moves_y {
                let fault = match (moves_x, moves_y) {
                    (true, true) => Fault::Diagonal,
                    (false, false) => Fault::RepeatedPoint,
                    _ => Fault::NoCorner,
                };
                return Err(FaultAt { at: if x_is_wrong { x_at } else { y_at }, fault });
            }
        }
        shape.push(Point::new(x, y));
    }
    shape.shrink_to_fit();
    Ok(shape)
}

/// Reads a coordinate. Returns the offset at which it starts, and its value.
fn coordinate(scanner: &mut Scanner, item: Item) -> Result<(usize, i32), FaultAt> {
    scanner.skip_separators();
    let limit = i64::from(COORDINATE);
    Ok((scanner.at, scanner.integer(item, -limit, limit)? as i32))
}
