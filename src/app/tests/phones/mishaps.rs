//! Reloads, sleeping phones, second tabs and junk.

use super::*;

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
fn a_reloading_guests_address_is_never_without_the_invitation() {
    let mut network = choosing(2);
    let link = network.link();
    network.reload(1);
    let effects = network.tab(1).effects.iter();
    let written: Vec<_> = effects.filter(|effect| matches!(effect, Effect::ReplaceAddress(_))).collect();
    assert_eq!(written, [&Effect::ReplaceAddress(link)]);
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
fn a_stored_table_of_version_1_still_opens() {
    let stored: [serde_json::Value; 3] =
        serde_json::from_str(include_str!("../../../../tests/fixtures/table-1.json")).unwrap();
    let mut network = Network::hosting(&phones(2, 0), 1);
    network.gadgets.clear();
    let link = include_str!("../../../../tests/fixtures/invitation-1.txt");
    for (disk, address) in stored.iter().zip([browser::ADDRESS, link, link]) {
        network.add(disk_of(&disk.to_string()), address);
    }
    network.wait(3_000);
    assert!(network.is_whole());
}
