//! Collects the steps that a method reports as it runs.

use super::step::{Chapter, Lane, MethodState, Named, Question, Remark, Step};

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
    code: &'static str,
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

    /// Records a question. `choices` must hold the right answer. If there is no other choice,
    /// nothing is asked.
    pub fn ask(&mut self, line: usize, remark: Remark, choices: Vec<Remark>, right: &Remark) {
        let right = choices.iter().position(|choice| choice == right);
        if choices.len() > 1
            && let Some(right) = right
        {
            self.push(Some(line), remark, Some(Question { choices, right }));
        }
    }

    fn push(&mut self, line: Option<usize>, remark: Remark, question: Option<Question>) {
        self.steps.push(Step {
            chapter: self.chapter,
            code: self.code,
            line,
            remark,
            variables: self.variables.clone(),
            lanes: self.lanes,
            live: self.live,
            state: self.state.clone(),
            question,
        });
    }
}
