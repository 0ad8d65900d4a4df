//! Solvers and readers for three judge problems: mad arduinos (8972), the snake (10875) and
//! the snake game's trigger pattern (24522).
//!
//! [`case`] reads inputs and [`solver`] answers them. Neither needs the `gui` feature.

#![cfg_attr(feature = "bench", allow(missing_docs))]

#[cfg(feature = "gui")]
mod board;
pub mod case;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod compare;
#[cfg(feature = "gui")]
mod export;
mod gallery;
mod generate;
mod input;
mod judge;
#[cfg(feature = "gui")]
mod lesson;
#[cfg(feature = "gui")]
mod lesson_view;
#[cfg(feature = "gui")]
mod link;
mod live;
#[cfg(feature = "gui")]
mod modes;
mod platform;
#[cfg(feature = "gui")]
mod play;
#[cfg(feature = "gui")]
mod shell;
pub mod solver;
#[cfg(all(feature = "gui", any(feature = "sound", not(target_os = "linux"))))]
mod sound;
#[cfg(feature = "gui")]
mod stage;
#[cfg(test)]
mod testing;
mod text;
mod validate;
#[cfg(feature = "gui")]
mod widgets;
#[cfg(feature = "gui")]
mod window;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use window::browser::run;

/// What the benchmarks reach into. It is no part of the library's API.
#[cfg(all(feature = "bench", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod bench {
    pub use crate::{
        generate::{Generator, Size},
        live::{Mistakes, Script},
    };
    #[cfg(feature = "gui")]
    pub use crate::{
        modes::replay::systems::StripState,
        shell::{
            cases::CaseCommand,
            requests::{BusyRequest, ask},
        },
        stage::{camera::FitBoard, loaded_case::Origin, playback::Transport, scene::Scene},
        window::desktop::app,
    };
}
