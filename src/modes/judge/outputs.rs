//! An output that the user has pasted by hand, for a program that Kraj cannot run.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    judging::JudgingStarted,
    pages::{Page, ShowPage},
};
use crate::{
    case::Problem,
    input::Input,
    judge::{claim::Claim, diagnose::explanations, output::normalise},
    live::Mistakes,
    platform::job::Job,
    shell::{
        cases::{CaseChanged, CaseCommand, OpenCases},
        mode::{Mode, Navigate, on_arrival},
        store::{BringBack, Document, Kind, Restore, Store},
    },
    solver,
    stage::{
        frame::Incoming,
        loaded_case::Origin,
        per_problem::PerProblem,
        user_program::{PastedOutput, UserPrograms},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outputs>()
        .add_observer(run_output_command)
        .add_observer(follow_case)
        .add_observer(drop_earlier_output)
        .add_observer(bring_back)
        // The outputs are restored after the shell has restored their cases.
        .add_observer(|_: On<Restore>, mut commands: Commands| commands.run_system_cached(restore))
        .add_systems(Incoming::Jobs, (take_checks, publish).chain());
}

#[derive(Event, Clone)]
pub enum OutputCommand {
    /// The user's program printed this for the loaded case.
    Set(String),
    /// The user has typed in the output.
    Edit(String),
    /// Replays the loaded case with these mistakes, and with the output laid over it.
    Examine(Mistakes),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Outputs(PerProblem<Output>);

#[derive(Default)]
pub struct Output {
    pub text: String,
    /// The case that was loaded when the text was given.
    given_for: Option<Arc<Input>>,
    /// This is `None` while the text is empty, or is being checked.
    pub check: Option<OutputCheck>,
    checking: Job<OutputCheck>,
}

pub enum OutputCheck {
    Right,
    /// Each of these sets of mistakes would give the same output.
    Wrong(Vec<Mistakes>),
}

impl Output {
    fn set(&mut self, text: String, input: &Arc<Input>) {
        self.text = text;
        self.given_for = Some(input.clone());
        self.check_against(input.clone());
    }

    fn check_against(&mut self, input: Arc<Input>) {
        let text = normalise(&self.text);
        (self.check, self.checking) = (None, Job::default());
        if !text.is_empty() {
            self.checking = Job::start(async move |_| match solver::solve(&input.case) {
                Ok(answer) if answer.to_string() == text => OutputCheck::Right,
                _ => OutputCheck::Wrong(explanations(&input.case, &text)),
            });
        }
    }
}

fn run_output_command(
    command: On<OutputCommand>,
    mut commands: Commands,
    mut outputs: ResMut<Outputs>,
    mut store: ResMut<Store>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let loaded = &cases.main(**problem).loaded;
    match command.clone() {
        OutputCommand::Set(text) | OutputCommand::Edit(text) => {
            let document = Document::new(Kind::Output, **problem, "", &text, ());
            if text.trim().is_empty() {
                store.close(Kind::Output, **problem);
            } else if matches!(*command, OutputCommand::Edit(_)) {
                store.edit(document);
            } else {
                store.put(document);
            }
            outputs[**problem].set(text, &loaded.input);
        }
        OutputCommand::Examine(mistakes) => {
            let claim = Claim::of(&loaded.input.case, &normalise(&outputs[**problem].text));
            let origin = Origin::Same(loaded.title.clone(), loaded.input.clone());
            commands.trigger(CaseCommand::Examine(origin, mistakes, claim));
        }
    }
}

/// Once a program is judged, the output was some earlier program's.
fn drop_earlier_output(
    started: On<JudgingStarted>,
    mut outputs: ResMut<Outputs>,
    mut store: ResMut<Store>,
) {
    outputs[started.0] = Output::default();
    store.close(Kind::Output, started.0);
}

fn restore(mut outputs: ResMut<Outputs>, store: Res<Store>, cases: Res<OpenCases>) {
    for problem in Problem::ALL {
        outputs[problem] = Output::default();
        if let Some(document) = store.document(Kind::Output, problem) {
            outputs[problem].set(document.text.to_string(), &cases.main(problem).loaded.input);
        }
    }
}

fn bring_back(document: On<BringBack>, mut commands: Commands) {
    let Some((Kind::Output, problem)) = document.place() else { return };
    commands.trigger(Navigate::To(Mode::Judge, problem));
    commands.trigger(ShowPage(Page::Report));
    commands.queue(on_arrival(OutputCommand::Set(document.text.to_string())));
}

fn follow_case(changed: On<CaseChanged>, mut outputs: ResMut<Outputs>, cases: Res<OpenCases>) {
    if changed.owner == cases.main_owner() {
        outputs[changed.problem].check_against(cases.main(changed.problem).loaded.input.clone());
    }
}

fn take_checks(mut outputs: ResMut<Outputs>) -> Result {
    for problem in Problem::ALL {
        if let Some(check) = outputs[problem].checking.poll()? {
            outputs[problem].check = Some(check);
        }
    }
    Ok(())
}

fn publish(outputs: Res<Outputs>, mut programs: ResMut<UserPrograms>) {
    if !outputs.is_changed() {
        return;
    }
    for problem in Problem::ALL {
        let output = &outputs[problem];
        programs[problem].pasted_output = match (&output.given_for, &output.check) {
            (Some(input), Some(check)) => Some(PastedOutput {
                input: input.clone(),
                text: output.text.clone(),
                is_right: matches!(check, OutputCheck::Right),
            }),
            _ => None,
        };
    }
}
