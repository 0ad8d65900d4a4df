use std::collections::HashSet;

use bevy::math::Rect;
use bevy_egui::egui::Color32;

use super::*;
use crate::{
    board::{canvas::Canvas, palette, theme, view::View},
    case::Problem,
    gallery::Example,
    generate::{Generator, Size},
    lesson_view::{lesson_page::LessonPage, lesson_replay::LessonReplay},
    live::{Mistake, Mistakes},
    stage::{
        fading::Fading, ghost::Ghost, marks::CostLine, playback::Playback, replay::Replay,
        scene::Scene, track::Track,
    },
};

const SIZE: [u16; 2] = [360, 270];

fn replay(input: &str, mistakes: Mistakes) -> Arc<Replay> {
    Replay::of(&input.parse().unwrap(), mistakes).unwrap().into()
}

fn picture(input: &str, subject: Subject, language: Language) -> PictureFile {
    PictureFile {
        content: Content::Replay(replay(input, Mistakes::NONE), None),
        subject,
        look: Look { size: SIZE, pace: 1.0, is_light: false, counters: true, calm: false },
        language,
    }
}

fn bytes(picture: &PictureFile) -> Vec<u8> {
    let mut rendering = picture.begin().unwrap();
    while rendering.advance().unwrap().is_some() {}
    rendering.into_bytes().unwrap()
}

fn at(replay: &Arc<Replay>, position: f64) -> Scene {
    Scene { position, ..Scene::of(replay, &Playback::paused_at(position.ceil() as u64)) }
}

/// A picture, and the view that it was drawn with.
struct Drawn(Vec<[u8; 4]>, Painter);

impl Drawn {
    fn of(scene: Scene, calm: bool) -> Self {
        let mut painter = Painter::new(SIZE, f32::from(SIZE[1]) / 540.0, calm, false);
        Self(painter.paint(scene), painter)
    }

    /// The pixels of the middle half of a cell.
    fn cell(&self, x: i32, y: i32) -> Vec<[u8; 4]> {
        let view = self.1.app.world().resource::<View>();
        let [min, max] = [[-0.25, 0.25], [0.25, -0.25]].map(|[right, up]| {
            view.screen([f64::from(x) + right, f64::from(y) + up].into()) * self.1.scale
        });
        let row = |y: usize| {
            self.0[y * usize::from(SIZE[0])..][min.x as usize..=max.x as usize].iter().copied()
        };
        (min.y as usize..=max.y as usize).flat_map(row).collect()
    }

    /// The colour in `among` that most of a cell's pixels are nearest to.
    fn colour(&self, x: i32, y: i32, among: &[Color32]) -> Color32 {
        let distance = |pixel: &[u8; 4], colour: &Color32| {
            (0..3).map(|it| u32::from(pixel[it].abs_diff(colour[it])).pow(2)).sum::<u32>()
        };
        let nearest: Vec<Color32> = self
            .cell(x, y)
            .iter()
            .map(|pixel| *among.iter().min_by_key(|it| distance(pixel, it)).unwrap())
            .collect();
        *among
            .iter()
            .max_by_key(|&colour| nearest.iter().filter(|&it| it == colour).count())
            .unwrap()
    }

    fn brightness(&self, x: i32, y: i32) -> u32 {
        let cell = self.cell(x, y);
        cell.iter().map(|pixel| u32::from(pixel[1])).sum::<u32>() / cell.len() as u32
    }
}

#[test]
fn each_cell_has_the_colour_of_what_stands_on_it() {
    let replay = replay("3 5 R.... ....I ..R.. 8", Mistakes::NONE);
    let (signs, colours) = (
        ['.', 'R', 'I'],
        [theme::to_egui(palette::BOARD), theme::to_egui(palette::ROBOT), theme::PLAYER],
    );
    for (step, expected) in [(0.0, "R........I..R.."), (3.0, ".R..I...R......")] {
        let drawn = Drawn::of(at(&replay, step), false);
        let sign = |cell: i32| {
            signs[colours
                .iter()
                .position(|&it| it == drawn.colour(cell % 5, -(cell / 5), &colours))
                .unwrap()]
        };
        assert_eq!((0..15).map(sign).collect::<String>(), expected);
    }
}

#[test]
fn a_blast_flashes_unless_calm_and_leaves_a_mark() {
    let replay = replay("3 9 R........ ........I R........ 555", Mistakes::NONE);
    let [before, blast, after] =
        [0.0, 3.0, 9.0].map(|step| Drawn::of(at(&replay, step), false).brightness(1, -1));
    let calm = Drawn::of(at(&replay, 3.0), true).brightness(1, -1);
    assert!(blast > 200 && calm < 110 && after + 8 < before, "{before} {blast} {calm} {after}");
    let origins = [false, true].map(|calm| {
        Drawn::of(at(&replay, 2.2), calm)
            .1
            .app
            .world()
            .resource::<View>()
            .screen(Default::default())
    });
    assert_ne!(origins[0], origins[1], "only a calm board stays still");
}

#[test]
fn the_snake_lies_on_its_cells_and_a_wrong_death_is_red() {
    let colours = [theme::to_egui(palette::BOARD), theme::SNAKE, theme::BLAST, theme::FAULT];
    let right = Drawn::of(at(&replay("3 1 3 L", Mistakes::NONE), 7.0), false);
    assert_eq!(
        [(1, 0), (3, 1), (1, 1), (-1, 0)].map(|(x, y)| right.colour(x, y, &colours)),
        [1, 1, 0, 0].map(|it| colours[it])
    );
    let wrong = Drawn::of(at(&replay("3 1 3 L", Mistake::NoFinalLeg.into()), 3.0), false);
    assert_eq!(wrong.colour(3, 0, &colours), theme::FAULT);
    assert_ne!(right.colour(3, 4, &colours), theme::FAULT);
}

#[test]
fn a_dense_maze_is_no_solid_block() {
    let case = Generator::of(Problem::Pattern).next().unwrap().generate(Size::Max, 1);
    let drawn = Drawn::of(at(&Arc::new(Replay::of(&case, Mistakes::NONE).unwrap()), 0.0), false);
    let greens = || {
        drawn
            .0
            .iter()
            .filter(|pixel| pixel[1] > 70 && pixel[1] / 9 * 8 > pixel[0])
            .map(|pixel| pixel[1] / 32)
    };
    let bands = (2..7).filter(|&band| greens().filter(|&it| it == band).count() > 100);
    assert!(bands.count() >= 4);
}

#[test]
fn a_picture_depends_on_its_position_and_not_on_the_way_there() {
    for example in Problem::ALL.into_iter().flat_map(Example::of) {
        let replay = replay(example.input, example.exposes.map_or(Mistakes::NONE, Into::into));
        let (mut painter, end) =
            (Painter::new([200, 200], 0.28, false, false), replay.timeline.length as f64);
        let middle = (end / 2.0).ceil() - 0.25;
        let first = painter.paint(at(&replay, middle));
        let difference =
            replay.timeline.comparison.difference.iter().map(|first| first.step as f64);
        let mut others = Vec::new();
        for step in difference.chain([end, 0.0]) {
            painter.mark(Ghost::at_difference(&replay, step as u64));
            others.push(painter.paint(at(&replay, step)));
        }
        assert!(painter.paint(at(&replay, middle.max(0.0))) == first, "{}", example.name);
        assert!(
            end == 0.0 || others[others.len() - 1] != others[others.len() - 2],
            "{}",
            example.name
        );
    }
}

#[test]
fn a_gif_decodes_to_its_steps_in_order_and_holds_the_last() {
    let picture = picture("1 5 I.... 666", Subject::Gif(3..=u64::MAX), Language::English);
    let (file, mut options) = (bytes(&picture), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut drawn, mut columns, mut delay) =
        (Drawn::of(at(&replay("1 5 I.... 666", Mistakes::NONE), 0.0), false), Vec::new(), 0);
    for frame in options.read_info(&file[..]).unwrap() {
        let frame = frame.unwrap();
        let changed =
            drawn.0.iter_mut().zip(frame.buffer.as_chunks::<4>().0).filter(|(_, new)| new[3] > 0);
        for (old, new) in changed {
            *old = *new;
        }
        columns.extend((0..5).max_by_key(|&col| drawn.brightness(col, 0)));
        delay = frame.delay;
    }
    columns.dedup();
    assert!(columns == [1, 2, 3] && delay >= 250, "{columns:?} {delay}");
}

#[test]
fn an_export_keeps_the_language_that_it_began_in() {
    let [english, korean] =
        [Language::English, Language::Korean].map(|it| picture("3 0", Subject::Png(1), it));
    assert_ne!(bytes(&english), bytes(&korean));
    assert_eq!(text::with_language(Language::Korean, || bytes(&english)), bytes(&english));
}

#[test]
fn the_bundled_fonts_have_every_letter_of_both_languages() {
    let context = bevy_egui::egui::Context::default();
    theme::apply(&context);
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text");
    let files =
        ["en", "ko"].into_iter().flat_map(|language| folder.join(language).read_dir().unwrap());
    let words: String =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut output = context.run_ui(Default::default(), |ui| {
        let font = bevy_egui::egui::FontId::proportional(20.0);
        // A rare syllable is drawn as a question mark, so it has a question mark's width.
        let width = |letter| ui.fonts_mut(|fonts| fonts.glyph_width(&font, letter));
        let is_missing = |&letter: &char| {
            width(letter) < if ('가'..='힣').contains(&letter) { 15.0 } else { 1.0 }
        };
        assert_eq!(
            words.chars().filter(|it| !it.is_ascii()).filter(is_missing).collect::<String>(),
            ""
        );
        assert!(is_missing(&'똠'));
    });
    output.textures_delta.clear();
}

/// Each frame's time on show, in hundredths of a second.
fn delays(gif: &[u8]) -> Vec<u32> {
    let frames = gif::Decoder::new(gif).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay.into()).collect()
}

#[test]
fn twice_the_pace_takes_half_the_time() {
    let seconds = |pace| {
        let mut picture = picture("3 1 2 L", Subject::Gif(0..=u64::MAX), Language::English);
        picture.look = Look { pace, size: [200, 200], ..picture.look };
        f64::from(delays(&bytes(&picture)).iter().sum::<u32>()) / 100.0 - ENDING_SECONDS
    };
    assert!((seconds(1.0) / seconds(2.0) - 2.0).abs() < 0.1);
}

#[test]
fn the_light_theme_is_light_and_the_counters_can_be_left_out() {
    let pixels = |is_light, counters| {
        let mut painter = Painter::new([360, 270], 0.5, true, is_light);
        if counters {
            painter.mark([CostLine]);
        }
        painter.paint(at(&replay("3 1 2 L", Mistakes::NONE), 4.0))
    };
    let mean =
        |all: Vec<[u8; 4]>| all.iter().map(|it| usize::from(it[1])).sum::<usize>() / all.len();
    assert!(mean(pixels(true, true)) > 200 && mean(pixels(false, true)) < 70);
    assert!(pixels(false, true) != pixels(false, false));
}

#[test]
fn every_step_of_each_lesson_draws_differently_from_the_one_before() {
    for problem in crate::case::Problem::ALL {
        let case = crate::gallery::Example::for_lesson(problem).input.parse().unwrap();
        let lesson = Arc::new(LessonReplay::of(&case).unwrap());
        let (mut painter, mut before) = (Painter::new([240, 150], 0.25, true, false), Vec::new());
        for step in 0..=lesson.length() {
            let page = LessonPage::at(&lesson, step as f64);
            painter.mark([page.clone()]);
            let now = painter.paint(page.scene());
            assert!(now != before, "{problem:?} {step}");
            before = now;
        }
    }
}

#[test]
fn at_a_difference_the_solver_has_a_board_of_its_own_without_the_survivor() {
    let replay = replay("3 4 R... R..I R... 5", Mistake::ExplodeInPairs.into());
    let mut painter = Painter::new(SIZE, f32::from(SIZE[1]) / 540.0, true, false);
    painter.mark([SolverBoard]);
    let mut drawn =
        Drawn(painter.paint(Scene { fading: Fading::finished(3), ..at(&replay, 3.0) }), painter);
    let colours = [theme::to_egui(palette::BOARD), theme::to_egui(palette::ROBOT), theme::PLAYER];
    assert_eq!([1, 3].map(|x| drawn.colour(x, -1, &colours)), [colours[1], colours[2]]);

    // The solver's board has the same lens as the live one.
    let world = drawn.1.app.world_mut();
    let solver_board = world.resource::<Canvas>().regions.solver_board.unwrap();
    world.resource_mut::<View>().rect = solver_board;
    assert_eq!([1, 3].map(|x| drawn.colour(x, -1, &colours)), [colours[0], colours[2]]);
}

/// How many pixels of figures stand on the ground in a part of a picture, which is given in points.
fn figures_on_ground(pixels: &[[u8; 4]], width: u16, scale: f32, part: Rect) -> usize {
    let ground = theme::to_egui(palette::BOARD);
    let is_ground = |pixel: &&[u8; 4]| (0..3).all(|it| pixel[it].abs_diff(ground[it]) <= 2);
    let is_bright = |pixel: &&[u8; 4]| pixel[..3].iter().any(|&channel| channel > 150);
    let [min, max] = [part.min, part.max].map(|corner| (corner * scale).as_usizevec2());
    let mut figures = 0;
    for row in pixels.chunks(width.into()).take(max.y).skip(min.y) {
        let row = &row[min.x..max.x];
        // A board's name is bright too, but it stands above the ground.
        if row.iter().filter(is_ground).count() >= 5 {
            figures += row.iter().filter(is_bright).count();
        }
    }
    figures
}

#[test]
fn at_a_difference_both_boards_show_figures_side_by_side_and_one_above_the_other() {
    const SCALE: f32 = 0.5;
    let (mut seen, mut blank) = (HashSet::new(), Vec::new());
    for size in [[600, 220], [220, 520]] {
        let mut painter = Painter::new(size, SCALE, true, false);
        for mistake in Mistake::all() {
            let example = Example::exposing(mistake).unwrap();
            let replay = replay(example.input, mistake.into());
            let step = replay.timeline.comparison.difference.as_ref().unwrap().step;
            painter.mark([SolverBoard]);
            let pixels =
                painter.paint(Scene { fading: Fading::finished(step), ..at(&replay, step as f64) });

            let regions = &painter.app.world().resource::<Canvas>().regions;
            let (live, solver) = (regions.board, regions.solver_board.unwrap());
            let is_stacked = solver.min.y > live.min.y;
            for (name, board) in [("live", live), ("solver", solver)] {
                if figures_on_ground(&pixels, size[0], SCALE, board) < 20 {
                    blank.push(format!("{mistake:?} at {size:?}: {name}"));
                }
            }
            seen.insert((example.problem, is_stacked));
        }
    }
    assert!(blank.is_empty(), "these boards are blank: {blank:#?}");
    assert_eq!(seen.len(), 2 * Problem::ALL.len(), "each problem was seen in both arrangements");
}
