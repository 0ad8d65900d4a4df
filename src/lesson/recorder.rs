//! Collects the steps that a method reports as it runs.

use super::step::{Chapter, FAST, Lane, MethodState, Named, Question, Remark, Step};

#[derive(Default)]
pub struct Recorder {
    pub steps: Vec<Step>,
    pub lanes: [Lane; 2],
    /// Each method's lane, recorded each time that the method got further.
    pub milestones: [Vec<Lane>; 2],
    /// This field and those below it are what the next steps show, until they are set again.
    pub live: u64,
    pub state: MethodState,
    pub variables: Named,
    /// What the race is run over: the cells that the snake crawled, or the strip of tokens.
    pub course: MethodState,
    chapter: Chapter,
    /// The function that the next steps show.
    pub code: &'static str,
    pub goal: u64,
    next_number: u64,
}

impl Recorder {
    pub fn begin(&mut self, chapter: Chapter, code: &'static str) {
        (self.chapter, self.code) = (chapter, code);
        self.variables.clear();
    }

    /// Counts one operation of a method.
    pub fn count(&mut self, method: usize) {
        self.lanes[method].work += 1;
    }

    pub fn reach(&mut self, method: usize, place: u64) {
        self.lanes[method].reached = place;
        self.milestones[method].push(self.lanes[method]);
    }

    /// Gives variables their new values.
    pub fn set(&mut self, variables: Named) {
        for (name, value) in variables {
            match self.variables.iter_mut().find(|known| known.0 == name) {
                Some(known) => known.1 = value,
                None => self.variables.push((name, value)),
            }
        }
    }

    pub fn unset(&mut self, names: &[&str]) {
        self.variables.retain(|known| !names.contains(&known.0));
    }

    pub fn say(&mut self, line: impl Into<Option<usize>>, remark: Remark) {
        self.push(line.into(), remark, None);
    }

    /// Records a step, unless its remark has been made that many times in this chapter.
    pub fn say_at_most(&mut self, times: usize, line: impl Into<Option<usize>>, remark: Remark) {
        let is_same = |step: &&Step| (step.chapter, step.remark.0) == (self.chapter, remark.0);
        if self.steps.iter().filter(is_same).count() < times {
            self.say(line, remark);
        } else {
            self.leave_out();
        }
    }

    /// Passes over a step that would only repeat an earlier one.
    pub fn leave_out(&mut self) {
        self.next_number += 1;
    }

    /// The steps so far have led both methods to the end of the case.
    pub fn set_goal(&mut self) {
        self.goal = self.lanes[FAST].reached;
        for step in &mut self.steps {
            step.goal = self.goal;
            for slide in step.question.iter_mut().flat_map(|question| &mut question.slides) {
                slide.goal = self.goal;
            }
        }
    }

    pub fn into_steps(mut self) -> Vec<Step> {
        let slides = self.steps.iter_mut().filter(|step| step.chapter == Chapter::Slide);
        for (step, number) in slides.zip(self.next_number..) {
            step.number = number;
        }
        self.steps
    }

    /// Records a question that the learner answers by sliding the trigger, which then lies as in one
    /// of `states`.
    pub fn ask_to_slide(
        &mut self,
        remark: Remark,
        choices: Vec<Remark>,
        right: usize,
        states: Vec<MethodState>,
    ) {
        let asking = self.step(None, remark.clone(), None);
        let slides = states.into_iter().map(|state| Step { state, ..asking.clone() }).collect();
        self.push(None, remark, Some(Question { choices, right, slides }));
    }

    /// Records a question. `choices` must hold the right answer. If there is no other choice,
    /// nothing is asked.
    pub fn ask(&mut self, line: usize, remark: Remark, choices: Vec<Remark>, right: &Remark) {
        let right = choices.iter().position(|choice| choice == right);
        if choices.len() > 1
            && let Some(right) = right
        {
            self.push(Some(line), remark, Some(Question { choices, right, slides: Vec::new() }));
        }
    }

    fn push(&mut self, line: Option<usize>, remark: Remark, question: Option<Question>) {
        self.steps.push(self.step(line, remark, question));
        if self.chapter != Chapter::Slide {
            self.next_number += 1;
        }
    }

    fn step(&self, line: Option<usize>, remark: Remark, question: Option<Question>) -> Step {
        Step {
            number: self.next_number,
            goal: self.goal,
            chapter: self.chapter,
            code: self.code,
            line,
            remark,
            variables: self.variables.clone(),
            lanes: self.lanes,
            live: self.live,
            state: self.state.clone(),
            question,
        }
    }
}
