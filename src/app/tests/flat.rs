//! Flat seating: everybody at once, and secrets only in a hand that its owner has opened.

use super::*;
use crate::app::scene::{Activity, Peek, Station};
use crate::record::Edge;
use crate::rules::{Awaiting, Loot, Seat};
use crate::saves::{Store, Subject};
use crate::seat::{Explained, FaceDown, Thing};

/// At the first round's choosing.
fn choosing(people: usize, bots: usize) -> Tab {
    let mut tab = sit_down(&seated(Seating::Flat, people, bots));
    while tab.stage() != Stage::Choosing {
        tab.step_on(&mut seeded(0));
    }
    tab
}

impl Tab {
    fn station(&self, index: usize) -> Station {
        self.scene().station(seat(index)).unwrap().clone()
    }

    fn peek(&mut self, index: usize) -> Peek {
        let peek = self.at(index, StationTap::Glance).station(index).peek.unwrap();
        self.at(index, StationTap::Lift);
        peek
    }

    fn is_open(&self, index: usize) -> bool {
        self.station(index).peek.is_some()
    }

    fn choose(&mut self, index: usize, slot: usize) -> &mut Self {
        self.at(index, StationTap::Toggle).at(index, StationTap::Select(slot)).at(index, StationTap::Confirm)
    }

    fn card_in(&mut self, index: usize, slot: usize) -> Card {
        let FaceDown::Card(card) = self.peek(index).cards[slot].card else { panic!("a treasure") };
        card
    }

    fn played(&self) -> Vec<Card> {
        let card = |step: &Step| if let Step::Play(card) = *step { Some(card) } else { None };
        self.record().steps.iter().filter_map(card).collect()
    }
}

#[test]
fn all_choose_in_any_order_and_the_round_goes_on_a_second_after_the_last() {
    let mut tab = choosing(3, 0);
    let order: Vec<_> = tab.board().race.turn_order().map(Seat::index).collect();
    let cards: Vec<_> = order.iter().map(|&index| tab.card_in(index, 1)).collect();
    tab.choose(order[2], 1).choose(order[1], 0).wait(60_000);
    tab.choose(order[0], 1).wait(900);
    tab.choose(order[1], 1).wait(999);
    assert_eq!((tab.stage(), tab.played()), (Stage::Choosing, Vec::new()));
    tab.wait(1);
    assert_eq!((tab.stage(), tab.played()), (Stage::Showing, cards));
}

#[test]
fn a_glance_ends_when_the_finger_lifts_at_a_guarded_place() {
    let mut tab = choosing(3, 0);
    tab.at(0, StationTap::Glance).tap_at(Intent::Miss, Some([50, 50]));
    assert!(tab.is_open(0));
    tab.tap_at(Tap::Station(seat(0), StationTap::Lift), Some([50, 50]));
    assert!(!tab.is_open(0));
}

#[test]
fn a_hand_stays_open_until_it_is_put_away_or_a_card_is_confirmed() {
    let mut tab = choosing(3, 0);
    tab.at(0, StationTap::Glance)
        .at(0, StationTap::Toggle)
        .at(0, StationTap::Lift)
        .choose(1, 0)
        .wait(600_000);
    assert_eq!([0, 1].map(|index| tab.is_open(index)), [true, false]);
    assert!(!tab.at(0, StationTap::Toggle).is_open(0) && !tab.station(0).has_chosen);
}

#[test]
fn the_round_waits_for_a_hand_that_is_open_and_says_so() {
    let mut tab = choosing(2, 0);
    tab.choose(0, 0).choose(1, 0).at(0, StationTap::Toggle).wait(60_000);
    assert_eq!((tab.stage(), tab.play().waited_for.iter().collect()), (Stage::Choosing, vec![seat(0)]));
    tab.at(0, StationTap::Toggle).wait(1_000);
    assert_eq!(tab.played().len(), 2);
}

#[test]
fn people_do_not_wait_for_a_bot_that_is_before_them() {
    for seed in 0..6 {
        let mut tab = Tab::open(&disk_with(&seated(Seating::Flat, 2, 4)), seed);
        tab.tap(Intent::OpenGame(Slot::InProgress));
        while !matches!(tab.record().game().race().awaiting, Awaiting::Play { .. }) {
            tab.step_on(&mut seeded(0));
        }
        assert_eq!([0, 1].map(|index| tab.station(index).task), [Task::ChooseCard; 2]);
        assert_eq!(tab.play_steps(6).played().len(), 6);
    }
}

#[test]
fn lifting_a_finger_never_chooses_and_confirming_does() {
    let mut tab = choosing(2, 0);
    let peek = tab.at(0, StationTap::Glance).at(0, StationTap::Select(2)).station(0).peek.unwrap();
    assert!(
        peek.cards[2].is_selected && peek.cards.iter().all(|card| card.preview.is_some() && !card.is_chosen)
    );
    assert!(!tab.at(0, StationTap::Lift).station(0).has_chosen);
    assert!(!tab.at(0, StationTap::Confirm).station(0).has_chosen, "the hand was closed");
    let station = tab.choose(0, 2).station(0);
    assert!(station.has_chosen && station.peek.is_none());
    assert_eq!(tab.peek(0).cards.iter().map(|card| card.is_chosen).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn nothing_outside_a_peek_depends_on_the_card_that_is_chosen() {
    let [first, second] = [0, 1].map(|slot| {
        let mut tab = choosing(2, 0);
        let before = tab.effects.len();
        tab.at(0, StationTap::Toggle).at(0, StationTap::Select(slot));
        assert!(tab.scene().offer().is_none() && tab.play().secrets.is_none());
        let scene = tab.at(0, StationTap::Confirm).scene();
        let (board, play) = (scene.board().unwrap().clone(), scene.play().unwrap().clone());
        (
            board.race,
            board.activities,
            play.stations,
            play.prompt,
            tab.effects[before..].to_vec(),
            tab.saved(),
        )
    });
    assert!(first == second);
}

#[test]
fn lost_touches_end_a_glance_and_a_panel_or_a_hidden_page_closes_every_hand() {
    let open_menu = Message::Tap { intent: Panel::Menu.into(), at: None };
    for (message, stays_open) in
        [(Message::TouchesLost, true), (Message::Visible(false), false), (open_menu, false)]
    {
        let mut tab = choosing(3, 0);
        tab.choose(0, 0).at(0, StationTap::Glance).at(1, StationTap::Toggle).at(1, StationTap::Select(0));
        tab.send(message);
        let state = |index| (tab.is_open(index), tab.station(index).has_chosen);
        assert_eq!([0, 1].map(state), [(false, true), (stays_open, false)]);
    }
}

#[test]
fn each_card_lies_in_each_slot_about_equally_often() {
    let record = choosing(2, 0).saved().unwrap();
    let card = record.game().secrets(seat(0)).hand.iter().next().map(FaceDown::Card);
    let mut counts = [0; 3];
    for seed in 0..150 {
        let mut tab = Tab::open(&disk_with(&record), seed);
        let cards = tab.tap(Intent::OpenGame(Slot::InProgress)).peek(0).cards;
        counts[cards.iter().position(|peeked| Some(peeked.card) == card).unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| (30..70).contains(count)), "{counts:?}");
}

#[test]
fn the_order_changes_with_the_round_and_not_within_it() {
    let mut tab = choosing(2, 0);
    // A hand is listed in one fixed order, so this tells how it has been shuffled.
    let shuffle = |tab: &mut Tab| {
        let hand: Vec<_> = tab.record().game().secrets(seat(0)).hand.iter().collect();
        [0, 1, 2].map(|slot| tab.card_in(0, slot)).map(|card| hand.iter().position(|&other| other == card))
    };
    let mut shuffles = Vec::new();
    while shuffles.len() < 6 {
        shuffles.push(shuffle(&mut tab));
        assert_eq!(Some(&shuffle(tab.choose(1, 0))), shuffles.last());
        tab.play_steps(2);
        while tab.stage() != Stage::Choosing {
            tab.step_on(&mut seeded(shuffles.len() as u64));
        }
    }
    shuffles.dedup();
    assert!(shuffles.len() > 2);
}

#[test]
fn the_captain_sees_the_cards_with_the_dice_as_they_lie() {
    let mut record = fault("hint-dice-swap");
    record.seating = Seating::Flat;
    (0..record.players().len()).for_each(|index| record.reseat(record::Reseat::Level(seat(index), None)));
    let mut tab = sit_down(&record);
    let Stage::Laying(captain) = tab.stage() else { panic!("{:?}", tab.stage()) };
    let captain = captain.index();
    let [one, other] = tab.peek(captain).cards[0].dice.unwrap();
    assert_eq!(tab.tap(Amend::SwapDice).peek(captain).cards[0].dice, Some([other, one]));
    assert!(!tab.choose(captain, 0).station(captain).has_chosen);
    assert_eq!(tab.tap(Tap::Confirm).record().steps.last(), Some(&Step::Morning(other)));
    assert!(tab.until_asked().at(captain, StationTap::Confirm).station(captain).has_chosen);
}

#[test]
fn a_curse_is_picked_face_down_in_the_winners_station() {
    let mut record = fault("curse-undo");
    record.seating = Seating::Flat;
    let mut tab = sit_down(&record);
    tab.tap(Amend::Select(Pick::Curse)).tap(Tap::Confirm);
    let Stage::Cursing(winner) = tab.stage() else { panic!("{:?}", tab.stage()) };
    assert!(tab.scene().offer().is_none());
    let is_curse = |card| matches!(card, FaceDown::Treasure(treasure) if treasure.is_cursed());
    let slot = tab.peek(winner.index()).cards.iter().position(|peeked| is_curse(peeked.card)).unwrap();
    tab.choose(winner.index(), slot);
    assert!(matches!(tab.record().steps[record.steps.len()], Step::Loot(Loot::Give(_))));
}

#[test]
fn everybody_can_have_a_hint_at_once_in_their_own_hand() {
    let mut tab = choosing(3, 0);
    for index in 0..3 {
        tab.at(index, StationTap::Hint);
    }
    tab.let_worker_answer();
    assert!(tab.play().hint.is_none());
    for index in 0..3 {
        let Awaited::Done(advice) = tab.peek(index).hint.unwrap().advice else { panic!("no advice") };
        let Step::Play(card) = advice.options[0].plan.step else { panic!("no card") };
        assert!(tab.record().game().secrets(seat(index)).hand.contains(card));
    }
}

#[test]
fn an_explanation_at_one_station_stops_nobody_else() {
    let mut tab = choosing(3, 0);
    let ship = Thing::Ship(seat(0));
    tab.at(1, StationTap::Toggle).tap(Intent::Point(ship));
    let ship = Explained::Thing(ship);
    assert_eq!((tab.panel(), tab.station(0).explained), (None, Some(ship)));
    assert!(tab.station(1).peek.is_some() && tab.station(1).explained.is_none());
    assert!(tab.choose(2, 0).station(2).has_chosen && tab.station(0).explained == Some(ship));
    assert_eq!(tab.at(0, StationTap::Explain(None)).station(0).explained, None);
}

#[test]
fn help_opens_at_the_matter_in_hand_and_the_others_play_on() {
    let mut tab = choosing(3, 0);
    assert_eq!(tab.station(0).help, Subject::Card);
    let help = Some(Explained::Subject(Subject::Card));
    tab.choose(0, 0).at(0, StationTap::Explain(help)).choose(1, 0).choose(2, 0).wait(1_000);
    assert_eq!((tab.played().len(), tab.station(0).explained), (3, help));
}

#[test]
fn a_dialog_faces_whoever_opened_it() {
    let mut tab = choosing(3, 0);
    tab.tap(Intent::OpenMenuAt(Edge::West)).tap(Intent::OpenLog);
    assert_eq!(tab.scene().panel_faces, Some(Edge::West));
    assert_eq!(tab.tap(Intent::ClosePanel).tap(Panel::Menu).scene().panel_faces, None);
}

#[test]
fn choices_stand_over_a_reload_a_change_of_seats_and_a_resize() {
    let disk = disk_with(&seated(Seating::Flat, 4, 0));
    let go_on = || {
        let mut tab = Tab::open(&disk, 1);
        tab.tap(Intent::OpenGame(Slot::InProgress)).until_asked();
        tab
    };
    let mut tab = go_on();
    while tab.stage() != Stage::Choosing {
        tab.step_on(&mut seeded(0));
    }
    let cards = [1, 2].map(|index| tab.card_in(index, 2));
    tab.choose(1, 2).choose(2, 2).sync();

    let mut tab = go_on();
    let have_chosen =
        |tab: &Tab| [1, 2, 3].map(|index| tab.board().activities[index] == Some(Activity::Ready));
    assert_eq!(have_chosen(&tab), [true, true, false]);
    tab.tap(Intent::ReseatAnyway(Reseat::Level(seat(0), Some(Level::Mate)))).tap(Intent::ClosePanel);
    for is_large in [false, true] {
        tab.send(Message::Display(Display { is_large, is_touched: true }));
    }
    assert_eq!(have_chosen(&tab), [true, true, false]);

    while tab.played().len() < 4 {
        tab.step_on(&mut seeded(0));
    }
    let order: Vec<_> = tab.board().race.turn_order().collect();
    let played_by = |index| tab.played()[order.iter().position(|&other| other == seat(index)).unwrap()];
    assert_eq!([1, 2].map(played_by), cards);
    tab.sync();
    assert_eq!(tab.storage.get("jamaica.chosen"), None);
}

#[test]
fn whoever_gets_a_seat_back_takes_nobodys_edge() {
    let mut record = fault("flat-seat-back");
    let [(anne, her_edge), (jack, _), ..] = record.edges()[..] else { panic!("too few people") };
    record.reseat(Reseat::Level(anne, Some(Level::Mate)));
    record.reseat(Reseat::Edge(jack, her_edge));
    let before = record.edges();
    record.reseat(Reseat::Level(anne, None));
    assert!(before.iter().all(|place| record.edges().contains(place)));
    assert_eq!(record.players().iter().filter(|player| player.edge == Some(her_edge)).count(), 1);
}
