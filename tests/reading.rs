//! Records and links as people really keep them, and as they get damaged.

use base64::Engine;
use jamaica::record::{Colour, Fault, Level, MAX_BYTES, MAX_STEPS, Record, link, read};
use jamaica::text::Text;
use serde_json::{Value, json};

const RECORD: &str = include_str!("fixtures/record-1.json");
const LINK: &str = include_str!("fixtures/link-1.txt");

fn clean() -> Record {
    read(RECORD).unwrap()
}

fn with(field: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(RECORD).unwrap();
    json[field] = value;
    json.to_string()
}

fn message(text: &str) -> String {
    Text::english().fault(&link::open(text).unwrap_err().fault)
}

#[test]
fn version_1_opens_whole_as_a_file_and_as_a_link() {
    let record = clean();
    assert_eq!((record.steps.len(), record.hints, record.looks.len()), (21, false, 1));
    assert_eq!(
        (record.players()[0].colour, record.players()[2].bot),
        (Some(Colour::Green), Some(Level::Mate))
    );
    assert!(record.options().reshuffle_last_card);
    assert_eq!(link::open(LINK), Ok(record));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let reordered = serde_json::to_string_pretty(&serde_json::from_str::<Value>(RECORD).unwrap()).unwrap();
    let extra = RECORD.replace(r#""name":"Mary""#, r##""name":"Mary","avatar":["#game="]"##);
    for text in
        [format!("\u{feff}{RECORD}"), reordered.replace('\n', "\r\n"), with("note", json!({"a": 1})), extra]
    {
        assert_eq!(link::open(&text), Ok(clean()));
    }
}

#[test]
fn a_name_is_any_text_of_up_to_200_characters() {
    let named =
        |name: String| with("seats", json!([{"name": name}, {"name": ""}, {"name": "<b>\"مريم\"</b>"}]));
    let record = read(&named("🏴".repeat(200))).unwrap();
    assert_eq!(read(&record.to_json()), Ok(record));
    assert_eq!(read(&named("a".repeat(201))).unwrap_err().fault, Fault::LongName);
}

#[test]
fn each_refusal_names_its_cause() {
    let step = |step: Value| with("steps", json!([{"captain": 0}, step]));
    let printed = "S2 S1 P3 L S2 L P3 S1 S4 S3 P5 S2 S3 L S2 P3 S1 L S4 S4 P5 S2 L S3 P7 S2 S3";
    let deal = |part, instead| {
        with("options", json!({"island": "tortuga", "spaces": printed.replacen(part, instead, 1)}))
    };
    let head_start = |value: Value| with("options", json!({ "head_start": value }));
    let cases = [
        (with("options", json!({"island": "cuba"})), "newer version of the game: the island “cuba”"),
        (with("options", json!({"island": 2})), "“island”"),
        (with("options", json!({"spaces": ["L"]})), "“spaces”"),
        (with("options", json!({ "spaces": printed })), "lists 27 spaces, and its island has 49"),
        (deal("S2 ", ""), "lists 26 spaces, and its island has 27"),
        (deal("L", "Kraken"), "the word “Kraken”"),
        (deal("P3 L", "L P3"), "moved a port, at space 3"),
        (deal("P7", "P6"), "more of “P6”"),
        (deal("S1", "S2"), "more of “S2”"),
        (head_start(json!(1)), "“head_start”"),
        (head_start(json!([1])), "has 1 number for"),
        (head_start(json!([0, 4, 0])), "has “4”, and a head start is a whole number from 0 to 3"),
        (head_start(json!([-1, 0, 0])), "has “-1”"),
        ("hello".into(), "not JSON"),
        (String::new(), "not JSON"),
        ("[".repeat(100_000), "not JSON"),
        ("[1]".into(), "not a Jamaica record"),
        (with("version", json!(2)), "newer version"),
        (with("version", json!("1")), "“version”"),
        (with("options", json!({"kraken": true})), "newer version of the game: the option “kraken”"),
        (with("options", json!({"ghost_ship": 1})), "“ghost_ship”"),
        (
            with("seats", json!([{"name": "A", "bot": "king"}, {"name": "B"}])),
            "newer version of the game: the bot “king”",
        ),
        (with("seats", json!([{"name": "A"}])), "1 seat,"),
        (with("steps", json!(null)), "“steps”"),
        (step(json!({"mutiny": 1})), "newer version of the game: step 1"),
        (step(json!({"draw": "gold/food"})), "step 1 is malformed"),
        (step(json!({"draw": "gold/gold", "sail": 1})), "step 1 is malformed"),
        (step(json!({"roll": [1, 2]})), "step 1 breaks the rules: the game waits for “draw”"),
        (LINK[..LINK.len() - 9].into(), "link is damaged"),
    ];
    for (text, cause) in cases {
        assert!(message(&text).contains(cause), "{} lacks {cause}", message(&text));
    }
}

#[test]
fn the_limits_hold_for_a_file_and_for_an_unpacked_link() {
    let padded = |size: usize| RECORD.to_owned() + &" ".repeat(size - RECORD.len());
    let linked = |text: &str| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1);
        "#game=".to_owned() + &base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed)
    };
    let too_long = with("steps", vec![json!({"captain": 0}); MAX_STEPS + 1].into());
    for open in [&(|text: &str| link::open(text)) as &dyn Fn(&str) -> _, &|text| link::open(&linked(text))] {
        assert_eq!(open(&padded(MAX_BYTES)), Ok(clean()));
        assert_eq!(open(&padded(MAX_BYTES + 1)).unwrap_err().fault, Fault::TooLarge);
        assert_eq!(open(&too_long).unwrap_err().fault, Fault::TooManySteps);
    }
}

#[test]
fn a_record_cut_short_or_gone_wrong_keeps_its_sound_part() {
    let sound_steps = |text: &str| read(text).unwrap_err().sound_part.unwrap().steps;
    assert_eq!(sound_steps(&RECORD[..RECORD.len() - 9]), clean().steps[..20]);
    assert_eq!(sound_steps(&RECORD.replace(r#"{"sail":4}"#, r#"{"sail":40}"#)), clean().steps[..19]);
}

#[test]
fn the_sound_part_is_found_wherever_the_damage_is() {
    let sound = |text: &str| *read(text).unwrap_err().sound_part.unwrap();
    let (header, steps) = RECORD.trim().strip_suffix('}').unwrap().split_once(r#","steps":"#).unwrap();
    let steps_first = format!(r#"{{"steps":{steps},{}}}"#, &header[1..]);
    let mut beginning = clean();
    beginning.steps.truncate(19);
    for text in [RECORD, &steps_first, &with("note", json!(1))] {
        for damage in [r#"{"sail:4}"#, r#"{"sa"#, "\0\0\0", "]}"] {
            assert_eq!(sound(&text.replace(r#"{"sail":4}"#, damage)), beginning, "{damage} in {text}");
        }
        assert_eq!(sound(&format!("{text}\0}}]junk")), clean());
        assert_eq!(sound(&format!("junk {text}")), clean());
        assert_eq!(sound(&format!("{text}{}", " ".repeat(MAX_BYTES))), clean());
    }
    assert_eq!(sound(&RECORD.replace(r#""after":"#, r#""after"#)).steps, clean().steps);
    // With its keys sorted, a record loses its version when it is cut.
    let sorted = with("note", json!(1));
    assert_eq!(sound(&sorted[..sorted.find(r#"{"sail":4}"#).unwrap()]), beginning);
}

#[test]
fn nothing_is_offered_that_could_be_another_game() {
    let newer = RECORD.replace(r#""version":1"#, r#""version":2"#) + "junk";
    for text in [RECORD.replace(r#""Jack""#, "Jack"), RECORD.replace(":true", ":tr"), newer] {
        assert_eq!(read(&text).unwrap_err().sound_part, None, "{text}");
    }
}

#[test]
fn of_two_equal_keys_the_last_counts_however_it_is_spelled() {
    let text = RECORD
        .replacen('{', r#"{"version":2,"steps":7,"seats":[],"#, 1)
        .replace(r#"{"sail":4}"#, r#"{"sail":40,"s\u0061il":4}"#)
        .replace(r#""options":{"#, r#""options":{"reshuffle_last_card":0,"#);
    assert_eq!(read(&text), Ok(clean()));
}

#[test]
fn a_malformed_step_is_quoted_without_its_indentation() {
    let text = RECORD.replace(r#"{"sail":4}"#, "{\n  \"sail\": [4, \"a b\"]\n}");
    assert!(message(&text).contains(r#"{"sail":[4,"a b"]}"#), "{}", message(&text));
}
