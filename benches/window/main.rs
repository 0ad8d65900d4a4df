//! Measures the real window on the largest cases, as ratios to its own frame on the smallest.
//!
//! `cargo bench --profile dev --features bench --bench window [WORD]` needs a display, and Linux
//! for the memory and sleep figures. WORD keeps the cases whose name holds it.

#[path = "../largest/mod.rs"]
mod largest;
mod remote;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use kraj::bench::{FitBoard, Origin, Transport};
use remote::Remote;

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [name, path] = &words[..] {
        let (name, path) = (name.clone(), PathBuf::from(path));
        return remote::run(move |window| report(window, &name, &path));
    }
    println!(
        "| Case | File | Small frame | Worst zoom | Camera moving | Playing | Strip open / folded | Worst seek | Worst frame in load | Load | Peak memory | Allowed |"
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    for (name, _) in
        largest::CASES.iter().filter(|case| words.iter().all(|word| case.0.contains(word)))
    {
        // A window of its own for each case, so that no case inherits another's heap.
        fs::write(&file, largest::text(name)).unwrap();
        let mut window = std::process::Command::new(std::env::current_exe().unwrap());
        assert!(window.arg(name).arg(file.path()).status().unwrap().success());
    }
}

fn report(window: &Remote, name: &str, path: &Path) {
    window.load(smallest());
    window.frames(60);
    let empty = memory("VmRSS");
    println!("| {name} | {} |", measure(window, path, empty));
    if name == "stairs 1x" {
        let marks = [10, 45, 45].map(|loads| {
            (0..loads).for_each(|_| _ = window.load(Origin::File(path.into())));
            window.frames(20);
            memory("VmRSS") - empty
        });
        println!(
            "  beyond the empty window's {empty:.0} MB, after 10, 55 and 100 loads: {marks:.0?} MB"
        );
        println!("  asleep: {:.1}% of a core", busy_while_asleep(window));
    }
}

fn smallest() -> Origin {
    Origin::File(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/cases/arduino/single-file.in"))
}

fn measure(window: &Remote, path: &Path, empty: f64) -> String {
    window.load(smallest());
    let small = window.frames(90);
    fs::write("/proc/self/clear_refs", "5").ok();
    let loading = window.load(Origin::File(path.into()));
    let playing = window.frames(60);

    let length = window.length();
    let strip = strip_cost(window, length);
    let seek = |step| {
        window.frames(2);
        window.send(Transport::GoTo(step))
    };
    let seeks = [8, 0, 8, 7, 3, 6, 1, 5, 4, 2].map(|eighths| seek(length * eighths / 8));

    // The crowd is largest at the start, and the snakes near the end.
    let zooms = [2, length - 1].map(|step| {
        window.send(Transport::GoTo(step));
        window.send(FitBoard);
        window.frames(40);
        // A slow result is measured again, since the worst of many medians is mostly noise.
        let settled = |measure: fn(&Remote, usize) -> Duration| {
            Some(measure(window, 5))
                .filter(|&it| it < small * 2)
                .unwrap_or_else(|| measure(window, 15))
        };
        let at_next_zoom = |_| {
            let frames = [settled(Remote::frames), settled(Remote::moving_frames)];
            window.zoom(2.0);
            frames
        };
        (0..27).map(at_next_zoom).collect::<Vec<_>>()
    });
    let ratio = |frames: &[Duration]| frames.iter().max().unwrap().div_duration_f64(small);
    let file = fs::metadata(path).unwrap().len() as f64 / 1e6;
    let [zoom, moving] =
        [0, 1].map(|kind| ratio(&zooms.iter().flatten().map(|it| it[kind]).collect::<Vec<_>>()));
    let (seek, load) = (ratio(&seeks), ratio(&loading));
    format!(
        "{file:.2} MB | {small:.1?} | {zoom:.1}× | {moving:.1}× | {:.1}× | {strip:.2}× | {seek:.1}× | {load:.1}× | {:.2?} | {:.0} MB | {:.0} MB",
        ratio(&[playing]),
        loading.iter().sum::<Duration>(),
        memory("VmHWM") - empty,
        10.0 * file + 50.0,
    )
}

/// A frame that steps on with the systems strip open, as a ratio to one with the strip folded. The two
/// take turns, so that a change in the machine's speed affects both.
fn strip_cost(window: &Remote, length: u64) -> f64 {
    let mut totals = [Duration::ZERO; 2];
    for round in 0..8 {
        let is_folded = round % 2 == 0;
        window.fold_strip(is_folded);
        // The crowd is largest at the start, and the snakes are longest near the end.
        window.send(Transport::GoTo(if round < 4 { 0 } else { length.saturating_sub(30) }));
        window.frames(5);
        for _ in 0..20 {
            totals[usize::from(is_folded)] += window.send(Transport::Step(1));
        }
    }
    totals[0].div_duration_f64(totals[1])
}

/// In megabytes.
fn memory(field: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with(field));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok()).unwrap_or(f64::NAN) * 1024.0
        / 1e6
}

fn busy_while_asleep(window: &Remote) -> f64 {
    const SECONDS: u64 = 10;
    // User and system time, in hundredths of a second.
    let ticks = || -> f64 {
        let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
        stat.split(' ').skip(13).take(2).map(|field| field.parse().unwrap_or(f64::NAN)).sum()
    };
    window.send(Transport::GoTo(u64::MAX));
    window.release();
    std::thread::sleep(Duration::from_secs(2));
    let before = ticks();
    std::thread::sleep(Duration::from_secs(SECONDS));
    (ticks() - before) / SECONDS as f64
}
