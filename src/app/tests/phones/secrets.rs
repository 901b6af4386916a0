//! Hands and keys stay private, and everybody is told when the host could have looked.

use super::*;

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
