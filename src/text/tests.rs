use super::*;
use crate::record::{Player, Record};
use crate::rules::tests::seat;

#[test]
fn plurals_follow_the_language() {
    assert_eq!([0, 1, 2].map(|n| Language::English.dice_count(n)), ["0 rolls", "1 roll", "2 rolls"]);
    assert_eq!([0, 1, 2].map(|n| Language::French.gold(n).ends_with('s')), [false, false, true]);
    assert_eq!([0, 1, 2].map(|n| Language::German.gold(n).ends_with("nen")), [true, false, true]);
}

#[test]
fn the_first_of_the_browsers_languages_that_we_speak_is_chosen() {
    assert_eq!(Language::preferred(["nl", "DE-at", "en"].map(String::from)), Language::German);
    assert_eq!(Language::preferred(["ja".to_owned()]), Language::English);
}

#[test]
fn decimals_have_a_true_minus_and_the_languages_point() {
    assert_eq!(
        [-0.26, 0.0, 12.04].map(|number| Language::German.decimal(number, "+")),
        ["−0,3", "0,0", "+12,0"]
    );
}

#[test]
fn the_ghost_ship_takes_an_article_where_a_player_takes_none() {
    let cursed = |language: Language| {
        [language.log_cursed("Anne", language.ghost_ship()), language.log_cursed("Anne", "Mary")]
    };
    assert_eq!(
        cursed(Language::German),
        ["Anne gibt dem Geisterschiff einen verfluchten Schatz.", "Anne gibt Mary einen verfluchten Schatz."]
    );
    assert_eq!(
        cursed(Language::French),
        ["Anne donne un trésor maudit au Bateau Fantôme.", "Anne donne un trésor maudit à Mary."]
    );
    assert_eq!(Language::English.log_attacked("Ghost Ship", "Anne"), "The Ghost Ship attacks Anne!");
}

#[test]
fn a_name_is_never_read_as_a_placeholder() {
    assert_eq!(Language::English.log_attacked("{1}", "{0|a|b}"), "{1} attacks {0|a|b}!");
}

#[test]
fn shown_names_are_short_not_empty_and_distinct() {
    let players = ["", "Ann", "Ann", &"長".repeat(200), "\u{202e}Bo\n"]
        .map(|name| Player { name: name.into(), ..Player::default() });
    let crew = Crew::new(&Record::new(players.into(), Default::default()).unwrap(), Language::English);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| crew[seat(index)].name.clone()),
        ["Pirate 1", "Ann", "Ann 3", &("長".repeat(20) + "…"), "Bo"]
    );
}
