//! Sailing, prices and shortages.

use super::*;

#[test]
fn a_fork_offers_both_lanes_either_way() {
    assert_eq!(game_for(2).at(0, 5).playing("forward/food", [4, 1]).landings(), [9, 15]);
    assert_eq!(game_for(2).at(0, 28).playing("backward/forward", [3, 1]).landings(), [19, 23]);
    assert_eq!(game_for(2).playing("forward/food", [2, 1]).refuses("sail 1"), Illegal::OutOfReach);
}

#[test]
fn a_route_follows_the_lane_taken() {
    assert_eq!(game_for(2).at(0, 5).playing("forward/food", [4, 1]).route(15), [6, 13, 14, 15]);
    assert_eq!(game_for(2).at(0, 1).playing("backward/forward", [3, 1]).route(48), [0, 49, 48]);
    assert_eq!(game_for(2).at(0, 48).playing("forward/food", [5, 1]).route(0), [49, 0]);
    let short = game_for(2).at(0, 14).laden(0, "- -").playing("forward/food", [1, 1]).then("sail 15");
    assert_eq!(short.route(11), [12, 11]);
}

#[test]
fn spaces_passed_over_have_no_effect() {
    let game = game_for(2).at(1, 2).playing("forward/food", [5, 1]).then("sail 5");
    assert_eq!((game.awaits(), game.ship(0).face_down), ("pay", 0));
}

#[test]
fn a_price_is_paid_in_any_split_that_adds_up() {
    let game = game_for(2).laden(0, "2f 3g 4f - -").playing("forward/forward", [2, 1]).then("sail 2");
    assert_eq!(game.then("pay [1,0,2,0,0,0]").ship(0).holds, holds("1f 3g 2f - -"));
    assert_eq!(game.refuses("pay [2,0,0,0,0,0]"), Illegal::WrongAmount);
    assert_eq!(game.refuses("pay [3,0,0,0,0,0]"), Illegal::NotAboard);
    assert_eq!(game.refuses("pay [0,3,0,0,0,0]"), Illegal::NotAboard);
    assert_eq!(game.refuses("pay [130,0,129,0,0,0]"), Illegal::NotAboard);
}

#[test]
fn the_proposal_frees_as_many_holds_as_it_can() {
    assert_eq!(Split::proposal(holds("5f 1f 2f - -"), Good::Food, 4), Split::new([1, 1, 2, 0, 0, 0]));
}

#[test]
fn a_payment_is_forced_only_if_every_split_leaves_the_same() {
    let forced = |cargo| {
        game_for(2)
            .laden(0, cargo)
            .playing("forward/forward", [1, 1])
            .then("sail 1")
            .race
            .forced_step()
            .is_some()
    };
    assert_eq!(
        ["5f 3g - - -", "1f 1f 1f - -", "2f 1f - - -", "2f 2f - - -"].map(forced),
        [true, true, true, false]
    );
}

#[test]
fn a_lair_gives_one_treasure_and_is_then_empty() {
    let game = game_for(2).playing("forward/backward", [4, 4]).then("sail 4; find +5");
    assert_eq!((game.ship(0).face_down, game.race.lairs.iter().count()), (1, 8));
    let mut again = game_for(2).playing("forward/backward", [4, 4]);
    again.race.lairs = game.race.lairs;
    assert_eq!(again.then("sail 4").awaits(), "sail");
}

#[test]
fn a_shortage_costs_all_of_that_good_and_falls_back_to_a_space_that_can_be_paid() {
    let game = game_for(2).at(0, 16).laden(0, "1f 3g - - -").playing("forward/food", [1, 1]).then("sail 17");
    assert_eq!((game.ship(0).holds, game.landings()), (holds("- 3g - - -"), vec![16]));
    assert_eq!(game.then("sail 16").awaits(), "pay");
}

#[test]
fn a_fall_back_offers_the_first_stop_on_each_lane() {
    let game = game_for(2).at(0, 40).laden(0, "- - - - -").playing("forward/food", [1, 1]).then("sail 41");
    assert_eq!(game.landings(), [19, 25, 37]);
}

#[test]
fn port_royal_stops_a_fall_back() {
    assert_eq!(
        game_for(2).laden(0, "- - - - -").playing("forward/food", [3, 1]).then("sail 3").landings(),
        [0]
    );
}

#[test]
fn a_battle_that_costs_the_means_to_pay_is_a_new_shortage() {
    let fallen = game_for(2)
        .at(0, 5)
        .at(1, 5)
        .playing("forward/food", [2, 1])
        .laden(0, "- 3g - - -")
        .then("sail 7; sail 5; attack 1");
    let beaten = fallen.then(NO_POWDER).then("die 2").then(NO_POWDER).then(r#"die 8; loot {"hold":1}"#);
    assert_eq!(beaten.landings(), [4]);
}

#[test]
fn behind_the_start_a_ship_pays_and_fights_and_scores_minus_five() {
    let game = game_for(2).at(1, 49).playing("backward/forward", [1, 1]).then("sail 49");
    assert_eq!((game.awaits(), game.ship(0).place.lap, game.race.points(seat(0))), ("attack", -1, -5));
    assert_eq!(game_for(2).playing("backward/forward", [1, 1]).then("sail 49").awaits(), "pay");
}

#[test]
fn sailing_into_or_through_port_royal_from_behind_the_start_is_no_finish() {
    let behind = game_for(2).at(0, 49).on_lap(0, -1);
    assert_eq!(behind.playing("forward/food", [1, 1]).then("sail 0").ship(0).place, Place::START);
    assert_eq!(behind.playing("forward/food", [3, 1]).landings(), [2]);
}

#[test]
fn nobody_fights_in_port_royal() {
    assert_eq!(game_for(2).at(0, 2).playing("backward/forward", [2, 1]).then("sail 0").awaits(), "sail");
}
