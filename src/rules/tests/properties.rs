//! Seeded random games at every table size and on every kind of track, checked after every step.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::bots::Seeded;
use crate::record::{self, Player, Record};

pub(crate) fn seeded(seed: u64) -> Seeded {
    Seeded::seed_from_u64(seed)
}

/// Successive seeds go through the house rules. Each run of five has a track, the printed one first, and all but
/// the first may have head starts.
pub(crate) fn options_for(seed: u64) -> Options {
    let (run, mut rng) = (seed as usize / 5, seeded(!seed));
    let island = Island::all().nth(run % Island::all().count()).unwrap();
    let track = if run % 4 < 2 { Track::printed(island) } else { Track::any_shuffle(island, &mut rng) };
    let most = if run > 0 && seed % 2 == 1 { HeadStart::ALL.len() } else { 1 };
    let head_start = [(); Seat::MOST].map(|()| *HeadStart::ALL[..most].choose(&mut rng).unwrap());
    Options { reshuffle_last_card: seed % 3 == 1, ghost_ship: seed % 4 != 1, track, head_start }
}

/// A whole random game. Successive seeds go through every table size.
pub(crate) fn random_game(seed: u64) -> Record {
    let options = options_for(seed);
    let mut record = Record::new(vec![Player::default(); 2 + seed as usize % 5], options).unwrap();
    let (mut game, mut rng) = (record.start(), seeded(seed));
    while let Some(step) = game.random_step(&mut rng) {
        game.apply(step).unwrap();
        record.steps.push(step);
    }
    assert!(game.race.is_over());
    record
}

fn each_position(games: u64, mut check: impl FnMut(&Game, &Record)) {
    for record in (0..games).map(random_game) {
        let positions = Replay::new(record.start(), &record.steps).positions().map(|(game, _)| game);
        for game in positions.chain([record.game()]) {
            check(&game, &record);
        }
    }
}

fn assert_cards_are_conserved(game: &Game) {
    let mut treasures: Vec<_> = game.unfound.iter().collect();
    for seat in game.race.ships().iter() {
        let (ship, secrets) = (&game.race[seat], game.secrets(seat));
        let held = secrets.hand | secrets.chosen;
        assert_eq!((held - ship.discards, held.len()), (held, ship.cards_held.into()));
        assert_eq!(
            (ship.counted - held, secrets.chosen.is_some()),
            (Cards::NONE, game.race.has_chosen(seat))
        );
        assert_eq!(secrets.stash.len(), usize::from(ship.face_down));
        assert!(secrets.stash.curses().len() >= ship.known_cursed.into());
        assert_eq!(ship.holds.has_sixth(), ship.powers.contains(Treasure::SixthHold));
        treasures.extend(ship.powers.iter().chain(secrets.stash.iter()));
    }
    assert_eq!((treasures.len(), treasures.into_iter().collect()), (12, Treasures::ALL));
}

#[test]
fn cards_are_conserved() {
    each_position(200, |game, _| assert_cards_are_conserved(game));
}

#[test]
fn every_offered_step_is_accepted() {
    each_position(60, |game, _| {
        let offered: Vec<_> =
            game.choices().into_iter().chain(game.outcomes()).chain(game.race.forced_step()).collect();
        assert_eq!(offered.is_empty(), game.race.is_over());
        for step in offered {
            assert_eq!({ *game }.apply(step), Ok(()));
        }
    });
}

#[test]
fn every_landing_has_a_route_that_the_rules_allow_and_lanes_of_its_own() {
    let mut two_forks = 0;
    each_position(200, |game, _| {
        let (race, island) = (&game.race, game.race.island());
        let mut labels = Vec::new();
        for route in race.landings().iter().map(|to| race.route_to(to)) {
            let step = if route.heading == Heading::Forward { Island::ahead } else { Island::behind };
            let end = route.spaces().fold(route.from, |here, next| {
                assert!(step(island, here, Die::ALL[0]).contains(next), "{route:?}");
                next
            });
            assert_eq!(end, route.to);
            if route.heading == Heading::FallBack {
                let payable = race.track().payable(race.mover().holds);
                assert_eq!(route.entered.among(payable), Spaces::NONE.with(end));
            } else if !race.mover().place.after(end, route.heading).is_finish() {
                assert_eq!(route.length(), usize::from(race.die(race.turn.phase).pips()));
            }
            let label = (route.heading, race.lanes_to(end));
            assert!(!labels.contains(&label), "{label:?}");
            two_forks += usize::from(label.1.len() > 1);
            labels.push(label);
        }
    });
    assert!(two_forks > 20);
}

#[test]
fn a_refusal_changes_nothing() {
    let (mut refused, mut stranger) = (0, 0);
    each_position(60, |game, record| {
        stranger = (stranger + 31) % record.steps.len();
        let mut tried = *game;
        if tried.apply(record.steps[stranger]).is_err() {
            refused += 1;
            assert_eq!(tried, *game);
        }
    });
    assert!(refused > 10_000);
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    for record in (0..60).map(random_game) {
        assert_eq!(record::read(&record.to_json()), Ok(record));
    }
}

#[test]
fn an_imagined_game_is_a_sound_one_with_the_same_view() {
    let mut rng = seeded(1);
    each_position(100, |game, _| {
        let view = game.view(game.race.players().pick(&mut rng).unwrap());
        let imagined = view.imagine(&mut rng);
        assert_eq!(imagined.view(view.seat()), view);
        assert_cards_are_conserved(&imagined);
    });
}

#[test]
fn what_a_seat_remembers_is_true() {
    let mut memories = 0;
    each_position(300, |game, _| {
        for (card, holders) in game.race.players().iter().flat_map(|seat| game.secrets(seat).memory.cards()) {
            memories += 1;
            assert!(holders.iter().any(|holder| game.secrets(holder).stash.contains(card)));
        }
    });
    assert!(memories > 10_000);
}

#[test]
fn the_next_draw_is_known_before_the_reshuffle_under_either_rule() {
    let mut reshuffles = [0; 2];
    for record in (0..30).map(random_game) {
        let mut before = record.start().race;
        record.replay(|_, event, race| {
            if let Event::Reshuffled { seat } = event.seen_by(None) {
                let own = Secrets { hand: race[seat].counted, ..Secrets::default() };
                assert_eq!(before.next_draw(seat, &own), race.deck(seat, &own));
                let rule = race.options.reshuffle_last_card;
                assert_eq!(race.deck(seat, &own).contains(race[seat].last_card.unwrap()), rule);
                reshuffles[usize::from(rule)] += 1;
            }
            before = *race;
        });
    }
    assert!(reshuffles.iter().all(|&count| count > 10), "{reshuffles:?}");
}

#[test]
fn a_replay_counts_the_step_that_caused_an_event_and_pauses_before_a_turn() {
    let game = random_game(2);
    let chosen = game.steps.iter().position(|step| matches!(step, Step::Play(_))).unwrap() + 4;
    assert!(matches!(game.branch(chosen).replay(|_, _, _| ()).race.awaiting, Awaiting::Reveal { .. }));
    let mut told = Vec::new();
    game.replay(|steps, event, _| told.push((steps, event.seen_by(None))));
    let first = |test: fn(&Event) -> bool| told.iter().find(|(_, event)| test(event)).unwrap().0;
    assert_eq!(first(|event| matches!(event, Event::FirstCaptain { .. })), 1);
    assert_eq!(first(|event| matches!(event, Event::Revealed { .. })), chosen);
}

/// Swaps one outcome of chance for another, and plays on for as long as the same steps stay legal.
#[test]
fn a_view_depends_only_on_the_events_that_its_seat_saw() {
    let mut compared = 0;
    for record in (0..40).map(random_game) {
        let mut rng = seeded(2);
        for (index, (game, step)) in Replay::new(record.start(), &record.steps).positions().enumerate() {
            let other = game.chance(&mut rng).filter(|&other| {
                other != step && matches!(step, Step::Find(_) | Step::Grab(_) | Step::Draw(_))
            });
            let (mut twins, mut blind) = ([game; 2], game.race.players());
            let later = record.steps[index + 1..].iter().map(|&step| [step; 2]);
            for steps in
                other.into_iter().flat_map(|other| std::iter::once([step, other]).chain(later.clone()))
            {
                let [Some(one), Some(other)] = [0, 1].map(|twin| events(&mut twins[twin], steps[twin]))
                else {
                    break;
                };
                let same = |seat| {
                    one.iter()
                        .map(|event| event.seen_by(Some(seat)))
                        .eq(other.iter().map(|event| event.seen_by(Some(seat))))
                };
                blind = blind.iter().filter(|&seat| same(seat)).collect();
                for seat in blind.iter() {
                    compared += 1;
                    assert_eq!(twins[0].view(seat), twins[1].view(seat));
                }
            }
        }
    }
    assert!(compared > 100_000);
}

fn events(game: &mut Game, step: Step) -> Option<Vec<Unfiltered>> {
    let mut events = Vec::new();
    let mut witness = |event, _: &Race| events.push(event);
    game.apply_and_pause(step, &mut witness).ok()?;
    game.reveal_all(&mut witness);
    Some(events)
}
