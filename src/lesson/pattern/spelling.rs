//! Turns each shape into tokens, rotates the trigger, and shows that its ends are only least
//! lengths.

use crate::{
    case::{
        PatternCase,
        geometry::{Point, Side},
        pattern::{Pass, Role},
    },
    lesson::{
        recorder::Recorder,
        step::{MethodState, Strip, named, remark},
    },
    live::pattern::Token,
};

/// Spells a shape token by token. `on_token` gets the tokens so far, and the current segment.
pub fn spell(
    points: impl Iterator<Item = Point> + Clone,
    mut on_token: impl FnMut(&[Token], [Point; 2]),
) -> Vec<Token> {
    let (mut tokens, mut last) = (Vec::new(), None);
    for (a, b) in points.clone().zip(points.skip(1)) {
        let way = a.heading_to(b);
        let turn = last.replace(way).and_then(|last| last.side_toward(way)).map(Token::Turn);
        for token in turn.into_iter().chain([Token::Length(a.distance(b))]) {
            tokens.push(token);
            on_token(&tokens, [a, b]);
        }
    }
    tokens
}

pub fn empty_strip() -> Strip {
    Strip {
        pass: Pass::Forward,
        upper: Role::Snake,
        rows: Default::default(),
        offset: 0,
        agreed: 0..0,
        compared: Vec::new(),
        border: None,
        table: Vec::new(),
        walked: None,
        quarter_turns: 0,
        loose_ends: false,
    }
}

/// Records the chapter on tokens. Returns the strip that both searches start from.
pub fn teach(recorder: &mut Recorder, case: &PatternCase) -> Strip {
    let mut strip = empty_strip();
    recorder.state = MethodState::Strip(strip.clone());
    recorder.say(0, remark!("spell-start"));
    walk(recorder, &mut strip, case, Role::Trigger);

    let choices = ["choice-lengths", "choice-turns", "choice-no-tokens"].map(|key| remark!(key));
    recorder.ask(12, remark!("ask-turn"), choices.to_vec(), &choices[2]);
    let mut points = case.trigger.to_vec();
    for quarters in 1..=4_u8 {
        for point in &mut points {
            *point = Point::new(-point.y, point.x);
        }
        strip.rows[1] = spell(points.iter().copied(), |_, _| {});
        strip.quarter_turns = quarters;
        recorder.state = MethodState::Strip(strip.clone());
        recorder.say(12, remark!("spell-turned", "degrees" = 90 * u32::from(quarters)));
    }
    walk(recorder, &mut strip, case, Role::Snake);

    strip.loose_ends = true;
    recorder.state = MethodState::Strip(strip.clone());
    let trigger = &strip.rows[1];
    recorder.variables = named!["first" = trigger[0], "last" = trigger[trigger.len() - 1]];
    recorder.code = "start_over";
    recorder.say(1, remark!("spell-ends"));
    recorder.say(2, remark!("spell-inner", "tokens" = trigger.len() - 2));
    strip
}

fn walk(recorder: &mut Recorder, strip: &mut Strip, case: &PatternCase, role: Role) {
    strip.walked = Some(role);
    spell(case.shape(role).iter().copied(), |tokens, [a, b]| {
        strip.rows[role as usize] = tokens.into();
        recorder.state = MethodState::Strip(strip.clone());
        recorder.variables = named![
            "i" = tokens.len() / 2 + 1,
            "dx" = i64::from(b.x) - i64::from(a.x),
            "dy" = i64::from(b.y) - i64::from(a.y)
        ];
        let token = tokens[tokens.len() - 1];
        // The first few tokens show how it goes, and the last one shows the whole word.
        let is_shown =
            tokens.len() <= [1, 5][role as usize] || tokens.len() == 2 * case.shape(role).len() - 3;
        match token {
            _ if !is_shown => recorder.leave_out(),
            _ if role == Role::Snake && tokens.len() == 1 => {
                recorder.say(10, remark!("spell-snake"))
            }
            Token::Length(_) if tokens.len() > 5 => {
                recorder.say(12, remark!("spell-rest", "tokens" = tokens.len()))
            }
            Token::Length(_) => recorder.say(10, remark!("spell-length", "token" = token)),
            Token::Turn(Side::Left) => recorder.say(7, remark!("spell-turn", "token" = token)),
            Token::Turn(Side::Right) => recorder.say(9, remark!("spell-turn", "token" = token)),
        }
    });
    strip.walked = None;
    recorder.state = MethodState::Strip(strip.clone());
    recorder.variables.clear();
}
