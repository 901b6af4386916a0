//! No text within the limits needs more than 64 MB to read. This is alone in its file, because the
//! allocator counts for the whole process.

use base64::Engine;
use jamaica::record::{MAX_BYTES, link};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const RECORD: &str = include_str!("fixtures/record-1.json");

/// The record with one more field, in which `item` is repeated until the text is nearly at the limit.
fn stuffed(open: &str, item: &str, close: &str) -> String {
    let items = (0..(MAX_BYTES - 2 * RECORD.len()) / item.replace('N', "1234567").len())
        .map(|number| item.replace('N', &number.to_string()));
    format!("{},{open}{}{close}}}", RECORD.trim().strip_suffix('}').unwrap(), items.collect::<String>())
}

/// In bytes, with the text itself.
fn peak(text: &str) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    drop(link::open(text));
    HEAP.peak_usage() - before + text.len()
}

#[test]
fn no_text_within_the_limits_needs_more_than_64_mb() {
    let nested = format!("{}{}", "[".repeat(2_490_000), "]".repeat(2_490_000));
    let cases = [
        ("an unknown list of objects", stuffed(r#""note":["#, r#"{"":0},"#, "0]")),
        ("an unknown list of numbers", stuffed(r#""note":["#, "0,", "0]")),
        ("unknown fields", stuffed("", r#""N":0,"#, r#""note":0"#)),
        ("looks", stuffed(r#""looks":["#, r#"{"after":0,"seat":0},"#, "0]")),
        ("seats", stuffed(r#""seats":["#, r#"{"name":""},"#, r#"{"name":""}]"#)),
        ("a name", stuffed(r#""seats":[{"name":""#, r"\n", r#""}]"#)),
        ("options", stuffed(r#""options":{"#, r#""N":0,"#, r#""":0}"#)),
        ("steps", stuffed(r#""steps":["#, r#"{"sail":1},"#, "0]")),
        ("one step's value", stuffed(r#""steps":[{"pay":["#, "0,", "0]}]")),
        ("one step's keys", stuffed(r#""steps":[{"#, r#""N":0,"#, r#""":0}]"#)),
        ("a text in place of a number", stuffed(r#""version":""#, "\u{7f}", r#"""#)),
        ("a text in a step", stuffed(r#""steps":[{"pay":[""#, "\u{7f}", r#""]}]"#)),
        ("head starts", stuffed(r#""options":{"head_start":["#, "0,", "0]}")),
        ("nesting", RECORD.replacen('{', &format!(r#"{{"note":{nested},"#), 1)),
    ];
    for (name, text) in cases {
        assert!((MAX_BYTES / 2..=MAX_BYTES).contains(&text.len()), "{name}: {} bytes", text.len());
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1);
        let link = "#game=".to_owned() + &base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
        let peaks = [&text, &text[..text.len() - 9], &text[1..], &link, &link[..link.len() - 9]].map(peak);
        println!("{name}: {:?} MB", peaks.map(|bytes| bytes / 1_000_000));
        assert!(peaks.iter().all(|&bytes| bytes <= 64_000_000), "{name}: {peaks:?}");
    }
}
