//! Who knows what.

use super::*;

fn remembered(game: &Game, viewer: usize) -> Vec<(&'static str, Vec<usize>)> {
    let view = game.view(seat(viewer));
    view.remembered()
        .map(|(card, holders)| (card.name(), holders.iter().map(Seat::index).collect()))
        .collect()
}

#[test]
fn a_later_players_card_stays_hidden_until_their_turn() {
    let game = game_for(2).playing("forward/food", [1, 1]);
    assert_eq!((game.ship(0).last_card, game.ship(1).last_card), (Card::named("forward/food"), None));
}

#[test]
fn only_its_finder_sees_a_face_down_treasure_and_everyone_a_power() {
    let found = |treasure| Event::Found { ship: seat(1), treasure };
    let viewers = [Some(seat(1)), Some(seat(0)), None];
    assert_eq!(
        viewers.map(|viewer| Unfiltered(found(Some(Treasure::Plus7))).seen_by(viewer)),
        [Some(Treasure::Plus7), None, None].map(found)
    );
    assert_eq!(Unfiltered(found(Some(Treasure::Map))).seen_by(None), found(Some(Treasure::Map)));
}

/// The card that `event` names, if it is of a kind that can be secret.
fn card_in(event: Event) -> Option<(&'static str, Option<String>)> {
    let name = |treasure: Option<Treasure>| treasure.map(|treasure| treasure.name().to_owned());
    match event {
        Event::Drew { card, .. } => Some(("draw", card.map(Card::name))),
        Event::Chose { card, .. } => Some(("play", card.map(Card::name))),
        Event::Found { treasure, .. } => Some(("find", name(treasure))),
        Event::Seized { treasure, .. } => Some(("theft", name(treasure))),
        Event::Cursed { curse, .. } => Some(("gift", name(curse))),
        Event::FirstCaptain { .. }
        | Event::Reshuffled { .. }
        | Event::Rolled { .. }
        | Event::DicePlaced { .. }
        | Event::Revealed { .. }
        | Event::GhostStirs { .. }
        | Event::Loaded { .. }
        | Event::NotLoaded { .. }
        | Event::Dumped { .. }
        | Event::Sailed { .. }
        | Event::Finished { .. }
        | Event::Paid { .. }
        | Event::Short { .. }
        | Event::Attacked { .. }
        | Event::Fired { .. }
        | Event::Threw { .. }
        | Event::Sabre { .. }
        | Event::Won { .. }
        | Event::Tied { .. }
        | Event::Plundered { .. }
        | Event::Spared { .. }
        | Event::Ended => None,
    }
}

/// The oracle knows nothing of events or their filter: a viewer may be told a step's card just if the
/// step changed that viewer's own secrets, or which powers lie face up.
#[test]
fn an_event_names_a_card_just_to_those_who_saw_it() {
    let mut hidden = std::collections::BTreeSet::new();
    for record in (0..100).map(random_game) {
        for (before, step) in Replay::new(record.start(), &record.steps).positions() {
            let (mut after, mut events) = (before, Vec::new());
            after.apply_and_pause(step, &mut |event, _: &Race| events.push(event)).unwrap();
            let card = match step {
                Step::Draw(card) | Step::Play(card) => card.name(),
                Step::Find(card) | Step::Grab(card) | Step::Loot(Loot::Give(card) | Loot::Power(card)) => {
                    card.name().to_owned()
                }
                Step::Captain(_)
                | Step::Roll(_)
                | Step::Morning(_)
                | Step::Sail(_)
                | Step::Attack(_)
                | Step::Powder(_)
                | Step::Die(_)
                | Step::Sabre(_)
                | Step::Loot(_)
                | Step::Dump(_)
                | Step::Pay(_) => continue,
            };
            let race = before.race;
            let face_up = race.ships().iter().any(|ship| race[ship].powers != after.race[ship].powers);
            let own = |game: &Game, seat| (game.secrets(seat).hand, game.secrets(seat).stash);
            for viewer in race.players().iter().map(Some).chain([None]) {
                let saw = face_up || viewer.is_some_and(|seat| own(&before, seat) != own(&after, seat));
                let (kind, told) = events.iter().find_map(|event| card_in(event.seen_by(viewer))).unwrap();
                assert_eq!(told, saw.then(|| card.clone()), "{step:?} as {viewer:?} sees it");
                if !saw {
                    hidden.insert(kind);
                }
            }
        }
    }
    assert!(hidden.into_iter().eq(["draw", "find", "gift", "play", "theft"]));
}

#[test]
fn the_giver_remembers_a_curse_and_the_others_know_only_that_it_is_one() {
    let give = |curse: &str| won(game_for(3).owning(0, curse)).then(&format!(r#"loot {{"give":"{curse}"}}"#));
    assert_eq!(remembered(&give("-4"), 0), [("-4", vec![1])]);
    assert_eq!((give("-4").view(seat(2)), give("-4").ship(1).known_cursed), (give("-2").view(seat(2)), 1));
}

#[test]
fn the_loser_remembers_a_stolen_card() {
    assert_eq!(
        remembered(&won(game_for(2).owning(1, "+7 +3")).then("loot hidden; grab +7"), 1),
        [("+7", vec![0])]
    );
}

#[test]
fn a_remembered_card_is_not_followed_through_an_unseen_theft() {
    let mut given = won(game_for(3).owning(0, "-4").owning(1, "+5")).then(r#"loot {"give":"-4"}"#);
    given.race.awaiting = Awaiting::Grab { winner: seat(2), loser: seat(1) };
    assert_eq!(given.then("grab -4").view(seat(0)), given.then("grab +5").view(seat(0)));
    assert_eq!(remembered(&given.then("grab -4"), 0), [("-4", vec![1, 2])]);
}

#[test]
fn a_reward_is_never_skipped_for_a_winner_with_a_face_down_card() {
    let bare = game_for(2).laden(1, "- - - - -");
    assert_eq!(won(bare).race.forced_step(), Some(step("loot nothing")));
    assert_eq!(won(bare.owning(0, "+3")).race.forced_step(), None);
}
