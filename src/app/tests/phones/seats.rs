//! Who sits where, and how a seat changes hands.

use super::*;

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
