//! The mad arduinos in one file: entities, three systems, a keypad, and a check against Kraj's solver.
//!
//! Run it with `cargo run --example chase`. Move with the numpad or the buttons.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use kraj::{case::Case, solver};

const BOARD: [&str; 5] = ["R.....R", ".......", "...I...", ".......", "R......"];
const SIZE: IVec2 = IVec2::new(BOARD[0].len() as i32, BOARD.len() as i32);
const CELL_PIXELS: f32 = 72.0;

/// A column and a row, counted from the top left.
#[derive(Component, Clone, Copy, PartialEq)]
struct Cell(IVec2);

#[derive(Component)]
struct Player;

#[derive(Component)]
struct Robot;

#[derive(Resource, Default)]
struct Game {
    /// The digit that was pressed for the next turn.
    pressed: Option<i32>,
    moves: String,
    is_caught: bool,
}

fn main() {
    let turn = (move_player, chase_player, explode_crowded_cells).chain();
    let is_due = |game: Res<Game>| game.pressed.is_some() && !game.is_caught;
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Game>()
        .add_systems(Startup, spawn_board)
        .add_systems(Update, (read_numpad, turn.run_if(is_due), place_sprites).chain())
        .add_systems(EguiPrimaryContextPass, show_panel)
        .run();
}

fn spawn_board(mut commands: Commands) {
    let square = |colour, share| Sprite::from_color(colour, Vec2::splat(CELL_PIXELS * share));
    commands.spawn(Camera2d);
    for (row, line) in (0..).zip(BOARD) {
        for (column, sign) in (0..).zip(line.chars()) {
            let cell = Cell(IVec2::new(column, row));
            commands.spawn((cell, square(Color::BLACK, 0.95), Transform::from_xyz(0.0, 0.0, -1.0)));
            if sign == 'I' {
                commands.spawn((Player, cell, square(Color::srgb(0.3, 0.7, 1.0), 0.7)));
            } else if sign == 'R' {
                commands.spawn((Robot, cell, square(Color::srgb(1.0, 0.35, 0.4), 0.5)));
            }
        }
    }
}

/// The digits lie as on a keypad: 8 is up, and 5 stays.
fn step_of(digit: i32) -> IVec2 {
    IVec2::new((digit - 1) % 3 - 1, 1 - (digit - 1) / 3)
}

/// A move off the board is refused, and costs no turn.
fn is_allowed(player: Cell, digit: i32) -> bool {
    let to = player.0 + step_of(digit);
    to == to.clamp(IVec2::ZERO, SIZE - 1)
}

fn read_numpad(
    mut game: ResMut<Game>,
    keys: Res<ButtonInput<KeyCode>>,
    player: Single<&Cell, With<Player>>,
) {
    use KeyCode::*;
    let numpad = [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    for (digit, key) in (1..).zip(numpad) {
        if keys.just_pressed(key) && is_allowed(**player, digit) {
            game.pressed = Some(digit);
        }
    }
}

fn move_player(mut game: ResMut<Game>, mut player: Single<&mut Cell, With<Player>>) {
    let Some(digit) = game.pressed.take() else { return };
    game.moves += &digit.to_string();
    player.0 += step_of(digit);
}

/// A robot that the player has walked into stays where it is, so it catches the player too.
fn chase_player(
    mut game: ResMut<Game>,
    player: Single<&Cell, With<Player>>,
    robots: Query<&mut Cell, (With<Robot>, Without<Player>)>,
) {
    for mut robot in robots {
        let step = (player.0 - robot.0).signum();
        robot.0 += step;
        game.is_caught |= *robot == **player;
    }
}

fn explode_crowded_cells(mut commands: Commands, robots: Query<(Entity, &Cell), With<Robot>>) {
    for (entity, cell) in &robots {
        if robots.iter().filter(|(_, other)| *other == cell).count() > 1 {
            commands.entity(entity).despawn();
        }
    }
}

fn place_sprites(sprites: Query<(&Cell, &mut Transform), Changed<Cell>>) {
    for (cell, mut transform) in sprites {
        let place = (cell.0 - SIZE / 2).as_vec2() * CELL_PIXELS;
        (transform.translation.x, transform.translation.y) = (place.x, -place.y);
    }
}

/// The answer as the entities have it, in the judge's words.
fn live_answer(game: &Game, player: Cell, robots: &Query<&Cell, With<Robot>>) -> String {
    if game.is_caught {
        return format!("kraj {}\n", game.moves.len());
    }
    let mut rows = vec![vec!['.'; SIZE.x as usize]; SIZE.y as usize];
    for (Cell(at), sign) in robots.iter().map(|&robot| (robot, 'R')).chain([(player, 'I')]) {
        rows[at.y as usize][at.x as usize] = sign;
    }
    rows.iter().map(|row| String::from_iter(row) + "\n").collect()
}

fn show_panel(
    mut contexts: EguiContexts,
    mut game: ResMut<Game>,
    player: Single<&Cell, With<Player>>,
    robots: Query<&Cell, With<Robot>>,
) -> Result {
    let input = format!("{} {}\n{}\n{}", SIZE.y, SIZE.x, BOARD.join("\n"), game.moves);
    let solved = solver::solve(&input.parse::<Case>()?)?.to_string();
    let live = live_answer(&game, **player, &robots);
    egui::Window::new("Chase").resizable(false).show(contexts.ctx_mut()?, |ui| {
        for row in [[7, 8, 9], [4, 5, 6], [1, 2, 3]] {
            ui.horizontal(|ui| {
                for digit in row {
                    let button = egui::Button::new(digit.to_string()).min_size([40.0; 2].into());
                    if ui
                        .add_enabled(!game.is_caught && is_allowed(**player, digit), button)
                        .clicked()
                    {
                        game.pressed = Some(digit);
                    }
                }
            });
        }
        ui.monospace(format!("Live\n{live}\nSolver\n{solved}"));
        ui.heading(if live == solved { "Agree" } else { "Differ" });
    });
    Ok(())
}
