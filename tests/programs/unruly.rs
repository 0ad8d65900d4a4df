//! Misbehaves in the way that its first argument names. With none, it prints 0 and reads nothing.

use std::{env, fs, hint::black_box, process, thread, time::Duration};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments.get(1).map_or("", String::as_str) {
        "loop" => loop {
            black_box(());
        },
        "sleep" => thread::sleep(Duration::from_secs(300)),
        "flood" => loop {
            print!("{}", "\u{1b}[2J".repeat(1_000));
        },
        "flood-stderr" => (0..100).for_each(|_| eprint!("{}", "noise ".repeat(10_000))),
        "eat" => drop(black_box((0..64).map(|_| vec![1_u8; 16 << 20]).collect::<Vec<_>>())),
        "abort" => process::abort(),
        "panic" => panic!("out of ideas"),
        // Leaves a sleeping child, and its number in the folder given.
        manner @ ("orphan" | "parent") => {
            let child = process::Command::new(&arguments[0]).arg("sleep").spawn().unwrap();
            fs::write(format!("{}/{}", arguments[2], child.id()), "").unwrap();
            if manner == "parent" {
                thread::sleep(Duration::from_secs(300));
            }
        }
        _ => {}
    }
    println!("0");
}
