use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::bots::Plan;
use crate::bots::Seeded;
use crate::record::{self, Record};
use crate::rules::View;
use crate::rules::tests::{fight, game_for, holds, random_game, seat, seeded, won};
use crate::rules::{
    Awaiting, Card, Event, Game, Good, Heading, Hold, Holds, Lane, Loot, Phase, Race, Replay, Route, Seat,
    Space, Split, Step, Unfiltered,
};
use crate::text::{Crew, Text};

/// One of the records in `tests/faults`.
pub fn fault(name: &str) -> Record {
    let path = format!("{}/tests/faults/{name}.json", env!("CARGO_MANIFEST_DIR"));
    record::read(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn offer_in(game: &Game) -> (View, Offer) {
    let view = game.view(game.race().actor().unwrap());
    (view, Offer::to(&view, None).unwrap())
}

fn play(card: &str) -> Step {
    Step::Play(Card::named(card).unwrap())
}

fn preview_in(name: &str, card: &str) -> (Preview, Crew) {
    let record = fault(name);
    let (view, mut offer) = offer_in(&record.game());
    offer.amend(&view, Amend::Select(Pick::Step(play(card))));
    (Preview::clone(offer.preview().unwrap()), Crew::new(&record, Text::english()))
}

/// The warnings of a card in a recorded fault, and the words for each of its stops.
fn previewed(name: &str, card: &str) -> (String, Vec<String>) {
    let ((preview, crew), t) = (preview_in(name, card), Text::english());
    let note =
        |stop: &Stop| stop.claims.iter().map(|&claim| t.claim(claim, &crew)).collect::<Vec<_>>().join("; ");
    (t.outlook(&preview), preview.stops.iter().map(note).collect())
}

#[test]
fn a_shortage_that_another_dump_avoids_is_only_possible() {
    let (words, notes) = previewed("preview-false-shortage", "gold/forward");
    assert_eq!(words, "Evening: Maybe you cannot pay. Morning: You must dump a hold!");
    assert_eq!(
        notes[..2],
        ["Dump a hold; Load 2 gold", "Cannot pay: 2 food short (maybe); Pay 2 food (maybe)"]
    );
}

/// The one line of a card for the first of two ships, which has these holds on this space.
fn line(space: usize, cargo: &str, card: &str, dice: [u8; 2]) -> String {
    let game = game_for(2).at(0, space).laden(0, cargo).choosing(card, dice);
    let (t, preview) = (Text::english(), Preview::of(&game.view(seat(0)), play(card).into()));
    t.gist(&preview, &Crew::new(&fault("phone-preview"), t))
}

#[test]
fn the_line_says_what_a_card_costs_and_brings() {
    assert_eq!(line(1, "3f 3g - - -", "forward/food", [4, 2]), "Pay 3 gold. Load 2 food.");
    assert_eq!(line(1, "3f 3g - - -", "forward/food", [3, 2]), "Take a treasure. Load 2 food.");
    assert_eq!(line(1, "3f 3g - - -", "backward/forward", [1, 1]), "Pay 2 food.");
    assert_eq!(line(48, "3f 3g - - -", "forward/food", [4, 2]), "Finish! No evening action.");
}

#[test]
fn the_line_sets_the_lanes_side_by_side() {
    assert_eq!(
        line(6, "3f 3g - - -", "food/forward", [1, 1]),
        "Load 1 food. Outer lane: Pay 2 food. Inner lane: Pay 3 food."
    );
}

#[test]
fn a_line_that_leaves_something_out_keeps_the_trouble_and_trails_off() {
    assert_eq!(
        line(1, "1f 1g 1p 1p 1p", "gold/forward", [1, 4]).split(". ").collect::<Vec<_>>(),
        ["Dump a hold", "Cannot pay 3 gold: fall back", "Take a treasure", "…"]
    );
}

#[test]
fn the_line_does_not_blame_one_lane_for_what_no_lane_avoids() {
    let (preview, crew) = preview_in("phone-preview", "forward/forward");
    assert!(Text::english().gist(&preview, &crew).contains("Cannot pay!"));
}

#[test]
fn only_a_loss_that_nothing_avoids_is_certain_harm() {
    let harm = |name, card| {
        let (preview, _) = preview_in(name, card);
        let claims = preview.stops.iter().flat_map(|stop| &stop.claims);
        claims
            .filter(|&&claim| preview.is_certain_harm(claim))
            .map(|claim| claim.happening)
            .collect::<Vec<_>>()
    };
    assert_eq!(harm("preview-false-shortage", "gold/forward"), [Happening::Overboard]);
    assert_eq!(harm("fork-short", "forward/food"), []);
    assert_eq!(harm("phone-no-notes", "forward/backward"), []);
}

/// A card as an open hand at a station words it, a line for each half of the day. Red is marked with a star.
fn in_hand(game: &Game, card: &str) -> [String; 2] {
    let (view, card) = (game.view(seat(0)), Card::named(card).unwrap());
    let preview = Preview::of(&view, Step::Play(card).into());
    Phase::BOTH.map(|phase| {
        let half = Text::english().half_day(card, phase, Some(game.race().dice), Some(&preview));
        let told = half
            .outcomes
            .iter()
            .map(|it| format!("{}{}", it.words, if it.is_certain_harm { "*" } else { "" }));
        format!("{} | {}", half.action, told.collect::<Vec<_>>().join(" / "))
    })
}

#[test]
fn an_open_hand_says_where_each_half_of_a_card_lands_and_what_it_costs() {
    let game = |cargo, card| game_for(2).at(0, 0).laden(0, cargo).choosing(card, [2, 3]);
    let words = |cargo, card| in_hand(&game(cargo, card), card);
    assert_eq!(
        words("3f 3g", "forward/forward"),
        ["2 ahead | Sea: pay 3 food", "3 ahead | Port: pay 3 gold"]
    );
    assert_eq!(words("2f 3g", "forward/food"), ["2 ahead | Sea: cannot pay 3 food*", "Load 3 food | "]);
    assert_eq!(words("1f 1f 1p 1p 1g", "gold/forward")[0], "Load 2 gold | dump a hold*");
}

#[test]
fn ways_that_differ_only_in_what_is_dumped_are_one_branch() {
    let game = game_for(2).at(0, 6).laden(0, "6f 1g 2g 1p 2p").choosing("food/forward", [1, 1]);
    let preview = Preview::of(&game.view(seat(0)), play("food/forward").into());
    let lanes: Vec<_> = preview.branches().iter().map(|branch| branch.lanes).collect();
    assert_eq!((preview.ways.len(), lanes), (8, vec![[None, Some(Lane::Outer)], [None, Some(Lane::Inner)]]));
    assert_eq!(preview.ends().iter().map(Space::index).collect::<Vec<_>>(), [7, 13]);
}

#[test]
fn warnings_in_one_place_name_it_once() {
    let warning = |trouble, phase| Warning { trouble, is_certain: true, phase: Some(phase), lane: None };
    let warnings = [
        warning(Trouble::Battle, Phase::Evening),
        warning(Trouble::Shortage, Phase::Evening),
        warning(Trouble::Overboard, Phase::Morning),
    ];
    let expected = ["Evening: Battle! Cannot pay!", "Morning: You must dump a hold!"];
    assert_eq!(Text::english().warnings(&warnings), expected);
}

#[test]
fn a_shortage_on_one_lane_names_the_lane() {
    assert!(
        previewed("fork-short", "forward/food").0.starts_with("Morning (Inner lane): Maybe you cannot pay.")
    );
}

#[test]
fn neither_a_battle_nor_its_absence_is_certain_where_earlier_ships_can_change_it() {
    for card in ["forward/food", "food/forward"] {
        let (words, notes) = previewed("preview-stale-battle", card);
        assert!(
            words.contains("Maybe a battle.")
                && words.ends_with("Other ships sail first, and may change this."),
            "{words}"
        );
        assert!(notes.concat().contains("Battle with") && !notes.concat().contains("John;"), "{notes:?}");
    }
}

#[test]
fn a_preview_follows_each_lane_through_battle_shortage_and_cargo() {
    let game = game_for(2).at(0, 5).at(1, 9).laden(0, "1f 5g 1p 1p 1p").choosing("forward/food", [4, 2]);
    let preview = Preview::of(&game.view(seat(0)), play("forward/food").into());
    let stops = preview.stops.iter().map(|stop| (stop.space.index(), stop.claims.len()));
    assert_eq!(stops.collect::<Vec<_>>(), [(9, 4), (15, 1), (6, 3), (11, 3)]);
    assert_eq!(preview.stops[2].holds, Some(holds("2f - 1p 1p 1p")));
    let lanes = [Trouble::Battle, Trouble::Shortage].map(|trouble| preview.warning(trouble).unwrap().lane);
    assert_eq!(lanes, [Some(Lane::Outer), Some(Lane::Inner)]);
}

#[test]
fn a_finish_in_the_morning_says_that_the_evening_is_dropped() {
    let game = game_for(2).at(0, 48).choosing("forward/food", [4, 2]);
    let claims = Preview::of(&game.view(seat(0)), play("forward/food").into()).stops.remove(0).claims;
    assert_eq!(
        claims.iter().map(|claim| claim.happening).collect::<Vec<_>>(),
        [Happening::Finish, Happening::NoEvening]
    );
}

/// What really befalls a ship: when, where and what. A battle is noted once for each ship that is there.
type Fact = (Phase, Space, Happening);

fn facts_of(claim: Claim, space: Space) -> Vec<Fact> {
    match claim.happening {
        Happening::Battle(rivals) => rivals
            .iter()
            .map(|rival| (claim.phase, space, Happening::Battle([rival].into_iter().collect())))
            .collect(),
        Happening::Free | Happening::NoEvening => Vec::new(),
        happening => vec![(claim.phase, space, happening)],
    }
}

fn claimed(way: &Way, test: impl Fn(&Claim) -> bool) -> Vec<Fact> {
    let of_stop = |stop: &Stop| {
        stop.claims.iter().filter(|it| test(it)).flat_map(|&it| facts_of(it, stop.space)).collect::<Vec<_>>()
    };
    way.stops.iter().flat_map(of_stop).collect()
}

/// Plays `plan` out by the checked rules, with the hidden cards dealt anew and everybody else at random.
/// The ship keeps to `way` where it can.
fn play_out(view: &View, plan: Plan, way: &Way, rng: &mut Seeded) -> (Vec<Fact>, Holds) {
    let (mut game, ship) = (view.imagine(rng), view.race().acting_ship().unwrap());
    let (mut facts, mut planned, mut steered) = (Vec::new(), plan.steps(), way.steps.as_slice());
    let (gentle, phase): (bool, _) = (rng.random(), view.race().turn.phase);
    let is_done = |race: &Race| race.done.contains(ship) || race.is_ghost(ship) && race.turn.phase != phase;
    while !is_done(game.race()) {
        let race = *game.race();
        let mut witness = |event: Unfiltered, race: &Race| note(event.seen_by(None), race, ship, &mut facts);
        if matches!(race.awaiting, Awaiting::Reveal { .. }) {
            game.reveal(&mut witness);
            continue;
        }
        let choices = game.choices();
        let is_own = race.turn.ship == ship && race.battle.is_none() && race.acting_ship() == Some(ship);
        let step = planned.next().unwrap_or_else(|| match race.awaiting {
            Awaiting::Sail { .. } | Awaiting::Dump { .. } if is_own => steered
                .iter()
                .copied()
                .find(|step| choices.contains(step))
                .unwrap_or(*choices.choose(rng).unwrap()),
            Awaiting::Pay { .. } if is_own => choices[0],
            Awaiting::Loot { .. } if gentle => Step::Loot(Loot::Nothing),
            Awaiting::Powder { .. } if gentle => Step::Powder(Split::NONE),
            _ => game.random_step(rng).unwrap(),
        });
        if let Some(taken) = steered.iter().position(|&other| other == step).filter(|_| is_own) {
            steered = &steered[taken + 1..];
        }
        game.apply_and_pause(step, &mut witness).unwrap();
    }
    (facts, game.race()[ship].holds)
}

fn note(event: Event, race: &Race, ship: Seat, facts: &mut Vec<Fact>) {
    let happening = match event {
        _ if race.turn.ship != ship => return,
        Event::Attacked { .. } => Happening::Battle(race.targets()),
        _ if race.battle.is_some() => return,
        Event::Sailed { route: Route { heading: Heading::FallBack, .. }, .. } => Happening::FallBack,
        Event::Paid { price, .. } => Happening::Pay(price),
        Event::Short { price, lost, .. } => Happening::Short { price, lost },
        Event::Found { .. } => Happening::Treasure,
        Event::Finished { .. } => Happening::Finish,
        Event::Dumped { .. } => Happening::Overboard,
        Event::Loaded { cargo, .. } => Happening::Load(cargo),
        Event::NotLoaded { cargo, .. } => Happening::NoRoom(cargo),
        _ => return,
    };
    let claim = Claim { phase: race.turn.phase, happening, certainty: Certainty::Sure };
    facts.extend(facts_of(claim, race[ship].place.space));
}

#[test]
fn what_a_preview_calls_certain_always_happens_and_what_it_calls_possible_can() {
    use rayon::prelude::*;
    let counts: Vec<[usize; 3]> = (0..20).into_par_iter().map(check_previews_of_game).collect();
    let [certain, possible, doubtless] =
        [0, 1, 2].map(|kind| counts.iter().map(|count| count[kind]).sum::<usize>());
    assert!(certain > 500 && possible > 500 && doubtless > 500, "{certain}, {possible}, {doubtless}");
}

/// Returns how many certain warnings, possible ones and previews with no doubt it has checked.
fn check_previews_of_game(seed: u64) -> [usize; 3] {
    let (record, mut rng, mut counts) = (random_game(seed), seeded(seed), [0; 3]);
    for (index, (game, _)) in Replay::new(record.start(), &record.steps).positions().enumerate() {
        if !matches!(game.race().awaiting, Awaiting::Morning | Awaiting::Play { .. } | Awaiting::Sail { .. })
        {
            continue;
        }
        let (view, mut offer) = offer_in(&game);
        offer.amend(&view, if index % 2 == 0 { Amend::SwapDice } else { Amend::Powder(0) });
        for pick in offer.choices.clone().into_iter().map(|choice| choice.pick) {
            offer.amend(&view, Amend::Select(pick));
            let (plan, preview) = (offer.plan().unwrap(), offer.preview().unwrap());
            assert_eq!(**preview, Preview::of(&view, plan));
            check_preview(&view, plan, preview, &format!("game {seed}, step {index}, {plan:?}"), &mut rng);
            preview.warnings.iter().for_each(|warning| counts[usize::from(!warning.is_certain)] += 1);
            counts[2] += usize::from(preview.doubt.is_none());
        }
    }
    counts
}

fn check_preview(view: &View, plan: Plan, preview: &Preview, place: &str, rng: &mut Seeded) {
    for way in &preview.ways {
        let (sure, mut unseen) =
            (claimed(way, |claim| claim.certainty == Certainty::Sure), claimed(way, |_| true));
        for tries in 0.. {
            let (facts, holds) = play_out(view, plan, way, rng);
            assert!(sure.iter().all(|fact| facts.contains(fact)), "{place}: {sure:?} is not in {facts:?}");
            for warning in preview.warnings.iter().filter(|warning| warning.is_certain) {
                let fits = |&(phase, _, what): &Fact| {
                    warning.trouble.is(what) && warning.phase.is_none_or(|when| when == phase)
                };
                assert!(facts.iter().any(fits), "{place}: {warning:?} did not happen");
            }
            for point in Gist::of(preview).points {
                let claim = match point {
                    Point::Always(claim) => claim,
                    Point::OnLane(lane, claim) if way.lanes[claim.phase as usize] == Some(lane) => claim,
                    Point::OnLane(..) | Point::Warning(_) => continue,
                };
                let happens =
                    |(when, _, what): Fact| facts.iter().any(|fact| (fact.0, fact.2) == (when, what));
                let is_true = facts_of(claim, Space::HARBOUR).into_iter().all(happens);
                assert!(is_true || claim.certainty != Certainty::Sure, "{place}: {point:?} did not happen");
            }
            if preview.doubt.is_none() {
                assert_eq!(facts, sure, "{place}");
                assert!(holds.laden().eq(way.end.holds.laden()), "{place}");
            }
            unseen.retain(|fact| !facts.contains(fact));
            if unseen.is_empty() && tries >= 8 {
                break;
            }
            assert!(tries < 20_000, "{place}: {unseen:?} never happens");
        }
    }
}

#[test]
fn several_seats_can_be_choosing_their_cards_at_once() {
    let mut game = fault("hint-dice-swap").game();
    let others = game.race().players().without(game.race().captain);
    assert!(others.iter().all(|seat| Offer::to(&game.view(seat), None).is_none()));
    game.apply(game.choices()[0]).unwrap();
    for (index, seat) in game.race().players().iter().enumerate() {
        let view = game.view(seat);
        let offer = Offer::to(&view, None);
        let (mut offer, card) = (offer.unwrap(), game.secrets(seat).hand.iter().nth(index).unwrap());
        offer.amend(&view, Amend::Select(Pick::Step(Step::Play(card))));
        assert_eq!(
            (offer.seat, offer.plan(), offer.preview().is_some()),
            (seat, Some(Step::Play(card).into()), true)
        );
    }
}

#[test]
fn a_curse_is_offered_alike_whatever_the_face_down_card_and_not_without_one() {
    let [cursed, rich] = ["-3", "+3"].map(|card| won(game_for(3).owning(0, card)));
    let gives = |game: &Game| offer_in(game).1.allows(Pick::Curse);
    assert!(offer_in(&cursed).1 == offer_in(&rich).1 && gives(&rich) && !gives(&won(game_for(3))));
    let curses = [cursed, rich].map(|game| Offer::of_curses(&game.view(seat(0))));
    assert_eq!(curses.map(|offer| (offer.is_secret, offer.choices.len())), [(true, 1), (true, 0)]);
}

#[test]
fn every_split_is_reached_by_tapping_the_holds_that_are_short() {
    let game =
        game_for(2).at(0, 44).laden(0, "3g 1g 6g 2g 4g").playing("forward/food", [1, 1]).then("sail 45");
    for wanted in Split::all(holds("3g 1g 6g 2g 4g"), Good::Gold, 7) {
        let (view, mut offer) = offer_in(&game);
        for _ in 0..40 {
            let (.., split) = offer.spending().unwrap();
            let short = Hold::ALL.into_iter().find(|&hold| split.from(hold) < wanted.from(hold));
            short
                .into_iter()
                .for_each(|hold| offer.amend(&view, offer.shortcut(Thing::Hold(seat(0), hold)).unwrap().0));
        }
        assert_eq!(offer.plan(), Some(Step::Pay(wanted).into()));
    }
}

#[test]
fn the_proposed_gunpowder_is_the_least_that_gives_the_best_odds() {
    let defending = fight(game_for(2).laden(1, "6p 6p - - -")).then("powder [0,0,0,0,0,0]; die 6");
    assert_eq!(offer_in(&defending).1.spending().unwrap().2.total(), 5);
}
