use super::*;
use crate::record::{Player, Record};
use crate::rules::tests::{random_game, seat};
use crate::rules::{Awaiting, Replay, Seats};
use crate::seat::tests::fault;
use crate::seat::{Amend, Choice, Offer};

/// All of a language's files, one after another.
fn source(language: &str) -> String {
    let files = std::fs::read_dir(format!("{}/assets/text/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn entries(source: &str) -> std::collections::BTreeMap<String, String> {
    toml::from_str(source).unwrap()
}

fn languages() -> [Text; 3] {
    [Language::English, Language::German, Language::French].map(Text::of)
}

fn crew_of(names: &[&str], t: Text) -> Crew {
    let players = names.iter().map(|&name| Player { name: name.into(), ..Player::default() });
    Crew::new(&Record::new(players.collect(), Default::default()).unwrap(), t)
}

fn shown(names: &[&str]) -> Vec<String> {
    let crew = crew_of(names, Text::english());
    (0..names.len()).map(|index| crew.name(seat(index)).to_string()).collect()
}

#[test]
fn plurals_follow_the_language() {
    let [english, german, french] = languages();
    assert_eq!([0, 1, 2].map(|n| english.dice_count(n)), ["0 rolls", "1 roll", "2 rolls"]);
    assert_eq!([0, 1, 2].map(|n| french.gold(n).ends_with('s')), [false, false, true]);
    assert_eq!([0, 1, 2].map(|n| german.about_to_go(n).contains("Felder")), [true, false, true]);
}

#[test]
fn decimals_have_a_true_minus_and_the_languages_point() {
    assert_eq!(
        [-0.26, 0.0, 12.04].map(|number| languages()[1].decimal(number, "+")),
        ["−0,3", "0,0", "+12,0"]
    );
}

#[test]
fn only_what_is_certain_reads_as_0_or_100_percent() {
    assert_eq!([0, 1, 215, 216].map(|odds| Text::english().share(odds)), ["0%", "1%", "99%", "100%"]);
}

#[test]
fn the_ghost_ship_takes_an_article_and_a_player_of_that_name_none() {
    let [english, german, french] = languages();
    let cursed =
        |t: Text| [2, 1].map(|loser| t.log_cursed("Anne", crew_of(&["Anne", "Mary"], t).name(seat(loser))));
    assert_eq!(cursed(german), ["Anne gibt dem Geisterschiff einen Fluch.", "Anne gibt Mary einen Fluch."]);
    assert_eq!(
        cursed(french),
        ["Anne donne un trésor maudit au Bateau Fantôme.", "Anne donne un trésor maudit à Mary."]
    );
    let crew = crew_of(&["Ghost Ship", "Anne"], english);
    assert_eq!(
        english.log_attacked(crew.name(seat(2)), crew.name(seat(0))),
        "The Ghost Ship attacks Ghost Ship 1!"
    );
    assert_eq!(
        english.will_battle(crew.names(Seats::NONE.with(seat(1)).with(seat(2)), english)),
        "Battle with Anne and the Ghost Ship"
    );
    let person = Crew::new(&fault("ghost-name"), english);
    assert_eq!(
        english.will_battle(person.names(Seats::NONE.with(seat(2)), english)),
        "Battle with Ghost Ship"
    );
}

#[test]
fn a_name_is_never_read_as_a_placeholder() {
    assert_eq!(Text::english().log_attacked("{other}", "{name|a|b}"), "{other} attacks {name|a|b}!");
}

#[test]
fn shown_names_are_short_can_be_seen_and_differ() {
    let long = "長".repeat(200);
    assert_eq!(
        shown(&["", "Ann", "Ann", &long, "\u{202e}Bo\n"]),
        ["Pirate 1", "Ann", "Ann 3", &("長".repeat(20) + "…"), "Bo"]
    );
    assert_eq!(shown(&["Anne 3", "Anne", "Anne"]), ["Anne 3", "Anne", "Anne 4"]);
    assert_eq!(
        shown(&["Anne", "Anne", "Anne 2", "An\u{200b}ne"]),
        ["Anne", "Anne 3", "Anne 2", "An\u{200b}ne 4"]
    );
    assert_eq!(
        shown(&["\u{200b}\u{3164}", "\u{2800} \u{feff}", "Pirate 1"]),
        ["Pirate 1", "Pirate 2", "Pirate 1 3"]
    );
}

#[test]
fn long_names_that_begin_alike_are_shown_by_where_they_differ() {
    assert_eq!(
        shown(&[
            "Bartholomew Roberts the Elder",
            "bartholomew roberts the Younger",
            "Barbara of the Seven Seas"
        ]),
        ["Bart…Elder", "bart…Younger", "Barbara of the Seven…"]
    );
    assert_eq!(shown(&["Zoé", "ZOÉ"]), ["Zoé", "ZOÉ 2"]);
}

#[test]
fn a_games_log_and_the_logbook_have_different_names_in_every_language() {
    for t in [Language::English, Language::German, Language::French].map(Text::of) {
        assert_ne!(t.log(), t.logbook());
        assert!(!t.look_who().contains(&t.logbook()));
    }
}

#[test]
fn a_name_is_never_cut_inside_a_letter_and_either_form_of_an_accent_looks_the_same() {
    let (accented, flag) = ("e\u{301}", "🇯🇲");
    assert_eq!(
        shown(&[&accented.repeat(20), &("a".to_owned() + &flag.repeat(20))]),
        [accented.repeat(20), format!("a{}…", flag.repeat(19))]
    );
    assert_eq!(shown(&["Zoé", "Zoe\u{301}"]), ["Zoé", "Zoe\u{301} 2"]);
}

#[test]
fn distances_are_told_truly_behind_the_start_and_at_the_finish() {
    let told = |name, ship| {
        let (record, t) = (fault(name), Text::english());
        t.about_place(seat(ship), record.game().race(), &Crew::new(&record, t))
    };
    assert_eq!(told("lap-distance", 2), "John: Pirate lair. 38 spaces to the finish.");
    assert_eq!(told("lap-distance-finished", 0), "Anne: Port Royal. This ship has finished.");
}

#[test]
fn no_two_options_of_a_question_read_alike_in_any_language() {
    let (mut compared, languages) = (0, languages());
    for record in (0..40).map(random_game).chain([fault("fallback-same-label")]) {
        let positions = Replay::new(record.start(), &record.steps).positions().map(|(game, _)| game);
        for game in positions.chain([record.game()]) {
            let Some(offer) = game.race().actor().and_then(|seat| Offer::to(&game.view(seat), None)) else {
                continue;
            };
            let is_of_cards = matches!(offer.race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
            for t in languages {
                let crew = Crew::new(&record, t);
                let read = |choice: &Choice| {
                    (t.pick(choice.pick, &offer.race, &crew), t.caption(choice, &offer.race, &crew))
                };
                let words: Vec<_> = offer.choices.iter().map(read).collect();
                for (index, (name, caption)) in words.iter().enumerate() {
                    let differs = |(other_name, other): &(String, Caption)| {
                        other_name != name && (is_of_cards || other != caption)
                    };
                    assert!(!name.is_empty() && words[..index].iter().all(differs), "{words:?}");
                    compared += index;
                }
            }
        }
    }
    assert!(compared > 10_000);
}

#[test]
fn a_fall_back_is_named_by_how_far_it_goes() {
    let (record, t) = (fault("fallback-same-label"), Text::english());
    let (game, crew) = (record.game(), Crew::new(&record, t));
    let offer = Offer::to(&game.view(game.race().actor().unwrap()), None).unwrap();
    let words: Vec<_> =
        offer.choices.iter().map(|choice| t.caption(choice, &offer.race, &crew).words).collect();
    assert_eq!(words, ["10 spaces back", "8 spaces back", "2 spaces back"]);
}

#[test]
fn a_reward_that_would_sink_says_so() {
    let (record, t) = (fault("ghost-loot-sinks"), Text::english());
    let (game, crew) = (record.game(), Crew::new(&record, t));
    let view = game.view(game.race().actor().unwrap());
    let mut offer = Offer::to(&view, None).unwrap();
    let food = offer
        .choices
        .iter()
        .find(|choice| t.caption(choice, &offer.race, &crew).words == "food sinks")
        .unwrap()
        .pick;
    offer.amend(&view, Amend::Select(food));
    assert_eq!(
        [t.confirmation(&offer, &crew), t.question(&offer, &crew).more],
        ["Sink 6 food", "It sinks: nobody gets it."]
    );
}

#[test]
fn each_language_keeps_to_its_terms() {
    for language in ["en", "de", "fr"] {
        let catalogue = source(language);
        let terms =
            catalogue.lines().filter_map(|line| line.strip_prefix("# term: ")?.split_once(" | not: "));
        let banned: Vec<_> =
            terms.flat_map(|(_, others)| others.split(", ")).map(str::to_lowercase).collect();
        assert!(banned.len() > 10);
        for (key, message) in entries(&catalogue) {
            let message = syntax::placeholders(&message)
                .iter()
                .fold(message.to_lowercase(), |message, name| message.replace(&format!("{{{name}"), " "));
            let has = |word: &&String| {
                message.match_indices(word.as_str()).any(|(at, _)| {
                    !message[..at].ends_with(char::is_alphanumeric)
                        && !message[at + word.len()..].starts_with(char::is_alphanumeric)
                })
            };
            assert_eq!(banned.iter().find(has), None, "{language}: {key}");
        }
    }
}
