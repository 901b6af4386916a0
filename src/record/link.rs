//! A game in the fragment of a link: `#game=`, then the record, zlib-compressed, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Fault, MAX_BYTES, Record, Refusal, read};

const MARK: &str = "#game=";

pub fn fragment(record: &Record) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(record.to_json().as_bytes(), 9);
    MARK.to_owned() + &URL_SAFE_NO_PAD.encode(packed)
}

/// Whether `text` is a link to a game, or just its fragment.
pub fn is_link(text: &str) -> bool {
    // A record could have the mark in a name.
    text.contains(MARK) && !text.contains('{')
}

/// Opens what somebody pasted or picked: a link, or a record itself.
pub fn open(text: &str) -> Result<Record, Refusal> {
    match text.split_once(MARK) {
        Some((_, packed)) if is_link(text) => read(&unpack(packed)?),
        _ => read(text),
    }
}

fn unpack(packed: &str) -> Result<String, Fault> {
    if packed.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    // Mail programs wrap a long link, and people put brackets or a full stop after it.
    let packed: String = packed.split_whitespace().collect();
    let bytes =
        URL_SAFE_NO_PAD.decode(packed.trim_end_matches(['>', ')', '"', '.'])).or(Err(Fault::BrokenLink))?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Fault::TooLarge,
        _ => Fault::BrokenLink,
    })?;
    String::from_utf8(json).or(Err(Fault::BrokenLink))
}
