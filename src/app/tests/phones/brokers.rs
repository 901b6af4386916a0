//! Which broker is contacted, and when.

use super::*;

const PUBLIC_LIST: &str = r#"{"brokers": ["wss://relay.example.org/mqtt"]}"#;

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
