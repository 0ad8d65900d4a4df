//! After a mismatch, the learner slides the trigger by hand. That shows what the failure table is for.

use crate::lesson::{
    recorder::Recorder,
    step::{Chapter, MethodState, Strip, remark},
};

/// The chapter is left out if no two tokens in a row ever agree.
pub fn teach(recorder: &mut Recorder, strip: &Strip) {
    let [snake, trigger] = &strip.rows;
    let inner = &trigger[1..trigger.len() - 1];
    let keeps_of = |agreed: usize| {
        (0..agreed).rev().find(|&keeps| inner[..keeps] == inner[agreed - keeps..agreed])
    };
    let agreed_at = |start: usize| {
        snake[start..snake.len() - 1].iter().zip(inner).take_while(|(a, b)| a == b).count()
    };
    let is_mismatch =
        |start: usize, agreed: usize| agreed < inner.len() && start + agreed + 1 < snake.len();
    // The best place to practise is a mismatch after which many tokens still agree.
    let places = (1..snake.len() - 1).rev().map(|start| (start, agreed_at(start)));
    let place = places.filter(|&(_, agreed)| agreed > 1).max_by_key(|&(start, agreed)| {
        (keeps_of(agreed) > Some(0), is_mismatch(start, agreed), keeps_of(agreed))
    });
    let Some((start, agreed)) = place else { return };
    let (end, keeps) = (start + agreed, keeps_of(agreed).unwrap_or(0));

    recorder.begin(Chapter::Slide, "start_over");
    let stopped = Strip { offset: start - 1, agreed: start..end, ..strip.clone() };
    let compared = if is_mismatch(start, agreed) { vec![(end, false)] } else { Vec::new() };
    recorder.state = MethodState::Strip(Strip { compared, ..stopped.clone() });
    recorder.say(None, remark!("slide-start", "agreed" = agreed));

    let slid_by = |shift: usize| {
        let overlap = (start + shift..end).zip(inner);
        let compared = overlap.map(|(at, &token)| (at, snake[at] == token)).collect();
        MethodState::Strip(Strip { offset: stopped.offset + shift, compared, ..stopped.clone() })
    };
    let choices = (1..=agreed).map(|shift| remark!("choice-tokens", "tokens" = shift)).collect();
    let shift = agreed - keeps;
    recorder.state = MethodState::Strip(stopped.clone());
    recorder.ask_to_slide(
        remark!("ask-slide"),
        choices,
        shift - 1,
        (1..=agreed).map(slid_by).collect(),
    );

    recorder.state = slid_by(shift);
    recorder.say(None, remark!("slide-done", "shift" = shift, "keeps" = keeps));
    let table = (1..=agreed).filter_map(keeps_of).collect();
    recorder.state = MethodState::Strip(Strip { border: Some(keeps), table, ..stopped });
    recorder.say(None, remark!("slide-named", "agreed" = agreed, "keeps" = keeps));
}
