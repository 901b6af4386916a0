//! The four powers, and the pile of treasures.

use super::*;

#[test]
fn there_are_two_each_of_plus_three_and_plus_seven() {
    let lair = |found| game_for(2).owning(1, found).playing("forward/food", [4, 1]).then("sail 4");
    assert_eq!((lair("+3").outcomes().len(), lair("+3").then("find +3").ship(0).face_down), (11, 1));
    assert_eq!(lair("+3 +3").refuses("find +3"), Illegal::AlreadyFound);
    assert_eq!(lair("+5").refuses("find +5"), Illegal::AlreadyFound);
}

#[test]
fn morgans_map_gives_a_hand_of_four() {
    let game = game_for(2).playing("forward/food", [4, 1]).then("sail 4; find map").next_turn();
    assert_eq!(game.then("draw gold/gold").race.awaiting, Awaiting::Draw { seat: seat(0) });
}

#[test]
fn who_loses_the_map_discards_nothing_and_draws_up_to_three() {
    let mut game = won(game_for(2).owning(1, "map"));
    let hand = game.secrets(seat(1)).hand | Card::named("gold/gold");
    game.secrets_mut(seat(1)).hand = hand;
    game.race[seat(1)].cards_held = 4;
    let game = game.then(r#"loot {"power":"map"}; sail 5; pay [0,3,0,0,0,0]"#).next_turn();
    let game = game.then("draw food/powder; draw powder/food");
    assert_eq!((game.awaits(), game.secrets(seat(1)).hand), ("roll", hand));
}

#[test]
fn the_sabre_has_either_die_rolled_again_even_a_star() {
    let star = won(game_for(2).owning(1, "sabre"));
    assert_eq!(star.race.awaiting, Awaiting::Sabre { holder: seat(1), roller: seat(0) });
    assert_eq!(star.then("sabre true; die 2").race.awaiting, Awaiting::Powder { ship: seat(1) });
    assert_eq!(star.then("sabre false").awaits(), "loot");
}

#[test]
fn the_sabre_works_once_in_a_battle() {
    let first = fight(game_for(2).owning(0, "sabre")).then(NO_POWDER).then("die 2");
    assert_eq!(first.then("sabre false").then(NO_POWDER).then("die 8").awaits(), "sabre");
    assert_eq!(first.then("sabre true; die 4").then(NO_POWDER).then("die 8").awaits(), "loot");
}

#[test]
fn lady_beth_adds_two() {
    let game =
        fight(game_for(2).owning(1, "beth")).then(NO_POWDER).then("die 6").then(NO_POWDER).then("die 6");
    assert_eq!(game.race.actor(), Some(seat(1)));
}

#[test]
fn the_sixth_hold_works_at_once() {
    let game =
        game_for(2).laden(0, "1f 1f 1g 1g 1g").playing("forward/powder", [4, 2]).then("sail 4; find hold");
    assert_eq!(game.ship(0).holds, holds("1f 1f 1g 1g 1g 2p"));
}

#[test]
fn the_sixth_hold_is_stolen_with_its_cargo() {
    let game = won(game_for(2).owning(1, "hold").laden(1, "- - - - - 6g")).then(r#"loot {"power":"hold"}"#);
    assert_eq!((game.ship(0).holds, game.ship(1).holds), (holds("3f 3g - - - 6g"), Holds::EMPTY));
}

#[test]
fn one_pile_less_another_is_what_is_left_after_each_of_its_cards_is_taken() {
    let mut rng = seeded(1);
    for _ in 0..2_000 {
        let [one, other]: [Treasures; 2] =
            [(); 2].map(|()| Treasures::ALL.iter().filter(|_| rand::RngExt::random(&mut rng)).collect());
        assert_eq!(one.minus(other), other.iter().fold(one, Treasures::without));
        assert_eq!(one.points(), one.iter().map(Treasure::points).sum::<i32>());
    }
}
