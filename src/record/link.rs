//! A game in the fragment of a link: `#game=`, then the record, zlib-compressed, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::salvage::salvage;
use super::{Fault, MAX_BYTES, Record, Refusal, read};

const MARK: &str = "#game=";
/// Of an invitation to a table of several devices.
pub const JOIN_MARK: &str = "#join=";
/// A message may hold a link more than once, as when it shows a shortened form before the real one.
const MOST_TRIES: usize = 4;
const BEST_COMPRESSION: u8 = 9;

pub fn fragment(record: &Record) -> String {
    let packed = compress_to_vec_zlib(record.to_json().as_bytes(), BEST_COMPRESSION);
    MARK.to_owned() + &URL_SAFE_NO_PAD.encode(packed)
}

/// Whether `text` holds a link to a game, a challenge or a table, or just its fragment, escaped or not.
pub fn is_link(text: &str) -> bool {
    [MARK, super::challenge::MARK, JOIN_MARK].into_iter().any(|mark| as_link(text, mark).is_some())
}

/// Opens what somebody pasted or picked: a link, or a record itself.
pub fn open(text: &str) -> Result<Record, Refusal> {
    let Some(link) = as_link(text, MARK) else { return read(text) };
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let mut refusal = Refusal::from(Fault::BrokenLink);
    for payload in link.split(MARK).skip(1).take(MOST_TRIES) {
        match unpack(payload) {
            Ok(json) => return read(&json),
            Err(latest) if refusal.sound_part.is_none() => refusal = latest,
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// The text unescaped, if it is a link with this mark.
pub(crate) fn as_link(text: &str, mark: &str) -> Option<String> {
    // A record could have the mark in a name.
    let is_record = text.trim_start_matches('\u{feff}').trim_ascii_start().starts_with('{');
    (!is_record).then(|| unescaped(text)).filter(|link| link.contains(mark))
}

/// The text's visible ASCII, with every `%XX` undone however often it was escaped.
fn unescaped(text: &str) -> String {
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let mut bytes = Vec::new();
    for byte in text.bytes().filter(u8::is_ascii_graphic) {
        bytes.push(byte);
        while let [.., b'%', high, low] = bytes[..]
            && let Some((high, low)) = digit(high).zip(digit(low))
        {
            bytes.truncate(bytes.len() - 3);
            let unescaped = 16 * high + low;
            if unescaped.is_ascii_graphic() {
                bytes.push(unescaped);
            }
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// The bytes of the Base64 in `payload`, wherever that was cut off.
pub(crate) fn decode(payload: &str) -> Vec<u8> {
    // Mail programs wrap a long link, and put `>` before each line of it when they quote.
    let mut letters: Vec<u8> =
        payload.bytes().filter(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    // Base64 comes in fours. The bytes that only the filling makes are dropped again.
    let length = letters.len() * 3 / 4;
    letters.resize(letters.len().next_multiple_of(4), b'A');
    let mut bytes = URL_SAFE_NO_PAD.decode(letters).unwrap_or_default();
    bytes.truncate(length);
    bytes
}

/// The zlib stream knows its end and has a checksum, so nothing that follows it matters.
fn unpack(payload: &str) -> Result<String, Refusal> {
    match decompress_to_vec_zlib_with_limit(&decode(payload), MAX_BYTES) {
        Ok(json) => Ok(String::from_utf8(json).or(Err(Fault::BrokenLink))?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::TooLarge.into()),
        // It was cut short, so what came out is the record's beginning.
        Err(error) if error.status == TINFLStatus::FailedCannotMakeProgress => {
            let beginning = error.output.utf8_chunks().next().map_or("", |text| text.valid());
            Err(salvage(Fault::BrokenLink, beginning))
        }
        Err(_) => Err(Fault::BrokenLink.into()),
    }
}
