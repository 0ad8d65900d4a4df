//! Turns a file's bytes into text with `\n` line ends.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

pub fn decode(mut bytes: Vec<u8>) -> String {
    match Encoding::for_bom(&bytes) {
        Some((encoding, bom)) if encoding == UTF_8 => drop(bytes.drain(..bom)),
        Some((encoding, bom)) => {
            bytes = encoding.decode_without_bom_handling(&bytes[bom..]).0.into_owned().into_bytes();
        }
        None => {}
    }
    unify_line_ends(&mut bytes);
    String::from_utf8(bytes).unwrap_or_else(|error| decode_by_line(error.as_bytes()))
}

fn unify_line_ends(bytes: &mut Vec<u8>) {
    if memchr::memchr(b'\r', bytes).is_none() {
        return;
    }
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let repeats = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !repeats
    });
}

/// Korean Windows saves CP949, which the web's EUC-KR decoder covers. Each line is tried on its
/// own, because a title and its case may come from different sources.
fn decode_by_line(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&EUC_KR.decode_without_bom_handling(line).0),
        }
    }
    text
}
