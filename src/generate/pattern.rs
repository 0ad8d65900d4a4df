//! Snakes with a trigger that is sure to lie on them.

use rand::RngExt;

use super::{Random, Size, maze};
use crate::case::{Case, PatternCase, geometry::Point};

const POINTS: [usize; 3] = [24, 1_500, 500_000];

/// The trigger is a stretch of a maze, rotated and perhaps reversed.
pub fn planted(random: &mut Random, size: Size) -> Case {
    let snake = maze_snake(random, size);
    let points = size.pick([4, 6, 8]) + random.random_range(0..2_u32) as usize;
    let start = random.random_range(0..=(snake.len() - points) as u32) as usize;
    let trigger = disguised(random, &snake[start..start + points]);
    Case::Pattern(PatternCase::new(snake, trigger))
}

/// The snake repeats one motif, and the trigger is half as long, so the matches overlap.
pub fn periodic(random: &mut Random, size: Size) -> Case {
    let [run, rise, dip] = [(); 3].map(|()| random.random_range(1..=3));
    let stairs = size == Size::Max || random.random_bool(0.4);
    let motif = [(run, 0), (0, rise + dip), (run, 0), (0, if stairs { rise + dip } else { -dip })];
    let walk = motif.into_iter().cycle().scan(Point::ORIGIN, |at, (dx, dy)| {
        Some(std::mem::replace(at, Point::new(at.x + dx, at.y + dy)))
    });
    let snake: Vec<Point> = walk.take(size.pick([18, 1_500, 500_000])).collect();
    let trigger = disguised(random, &snake[..snake.len() / 2]);
    Case::Pattern(PatternCase::new(snake, trigger))
}

/// The trigger is a Z with equal ends, which reads the same from both of them.
pub fn symmetric(random: &mut Random, size: Size) -> Case {
    loop {
        let snake = maze_snake(random, size);
        let zigzag = snake.windows(4).find(|z| z[0].heading_to(z[1]) == z[2].heading_to(z[3]));
        if let Some(&[a, b, c, d]) = zigzag {
            let end = a.distance(b).min(c.distance(d));
            let trigger = vec![b.ahead(b.heading_to(a), end), b, c, c.ahead(c.heading_to(d), end)];
            return Case::Pattern(PatternCase::new(snake, trigger));
        }
    }
}

/// The trigger is a corner that only the spiral's outer windings have room for.
pub fn spiral(random: &mut Random, size: Size) -> Case {
    let snake = maze::spiral(random, size.pick([14, 200, 500_000]), size.pick([2, 4, 7_000]));
    let trigger = disguised(random, &snake[snake.len() / 2..][..3]);
    Case::Pattern(PatternCase::new(snake, trigger))
}

fn maze_snake(random: &mut Random, size: Size) -> Vec<Point> {
    let unit = size.pick([1, 1, 200_000]);
    maze::path(random, size.pick(POINTS), |random, _| unit * random.random_range(2..=3))
}

/// The same shape at the origin: rotated, perhaps reversed, and perhaps with shorter ends.
pub fn disguised(random: &mut Random, stretch: &[Point]) -> Vec<Point> {
    let mut points = stretch.to_vec();
    for (end, corner) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        let (from, to) = (points[corner], points[end]);
        let length = random.random_range(from.distance(to).div_ceil(2)..=from.distance(to));
        points[end] = from.ahead(from.heading_to(to), length);
    }
    if random.random_bool(0.5) {
        points.reverse();
    }
    let (start, quarter_turns) = (points[0], random.random_range(0..4));
    let rotated = |at| (0..quarter_turns).fold(at, |at: Point, _| Point::new(-at.y, at.x));
    points.iter().map(|at| rotated(Point::new(at.x - start.x, at.y - start.y))).collect()
}
