//! Reads the work that earlier releases stored. Their `work.json` is one object with a field for each
//! part, and their page has a key of its own for each problem's program.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    document::{Document, Kind, board_key, key},
    work::{Entry, Work, WorkChange},
};
use crate::{case::Problem, link::LinkLevel};

/// Each of these keys of a page holds what the part of the same name holds on a desktop.
pub const PAGE_KEYS: [&str; 3] = ["source.arduino", "source.snake", "source.pattern"];

/// The time of all that is migrated. It is earlier than any change that this Kraj makes.
const LONG_AGO: u64 = 1;

/// Moves the old parts to where they belong now. A part that cannot be read is left as it is.
pub fn migrate(work: &mut Work) {
    for (name, part) in work.unknown.clone() {
        let mut migration = Migration(Vec::new());
        if migration.read(&name, &part).is_some() {
            work.unknown.remove(&name);
            for change in &migration.0 {
                work.apply(change);
            }
        }
    }
}

struct Migration(Vec<WorkChange>);

impl Migration {
    fn read(&mut self, name: &str, part: &Value) -> Option<()> {
        let Some((what, problem)) = name.split_once('.') else {
            return match name {
                "place" | "teaching" => self.note(name.into(), part.clone()),
                "steer" => self.note(key("second-activity", Problem::Snake), true.into()),
                "round" => self.round(part),
                "game" => self.arduino_game(part),
                "fold" => self.puzzle(Problem::Snake, part),
                "find" => self.puzzle(Problem::Pattern, part),
                _ => None,
            };
        };
        let problem = Problem::ALL.into_iter().find(|it| it.name() == problem)?;
        match what {
            "case" => {
                self.case(Kind::Case, problem, part)?;
                self.note(key("step", problem), part["step"].clone())
            }
            "lesson" => {
                self.case(Kind::LessonCase, problem, &part["case"])?;
                self.note(key("lesson-step", problem), part["step"].clone())
            }
            "editor" => self.note(key("second-activity", problem), true.into()),
            "drawing" => self.drawing(problem, part),
            "output" => self.document(Kind::Output, problem, "", part.as_str()?, Value::Null),
            // A tab's own document has null here, because its programs had keys of their own.
            "source" if part.is_null() => Some(()),
            "source" => self.program(problem, part),
            _ => None,
        }
    }

    fn note(&mut self, key: String, value: Value) -> Option<()> {
        self.0.push(WorkChange::Note(key, Some(Entry { at: LONG_AGO, value })));
        Some(())
    }

    fn game(&mut self, board: String, value: Value) {
        self.0.push(WorkChange::Game(board, Some(Entry { at: LONG_AGO, value })));
    }

    fn document(
        &mut self,
        kind: Kind,
        problem: Problem,
        name: &str,
        text: &str,
        details: Value,
    ) -> Option<()> {
        if !text.trim().is_empty() {
            let document =
                Document { at: LONG_AGO, ..Document::new(kind, problem, name, text, details) };
            self.0.push(WorkChange::Put { document, edit_of: None });
        }
        Some(())
    }

    fn case(&mut self, kind: Kind, problem: Problem, part: &Value) -> Option<()> {
        let input = part.get("input")?;
        let (title, name, text) = if let Some(named) = input.get("named") {
            (json!({ "named": named["name"] }), named["name"].as_str()?, named["text"].as_str())
        } else if let Some(typed) = input.get("typed") {
            (json!("typed"), "", typed.as_str())
        } else {
            (input.clone(), "", None)
        };
        let is_borrowed = part["is_borrowed"] == true;
        let mut details =
            json!({ "title": title, "mistakes": part["mistakes"], "is_borrowed": is_borrowed });
        if let Some(draft) = part["draft"].as_str() {
            (details["is_draft"], details["loaded"]) = (true.into(), json!(text));
            return self.document(kind, problem, "", draft, details);
        }
        match text {
            Some(text) if !is_borrowed => self.document(kind, problem, name, text, details),
            _ => self.note(kind.key(problem), details),
        }
    }

    /// A program is `[name, text, details]`. The details, if it has any, hold the programs that it replaced.
    fn program(&mut self, problem: Problem, part: &Value) -> Option<()> {
        let details = &part[2];
        for replaced in details["replaced"].as_array().into_iter().flatten() {
            self.program(problem, replaced)?;
        }
        let (name, text) = (part[0].as_str()?, part[1].as_str()?);
        if text.trim().is_empty() {
            self.0.push(WorkChange::Close { key: Kind::Program.key(problem), at: LONG_AGO });
        }
        let language =
            json!({ "language": details["language"], "language_from": details["language_from"] });
        self.document(Kind::Program, problem, name, text, language)
    }

    fn drawing(&mut self, problem: Problem, part: &Value) -> Option<()> {
        let text = match part {
            Value::String(board) => board.clone(),
            Value::Array(_) => part.to_string(),
            _ => return None,
        };
        self.document(Kind::Drawing, problem, "", &text, Value::Null)
    }

    fn round(&mut self, part: &Value) -> Option<()> {
        let stage = part["stage"].as_u64()?;
        self.game(format!("stage-{stage}.steer"), part.clone());
        Some(())
    }

    /// The game's input ends in a line with its moves. A level also has its solution.
    fn arduino_game(&mut self, part: &Value) -> Option<()> {
        let input = part["input"].as_str()?;
        let (board, moves) = input.strip_suffix('\n')?.rsplit_once('\n')?;
        let (level, solution) =
            match Option::<(LinkLevel, String)>::deserialize(&part["level"]).ok()? {
                Some((level, solution)) => (Some(level), solution),
                None => (None, String::new()),
            };
        let origin = part["origin"].as_str().unwrap_or("own");
        let game = json!({
            "level": level,
            "board": format!("{board}\n{solution}\n"),
            "progress": { "moves": moves },
            "origin": origin,
        });
        match level {
            Some(level) => self.front(Problem::Arduino, level, game),
            None => self.document(Kind::Game, Problem::Arduino, "", input, game),
        }
    }

    fn puzzle(&mut self, problem: Problem, part: &Value) -> Option<()> {
        for (level, progress) in Vec::<(LinkLevel, Value)>::deserialize(&part["set_aside"]).ok()? {
            self.game(board_key(problem, level), progress);
        }
        let level = LinkLevel::deserialize(&part["level"]).ok()?;
        let origin = if part["is_from_link"] == true { "link" } else { "own" };
        self.front(
            problem,
            level,
            json!({ "level": level, "progress": part["progress"], "origin": origin }),
        )
    }

    fn front(&mut self, problem: Problem, level: LinkLevel, game: Value) -> Option<()> {
        if game["origin"] != "link" {
            self.game(board_key(problem, level), game["progress"].clone());
        }
        self.note(key("last-game", problem), game)
    }
}
