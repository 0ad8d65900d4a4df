//! Solvers and readers for three Baekjoon problems: mad arduinos (8972), the snake (10875) and
//! the snake game's trigger pattern (24522).
//!
//! [`case`] reads inputs and [`solver`] answers them. Neither needs the `gui` feature.

// Much of the lower layers serves only the window. The default build finds real dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
#![cfg_attr(feature = "bench", allow(missing_docs))]

pub mod case;
mod cli;
mod compare;
#[cfg(feature = "gui")]
mod export;
mod files;
mod gallery;
mod generate;
mod input;
mod judge;
mod live;
#[cfg(feature = "gui")]
mod panel;
mod play;
pub mod solver;
#[cfg(test)]
mod testing;
mod text;
mod validate;
#[cfg(feature = "gui")]
mod view;
#[cfg(feature = "gui")]
mod window;
#[cfg(feature = "gui")]
mod workbench;

#[doc(hidden)]
pub use cli::run;

/// What the benchmarks reach into. It is no part of the library's API.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench {
    pub use crate::{
        generate::{Shape, Size},
        live::{Mistakes, Script},
    };
    #[cfg(feature = "gui")]
    pub use crate::{
        window::app,
        workbench::{Command, Origin, Transport, Workbench},
    };
}
