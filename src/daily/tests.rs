use super::*;
use crate::bots::deckhand;
use crate::record::{Challenge, Fault, Named, digest, site_word, step_to_json};
use crate::rules::tests::seeded;
use crate::rules::{Awaiting, Face, Treasure};

/// 1 January 2027.
const NEW_YEAR: Day = Day(20_819);

fn waters(luck: Luck) -> String {
    luck.waters().sites().map(site_word).collect::<Vec<_>>().join(" ")
}

/// Each outcome of chance, with the game that awaited it and the events before, when `choose` makes the choices.
fn chances(luck: Luck, mut choose: impl FnMut(&Game) -> Step) -> Vec<(Game, Step, Vec<Event>)> {
    let (mut game, mut past, mut chances) = (Game::new(4, luck.options()).unwrap(), Vec::new(), Vec::new());
    while !game.race().is_over() {
        let chance = luck.chance(&game, past.iter().copied());
        if let Some(step) = chance {
            chances.push((game, step, past.clone()));
        }
        let step = chance.unwrap_or_else(|| choose(&game));
        let mut witness = |event: Unfiltered, _: &Race| past.push(event.seen_by(None));
        game.apply_and_pause(step, &mut witness).unwrap();
        game.reveal_all(&mut witness);
    }
    chances
}

fn at_random(luck: Luck, seed: u64) -> Vec<(Game, Step, Vec<Event>)> {
    let mut rng = seeded(seed);
    chances(luck, |game| game.random_step(&mut rng).unwrap())
}

/// It depends on no bot, and on no library's generator.
fn any_choice(game: &Game) -> Step {
    let lot = |step: &Step| digest(&format!("{} {}", game.race().round, step_to_json(*step)));
    game.choices().into_iter().min_by_key(lot).unwrap()
}

#[test]
fn a_day_follows_the_devices_calendar() {
    let midnight = 1_798_761_600_000;
    assert_eq!([0, -300, 60].map(|zone| Day::at(midnight, zone).0), [20_819, 20_818, 20_819]);
    assert_eq!(
        (Day::at(midnight - 1, 0), NEW_YEAR.start(), Day::at(0, -300)),
        (Day(20_818), midnight, Day(0))
    );
    assert_eq!(
        ["day-20819", "day-020819", "day-99999999", "x"].map(Day::of_seed),
        [Some(NEW_YEAR), None, None, None]
    );
}

/// Links that people have sent rest on these values. They must never be changed.
#[test]
fn new_years_day_2027_has_this_race_in_every_release() {
    assert_eq!(digest(""), 0x1e92_4b9d_7377_00d7);
    let seed = NEW_YEAR.seed();
    let steps: Vec<_> =
        chances(Luck(&seed), any_choice).into_iter().map(|(_, step, _)| step_to_json(step)).collect();
    let rivals: Vec<_> = Luck(&seed).rivals().into_iter().map(Named::name).collect();
    let race = format!("{}\n{}\n{}\n", waters(Luck(&seed)), rivals.join(" "), steps.join("\n"));
    assert_eq!(race, include_str!("../../tests/fixtures/race-1.txt"));
    assert!(["captain", "draw", "roll", "die", "find"].iter().all(|kind| race.contains(kind)));
}

#[test]
fn a_hundred_days_have_these_waters_and_this_luck_in_every_release() {
    let mut all = String::new();
    for seed in (0..100).map(|day| Day(NEW_YEAR.0 + day).seed()) {
        all += &waters(Luck(&seed));
        all.extend(chances(Luck(&seed), any_choice).into_iter().map(|(_, step, _)| step_to_json(step)));
    }
    assert!(all.contains("grab"));
    assert_eq!(digest(&all), 1_822_455_168_680_014_004);
}

#[test]
fn no_choice_shifts_the_luck() {
    let (seed, mut compared) = (NEW_YEAR.seed(), [0; 4]);
    let looked_up = |(game, step, past): (Game, Step, Vec<Event>)| {
        let race = game.race();
        let this_round = past.iter().rev().take_while(|event| !matches!(event, Event::Rolled { .. }));
        let key = match race.awaiting {
            Awaiting::Roll => [0, race.round.into(), 0, 0],
            Awaiting::Find => [1, race.mover().place.space.index(), 0, 0],
            Awaiting::Die { ship } => {
                let throws =
                    this_round.filter(|it| matches!(it, Event::Threw { ship: by, .. } if *by == ship));
                [2, race.round.into(), ship.index(), throws.count()]
            }
            // The first pass is through the whole deck, whatever is played.
            Awaiting::Draw { seat } if !past.contains(&Event::Reshuffled { seat }) => {
                [3, seat.index(), game.deck(seat).len(), 0]
            }
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::GameOver => return None,
        };
        Some((key, step))
    };
    let mut seen = std::collections::BTreeMap::new();
    for (key, step) in (0..12).flat_map(|game| at_random(Luck(&seed), game)).filter_map(looked_up) {
        if let Some(earlier) = seen.insert(key, step) {
            assert_eq!(earlier, step, "{key:?}");
            compared[key[0]] += 1;
        }
    }
    assert!(compared.iter().all(|&count| count > 20), "{compared:?}");
}

#[test]
fn looked_up_chance_is_fair() {
    let steps: Vec<_> =
        (0..150).flat_map(|day| at_random(Luck(&Day(day).seed()), 0)).map(|(_, step, _)| step).collect();
    let share = |kind: fn(Step) -> Option<bool>| {
        let hits: Vec<_> = steps.iter().copied().filter_map(kind).collect();
        hits.iter().filter(|&&hit| hit).count() as f32 / hits.len() as f32
    };
    let doubles = share(|step| if let Step::Roll([one, other]) = step { Some(one == other) } else { None });
    let stars = share(|step| if let Step::Die(face) = step { Some(face == Face::Star) } else { None });
    let sevens = share(|step| if let Step::Find(card) = step { Some(card == Treasure::Plus7) } else { None });
    assert!(
        [doubles, stars, sevens].iter().all(|share| (share - 1.0 / 6.0).abs() < 0.03),
        "{doubles} {stars} {sevens}"
    );
}

#[test]
fn the_same_choices_come_to_the_same_end() {
    let end = |seed| Luck(seed).play(|game, seat| deckhand(&game.view(seat), BOTS_SEED)).unwrap();
    assert!(end("one") == end("one") && end("one") != end("other"));
}

#[test]
fn a_challenge_survives_a_message_and_one_that_is_cut_short_is_refused() {
    let challenge = Challenge::new(&NEW_YEAR.seed(), -3).unwrap();
    let link = format!("https://example.org/jamaica/{}", challenge.fragment());
    assert_eq!(link, include_str!("../../tests/fixtures/challenge-1.txt").trim());
    for message in
        [format!("Beat me: ({link}). 27 points"), link.replace('#', "%23"), format!("#race=1.da… {link}&x=1")]
    {
        assert_eq!(Challenge::within(&message), Some(Ok(challenge.clone())), "{message}");
    }
    for end in link.find('=').unwrap() + 1..link.len() {
        assert_eq!(Challenge::within(&link[..end]), Some(Err(Fault::BrokenLink)));
    }
    assert_eq!(Challenge::within(&link.replace("-3", "-4")), Some(Err(Fault::BrokenLink)));
    assert_eq!(Challenge::within("#race=2.anything"), Some(Err(Fault::NewerVersion(2))));
    assert_eq!((Challenge::within("no link"), Challenge::new("a.b", 1)), (None, None));
}
