//! A guest has the whole game, and nobody waits for the host.

use super::*;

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
fn a_hidden_host_holds_nobody_up() {
    let mut network = choosing(2);
    network.tab(HOST).send(Message::Visible(false));
    for guest in 1..=2 {
        network.play_a_card(guest);
    }
    network.wait(400);
    assert_eq!(network.tab(HOST).stage(), Stage::Waiting);
}
