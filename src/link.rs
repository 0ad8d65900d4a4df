//! What a link holds, and the fragment of an address that it travels in: `#kraj=1.DATA`.
//!
//! DATA is JSON, compressed by zlib, whose checksum shows damage, and then in URL-safe Base64.

use std::io::Read;

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use time::Date;

use crate::{
    case::{Case, Problem},
    play::{
        level::{self, LevelId},
        records::packed::PackedRecords,
    },
};

/// The spare bits of a link's last letter may be read together with a word that follows it.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

const MARK: &str = "#kraj=";
const VERSION: &str = "1";

/// The most letters that a link may have. Chat programs and editors cut longer addresses.
const MAX_LETTERS: usize = 8_000;
pub const MAX_UNPACKED_KIB: usize = 256;

/// What a link opens. A link never holds a user's program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Case(CaseLink),
    /// A level, with the digits of the moves that were played on it.
    Level {
        level: LinkLevel,
        moves: String,
    },
    /// A game on the player's own board, as an arduino input.
    Game {
        input: String,
    },
    Fold(PuzzleLink),
    Find(PuzzleLink),
    /// A level of Fold or Find that a player has made, as an input. A fold's input has only its first turn right.
    Made {
        input: String,
        moves: String,
    },
    /// A player's records, on their way to another device.
    Progress(Box<PackedRecords>),
}

/// A level of a puzzle, with the moves that were made on it in the puzzle's own notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleLink {
    pub level: LinkLevel,
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseLink {
    pub input: String,
    pub mode: LinkMode,
    pub mistakes: Vec<String>,
    #[serde(flatten)]
    pub view: LinkView,
}

/// How a link's case is shown. A field with a default may be missing from a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkView {
    pub step: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teaching: bool,
    /// Whether the snake's axes are compressed, if the user has chosen that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compressed: Option<bool>,
}

impl CaseLink {
    /// A link to a step of a case, under the right rules.
    pub fn new(case: &Case, mode: LinkMode, step: u64) -> Self {
        let view = LinkView { step, ..LinkView::default() };
        Self { input: case.to_string(), mode, mistakes: Vec::new(), view }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkMode {
    Replay,
    Learn,
    Judge,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkLevel {
    Campaign(u32),
    Endless {
        seed: u32,
        number: u32,
    },
    /// The daily board of this Julian day.
    Daily(i32),
}

impl From<LevelId> for LinkLevel {
    fn from(id: LevelId) -> Self {
        match id {
            LevelId::Campaign(number) => Self::Campaign(number),
            LevelId::Endless { seed, number } => Self::Endless { seed, number },
            LevelId::Daily(date) => Self::Daily(date.to_julian_day()),
        }
    }
}

impl LinkLevel {
    /// The level, or `None` if the problem's game has no such level.
    pub fn id(self, problem: Problem) -> Option<LevelId> {
        match self {
            Self::Campaign(number) if (1..=level::count(problem)).contains(&number) => {
                Some(LevelId::Campaign(number))
            }
            Self::Endless { seed, number: number @ 1.. } if problem == Problem::Arduino => {
                Some(LevelId::Endless { seed, number })
            }
            Self::Daily(day) => Date::from_julian_day(day).ok().map(LevelId::Daily),
            Self::Campaign(_) | Self::Endless { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    OtherVersion,
    TooLarge,
    /// The link is whole, but Kraj does not know this word or value in it.
    Unknown(String),
}

impl Link {
    /// A link to a level of a problem's game, after these moves.
    pub fn to_level(problem: Problem, id: LevelId, moves: String) -> Self {
        let level = id.into();
        match problem {
            Problem::Arduino => Self::Level { level, moves },
            Problem::Snake => Self::Fold(PuzzleLink { level, moves }),
            Problem::Pattern => Self::Find(PuzzleLink { level, moves }),
        }
    }

    /// A link to a game on a board that is none of the levels, after these moves.
    pub fn to_board(board: &Case, moves: String) -> Self {
        let input = board.to_string();
        match board {
            Case::Arduino(_) => {
                Self::Game { input: format!("{}{moves}\n", &input[..input.len() - 1]) }
            }
            Case::Snake(_) | Case::Pattern(_) => Self::Made { input, moves },
        }
    }

    /// The problem, the level and the moves, if this is a link to a level.
    pub fn level(&self) -> Option<(Problem, LinkLevel, &str)> {
        match self {
            Self::Level { level, moves } => Some((Problem::Arduino, *level, moves)),
            Self::Fold(link) => Some((Problem::Snake, link.level, &link.moves)),
            Self::Find(link) => Some((Problem::Pattern, link.level, &link.moves)),
            Self::Case(_) | Self::Game { .. } | Self::Made { .. } | Self::Progress(_) => None,
        }
    }

    /// The link as an address's fragment, or `None` if it is too large for an address.
    pub fn fragment(&self) -> Option<String> {
        let json = serde_json::to_vec(self).ok().filter(|it| it.len() <= MAX_UNPACKED_KIB << 10)?;
        pack(&json).filter(|fragment| fragment.len() <= MAX_LETTERS)
    }

    /// True if the text has a link anywhere in it, even a damaged one.
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK)
    }

    /// The first link in a text. Whatever stands before it or after it is passed over.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let parts = text.split_once(MARK).and_then(|(_, rest)| rest.split_once('.'));
        let (version, data) = parts.ok_or(LinkError::Damaged)?;
        if version != VERSION {
            return Err(version
                .parse::<u32>()
                .map_or(LinkError::Damaged, |_| LinkError::OtherVersion));
        }
        let json: Value = serde_json::from_slice(&unpack(data)?).map_err(|_| LinkError::Damaged)?;
        serde_json::from_value(json).map_err(|error| {
            // serde quotes the name or the value that it could not place.
            let words = error.to_string();
            LinkError::Unknown(words.split(['`', '"']).nth(1).unwrap_or(&words).into())
        })
    }
}

/// Unpacks a link's data. Mail programs break long lines, so a space does not end the data. zlib's
/// stream says where it ends.
fn unpack(data: &str) -> Result<Vec<u8>, LinkError> {
    let mut letters: String = data
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .take_while(|letter| alphabet::URL_SAFE.as_str().contains(*letter))
        .collect();
    // One letter past a group of four holds no whole byte.
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    let packed = BASE64.decode(letters).map_err(|_| LinkError::Damaged)?;
    let (mut json, limit) = (Vec::new(), MAX_UNPACKED_KIB << 10);
    match ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut json) {
        Ok(size) if size > limit => Err(LinkError::TooLarge),
        Ok(_) => Ok(json),
        Err(_) => Err(LinkError::Damaged),
    }
}

fn pack(json: &[u8]) -> Option<String> {
    let mut packed = Vec::new();
    ZlibEncoder::new(json, Compression::best()).read_to_end(&mut packed).ok()?;
    Some(format!("{MARK}{VERSION}.{}", BASE64.encode(packed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level() -> Link {
        Link::Level { level: LinkLevel::Endless { seed: 7, number: 3 }, moves: "456".into() }
    }

    #[test]
    fn the_fields_of_version_1_never_change() {
        let read = |json: &str| {
            Link::read(&format!("https://host/kraj/{}\n", pack(json.as_bytes()).unwrap()))
        };
        assert_eq!(
            read(r#"{"level":{"level":{"endless":{"seed":7,"number":3}},"moves":"456"}}"#),
            Ok(level())
        );
        assert_eq!(
            read(r#"{"fold":{"level":{"campaign":3},"moves":"LR"}}"#),
            Ok(Link::Fold(PuzzleLink { level: LinkLevel::Campaign(3), moves: "LR".into() }))
        );
        let (input, mistakes) = ("4 0".into(), vec!["edge-is-wall".into()]);
        assert_eq!(
            read(r#"{"case":{"input":"4 0","mode":"learn","step":2,"mistakes":["edge-is-wall"]}}"#),
            Ok(Link::Case(CaseLink {
                input,
                mode: LinkMode::Learn,
                mistakes,
                view: LinkView { step: 2, ..LinkView::default() }
            }))
        );
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_is_never_another_link() {
        let fragment = level().fragment().unwrap();
        for at in MARK.len() + 2..fragment.len() {
            assert_eq!(Link::read(&fragment[..at]), Err(LinkError::Damaged), "cut at {at}");
            let changed = Link::read(&format!("{}Q{}", &fragment[..at], &fragment[at + 1..]));
            assert!(
                changed == Err(LinkError::Damaged) || changed == Ok(level()),
                "changed at {at}"
            );
        }
        assert_eq!(Link::read(&fragment.replace("=1.", "=2.")), Err(LinkError::OtherVersion));
    }

    #[test]
    fn a_link_of_any_length_is_read_whatever_stands_around_it() {
        for length in 0..12 {
            let link = Link::Game { input: "abcdefghijkl"[..length].into() };
            let fragment = link.fragment().unwrap();
            let broken = format!("{}\r\n{}", &fragment[..20], &fragment[20..]);
            for after in [".", ").", " a", " is it", " is my case!", "를 보세요", "%20and", "2 L"]
            {
                for fragment in [&fragment, &broken] {
                    let message = format!("Look. At https://host/{fragment}{after}");
                    assert_eq!(Link::read(&message).as_ref(), Ok(&link), "{message}");
                }
            }
        }
    }

    #[test]
    fn a_whole_link_names_what_is_unknown_in_it() {
        for (json, unknown) in [
            (r#"{"puzzle":{}}"#, "puzzle"),
            (r#"{"level":{"level":{"weekly":3},"moves":""}}"#, "weekly"),
            (r#"{"case":{"input":"4 0","mode":"trace","step":2,"mistakes":[]}}"#, "trace"),
        ] {
            let read = Link::read(&pack(json.as_bytes()).unwrap());
            assert_eq!(read, Err(LinkError::Unknown(unknown.into())));
        }
    }

    #[test]
    fn what_unpacks_past_the_limit_is_neither_made_nor_read() {
        let link = Link::Game { input: ".".repeat(MAX_UNPACKED_KIB << 10) };
        assert_eq!(link.fragment(), None);
        let bomb = pack(&serde_json::to_vec(&link).unwrap()).unwrap();
        assert_eq!(Link::read(&bomb), Err(LinkError::TooLarge));
    }
}
