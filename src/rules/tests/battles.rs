//! Battles, their odds and their rewards.

use super::*;

fn rolled(game: Game, attacker: &str, defender: &str) -> Game {
    fight(game).then(NO_POWDER).then(attacker).then(NO_POWDER).then(defender)
}

#[test]
fn the_attacker_picks_one_of_the_ships_there() {
    let game = game_for(4).at(1, 2).at(3, 2).playing("forward/food", [2, 1]).then("sail 2");
    assert_eq!(game.choices().as_slice(), [step("attack 1"), step("attack 3")]);
    assert_eq!(game.refuses("attack 2"), Illegal::NoShipThere);
}

#[test]
fn gunpowder_adds_to_the_die_and_is_gone() {
    let game = fight(game_for(2).laden(0, "2p 3p - - -"))
        .then("powder [1,2,0,0,0,0]; die 4")
        .then(NO_POWDER)
        .then("die 6");
    assert_eq!((game.race.actor(), game.ship(0).holds), (Some(seat(0)), holds("1p 1p - - -")));
}

#[test]
fn a_star_wins_at_once_for_either_side() {
    assert_eq!(won(game_for(2)).race.awaiting, Awaiting::Loot { winner: seat(0), loser: seat(1) });
    assert_eq!(rolled(game_for(2), "die 10", "die star").race.actor(), Some(seat(1)));
}

#[test]
fn in_a_tie_nothing_happens() {
    assert_eq!(rolled(game_for(2), "die 6", "die 6").awaits(), "sail");
}

#[test]
fn a_stolen_hold_is_loaded_by_the_loading_rules() {
    let game = won(game_for(2).laden(0, "1f 1f 1f 1f 1p")).then(r#"loot {"hold":1}; dump 4"#);
    assert_eq!((game.ship(0).holds, game.ship(1).holds), (holds("1f 1f 1f 1f 3g"), holds("3f - - - -")));
}

#[test]
fn a_hold_that_could_not_be_loaded_cannot_be_chosen() {
    assert_eq!(
        won(game_for(2).laden(0, "1g 1g 1g 1g 1g")).refuses(r#"loot {"hold":1}"#),
        Illegal::RewardNotOnOffer
    );
}

#[test]
fn the_winner_may_take_nothing() {
    assert_eq!(won(game_for(2)).then("loot nothing").ship(1).holds, holds("3f 3g - - -"));
}

#[test]
fn a_face_down_card_is_taken_by_chance() {
    let game = won(game_for(2).owning(1, "+7 -3")).then("loot hidden");
    assert_eq!((game.race.actor(), game.refuses("grab +5")), (None, Illegal::NotInPile));
    assert_eq!(game.then("grab -3").score(seat(0)).treasures.points(), -3);
}

#[test]
fn only_a_curse_of_ones_own_can_be_given() {
    let game = won(game_for(2).owning(0, "+3 -4"));
    assert_eq!(game.then(r#"loot {"give":"-4"}"#).score(seat(1)).treasures.points(), -4);
    assert_eq!(
        [r#"loot {"give":"+3"}"#, r#"loot {"give":"-2"}"#].map(|gift| game.refuses(gift)),
        [Illegal::RewardNotOnOffer; 2]
    );
}

#[test]
fn the_odds_are_exact() {
    let odds = |game, powder| fight(game).race.battle.unwrap().firing(seat(0), powder).odds(seat(0));
    // Of 36 pairs of faces the attacker's star wins 6, the defender's 5, and 25 are numbers.
    assert_eq!(odds(game_for(2), 0), Odds { win: 6 * 16, tie: 6 * 5, lose: 6 * 15 });
    assert_eq!(odds(game_for(2).owning(1, "beth"), 3), Odds { win: 6 * 21, tie: 0, lose: 6 * 15 });
    // Sure to win on numbers, the Sabre's holder loses only to two stars in a row.
    assert_eq!(odds(game_for(2).owning(0, "sabre"), 9), Odds { win: 211, tie: 0, lose: 5 });
}
