use rand::seq::IndexedRandom;

use super::*;
use crate::bots::{Plan, deckhand};
use crate::record::Player;
use crate::rules::tests::{fight, holds, random_game, seat, seeded, table, won};
use crate::rules::{Card, Good, Hold, Loot, Split, Step};
use crate::text::{Crew, Language};

impl Table {
    /// A table of people at a position from the rules' fixtures.
    fn at(game: Game) -> Self {
        let record =
            Record::new(vec![Player::default(); game.race().players().len()], game.race().options).unwrap();
        Self { game, ..Self::new(record) }.after(&[Tap::Next])
    }

    fn after(mut self, taps: &[Tap]) -> Self {
        taps.iter().for_each(|&tap| self.tap(tap, &mut seeded(0)));
        self
    }

    fn pick(&self, index: usize) -> Tap {
        Tap::Select(self.offer().unwrap().picks[index])
    }

    /// Does whatever is asked, with any of the options.
    fn muddle(&mut self, rng: &mut crate::bots::Seeded) {
        let tap = match (self.stage(), self.offer()) {
            (Stage::Thinking(_), _) => {
                let (view, _) = self.bots_turn().unwrap();
                return self.answer(&view, deckhand(&view, 0).unwrap(), rng);
            }
            (_, Some(offer)) if offer.ready => Tap::Confirm,
            (_, Some(offer)) if offer.taught.is_some_and(|taught| offer.selected == Some(taught)) => {
                Tap::SwapDice
            }
            (_, Some(offer)) => {
                offer.taught.or(offer.picks.choose(rng).copied()).map_or(Tap::Hide, Tap::Select)
            }
            (Stage::Handover(..), _) => Tap::Take,
            (Stage::Gather | Stage::Lesson, _) => Tap::GoOn,
            (Stage::Private(..), _) => Tap::Hide,
            _ => Tap::Next,
        };
        self.tap(tap, rng);
    }
}

fn fresh(people: usize, bots: usize) -> Table {
    let bot = Player { bot: Some(Level::Deckhand), ..Player::default() };
    let players = [vec![Player::default(); people], vec![bot; bots]].concat();
    Table::new(Record::new(players, Default::default()).unwrap()).after(&[Tap::Skip])
}

#[test]
fn secrets_are_open_only_to_whoever_has_taken_the_device() {
    for (people, bots) in [(2, 0), (3, 1), (6, 0), (0, 3)] {
        let (mut table, mut rng) = (fresh(people, bots), seeded(people as u64));
        while table.stage() != Stage::Over {
            let holder = if let Stage::Private(seat, _) = table.stage() { Some(seat) } else { None };
            assert_eq!(table.open_view().map(|view| view.seat()), holder);
            assert!(table.outcome().is_none());
            assert_eq!(Table::new(table.record.clone()).open_view(), None);
            table.muddle(&mut rng);
        }
        assert_eq!(table.outcome(), Some(&table.record.game()));
    }
}

#[test]
fn somebody_alone_is_never_handed_the_device_and_always_sees_their_hand() {
    let (mut table, mut rng) = (fresh(1, 3), seeded(5));
    while table.stage() != Stage::Over {
        assert!(!matches!(table.stage(), Stage::Handover(..) | Stage::Gather));
        assert_eq!(table.open_view().map(|view| view.seat()), Some(seat(0)));
        table.muddle(&mut rng);
    }
}

#[test]
fn no_order_of_taps_breaks_a_game() {
    let some = [
        Tap::Next,
        Tap::Skip,
        Tap::Take,
        Tap::GoOn,
        Tap::SwapDice,
        Tap::Confirm,
        Tap::Undo,
        Tap::Hide,
        Tap::Powder(200),
    ];
    let more = [
        Tap::Look(seat(1)),
        Tap::Look(seat(5)),
        Tap::Select(Pick::Curse),
        Tap::Select(Pick::Step(Step::Sabre(true))),
    ];
    let taps: Vec<_> = some.into_iter().chain(more).chain(Hold::ALL.map(Tap::Favour)).collect();
    for seed in 0..6 {
        let (mut table, mut rng) = (fresh(2 + seed % 3, seed % 2), seeded(seed as u64));
        while table.stage() != Stage::Over {
            table.tap(*taps.choose(&mut rng).unwrap(), &mut rng);
            table.muddle(&mut rng);
        }
        assert_eq!(crate::record::read(&table.record.to_json()).as_ref(), Ok(&table.record));
        assert_eq!(table.outcome(), Some(&table.record.game()));
    }
}

#[test]
fn a_round_costs_each_player_three_taps_and_the_table_one() {
    let mut table = fresh(3, 0);
    for _ in 0..3 {
        assert!(matches!(table.stage(), Stage::Handover(_, Purpose::Cards)));
        table = table.after(&[Tap::Take]);
        let pick = table.pick(0);
        table = table.after(&[pick, Tap::Confirm, Tap::Confirm]);
    }
    assert_eq!((table.stage(), table.race()[table.race().captain].last_card), (Stage::Gather, None));
    assert_eq!(Table::new(table.record.clone()).stage(), Stage::Gather);
    assert!(matches!(table.after(&[Tap::GoOn]).frame().unwrap().event, Event::Revealed { .. }));
}

#[test]
fn skipping_changes_nothing() {
    let play = |skip: bool| {
        let (mut table, mut rng) = (fresh(2, 1), seeded(9));
        while table.stage() != Stage::Over {
            if skip && table.stage() == Stage::Showing {
                table.tap(Tap::Skip, &mut rng)
            } else {
                table.muddle(&mut rng)
            }
        }
        table.record
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_late_answer_is_dropped() {
    let mut table = fresh(0, 3);
    let (view, _) = table.bots_turn().unwrap();
    table.answer(&view, view.choices()[0], &mut seeded(0));
    let (steps, (now, _)) = (table.record.steps.len(), table.bots_turn().unwrap());
    table.answer(&view, now.choices()[0], &mut seeded(0));
    assert_eq!(table.record.steps.len(), steps);
}

#[test]
fn a_curse_is_offered_alike_whatever_the_face_down_card_and_opens_in_private() {
    let [cursed, rich] = ["-3", "+3"].map(|card| Table::at(won(table(3).owning(0, card))));
    assert_eq!(cursed.offer(), rich.offer());
    let [cursed, rich] = [cursed, rich].map(|table| table.after(&[Tap::Select(Pick::Curse), Tap::Confirm]));
    assert_eq!((cursed.stage(), cursed.offer()), (Stage::Handover(seat(0), Purpose::Curse), None));
    assert_eq!([cursed, rich].map(|table| table.after(&[Tap::Take]).offer().unwrap().picks.len()), [1, 0]);
}

#[test]
fn a_look_is_logged_and_outlasts_a_reload() {
    let table = fresh(2, 0).after(&[Tap::Look(seat(1))]);
    assert_eq!((table.stage(), table.open_view()), (Stage::Handover(seat(1), Purpose::Look), None));
    let record = crate::record::read(&table.after(&[Tap::Take]).record.to_json()).unwrap();
    assert_eq!(Table::new(record).log().last(), Some(&Entry::Look(seat(1))));
}

fn paying(cargo: &str) -> Game {
    table(2).laden(0, cargo).playing("forward/food", [2, 1]).then("sail 2")
}

#[test]
fn a_price_pays_itself_and_after_an_undo_is_asked() {
    let paid = Table::at(paying("2f 4f - - -"));
    assert_eq!((paid.race()[seat(0)].holds, paid.can_undo()), (holds("- 3f - - -"), true));
    let asked = paid.after(&[Tap::Undo]);
    assert_eq!((asked.stage(), asked.record.steps.len()), (Stage::Public(seat(0)), 0));
    let repaid = asked.after(&[Tap::Favour(Hold::ALL[1]), Tap::Confirm]);
    assert_eq!(repaid.race()[seat(0)].holds, holds("1f 2f - - -"));
}

#[test]
fn undo_stops_at_a_reveal_and_at_a_roll() {
    assert!(!Table::at(paying("2f 4f - - -")).after(&[Tap::Next, Tap::Next]).can_undo());
    let firing = Table::at(fight(table(2).laden(0, "2p - - - -")));
    assert!(firing.offer().unwrap().is_final);
    assert!(!firing.after(&[Tap::Confirm]).can_undo());
}

#[test]
fn a_lane_is_final_only_if_it_leads_to_chance() {
    let fork = || Table::at(table(2).at(0, 5).playing("forward/food", [4, 1]));
    let chosen = [0, 1].map(|lane| fork().after(&[fork().pick(lane)]));
    assert_eq!(chosen.each_ref().map(|table| table.offer().unwrap().is_final), [true, false]);
    assert_eq!(chosen.map(|table| table.after(&[Tap::Confirm]).can_undo()), [false, true]);
}

#[test]
fn every_split_is_reached_by_tapping_the_holds_that_are_short() {
    let game = table(2).at(0, 44).laden(0, "3g 1g 6g 2g 4g").playing("forward/food", [1, 1]).then("sail 45");
    for wanted in Split::all(holds("3g 1g 6g 2g 4g"), Good::Gold, 7) {
        let mut table = Table::at(game).after(&[Tap::Undo]);
        for _ in 0..40 {
            let split = table.offer().unwrap().split().unwrap();
            let short = Hold::ALL.into_iter().find(|&hold| split.from(hold) < wanted.from(hold));
            table = table.after(short.map(Tap::Favour).as_slice());
        }
        assert_eq!(table.offer().unwrap().split(), Some(wanted));
    }
}

#[test]
fn the_proposed_gunpowder_is_the_least_that_gives_the_best_odds() {
    let defending = fight(table(2).laden(1, "6p 6p - - -")).then("powder [0,0,0,0,0,0]; die 6");
    assert_eq!(Table::at(defending).offer().unwrap().split().map(Split::total), Some(5));
}

#[test]
fn a_preview_follows_each_lane_through_battle_shortage_and_cargo() {
    let game = table(2).at(0, 5).at(1, 9).laden(0, "1f 5g 1p 1p 1p").choosing("forward/food", [4, 2]);
    let preview = Preview::of(&game.view(seat(0)), Step::Play(Card::named("forward/food").unwrap()).into());
    let crew = Crew::new(&fresh(2, 0).record, Language::English);
    let told = |stop: &Stop| -> Vec<_> {
        stop.happenings.iter().map(|&(_, what)| Language::English.happening(what, &crew)).collect()
    };
    assert_eq!(
        preview.stops.iter().map(|stop| (stop.space.index(), told(stop).join("; "))).collect::<Vec<_>>(),
        [
            (9, "Battle with Pirate 2; Take a treasure; Dump a hold; Load 2 food"),
            (15, "2 food short"),
            (6, "Fall back to here; Pay 5 gold; Load 2 food"),
            (11, "Fall back to here; Take a treasure; Load 2 food"),
        ]
        .map(|(space, text)| (space, text.to_owned()))
    );
    assert_eq!(preview.stops[2].holds, Some(holds("2f - 1p 1p 1p")));
}

#[test]
fn every_option_has_a_name_and_a_reason() {
    for record in (0..5).map(random_game) {
        let (mut game, crew) = (record.start(), Crew::new(&record, Language::French));
        for &step in &record.steps {
            if let Some(view) = game.race().actor().map(|seat| game.view(seat)) {
                let plan = Plan {
                    step,
                    card: view.own().hand.iter().next().filter(|_| matches!(step, Step::Morning(_))),
                };
                assert_ne!(Language::French.plan(plan, game.race(), &crew), "");
                assert_ne!(Language::French.reason(plan, Some(plan), &view, &crew), "");
            }
            game.apply(step).unwrap();
        }
    }
}

#[test]
fn the_first_voyage_says_every_note_shows_every_lesson_and_is_won() {
    let (mut table, mut rng) = (Table::first_voyage(0).unwrap(), seeded(0));
    let mut notes = Vec::new();
    while table.stage() != Stage::Over {
        notes.extend(table.note().map(|note| (note.text)(Language::English)));
        assert!(table.offer().is_none_or(|offer| offer.taught.is_some() && table.note().is_some()));
        table.muddle(&mut rng);
    }
    notes.dedup();
    assert_eq!((notes.len(), table.outcome().unwrap().winners()), (19, Seats::NONE.with(seat(0))));
    assert!(table.record.steps.contains(&Step::Loot(Loot::Hidden)));
    assert!(table.log().iter().any(|entry| matches!(entry.event(), Some(Event::Short { .. }))));

    for done in 0..=table.record.steps.len() {
        let mut resumed = Table::first_voyage(done).unwrap().after(&[Tap::Next]);
        (0..1000).for_each(|_| resumed.muddle(&mut rng));
        assert_eq!(resumed.outcome(), table.outcome(), "resumed after {done} steps");
    }
}

#[test]
fn a_muster_keeps_two_to_six_seats_each_with_its_own_ship() {
    let mut muster = Muster::default();
    (0..9).for_each(|_| muster.add());
    muster.repaint(0);
    let colours = |muster: &Muster| muster.record().unwrap().colours();
    use crate::record::Colour::*;
    assert_eq!(colours(&muster), [Yellow, Red, Blue, Green, Purple, Black]);
    (0..9).for_each(|_| muster.remove(0));
    assert_eq!(colours(&muster), [Purple, Red, Black]);
}
