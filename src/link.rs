//! What a link holds, and the fragment of an address that it travels in: `#kraj=1.DATA`.
//!
//! DATA is JSON, compressed by zlib, whose checksum shows damage, and then in URL-safe Base64.

use std::io::Read;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Serialize};

const MARK: &str = "#kraj=";
const VERSION: &str = "1";

/// Chat programs and editors cut longer addresses.
const MAX_LETTERS: usize = 8_000;
pub const MAX_UNPACKED_KIB: usize = 256;

/// There is no place in it for a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Case {
        input: String,
        mode: Mode,
        step: u64,
        mistakes: Vec<String>,
    },
    /// With the digits of the moves that were played on it.
    Level {
        level: Level,
        moves: String,
    },
    /// A game on the player's own board, as an arduino input.
    Game {
        input: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Replay,
    Learn,
    Judge,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Campaign(u32),
    Endless {
        seed: u32,
        number: u32,
    },
    /// By its Julian day.
    Daily(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    OtherVersion,
    TooLarge,
}

impl Link {
    /// `None` if it is too large for an address.
    pub fn fragment(&self) -> Option<String> {
        let json = serde_json::to_vec(self).ok().filter(|it| it.len() <= MAX_UNPACKED_KIB << 10)?;
        Some(pack(&json)?).filter(|fragment| fragment.len() <= MAX_LETTERS)
    }

    /// Whether the text is one address with a link in it, sound or not.
    pub fn is_in(text: &str) -> bool {
        text.split_whitespace().next().is_some_and(|word| word.contains(MARK))
    }

    /// From a whole address, or from its fragment.
    pub fn read(address: &str) -> Result<Self, LinkError> {
        let parts = address.split_once(MARK).and_then(|(_, rest)| rest.split_once('.'));
        let (version, data) = parts.ok_or(LinkError::Damaged)?;
        if version != VERSION {
            return Err(version
                .parse::<u32>()
                .map_or(LinkError::Damaged, |_| LinkError::OtherVersion));
        }
        // Mail breaks a long line.
        let data: String = data.split_whitespace().collect();
        let (packed, mut json) = (BASE64.decode(data).map_err(|_| LinkError::Damaged)?, Vec::new());
        let limit = MAX_UNPACKED_KIB << 10;
        match ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut json) {
            Ok(size) if size > limit => Err(LinkError::TooLarge),
            Ok(_) => serde_json::from_slice(&json).map_err(|_| LinkError::Damaged),
            Err(_) => Err(LinkError::Damaged),
        }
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
        Link::Level { level: Level::Endless { seed: 7, number: 3 }, moves: "456".into() }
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
        let (input, mistakes) = ("4 0".into(), vec!["edge-is-wall".into()]);
        assert_eq!(
            read(r#"{"case":{"input":"4 0","mode":"learn","step":2,"mistakes":["edge-is-wall"]}}"#),
            Ok(Link::Case { input, mode: Mode::Learn, step: 2, mistakes })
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
    fn what_unpacks_past_the_limit_is_neither_made_nor_read() {
        let link = Link::Game { input: ".".repeat(MAX_UNPACKED_KIB << 10) };
        assert_eq!(link.fragment(), None);
        let bomb = pack(&serde_json::to_vec(&link).unwrap()).unwrap();
        assert_eq!(Link::read(&bomb), Err(LinkError::TooLarge));
    }
}
