//! Turns each shape into tokens, rotates the trigger, and shows that its ends are only least
//! lengths.

use crate::{
    case::{
        PatternCase,
        geometry::Point,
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

/// Records the chapter on tokens. Returns the strip that both searches start from.
pub fn teach(recorder: &mut Recorder, case: &PatternCase) -> Strip {
    let mut strip = Strip {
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
    };
    recorder.state = MethodState::Strip(strip.clone());
    recorder.say(0, remark!("spell-start"));
    walk(recorder, &mut strip, case, Role::Trigger);

    let choices = ["choice-lengths", "choice-turns", "choice-no-tokens"].map(|key| remark!(key));
    recorder.ask(6, remark!("ask-turn"), choices.to_vec(), &choices[2]);
    let mut points = case.trigger.to_vec();
    for quarters in 1..=4_u8 {
        for point in &mut points {
            *point = Point::new(-point.y, point.x);
        }
        strip.rows[1] = spell(points.iter().copied(), |_, _| {});
        strip.quarter_turns = quarters;
        recorder.state = MethodState::Strip(strip.clone());
        recorder.say(6, remark!("spell-turned", "degrees" = 90 * u32::from(quarters)));
    }
    walk(recorder, &mut strip, case, Role::Snake);

    strip.loose_ends = true;
    recorder.state = MethodState::Strip(strip.clone());
    let trigger = &strip.rows[1];
    recorder.variables = named!["first" = trigger[0], "last" = trigger[trigger.len() - 1]];
    recorder.say(9, remark!("spell-ends"));
    recorder.say(10, remark!("spell-inner", "tokens" = trigger.len() - 2));
    strip
}

fn walk(recorder: &mut Recorder, strip: &mut Strip, case: &PatternCase, role: Role) {
    strip.walked = Some(role);
    spell(case.shape(role).iter().copied(), |tokens, [a, b]| {
        strip.rows[role as usize] = tokens.into();
        recorder.state = MethodState::Strip(strip.clone());
        recorder.variables = named!["a" = a, "b" = b, "way" = a.heading_to(b)];
        let token = tokens[tokens.len() - 1];
        match token {
            _ if role == Role::Snake && tokens.len() == 1 => {
                recorder.say(5, remark!("spell-snake"))
            }
            Token::Length(_) => recorder.say(5, remark!("spell-length", "token" = token)),
            Token::Turn(_) => recorder.say(4, remark!("spell-turn", "token" = token)),
        }
    });
    strip.walked = None;
    recorder.state = MethodState::Strip(strip.clone());
    recorder.variables.clear();
}
