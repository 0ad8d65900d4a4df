//! How a game ended, and what to do next.

use bevy_egui::egui::{Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    banner,
    game_widgets::{key_row, stars},
    screen::{Action, Screen},
};
use crate::{
    app::{
        arduino_game::GameCommand,
        clipboard::ClipboardCommand,
        game::{Game, Standing},
        levels::{self, LevelCommand},
        round::Phase,
        scene::Aftermath,
        snake_game::SnakeCommand,
        states::{Mode, Navigate},
    },
    board::theme,
    case::Problem,
    live::Moment,
    play::{
        campaign,
        level::{Level, LevelId},
        stages::Stage,
    },
    text::{self, t},
};

/// A button's words, its key, and what it does.
type Offer = (String, String, Action);

/// The banner waits for the last blast to be seen.
fn is_due(aftermath: Aftermath, step: u64) -> bool {
    aftermath.step == step && aftermath.rested > 1.6
}

pub fn of_game(ui: &Ui, screen: &mut Screen, rect: Rect) {
    let Some(game) =
        screen.app.game().filter(|game| is_due(game.aftermath, game.replay.timeline.length))
    else {
        return;
    };
    let low = screen.live.is_some_and(|live| matches!(live.moment, Moment::Arduino(it) if 2 * it.player.row >= game.case.board.rows));
    let retry = || (t!("retry"), "Enter".into(), LevelCommand::Continue.into());
    let watch = || (t!("watch"), "V".into(), GameCommand::Watch.into());
    match (game.standing(), &game.level) {
        (Standing::Playing, _) => {}
        (Standing::Won, Some(level)) => level_won(ui, screen, rect, low, game, level),
        (Standing::Won, None) => banner::show(ui, rect, low, t!("won-title"), theme::SNAKE, |ui| {
            ui.label(t!("moves-made", moves = game.case.moves.len()));
            offer(ui, screen, vec![retry(), watch()]);
        }),
        (Standing::Caught(turn), _) => {
            banner::show(ui, rect, low, t!("caught-title", turn = turn), theme::FAULT, |ui| {
                ui.label(
                    RichText::new(format!("kraj {turn}"))
                        .monospace()
                        .size(12.0)
                        .color(theme::MUTED),
                )
                .on_hover_text(t!("hint-kraj"));
                let back = match game.last_chance() {
                    Some(moves) if moves + 1 < game.case.moves.len() => {
                        (t!("rewind"), "Home".into(), GameCommand::Rewind.into())
                    }
                    _ => (t!("undo"), text::chord("Z"), GameCommand::Undo.into()),
                };
                offer(ui, screen, vec![retry(), back, watch()]);
            })
        }
    }
}

fn level_won(ui: &Ui, screen: &mut Screen, rect: Rect, low: bool, game: &Game, level: &Level) {
    let (moves, app) = (game.case.moves.len() as u32, screen.app);
    let (earned, is_last) = (level.stars(moves), level.id == LevelId::Campaign(campaign::LEVELS));
    let next = levels::next(level.id, &app.profile);
    let finished = is_last && !matches!(next, LevelId::Campaign(_));
    let (title, colour) = match earned {
        _ if finished => (t!("campaign-won"), theme::BLAST),
        3 => (t!("perfect-title"), theme::BLAST),
        _ => (t!("won-title"), theme::SNAKE),
    };
    banner::show(ui, rect, low, title, colour, |ui| {
        star_row(ui, earned);
        ui.label(t!("won-summary", moves = moves, par = level.par()));
        let onward = match next {
            LevelId::Daily(_) => t!("daily"),
            LevelId::Endless { .. } if !matches!(level.id, LevelId::Endless { .. }) => {
                t!("endless")
            }
            _ => t!("next-level"),
        };
        let mut offers: Vec<Offer> = vec![
            (onward, "Enter".into(), LevelCommand::Continue.into()),
            (t!("retry"), "R".into(), GameCommand::Restart.into()),
        ];
        if let LevelId::Daily(date) = level.id {
            let streak = app.profile.streak(date);
            ui.label(RichText::new(t!("streak", days = streak)).color(theme::BLAST));
            let line = text::play::daily_result(level, moves, streak);
            offers.push((t!("copy-result"), String::new(), ClipboardCommand::Copy(line).into()));
        } else if finished {
            let total = app.levels.total(LevelId::campaign(), &app.profile);
            ui.label(t!("campaign-next", stars = total, most = 3 * campaign::LEVELS));
            offers[1] =
                (t!("snake-game"), "]".into(), Navigate::To(Mode::Play, Problem::Snake).into());
            offers.push((t!("title-judge"), "F4".into(), Navigate::Mode(Mode::Judge).into()));
        } else {
            offers.push((t!("watch"), "V".into(), GameCommand::Watch.into()));
        }
        offer(ui, screen, offers);
    });
}

pub fn of_round(ui: &Ui, screen: &mut Screen, rect: Rect) {
    let (game, round) = (&screen.app.snake, &screen.app.snake.round);
    if round.phase != Phase::Over || !is_due(round.aftermath, round.position as u64) {
        return;
    }
    let low =
        screen.live.is_some_and(|live| matches!(live.moment, Moment::Snake(it) if it.head.y < 0));
    let (title, colour) = match round.stars() {
        0 => (t!("round-lost"), theme::FAULT),
        3 => (t!("perfect-title"), theme::BLAST),
        _ => (t!("round-won"), theme::SNAKE),
    };
    banner::show(ui, rect, low, title, colour, |ui| {
        star_row(ui, round.stars());
        let goal = Stage::at(round.stage)
            .goals
            .get(usize::from(round.stars()))
            .map(|&goal| t!("next-star", goal = goal));
        ui.label(t!("round-summary", score = round.score(), second = round.position as u64));
        goal.into_iter().for_each(|goal| _ = ui.weak(goal));
        let mut offers: Vec<Offer> = match game.next_stage() {
            Some(_) => vec![
                (t!("next-level"), "Enter".into(), SnakeCommand::Continue.into()),
                (t!("retry"), "R".into(), SnakeCommand::Restart.into()),
            ],
            None => vec![(t!("retry"), "Enter".into(), SnakeCommand::Continue.into())],
        };
        offers.push((t!("watch"), "V".into(), SnakeCommand::Watch.into()));
        offer(ui, screen, offers);
    });
}

fn star_row(ui: &mut Ui, earned: u8) {
    let (row, response) = ui.allocate_exact_size(vec2(120.0, 28.0), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::play::stars(earned)));
    stars(ui.painter(), row.center(), 28.0, earned);
}

/// The first is the one to take.
fn offer(ui: &mut Ui, screen: &mut Screen, mut offers: Vec<Offer>) {
    ui.add_space(3.0);
    let buttons: Vec<_> =
        offers.iter().map(|(words, key, _)| (words.clone(), key.clone(), true)).collect();
    screen.actions.extend(key_row(ui, &buttons, Some(0)).map(|index| offers.swap_remove(index).2));
}
