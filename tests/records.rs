//! Which records are the same game, and that all that we write can be read.

use jamaica::bots::Seeded;
use jamaica::record::{
    Change, Edge, Fault, Level, MAX_BYTES, MAX_LOOKS, MAX_NAME, MAX_STEPS, Player, Record, Reseat, Seating,
    digest, link, read,
};
use jamaica::rules::{Action, Die, Options, Phase, Seat, Step};
use rand::SeedableRng;

const RECORD: &str = include_str!("fixtures/record-1.json");

fn with_id(id: Option<&str>) -> Record {
    let mut record = read(RECORD).unwrap();
    record.id = id.map(str::to_owned);
    record
}

#[test]
fn an_id_is_kept_and_one_that_is_no_short_text_is_ignored() {
    let record = with_id(Some("a\"1"));
    assert_eq!(read(&record.branch(3).to_json()).unwrap().id, record.id);
    assert!(!with_id(None).to_json().contains(r#""id""#));
    for id in ["7".to_owned(), "[]".into(), format!("\"{}\"", "é".repeat(201))] {
        assert_eq!(read(&RECORD.replacen('{', &format!(r#"{{"id":{id},"#), 1)), Ok(with_id(None)));
    }
}

#[test]
fn seating_edges_and_changes_are_kept_and_any_that_make_no_sense_are_ignored() {
    let with = |seats: &str, fields: &str| {
        read(&format!(r#"{{"format":"jamaica-record","version":1,"seats":{seats},{fields},"steps":[]}}"#))
            .unwrap()
    };
    let edges = |record: &Record| record.edges().into_iter().map(|(_, edge)| edge).collect::<Vec<_>>();
    let changes = r#"[{"after":0,"what":"open"},{"after":0,"what":"bot","seat":1}]"#;
    let flat = with(
        r#"[{"name":"","edge":"east"},{"name":"","edge":"east"}]"#,
        &format!(r#""seating":"flat","changes":{changes}"#),
    );
    assert_eq!((flat.seating, edges(&flat)), (Seating::Flat, vec![Edge::East, Edge::SouthWest]));
    assert_eq!(flat.changes, [(0, Change::CardsOpened), (0, Change::ToBot(Seat::new(1).unwrap()))]);
    assert_eq!(read(&flat.to_json()).unwrap(), flat);

    let changes =
        r#"[7,{"after":1,"what":"open"},{"after":0,"what":"bot","seat":2},{"after":0,"what":"mutiny"}]"#;
    let odd = with(
        r#"[{"name":"","edge":3},{"name":"","edge":"up"}]"#,
        &format!(r#""seating":"standing","changes":{changes}"#),
    );
    assert_eq!(
        (odd.seating, edges(&odd), odd.changes),
        (Seating::Pass, vec![Edge::SouthWest, Edge::NorthEast], vec![])
    );
}

fn renamed() -> Record {
    read(&RECORD.replacen(r#""name":""#, r#""name":"Old "#, 1)).unwrap()
}

#[test]
fn a_record_contains_its_earlier_selves() {
    let (one, other, none) = (with_id(Some("1")), with_id(Some("2")), with_id(None));
    assert!(one.contains(&one) && one.contains(&one.branch(5)) && one.contains(&none) && none.contains(&one));
    assert!(!one.branch(5).contains(&one) && !one.contains(&other));
    assert!(one.contains(&one.clone().against_bots(Seat::FIRST)) && !none.contains(&renamed()));
}

#[test]
fn a_game_is_known_by_its_id_or_else_by_its_seats_and_opening() {
    let changed_at = |index: usize| {
        let mut record = with_id(None).branch(index);
        record.steps.push(Step::Roll([Die::ALL[0]; 2]));
        record
    };
    let (one, none) = (with_id(Some("1")), with_id(None));
    let roll = one.steps.iter().position(|step| matches!(step, Step::Roll(_))).unwrap();
    assert!(
        one.is_same_game(&one.clone().against_bots(Seat::FIRST)) && !one.is_same_game(&with_id(Some("2")))
    );
    assert!(one.is_same_game(&none.branch(2)) && none.branch(2).is_same_game(&one));
    assert!(one.is_same_game(&changed_at(roll + 1)) && !one.is_same_game(&changed_at(roll)));
    assert!(none.is_same_game(&none.clone().against_bots(Seat::FIRST)) && !none.is_same_game(&renamed()));
}

/// A legal game that never ends, since every die is a 1 and the players hang back where they can.
fn endless(players: Vec<Player>, steps: usize) -> Record {
    let mut record = Record::new(players, Options::default()).unwrap();
    let (mut game, mut rng) = (record.start(), Seeded::seed_from_u64(1));
    let progress = |step: &Step| {
        let Step::Play(card) = *step else { return 0 };
        Phase::BOTH.iter().filter(|&&phase| card.action(phase) == Action::Forward).count()
    };
    while record.steps.len() < steps {
        let step = match game.chance(&mut rng) {
            Some(Step::Roll(_)) => Step::Roll([Die::ALL[0]; 2]),
            chance => chance.or_else(|| game.choices().into_iter().min_by_key(progress)).unwrap(),
        };
        game.apply(step).unwrap();
        record.steps.push(step);
    }
    record
}

#[test]
fn the_largest_record_that_we_write_reads_back() {
    let widest = "\u{1}".repeat(MAX_NAME);
    let player = Player { name: widest.clone() + "and more", ..with_id(None).players()[2].clone() };
    let mut record = endless(vec![player; Seat::MOST], MAX_STEPS);
    record.id = Some(widest);
    record.note_look(Seat::new(1).unwrap());
    for _ in 0..MAX_LOOKS {
        record.note_look(Seat::FIRST);
    }
    for level in [None, Some(Level::Deckhand)].into_iter().cycle().take(MAX_LOOKS + 2) {
        record.reseat(Reseat::Level(Seat::FIRST, level));
    }
    assert_eq!(record.changes.len(), MAX_LOOKS);
    assert!(!record.has_room() && record.branch(MAX_STEPS - 1).has_room());
    assert_eq!((record.looks.len(), record.looks[0].seat), (MAX_LOOKS, Seat::FIRST));

    let all_but_steps = record.to_json().find(r#""steps""#).unwrap();
    assert!(all_but_steps + MAX_STEPS * r#"{"draw":"backward/forward"},"#.len() < MAX_BYTES);
    assert!(read(&record.to_json()).as_ref() == Ok(&record));
    assert!(link::open(&link::fragment(&record)) == Ok(record));
}

#[test]
fn the_reader_keeps_the_latest_looks() {
    let mut record = with_id(None);
    record.looks = vec![record.looks[0]; MAX_LOOKS];
    let mut longer = record.clone();
    record.note_look(Seat::FIRST);
    longer.looks.push(record.looks[MAX_LOOKS - 1]);
    assert!(read(&longer.to_json()) == Ok(record));
}

#[test]
fn a_record_with_too_many_steps_offers_the_first_ones() {
    let record = endless(vec![Player::default(); 6], MAX_STEPS + 1);
    let refusal = read(&record.to_json()).unwrap_err();
    assert_eq!(refusal.fault, Fault::TooManySteps);
    assert!(*refusal.sound_part.unwrap() == record.branch(MAX_STEPS));
}

#[test]
fn a_game_by_the_box_is_written_with_the_first_releases_options() {
    let usual = r#""options":{"island":"jamaica","head_start":[0,0,0],"#;
    let spelt_out = read(&RECORD.replacen(r#""options":{"#, usual, 1)).unwrap().to_json();
    assert!(
        spelt_out.contains(r#""options":{"ghost_ship":true,"reshuffle_last_card":true},"#),
        "{spelt_out}"
    );
}

const EVERY_FIELD: &str = concat!(
    r#"{"format":"jamaica-record","version":1,"#,
    r#""seats":[{"name":"A\"é","colour":"red","edge":"east"},{"name":"B","bot":"mate"}],"#,
    r#""options":{"ghost_ship":false,"reshuffle_last_card":true,"island":"tortuga","head_start":[0,2]},"#,
    r#""id":"7","hints":false,"hinted":true,"race":{"version":1,"seed":"day-1"},"to_beat":-3,"seating":"flat","#,
    r#""changes":[{"after":0,"what":"open"},{"after":1,"what":"bot","seat":1}],"#,
    r#""looks":[{"after":1,"seat":0}],"steps":[{"captain":1},{"draw":"gold/gold"}]}"#,
);

#[test]
fn every_field_is_written_back_letter_for_letter() {
    assert_eq!(read(EVERY_FIELD).unwrap().to_json(), EVERY_FIELD);
}

#[test]
fn a_game_without_an_id_keeps_the_identity_that_logbooks_know_it_by() {
    let made_of = concat!(
        r#"["A\"é","B"]"#,
        r#"{"ghost_ship":false,"reshuffle_last_card":true,"island":"tortuga","head_start":[0,2]}"#,
        r#"[{"captain":1},{"draw":"gold/gold"}]"#,
    );
    let record = read(&EVERY_FIELD.replace(r#""id":"7","#, "")).unwrap();
    assert_eq!(record.identity(), format!("{:016x}", digest(made_of)));
}
