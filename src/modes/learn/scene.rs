//! What Learn shows on the board, in the top bar and in the window's title.

use bevy::prelude::*;

use super::lessons::Lessons;
use crate::{
    case::Problem,
    export::Content,
    lesson_view::lesson_page::LessonPage,
    shell::{
        files::export_menu::{ExportSource, Exportable},
        mode::Mode,
        window_title::WindowTitle,
    },
    stage::{frame::Frame, mark_entity::MarkEntity, scene::Scene, track::Track},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, offer_export, name_window);
    app.add_systems(Update, systems.run_if(in_state(Mode::Learn)).in_set(Frame::Describe));
}

fn describe(
    mut scene: ResMut<Scene>,
    mut marks: MarkEntity<LessonPage>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &lessons.open[**problem];
    match &open.lesson {
        Ok(lesson) => {
            let page = LessonPage {
                lesson_replay: lesson.clone(),
                position: open.playback.position,
                slid: open.slid(),
            };
            scene.set_if_neq(page.scene());
            marks.show(Mode::Learn, Some(page));
        }
        Err(size) => {
            scene.set_if_neq(Scene::of_words(text::lesson::too_large(*size)));
            marks.show(Mode::Learn, None);
        }
    }
}

fn offer_export(
    mut exportable: Single<&mut Exportable>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &lessons.open[**problem];
    exportable.0 = open.shown().map(|lesson| ExportSource {
        content: Content::Lesson(lesson.clone()),
        step: open.playback.step(),
        last_step: lesson.length(),
    });
}

fn name_window(
    mut title: ResMut<WindowTitle>,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    let chapter = lessons.open[**problem].chapter();
    *title =
        WindowTitle::new(chapter.map_or_else(|| t!("mode-learn"), text::lesson::chapter), None);
}
