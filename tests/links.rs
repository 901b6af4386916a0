//! Links as people really send them.

use jamaica::record::{Fault, Record, link, read};

const RECORD: &str = include_str!("fixtures/record-1.json");
const PAGE: &str = "https://example.org/jamaica/";

/// Links of every length in fours, with the games in them.
fn links() -> impl Iterator<Item = (String, Record)> {
    let whole = read(RECORD).unwrap();
    (0..=whole.steps.len()).map(move |steps| {
        let record = whole.branch(steps);
        (PAGE.to_owned() + &link::fragment(&record), record)
    })
}

fn assert_opens(change: impl Fn(&str) -> String) {
    for (link, record) in links() {
        let text = change(&link);
        assert!(link::is_link(&text), "{text}");
        assert_eq!(link::open(&text), Ok(record), "{text}");
    }
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| {
        if letter.is_ascii_alphanumeric() {
            letter.to_string()
        } else {
            format!("%{:02X}", u32::from(letter))
        }
    };
    text.chars().map(escape).collect()
}

#[test]
fn what_follows_a_link_does_not_matter() {
    let ends =
        ["&fbclid=abc", "]", " your turn", "!?", "A", "AB", "abc", "==", "。🏴", " {ok}", "%", "#x", "%20"];
    for end in ends {
        assert_opens(|link| link.to_owned() + end);
    }
}

#[test]
fn what_comes_before_a_link_does_not_matter() {
    assert_opens(|link| format!("100% sûr : {link}"));
    assert_opens(|link| link.replace('#', "?from={chat}#"));
    assert_opens(|link| format!("[{}…]({link})", &link[..60]));
}

#[test]
fn an_escaped_link_is_recognised() {
    assert_opens(|link| link.replace("#game=", "%23game%3D"));
    assert_opens(|link| link.replace('=', "%3d"));
    assert_opens(|link| link.replace('-', "%2D").replace('_', "%5F"));
    assert_opens(|link| escaped(&escaped(link)));
    assert_opens(|link| format!("https://example.com/redirect?u={}&h=AT0abc", escaped(link)));
}

#[test]
fn a_link_survives_being_wrapped_and_quoted() {
    let wrapped = |text: &str, width, join| {
        let lines: Vec<_> = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        lines.join(join)
    };
    assert_opens(|link| format!("Look: <{}>.", wrapped(link, 30, "\r\n ")));
    assert_opens(|link| wrapped(link, 72, "\n> "));
    assert_opens(|link| wrapped(link, 40, "%0A"));
    assert_opens(|link| wrapped(&escaped(link), 9, "\u{200b}"));
}

#[test]
fn a_link_that_is_cut_is_refused_and_offers_its_beginning() {
    let (link, record) = links().last().unwrap();
    let mut most = 0;
    for end in PAGE.len() + "#game=".len()..link.len() {
        let refusal = link::open(&link[..end]).unwrap_err();
        assert_eq!(refusal.fault, Fault::BrokenLink);
        if let Some(part) = refusal.sound_part {
            assert!(record.contains(&part));
            most = part.steps.len();
        }
        assert_eq!(link::open(&format!("{} ~your turn", &link[..end - 1])).ok(), None);
    }
    assert_eq!(most, record.steps.len());
}

#[test]
fn neither_a_bare_address_nor_a_record_is_a_link() {
    assert!(!link::is_link(PAGE) && !link::is_link(&RECORD.replace("Mary", "#game=")));
}
