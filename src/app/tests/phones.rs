//! A table of several devices, one promise at a time.

use super::network::{HOST, Network};
use super::*;
use crate::app::scene::{Activity, Connection};
use crate::record::{Change, Fault, Reseat};
use crate::remote::{Assignee, Contact, Farewell, Sitter};
use crate::rules::{Awaiting, Seats};
use crate::saves::{Broker, Speed, Store};

const PUBLIC_LIST: &str = r#"{"brokers": ["wss://relay.example.org/mqtt"]}"#;

fn phones(people: usize, bots: usize) -> Record {
    seated(Seating::Devices, people, bots)
}

/// A race of so many guests, who are all being asked for a card.
fn choosing(people: usize) -> Network {
    let mut game = crate::rules::tests::random_game(1);
    let mut seed = 1;
    while game.players().len() != people {
        seed += 1;
        game = crate::rules::tests::random_game(seed);
    }
    game.truncate(game.steps.iter().position(|step| matches!(step, Step::Play(_))).unwrap());
    game.seating = Seating::Devices;
    Network::racing(&game, 1)
}

impl Network {
    /// The guest that has this place in the order of play.
    fn in_turn(&self, place: usize) -> usize {
        1 + self.record().game().race().turn_order().nth(place).unwrap().index()
    }

    fn play_a_card(&mut self, guest: usize) -> Card {
        let pick = self.tab(guest).scene().offer().unwrap().choices[0].pick;
        self.tab(guest).tap(Amend::Select(pick)).tap(Tap::Confirm);
        let Pick::Step(Step::Play(card)) = pick else { panic!("no card") };
        card
    }

    fn sitters(&self) -> Vec<Sitter> {
        self.gadgets[HOST].tab.scene().remote.unwrap().seats.iter().map(|status| status.sitter).collect()
    }

    fn connection(&self, index: usize) -> Connection {
        self.gadgets[index].tab.scene().remote.unwrap().connection
    }

    fn has_contacted_a_broker(&self, index: usize) -> bool {
        self.gadgets[index].tab.effects.iter().any(|effect| matches!(effect, Effect::Connect { .. }))
    }

    fn is_whole(&self) -> bool {
        let is_in_touch =
            |guest| self.guest(guest).contact == Contact::InTouch && self.seat_sent_to(guest).is_some();
        let is_playing = self.gadgets.iter().all(|gadget| gadget.tab.page_on_show() == Some(Page::Play));
        let deserted = self.gadgets[HOST].tab.scene().remote.unwrap().deserted();
        is_playing && (1..self.gadgets.len()).all(is_in_touch) && deserted.is_empty()
    }
}

#[test]
fn the_cards_are_dealt_when_every_seat_is_taken_and_the_host_begins() {
    let mut network = Network::hosting(&phones(2, 1), 1);
    let guest = network.invite();
    network.tab(guest).tap(RemoteIntent::TypeName("<b>Zoë</b>".into())).tap(RemoteIntent::Sit(seat(0)));
    network.wait(1_000);
    network.tab(HOST).tap(RemoteIntent::Begin);
    assert_eq!(network.sitters(), [Sitter::Guest, Sitter::Nobody, Sitter::Bot]);
    assert!(!network.host().can_begin && network.record().steps.is_empty());
    network.tab(HOST).tap(RemoteIntent::Assign(seat(1), Assignee::Host)).tap(RemoteIntent::Begin);
    network.wait(1_000);
    assert_eq!(network.record().players()[0].name, "<b>Zoë</b>");
    assert_eq!(
        [HOST, guest].map(|index| network.tab(index).play().people),
        [1, 0].map(|it| Seats::NONE.with(seat(it)))
    );
    assert_eq!(network.record().changes, []);
}

#[test]
fn two_who_tap_the_same_seat_at_once_get_one_each() {
    let mut network = Network::hosting(&phones(2, 0), 1);
    let guests = [network.invite(), network.invite()];
    for guest in guests {
        network.tab(guest).tap(RemoteIntent::Sit(seat(0)));
    }
    network.wait(1_000);
    assert_eq!(guests.map(|guest| network.guest(guest).own_seat), [Some(seat(0)), Some(seat(1))]);
}

#[test]
fn nobody_is_sent_a_hand_before_the_host_goes_on_with_a_game() {
    let mut game = crate::rules::tests::random_game(1).branch(60);
    game.seating = Seating::Devices;
    let mut network = Network::hosting(&game, 1);
    let guest = network.invite();
    network.tab(guest).tap(RemoteIntent::TypeName("Other".into())).tap(RemoteIntent::Sit(seat(0)));
    network.wait(1_000);
    assert_eq!((network.guest(guest).own_seat, network.seat_sent_to(guest)), (Some(seat(0)), None));
    assert_eq!(network.record().players(), game.players());
    assert!(network.record().id.is_some(), "without an id the game is known by its deal");
}

#[test]
fn everybody_picks_a_card_at_once_and_a_tap_shows_as_pending() {
    let mut network = choosing(3);
    let [first, second, last] = [0, 1, 2].map(|place| network.in_turn(place));
    let card = network.play_a_card(last);
    assert_eq!(network.tab(last).prompt(), "Sending your move… | ");
    network.wait(800);
    let play = network.tab(last).play();
    assert_eq!(
        (play.stage, play.secrets.unwrap().chosen, play.shows_hand),
        (Stage::Waiting, Some(card), true)
    );
    assert_eq!(network.tab(HOST).board().activities[last - 1], Some(Activity::Ready));

    let pick = network.tab(second).scene().offer().unwrap().choices[1].pick;
    let question = network.tab(second).tap(Amend::Select(pick)).play().question;
    network.play_a_card(first);
    network.wait(800);
    let play = network.tab(second).play();
    assert_eq!((play.question, play.board.offer.unwrap().selected), (question, Some(pick)));
}

#[test]
fn everybody_is_back_within_three_seconds_and_nothing_is_lost() {
    let mishaps: [fn(&mut Network); 5] = [
        |network| network.reload(HOST),
        |network| network.reload(1),
        |network| {
            network.is_broker_up = false;
            network.wait(60_000);
            network.is_broker_up = true;
        },
        |network| {
            network.gadgets[1].is_cut_off = true;
            network.wait(60_000);
            assert_eq!(network.tab(HOST).board().activities[0], Some(Activity::Away));
            network.tab(1).send(Message::Visible(true));
        },
        |network| {
            network.now += 12 * 60 * 60 * 1_000;
            for guest in 1..=3 {
                network.reload(guest);
            }
            network.gadgets[HOST].is_cut_off = true;
            network.wait(60_000);
            assert_eq!(network.guest(1).contact, Contact::Lost);
            network.reload(HOST);
        },
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let mut network = choosing(3);
        let last = network.in_turn(2);
        let card = network.play_a_card(last);
        network.wait(1_000);
        mishap(&mut network);
        network.wait(3_000);
        assert!(network.is_whole(), "mishap {number}");
        assert_eq!(network.tab(last).play().secrets.unwrap().chosen, Some(card), "mishap {number}");
    }
}

#[test]
fn a_move_that_the_hosts_reload_swallows_is_sent_again() {
    let mut network = choosing(2);
    let (first, steps) = (network.in_turn(0), network.record().steps.len());
    network.gadgets[HOST].is_cut_off = true;
    let card = network.play_a_card(first);
    network.wait(2_000);
    network.reload(HOST);
    network.wait(3_000);
    assert_eq!(network.record().steps[steps..], [Step::Play(card)]);
}

#[test]
fn a_bot_stands_in_for_somebody_who_is_away_and_gives_the_seat_back() {
    let mut network = choosing(2);
    network.tab(1).send(Message::Visible(false));
    network.wait(400);
    assert_eq!(network.tab(HOST).scene().remote.unwrap().deserted(), Seats::NONE.with(seat(0)));
    network.tab(HOST).tap(RemoteIntent::Assign(seat(0), Assignee::Bot(Level::Mate)));
    network.tab(1).send(Message::Visible(true));
    network.wait(2_000);
    assert_eq!((network.guest(1).own_seat, network.seat_sent_to(1)), (Some(seat(0)), None));
    network.tab(1).tap(RemoteIntent::Sit(seat(0)));
    network.wait(1_000);
    assert!(network.is_whole());
}

#[test]
fn everybody_is_told_when_the_host_takes_a_seat_over_and_it_asks_first() {
    let mut network = choosing(2);
    network.tab(HOST).tap(RemoteIntent::Assign(seat(0), Assignee::Host));
    assert_eq!(network.tab(HOST).panel(), Some(Panel::TakeOver(seat(0))));
    assert_eq!(network.tab(HOST).play().secrets, None);
    network.tab(HOST).tap(RemoteIntent::TakeOver(seat(0)));
    network.wait(500);
    assert_eq!([1, 2].map(|guest| network.guest(guest).announcement), [Some(Change::ToHost(seat(0))); 2]);
    assert_eq!(network.tab(HOST).play().secrets.unwrap().seat, seat(0));

    network.tab(HOST).tap(RemoteIntent::Assign(seat(0), Assignee::Guest));
    network.tab(1).tap(RemoteIntent::Dismiss);
    network.reload(1);
    network.wait(2_000);
    assert!(network.is_whole() && network.tab(HOST).play().secrets.is_none());
    assert_eq!([1, 2].map(|guest| network.guest(guest).announcement.is_some()), [false, true]);
}

#[test]
fn everybody_is_told_of_each_way_to_export_the_record_also_from_home() {
    for export in [Intent::Export(Slot::InProgress), Intent::SaveFile(Slot::InProgress), Intent::SaveBackup] {
        for is_at_home in [false, true] {
            let mut network = choosing(2);
            if is_at_home {
                network.tab(HOST).tap(Intent::Show(Page::Home));
                network.wait(500);
                assert_eq!(network.guest(1).contact, Contact::Farewell(Farewell::HostHasLeft));
            }
            network.tab(HOST).tap(export.clone()).tap(Intent::OpenGame(Slot::InProgress));
            network.wait(2_000);
            assert_eq!(network.guest(1).announcement, Some(Change::Exported), "{export:?}");
        }
    }
}

#[test]
fn no_key_is_in_a_record_a_link_or_a_backup() {
    let mut network = choosing(2);
    for index in [HOST, 1] {
        let tab = network.tab(index);
        let kept = tab.storage.get(["jamaica.hosting", "jamaica.visits"][index]).unwrap();
        let keys: Vec<_> = kept.split(['[', ']']).filter(|list| list.matches(',').count() == 31).collect();
        let backup = tab.app.cx.saves.backup();
        assert!(keys.len() >= 3 && keys.iter().all(|key| !backup.contains(key)));
        assert!(!backup.contains("join=") && !backup.contains("secret"));
    }
    assert!(!network.record().to_json().contains("key"));
}

#[test]
fn a_taken_seat_goes_to_another_device_only_if_the_host_agrees() {
    let mut network = choosing(2);
    let late = network.invite();
    assert_eq!((network.tab(late).page_on_show(), network.seat_sent_to(late)), (Some(Page::Play), None));
    for is_granted in [false, true] {
        network.tab(late).tap(RemoteIntent::Sit(seat(1)));
        network.wait(1_000);
        assert_eq!((network.guest(late).asks_for, network.seat_sent_to(late)), (Some(seat(1)), None));
        network.tab(HOST).tap(RemoteIntent::Answer(is_granted));
        network.wait(1_000);
        assert_eq!(network.guest(late).was_refused, !is_granted);
    }
    assert_eq!([2, late].map(|guest| network.seat_sent_to(guest)), [None, Some(seat(1))]);
}

#[test]
fn a_removed_guest_stays_out_and_its_seat_is_not_anybodys() {
    let mut network = choosing(2);
    network.tab(HOST).tap(RemoteIntent::Remove(seat(0)));
    for _ in 0..2 {
        network.wait(2_000);
        assert_eq!(network.guest(1).contact, Contact::Farewell(Farewell::Removed));
        assert_eq!(
            (network.tab(1).page_on_show(), &network.gadgets[1].listens_on),
            (Some(Page::Door), &None)
        );
        network.reload(1);
    }
    let disguised = network.invite();
    network.tab(disguised).tap(RemoteIntent::Sit(seat(0)));
    network.wait(1_000);
    assert!(network.host().request.is_some() && network.seat_sent_to(disguised).is_none());
}

#[test]
fn a_guests_hint_is_noted_in_the_record() {
    let mut network = choosing(2);
    let last = network.in_turn(1);
    network.tab(last).tap(Intent::ToggleHint);
    network.wait(1_000);
    assert!(network.record().hinted && network.tab(last).play().advice_to(seat(last - 1)).is_some());
    assert!(network.tab(HOST).play().hint.is_none());
}

#[test]
fn a_guest_can_undo_for_as_long_as_its_screen_says_so() {
    let mut network = Network::racing(&phones(2, 0), 4);
    let last_chance = |network: &Network| {
        (1..=2).find(|&guest| {
            let tab = &network.gadgets[guest].tab;
            tab.scene().play().is_some_and(|play| play.can_undo && play.undo_time_left.is_some())
        })
    };
    network.play_until(|network| last_chance(network).is_some());
    let (guest, steps) = (last_chance(&network).unwrap(), network.record().steps.len());
    let time_left = network.tab(guest).play().undo_time_left.unwrap();
    network.wait(u64::from(time_left) - 250);
    network.tab(guest).tap(Tap::TakeBack(TakeBack::Answer));
    network.wait(800);
    assert!(network.record().steps.len() < steps && network.tab(guest).scene().offer().is_some());
}

#[test]
fn a_guest_is_called_to_its_turn_and_a_board_never() {
    let mut network = choosing(2);
    let calls = |tab: &Tab| {
        let is_a_call = |effect: &&Effect| matches!(effect, Effect::Vibrate | Effect::SetTitle(_));
        tab.effects.iter().filter(is_a_call).cloned().collect::<Vec<_>>()
    };
    network.play_a_card(1);
    let [turn, plain] = ["Your turn! · Jamaica", "Jamaica"].map(|title| Effect::SetTitle(title.into()));
    assert_eq!(calls(network.tab(1)), [turn, Effect::Vibrate, plain]);
    assert_eq!(calls(network.tab(HOST)), []);
}

#[test]
fn a_board_needs_no_touch_and_a_rematch_keeps_everybody_seated() {
    let mut network = Network::racing(&phones(2, 1), 2);
    network.tab(HOST).tap(Intent::Set(Setting::Speed(Speed::Fast)));
    network.play_until(|network| {
        let scene = network.gadgets[HOST].tab.scene();
        assert!(scene.play().is_none_or(|play| play.stage.is_busy() && play.secrets.is_none()));
        assert!(scene.tally().is_none_or(|tally| tally.turner.is_none()));
        network.have_all_the_scores()
    });
    let finished = network.record().clone();
    for guest in 1..=2 {
        network.reload(guest);
        network.wait(2_000);
        let saves = &network.tab(guest).app.cx.saves;
        let shelf: Vec<_> =
            saves.shelf().iter().map(|game| saves.shelved(&game.key).unwrap().unwrap()).collect();
        assert_eq!(shelf, std::slice::from_ref(&finished));
    }
    assert_eq!(network.tab(1).tap(Intent::Show(Page::Review)).page_on_show(), Some(Page::Review));
    network.tab(HOST).tap(Intent::Rematch);
    network.wait(1_000);
    assert!(network.is_whole() && network.record().id != finished.id);
}

#[test]
fn a_guest_who_is_away_at_the_end_gets_the_record_during_the_rematch() {
    let mut network = Network::racing(&phones(2, 0), 3);
    network.tab(HOST).tap(Intent::Set(Setting::Speed(Speed::Instant)));
    network.gadgets[1].is_cut_off = true;
    network.tab(HOST).tap(RemoteIntent::Assign(seat(0), Assignee::Bot(Level::Mate)));
    network.play_until(|network| network.gadgets[HOST].tab.scene().scores().is_some());
    network.tab(HOST).tap(Intent::Rematch);
    network.reload(1);
    network.wait(2_000);
    assert_eq!(network.tab(1).app.cx.saves.shelf().len(), 1);
}

#[test]
fn people_at_the_host_never_see_each_others_cards() {
    let mut network = Network::hosting(&phones(3, 0), 5);
    let guest = network.invite();
    network.tab(guest).tap(RemoteIntent::Sit(seat(1)));
    network.wait(1_000);
    for own in [0, 2] {
        network.tab(HOST).tap(RemoteIntent::Assign(seat(own), Assignee::Host));
    }
    network.tab(HOST).tap(RemoteIntent::Begin).tap(Intent::Set(Setting::Speed(Speed::Instant)));
    let (mut holder, mut hands) = (secrecy::Holder::default(), 0);
    while network.record().game().race().round < 6 {
        for index in [HOST, guest] {
            let intent = network.next_tap(index).unwrap_or(Intent::Miss);
            let took = index == HOST && intent == Tap::Take.into();
            network.tab(index).tap_at(intent, None);
            let tab = &network.gadgets[HOST].tab;
            let open = holder.after(tab, &tab.scene(), took);
            assert_eq!(secrecy::leak(&tab.scene(), tab.record(), open, Seats::NONE), None);
            hands += usize::from(tab.play().secrets.is_some());
        }
        network.tick(200);
    }
    assert!(hands > 10);
}

#[test]
fn the_one_person_at_a_tablet_has_their_cards_covered() {
    let mut network = choosing(2);
    network.tab(HOST).send(Message::Display(Display { is_large: true, is_touched: true }));
    let play = network.tab(HOST).tap(RemoteIntent::TakeOver(seat(0))).play();
    assert_eq!((play.stage, play.secrets), (Stage::Handover(seat(0), Purpose::Cards), None));
    assert!(network.tab(HOST).tap(RemoteIntent::SetInPlainSight(false)).play().secrets.is_some());
}

#[test]
fn a_public_broker_is_contacted_only_after_a_yes_which_is_asked_for_once() {
    let mut network = Network::hosting(&phones(2, 0), 1);
    network.list = Some(PUBLIC_LIST);
    network.wait(1_000);
    let broker = Broker::at("wss://relay.example.org/mqtt").unwrap();
    assert_eq!(network.connection(HOST), Connection::Asks(vec![broker]));
    assert!(!network.has_contacted_a_broker(HOST) && network.host().link.is_none());
    network.tab(HOST).tap(RemoteIntent::AllowBrokers);
    let guest = network.invite();
    assert!(
        network.connection(guest) == Connection::Asks(vec![broker]) && !network.has_contacted_a_broker(guest)
    );
    network.tab(guest).tap(RemoteIntent::AllowBrokers);
    for index in [HOST, guest] {
        network.reload(index);
    }
    network.wait(3_000);
    assert_eq!(network.guest(guest).contact, Contact::InTouch);
}

#[test]
fn ones_own_broker_is_used_alone_and_unasked() {
    let mut network = Network::hosting(&phones(2, 0), 1);
    network.list = Some(PUBLIC_LIST);
    let tab = network.tab(HOST).tap(RemoteIntent::OpenBrokerSetting);
    tab.tap(Intent::Type("example.org".into())).tap(RemoteIntent::SetBroker);
    assert_eq!(tab.panel(), Some(Panel::Broker { is_refused: true }));
    tab.tap(Intent::Type(" ws://127.0.0.1:9001 ".into())).tap(RemoteIntent::SetBroker);
    tab.tap(Intent::Set(Setting::Muted(true)));
    assert!(tab.storage.get("jamaica.settings").unwrap().contains(r#""relay":"ws://127.0.0.1:9001""#));
    let guest = network.invite();
    assert_eq!(
        network.connection(guest),
        Connection::Asks(Broker::at("ws://127.0.0.1:9001").into_iter().collect())
    );
}

#[test]
fn a_broker_that_does_not_answer_is_told_of_within_ten_seconds() {
    let mut network = Network::hosting(&phones(2, 0), 1);
    network.is_broker_up = false;
    network.wait(9_000);
    assert!(matches!(network.connection(HOST), Connection::Unreachable(_)));
    network.is_broker_up = true;
    network.list = None;
    network.reload(HOST);
    network.wait(100);
    assert_eq!(network.connection(HOST), Connection::NoBroker);
    network.list = Some(network::SITE_LIST);
    network.tab(HOST).tap(RemoteIntent::TryAgain);
    network.wait(100);
    assert_eq!(network.connection(HOST), Connection::Connected);
}

#[test]
fn no_other_seating_and_no_finished_game_contacts_anybody() {
    let mut finished = crate::rules::tests::random_game(1);
    finished.seating = Seating::Devices;
    for game in [seated(Seating::Pass, 2, 1), seated(Seating::Flat, 2, 0), finished] {
        let mut network = Network::hosting(&game, 1);
        network.wait(20_000);
        assert!(
            !network.has_contacted_a_broker(HOST)
                && !network.tab(HOST).effects.contains(&Effect::ListBrokers)
        );
    }
}

#[test]
fn a_game_can_go_from_one_device_to_phones_and_back() {
    let mut network = Network::hosting(&new_game(2, 0), 1);
    network.tab(HOST).until_asked().tap(Reseat::Seating(Seating::Devices));
    assert_eq!(
        (network.tab(HOST).page_on_show(), network.sitters()),
        (Some(Page::Lobby), vec![Sitter::Nobody; 2])
    );
    let guest = network.invite();
    network.tab(HOST).tap(Reseat::Seating(Seating::Pass));
    assert_eq!(network.tab(HOST).panel(), Some(Panel::Reveals(Reseat::Seating(Seating::Pass))));
    network.tab(HOST).tap(Intent::ReseatAnyway(Reseat::Seating(Seating::Pass)));
    network.wait(500);
    assert_eq!(network.guest(guest).contact, Contact::Farewell(Farewell::Closed));
    assert!(network.gadgets.iter().all(|gadget| gadget.listens_on.is_none()));
    assert_eq!(network.tab(HOST).play_out().stage(), Stage::Over);
}

#[test]
fn a_second_tab_at_the_host_takes_the_table_over() {
    let mut network = choosing(2);
    network.tab(HOST).storage.flush();
    let second = network.add(network.gadgets[HOST].disk.clone(), browser::ADDRESS);
    network.tab(second).storage.flush();
    network.tab(HOST).sync();
    assert_eq!(network.tab(HOST).panel(), Some(Panel::HostedElsewhere));
    network.gadgets.swap(HOST, second);
    network.wait(3_000);
    assert_eq!(network.gadgets.pop().unwrap().listens_on, None);
    assert!(network.is_whole());
}

#[test]
fn a_guest_who_has_gone_home_stays_there_until_they_return() {
    let mut network = choosing(2);
    let link = network.link();
    network.tab(1).tap(Panel::Menu).follow(&link, 1);
    assert_eq!((network.tab(1).panel(), network.tab(1).page_on_show()), (None, Some(Page::Play)));
    network.tab(1).follow(&link, 0);
    network.wait(500);
    assert_eq!(
        (network.gadgets[1].address.as_str(), &network.gadgets[1].listens_on),
        (browser::ADDRESS, &None)
    );
    assert_eq!(network.tab(HOST).board().activities[0], Some(Activity::Away));
    assert!(network.tab(1).home().has_seat_elsewhere);
    network.tab(1).tap(RemoteIntent::Return);
    network.wait(2_000);
    assert!(network.is_whole());
}

#[test]
fn a_host_that_follows_its_own_invitation_stays_the_host() {
    let mut network = choosing(2);
    let link = network.link();
    network.tab(HOST).follow(&link, 0);
    network.wait(500);
    assert!(network.is_whole());
}

#[test]
fn a_link_that_is_cut_short_is_called_broken() {
    let link = Network::hosting(&phones(2, 0), 1).link();
    let tab = Tab::open_at(&Disk::default(), 1, &link[..link.len() - 3]);
    assert_eq!(tab.panel(), Some(Panel::Refused(Problem::Fault(Fault::BrokenLink, None))));
}

#[test]
fn junk_costs_no_drawing_and_the_game_goes_on() {
    let mut network = choosing(2);
    for index in [HOST, 1] {
        for length in [0, 7, 1_100, 300_000] {
            network.tab(index).send(Message::Packet(vec![7; length]));
            assert!(network.tab(index).app.has_dropped_input());
        }
    }
    network.play_until(|network| network.record().game().race().awaiting == Awaiting::Roll);
}

#[test]
fn a_hidden_host_holds_nobody_up() {
    let mut network = choosing(2);
    network.tab(HOST).send(Message::Visible(false));
    for guest in 1..=2 {
        network.play_a_card(guest);
    }
    network.wait(400);
    assert_eq!(network.tab(HOST).stage(), Stage::Waiting);
}

#[test]
fn a_stored_table_of_version_1_still_opens() {
    let stored: [serde_json::Value; 3] =
        serde_json::from_str(include_str!("../../../tests/fixtures/table-1.json")).unwrap();
    let mut network = Network::hosting(&phones(2, 0), 1);
    network.gadgets.clear();
    let link = include_str!("../../../tests/fixtures/invitation-1.txt");
    for (disk, address) in stored.iter().zip([browser::ADDRESS, link, link]) {
        network.add(disk_of(&disk.to_string()), address);
    }
    network.wait(3_000);
    assert!(network.is_whole());
}
