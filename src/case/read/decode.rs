//! The one place where bytes become text, for cases and sources alike.

/// UTF-8, or what a byte order mark says, with `\n` for every line end. Anything else, such as a
/// title or a comment in CP949, becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}
