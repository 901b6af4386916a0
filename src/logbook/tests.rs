use super::*;
use crate::daily::Day;
use crate::record::{Level, Record, Reseat};
use crate::review::Feat;
use crate::rules::tests::{random_game, seat};
use crate::rules::{HeadStart, Options};

fn person(name: &str, rank: usize) -> Finisher {
    Finisher {
        who: Some(Who::Person(name.into())),
        score: 40 - 10 * rank as i32,
        rank,
        ..Finisher::default()
    }
}

fn bot(level: Level, rank: usize) -> Finisher {
    Finisher { who: Some(Who::Bot(level)), ..person("", rank) }
}

fn logbook(races: impl IntoIterator<Item = Vec<Finisher>>) -> Logbook {
    let race = |(key, finishers): (u64, _)| Logged {
        key,
        minute: 29_979_360 + key as u32,
        is_rated: true,
        first_try: None,
        finishers,
    };
    let mut logbook = Logbook::default();
    assert!(logbook.add((0..).zip(races).map(race)));
    logbook
}

/// Each race is a name, a day and the hours that the clock was ahead of UTC.
fn dailies(races: &[(&str, u32, i32)]) -> Logbook {
    let race = |(key, &(name, day, hours)): (u64, &(&str, u32, i32))| Logged {
        key,
        minute: key as u32,
        is_rated: true,
        first_try: Some(FirstTry { seed: Day(day).seed(), is_daily: true }),
        finishers: vec![Finisher { zone: Some(60 * hours), ..person(name, 1) }, bot(Level::Mate, 2)],
    };
    Logbook::read(&(0..).zip(races).map(|it| race(it).to_line() + "\n").collect::<String>())
}

/// A race against a mate for each name.
fn rows_of(names: &[&str]) -> Vec<(String, usize)> {
    let table = logbook(names.iter().map(|name| vec![person(name, 1), bot(Level::Mate, 2)])).table();
    table.into_iter().rev().map(|sailor| (sailor.short_name, sailor.races)).collect()
}

fn logged(record: &Record) -> Option<Logged> {
    Logged::of(record, |seat| format!("Seat {}", seat.index()), 0, None)
}

#[test]
fn a_career_adds_its_races_up() {
    let winner = Finisher { accuracy: Some(71), honour: Some(Feat::Lairs), ..person("Anne", 1) };
    let logbook = logbook([
        vec![winner.clone(), person("Bo", 2), bot(Level::Mate, 3), bot(Level::Mate, 4)],
        vec![person("Anne", 2), person("Bo", 2), bot(Level::Admiral, 1)],
        vec![person("Cy", 2), winner],
    ]);
    let table = logbook.table();
    let rows: Vec<_> =
        table.iter().map(|it| (it.name.as_str(), it.races, it.wins, it.best, it.rating.is_some())).collect();
    assert_eq!(rows, [("Anne", 3, 2, 30, true), ("Cy", 1, 0, 20, false), ("Bo", 2, 0, 20, true)]);
    let career = logbook.career("Anne", &table).unwrap();
    assert_eq!(
        (career.accuracies, career.honours),
        (vec![Graded { percent: 71, is_rated: true }; 2], vec![(Feat::Lairs, 2)])
    );
    let tallies: Vec<_> = career.tallies.into_iter().map(|tally| (tally.rival, tally.counts)).collect();
    let [cy, bo] = ["Cy", "Bo"].map(|name| Who::Person(name.into()));
    assert_eq!(
        tallies,
        [
            (cy, [1, 0, 0]),
            (bo, [1, 1, 0]),
            (Who::Bot(Level::Mate), [2, 0, 0]),
            (Who::Bot(Level::Admiral), [0, 0, 1])
        ]
    );
}

#[test]
fn names_are_merged_and_removed_and_their_races_stay_counted() {
    let mut logbook =
        logbook([vec![person("Anne", 2), person("Annie", 1)], vec![person("Annie", 1), person("Bo", 2)]]);
    let again = logbook.race(1).unwrap().clone();
    logbook.rename("Annie", Some("Anne"));
    logbook.rename("Bo", None);
    assert!(!logbook.add([again]));
    let table = Logbook::read(&logbook.to_text()).table();
    let (name, short_name) = ("Anne".into(), "Anne".into());
    assert_eq!(
        table,
        [Sailor { name, short_name, races: 2, wins: 2, best: 30, rating: None, is_provisional: false }]
    );
}

#[test]
fn a_thousand_races_of_six_people_with_the_longest_names_fit_into_300_kb() {
    let finisher = |rank| Finisher {
        accuracy: Some(99),
        honour: Some(Feat::BattlesWon),
        ..person(&"W".repeat(20), rank)
    };
    let logbook = logbook((0..1_000).map(|_| (1..=6).map(finisher).collect()));
    assert!(logbook.to_text().len() <= 300_000, "{}", logbook.to_text().len());
    assert_eq!(Logbook::read(&logbook.to_text()), logbook);
}

#[test]
fn a_line_is_written_back_as_it_was_and_a_value_that_makes_no_sense_costs_only_itself() {
    let line = r#"["9c1e04a7b35d6f80",29979360,3,"day-20819",["Anne",27,1,78,"lairs"],[1,-2,2,null,null]]"#;
    assert_eq!(Logged::from_line(line).unwrap().to_line(), line);
    let odd = line.replace("null,null]", r#"101,"mutinies","more"]"#);
    assert_eq!(Logged::from_line(&odd), Logged::from_line(line));
}

#[test]
fn a_line_that_cannot_be_read_is_kept_and_costs_no_other() {
    let text = logbook([vec![person("A\"\n\\", 1), bot(Level::Mate, 2)]]).to_text();
    let damaged = format!("{}\n{{\"version\":2}}\n{text}", &text[..30]);
    assert_eq!(Logbook::read(&damaged).table()[0].name, "A\"\n\\");
    assert_eq!(Logbook::read(&damaged).to_text(), damaged);
}

#[test]
fn a_game_with_a_hint_a_head_start_or_a_seat_handed_over_is_logged_and_not_rated() {
    let is_rated = |change: &dyn Fn(&mut Record)| {
        let mut record =
            Record::new(vec![Default::default(); 3], Options::default()).unwrap().against_bots(seat(0));
        record.steps.push(crate::rules::Step::Captain(seat(0)));
        change(&mut record);
        crate::bots::arena::play(&mut record, &[crate::bots::Bot::Deckhand; 3], 0).unwrap();
        logged(&record).unwrap().is_rated
    };
    assert!(is_rated(&|_| ()));
    assert!(is_rated(&|record| record.note_change(crate::record::Change::ToGuest(seat(0)))));
    assert!(!is_rated(&|record| record.hinted = true));
    assert!(!is_rated(&|record| record.stood_in = true));
    assert!(!is_rated(&|record| record.reseat(Reseat::Level(seat(0), Some(Level::Admiral)))));
    assert!(!is_rated(&|record| record.reseat(Reseat::Level(seat(1), None))));
    assert!(!is_rated(&|record| record.seed = Some("tried before".into())));
    let options = Options { head_start: [HeadStart::ALL[1]; 6], ..Options::default() };
    assert!(!is_rated(&|record| *record = Record::new(record.players().to_vec(), options).unwrap()));
}

#[test]
fn an_unfinished_game_and_one_among_bots_are_not_logged() {
    let mut record = random_game(0);
    assert!(logged(&record).is_some() && logged(&record.branch(100)).is_none());
    record = record.against_bots(seat(5));
    assert_eq!(logged(&record), None);
}

#[test]
fn a_rating_rises_with_wins_accuracy_and_stronger_rivals_and_suggests_a_match() {
    let rating = |level, rank, accuracy| {
        let race =
            vec![Finisher { accuracy: Some(accuracy), ..person("Anne", rank) }, bot(level, 2), bot(level, 4)];
        logbook(vec![race; 30]).table()[0].rating.unwrap()
    };
    let usual = rating(Level::Mate, 3, 87);
    assert!((usual - rating_of(Level::Mate)).abs() < 120, "{usual}");
    assert!(
        [rating(Level::Mate, 1, 87), rating(Level::Mate, 3, 95), rating(Level::Admiral, 3, 87)]
            .iter()
            .all(|&it| it > usual)
    );
    assert_eq!(
        [None, Some(900), Some(901), Some(2_000)].map(next_rivals),
        [Level::Deckhand, Level::Deckhand, Level::Mate, Level::Admiral]
    );
}

#[test]
fn a_streak_counts_daily_races_in_a_row_and_outlasts_a_morning() {
    let mut logbook = Logbook::default();
    for (day, is_daily) in [(5, true), (7, true), (8, true), (6, false)] {
        let first_try = Some(FirstTry { seed: Day(day).seed(), is_daily });
        let finishers = vec![person("Anne", 1), bot(Level::Mate, 2)];
        logbook.add([Logged { key: day.into(), minute: 0, is_rated: true, first_try, finishers }]);
    }
    assert_eq!(
        [8, 9, 10, 0].map(|today| Logbook::read(&logbook.to_text()).streak("Anne", Day(today), 0)),
        [2, 2, 0, 0]
    );
}

#[test]
fn a_merge_keeps_a_first_try_rates_only_one_of_two_and_takes_in_little_junk() {
    let race = |key: u64, is_first: bool| {
        let first_try = is_first.then(|| FirstTry { seed: Day(5).seed(), is_daily: true });
        let finishers = vec![person("Anne", 1), bot(Level::Mate, 2)];
        Logged { key, minute: key as u32, is_rated: is_first, first_try, finishers }.to_line() + "\n"
    };
    let mut logbook = Logbook::read(&(race(1, false) + &race(2, true)));
    let junk: String = (0..500).map(|line| format!("junk {line}\n")).collect();
    assert_eq!(logbook.merge(Logbook::read(&(race(1, true) + &junk))), 0);
    assert_eq!(
        ([1, 2].map(|key| logbook.race(key).unwrap().is_rated), logbook.unread.len()),
        ([true, false], MOST_UNREAD)
    );
}

#[test]
fn one_person_is_one_row_whatever_the_case_or_unicode_form_and_is_spelt_as_last_time() {
    assert_eq!(rows_of(&["Zoé", "zoé", "ZOE\u{301}", "Ｚｏé", "Zo\u{200b}é", "Zoé"]), [("Zoé".into(), 6)]);
    assert_eq!(rows_of(&["Große  Σοφός", "GROSSE ΣΟΦΌΣ"]), [("GROSSE ΣΟΦΌΣ".into(), 2)]);
    assert_eq!(rows_of(&["Zoé", "Zoe", "Zoë"]).len(), 3);
}

#[test]
fn long_names_that_begin_alike_are_two_people_and_one_that_was_stored_cut_is_the_first_of_them() {
    let [elder, younger] = ["Bartholomew Roberts the Elder", "Bartholomew Roberts the Younger"];
    assert_eq!(
        rows_of(&["Bartholomew Robertson", "Bartholomew Roberts …", elder, younger]),
        [("Bart…Robertson".into(), 1), ("Bart…Younger".into(), 1), ("Bart…Elder".into(), 2)]
    );
    assert!(is_same_person("Bartholomew Roberts …", elder) && !is_same_person(younger, elder));
}

#[test]
fn short_names_differ_however_long_ones_are_alike() {
    let long = |middle: &str, end: &str| format!("{0}{middle}{0}{end}", "a".repeat(30));
    let names = [long("x", "1"), long("x", "2"), long("y", "1"), long("y", "2"), long("y", "")];
    let short = short_names(&names.each_ref().map(String::as_str));
    assert_eq!(BTreeSet::from_iter(&short).len(), names.len());
    assert!(short.iter().all(|name| name.chars().count() <= 21), "{short:?}");
}

#[test]
fn a_rating_is_provisional_until_it_rests_on_twenty_rated_races() {
    let is_provisional = |rated| {
        let against_bots = vec![vec![person("Anne", 1), bot(Level::Mate, 2)]; rated];
        let among_people = vec![vec![person("Anne", 1), person("Bo", 2)]; 30];
        logbook([against_bots, among_people].concat()).table()[0].is_provisional
    };
    assert_eq!([0, 1, 19, 20].map(is_provisional), [false, true, true, false]);
}

#[test]
fn each_person_has_a_streak_of_their_own() {
    let logbook = dailies(&[("Anne", 5, 0), ("Bo", 6, 0), ("Anne", 7, 0), ("BO", 7, 0)]);
    assert_eq!(["anne", "Bo", "Cy"].map(|name| logbook.streak(name, Day(7), 0)), [1, 2, 0]);
    assert_eq!(logbook.longest_streak(Day(8), 0), Some(Streak { name: "BO".into(), days: 2 }));
    assert_eq!(logbook.longest_streak(Day(9), 0), None);
}

#[test]
fn a_streak_survives_the_date_line_either_way_and_no_other_missed_day() {
    let (los_angeles, london, sydney) = (-8, 0, 11);
    let streak = |races: &[_], today, hours: i32| dailies(races).streak("Anne", Day(today), 60 * hours);
    let [fifth, sixth] = [5, 6].map(|day| ("Anne", day, los_angeles));
    assert_eq!([sydney, london].map(|zone| streak(&[fifth, sixth], 8, zone)), [2, 0]);
    assert_eq!([sydney, london].map(|zone| streak(&[fifth, sixth, ("Anne", 8, zone)], 8, zone)), [3, 1]);
    assert_eq!(streak(&[fifth, sixth, ("Anne", 9, sydney)], 9, sydney), 1);
    assert_eq!(streak(&[("Anne", 5, sydney), ("Anne", 6, sydney)], 5, los_angeles), 2);
}

#[test]
fn of_two_names_first_tries_one_counts_as_soon_as_they_are_merged() {
    let mut logbook = dailies(&[("Max", 5, 0), ("Zoe", 5, 0)]);
    logbook.rename("Max", Some("Zoe"));
    assert_eq!(logbook.table()[0].rating, dailies(&[("Zoe", 5, 0)]).table()[0].rating);
    assert!(logbook.first_tries(&Day(5).seed()).map(|race| race.key).eq([0]));
}

#[test]
fn no_race_makes_way_for_another() {
    let mut logbook = logbook(vec![vec![person("Anne", 1), bot(Level::Mate, 2)]; 10_000]);
    logbook.add([Logged { key: u64::MAX, ..logbook.race(9_999).unwrap().clone() }]);
    assert_eq!(logbook.table()[0].races, 10_001);
}
