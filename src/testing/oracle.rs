//! The rules taken literally and slowly, from a case's text.

use std::collections::{BTreeSet, HashSet};

use crate::case::{Case, geometry::Point};

type Xy = (i64, i64);

pub fn answer(case: &Case) -> String {
    let text = case.to_string();
    let words: Vec<&str> = text.split_whitespace().collect();
    match case {
        Case::Arduino(_) => arduino(&words),
        Case::Snake(_) => format!("{}\n", snake(&words)),
        Case::Pattern(case) => format!("{}\n", pattern(&case.snake, &case.trigger)),
    }
}

fn arduino(words: &[&str]) -> String {
    const KEYPAD: [&str; 3] = ["789", "456", "123"];
    let rows: usize = words[0].parse().unwrap();
    let find = |lines: &[&str], wanted: char| -> Vec<Xy> {
        let mut found = Vec::new();
        for (y, line) in (0..).zip(lines) {
            found.extend(line.match_indices(wanted).map(|(x, _)| (x as i64, y)));
        }
        found
    };
    let grid = &words[2..2 + rows];
    let (mut player, mut robots) = (find(grid, 'I')[0], find(grid, 'R'));
    for (turn, key) in (1..).zip(words[2 + rows..].concat().chars()) {
        let (x, y) = find(&KEYPAD, key)[0];
        player = (player.0 + x - 1, player.1 + y - 1);
        let best_step = |&(x, y): &Xy| {
            let around = (0..9).filter(|&i| i != 4).map(|i| (x + i % 3 - 1, y + i / 3 - 1));
            around.min_by_key(|to| (to.0 - player.0).abs() + (to.1 - player.1).abs()).unwrap()
        };
        let moved: Vec<Xy> = robots.iter().map(best_step).collect();
        if robots.contains(&player) || moved.contains(&player) {
            return format!("kraj {turn}\n");
        }
        let alone = |a: &&Xy| moved.iter().filter(|b| b == a).count() == 1;
        robots = moved.iter().filter(alone).copied().collect();
    }
    let mut picture = vec![vec!["."; grid[0].len()]; rows];
    for &(x, y) in &robots {
        picture[y as usize][x as usize] = "R";
    }
    picture[player.1 as usize][player.0 as usize] = "I";
    picture.iter().map(|row| row.concat() + "\n").collect()
}

fn snake(words: &[&str]) -> usize {
    let half: i64 = words[0].parse().unwrap();
    let seconds = words[2..].chunks(2).flat_map(|turn| {
        let straight = turn[0].parse::<usize>().unwrap() - 1;
        std::iter::repeat_n("", straight).chain([turn[1]])
    });
    let (mut head, mut way) = ((0, 0), (1, 0));
    let mut body: HashSet<Xy> = [head].into();
    for then in seconds.chain(std::iter::repeat("")) {
        head = (head.0 + way.0, head.1 + way.1);
        if head.0.abs() > half || head.1.abs() > half || !body.insert(head) {
            break;
        }
        way = match then {
            "L" => (-way.1, way.0),
            "R" => (way.1, -way.0),
            _ => way,
        };
    }
    body.len()
}

/// Every cell of a path, with the segment that enters it.
fn cells(path: &[Point]) -> Vec<(usize, Point)> {
    let mut cells = vec![(0, path[0])];
    for (segment, &to) in path[1..].iter().enumerate() {
        while let Some(&(_, at)) = cells.last().filter(|last| last.1 != to) {
            let next = Point::new(at.x + (to.x - at.x).signum(), at.y + (to.y - at.y).signum());
            cells.push((segment, next));
        }
    }
    cells
}

pub fn first_contact(path: &[Point]) -> Option<(usize, Point)> {
    let mut seen = HashSet::new();
    cells(path).into_iter().find(|&(_, cell)| !seen.insert(cell))
}

/// Lays the trigger on the snake in every position and rotation, edge by unit edge.
fn pattern(snake: &[Point], trigger: &[Point]) -> usize {
    let snake: Vec<Point> = cells(snake).into_iter().map(|cell| cell.1).collect();
    let mut trigger: Vec<Point> = cells(trigger).into_iter().map(|cell| cell.1).collect();
    let edges = |cells: &[Point], (dx, dy): (i32, i32)| -> BTreeSet<[(i32, i32); 2]> {
        let ends = cells.windows(2).map(|ends| [0, 1].map(|i| (ends[i].x + dx, ends[i].y + dy)));
        ends.map(|[a, b]| [a.min(b), a.max(b)]).collect()
    };
    let (body, mut placements) = (edges(&snake, (0, 0)), HashSet::new());
    for _ in 0..4 {
        for cell in &mut trigger {
            *cell = Point::new(-cell.y, cell.x);
        }
        let laid =
            snake.iter().map(|at| edges(&trigger, (at.x - trigger[0].x, at.y - trigger[0].y)));
        placements.extend(laid.filter(|laid| laid.is_subset(&body)));
    }
    placements.len()
}
