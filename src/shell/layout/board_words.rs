//! The board in words, for a screen reader.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    case::{Case, arduino::Cell},
    live::{
        Moment,
        arduino::{Position, Robot},
    },
    stage::{marks::HeldStencil, scene::Scene},
    text::{self, t},
};

/// Only this many robots, or corners of a shape, are named.
const MOST_NAMED: usize = 12;

#[derive(SystemParam)]
pub struct BoardWords<'w, 's> {
    scene: Res<'w, Scene>,
    moment: Option<Res<'w, Moment>>,
    robots: Query<'w, 's, &'static Position, With<Robot>>,
    stencil: Query<'w, 's, &'static HeldStencil>,
}

impl BoardWords<'_, '_> {
    /// What stands where. This is `None` while the scene has no board.
    pub fn figures(&self) -> Option<String> {
        Some(match (&self.scene.replay.as_ref()?.case, self.moment.as_deref()?) {
            (Case::Arduino(case), Moment::Arduino(moment)) => {
                let (rows, cols) = (case.board.rows, case.board.cols);
                let player = text::replay::cell(moment.player);
                let board = t!("board-arduino", rows = rows, cols = cols, cell = player);
                format!("{board} {}", self.robots_around(moment.player))
            }
            (Case::Snake(case), Moment::Snake(moment)) => t!(
                "board-snake",
                half = case.half_side,
                cell = text::point(moment.head),
                way = text::replay::heading(moment.heading),
            ),
            (Case::Pattern(case), _) => {
                let held = self.stencil.single().map_or(&case.trigger[..], |it| &it.points);
                let [snake, trigger] = [&case.snake[..], held]
                    .map(|points| list(points.iter().copied().map(text::point)));
                t!("board-pattern", snake = snake, trigger = trigger)
            }
            _ => return None,
        })
    }

    pub fn caption(&self) -> Option<String> {
        self.scene.caption.clone().or_else(|| self.moment.as_deref().map(text::caption))
    }

    /// Names the robots by the way to each from the player, with the nearest first.
    fn robots_around(&self, player: Cell) -> String {
        let way_to = |robot: &Position| (robot.cell.row - player.row, robot.cell.col - player.col);
        let mut ways = Vec::from_iter(self.robots.iter().map(way_to));
        ways.sort_unstable_by_key(|&(down, right)| (down.abs().max(right.abs()), down, right));
        let places = list(ways.iter().map(|&(down, right)| way_in_words(down, right)));
        t!("board-robots", robots = ways.len(), places = places)
    }
}

fn way_in_words(down: i32, right: i32) -> String {
    let mut parts = Vec::new();
    if down != 0 {
        parts.push(t!(if down > 0 { "cells-down" } else { "cells-up" }, cells = down.abs()));
    }
    if right != 0 {
        parts.push(t!(if right > 0 { "cells-right" } else { "cells-left" }, cells = right.abs()));
    }
    if parts.is_empty() { t!("cells-none") } else { parts.join(" ") }
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let unnamed = items.len().saturating_sub(MOST_NAMED);
    let named = Vec::from_iter(items.take(MOST_NAMED)).join("; ");
    if unnamed == 0 { named } else { t!("list-and-more", list = named, more = unnamed) }
}
