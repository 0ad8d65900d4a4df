//! Reading, solving and the live simulation at one and ten times the judge's sizes, beside the
//! textbook methods: `cargo bench --no-default-features --features bench --bench solvers`.

mod largest;

use divan::Bencher;
use kraj::{
    bench::{Mistakes, Script},
    case::Case,
    solver,
};

const CASES: [&str; 6] =
    ["crowd 1x", "crowd 10x", "snake spiral 1x", "snake spiral 10x", "stairs 1x", "stairs 10x"];

fn main() {
    divan::main();
}

fn case(name: &str) -> Case {
    largest::text(name).parse().unwrap()
}

#[divan::bench(args = CASES, sample_count = 7, sample_size = 1)]
fn read(bencher: Bencher, name: &str) {
    let text = largest::text(name);
    bencher
        .with_inputs(|| text.clone().into_bytes())
        .bench_refs(|bytes| Case::read(std::mem::take(bytes), None).unwrap());
}

#[divan::bench(args = CASES, sample_count = 7, sample_size = 1)]
fn solve(bencher: Bencher, name: &str) {
    let case = case(name);
    bencher.bench(|| solver::solve(&case).unwrap());
}

#[divan::bench(args = CASES, sample_count = 7, sample_size = 1)]
fn live(bencher: Bencher, name: &str) {
    let case = case(name);
    bencher.bench_local(|| Script::prepare(&case, Mistakes::NONE).unwrap().outcome().unwrap());
}

/// Reading and solving together, as a plain submission would.
#[divan::bench(args = CASES, sample_count = 7, sample_size = 1)]
fn textbook(bencher: Bencher, name: &str) {
    let text = largest::text(name);
    let method = match case(name) {
        Case::Arduino(_) => counting_grid,
        Case::Snake(_) => leg_by_leg,
        Case::Pattern(_) => token_kmp,
    };
    let run = || method(&text.split_ascii_whitespace().collect::<Vec<_>>());
    assert_eq!(run(), solver::solve(&case(name)).unwrap().to_string());
    bencher.bench(run);
}

fn counting_grid(words: &[&str]) -> String {
    let [rows, cols]: [usize; 2] = [0, 1].map(|at| words[at].parse().unwrap());
    let mut grid = words[2..2 + rows].concat().into_bytes();
    let mut player = grid.iter().position(|&cell| cell == b'I').unwrap();
    for (turn, key) in (1..).zip(words[2 + rows].bytes().map(|key| usize::from(key - b'1'))) {
        player = player + cols + key % 3 - key / 3 * cols - 1;
        let nearer =
            |own: usize, goal: usize| own + usize::from(own < goal) - usize::from(own > goal);
        let mut arrivals = vec![0_u8; rows * cols];
        for at in (0..rows * cols).filter(|&at| grid[at] == b'R') {
            arrivals[nearer(at / cols, player / cols) * cols + nearer(at % cols, player % cols)] +=
                1;
        }
        if arrivals[player] > 0 {
            return format!("kraj {turn}\n");
        }
        grid = arrivals.iter().map(|&count| if count == 1 { b'R' } else { b'.' }).collect();
    }
    grid[player] = b'I';
    grid.chunks(cols).map(|row| format!("{}\n", row.escape_ascii())).collect()
}

fn leg_by_leg(words: &[&str]) -> String {
    let half: i64 = words[0].parse().unwrap();
    let (mut x, mut y, mut dx, mut dy, mut time) = (0, 0, 1, 0, 0);
    let mut legs: Vec<[i64; 4]> = Vec::new();
    for (length, side) in words[2..]
        .chunks(2)
        .map(|turn| (turn[0].parse().unwrap(), turn[1]))
        .chain([(4 * half, "L")])
    {
        let hits = legs.iter().filter_map(|&[left, low, right, high]| {
            let in_lane =
                if dx == 0 { (left..=right).contains(&x) } else { (low..=high).contains(&y) };
            let nearest =
                ((left - x) * dx + (low - y) * dy).min((right - x) * dx + (high - y) * dy);
            (in_lane && nearest > 0).then_some(nearest)
        });
        let hit = hits.fold(half + 1 - x * dx - y * dy, i64::min);
        if hit <= length {
            return format!("{}\n", time + hit);
        }
        let (to_x, to_y) = (x + dx * length, y + dy * length);
        legs.push([x.min(to_x), y.min(to_y), x.max(to_x), y.max(to_y)]);
        (x, y, time) = (to_x, to_y, time + length);
        (dx, dy) = if side == "L" { (-dy, dx) } else { (dy, -dx) };
    }
    unreachable!("the last leg is longer than the board")
}

fn token_kmp(words: &[&str]) -> String {
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().unwrap()).collect();
    let spell =
        |points: &[i64]| -> Vec<i64> {
            let legs: Vec<[i64; 2]> =
                points.windows(4).step_by(2).map(|p| [p[2] - p[0], p[3] - p[1]]).collect();
            let turn = |at: usize| {
                if legs[at][0] * legs[at + 1][1] > legs[at][1] * legs[at + 1][0] { -1 } else { -2 }
            };
            (0..2 * legs.len() - 1)
                .map(|at| {
                    if at % 2 == 0 {
                        (legs[at / 2][0] + legs[at / 2][1]).abs()
                    } else {
                        turn(at / 2)
                    }
                })
                .collect()
        };
    let (snake, trigger) = numbers[2..].split_at(2 * numbers[0] as usize);
    let (snake, forward) = (spell(snake), spell(trigger));
    let mut passes =
        vec![forward.iter().rev().map(|&it| if it < 0 { -3 - it } else { it }).collect(), forward];
    passes.dedup();
    let count = passes.iter().map(|word| {
        let inner = word.len() - 2;
        let text = [&word[1..=inner], &[0], &snake].concat();
        let mut borders = vec![0; text.len()];
        for at in 1..text.len() {
            let mut border = borders[at - 1];
            while border > 0 && text[at] != text[border] {
                border = borders[border - 1];
            }
            borders[at] = border + usize::from(text[at] == text[border]);
        }
        let fits = |&at: &usize| {
            borders[at] == inner && text[at - inner] >= word[0] && text[at + 1] >= word[inner + 1]
        };
        (0..text.len()).filter(fits).count()
    });
    format!("{}\n", count.sum::<usize>())
}
