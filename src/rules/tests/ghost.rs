//! The Ghost Ship, which is ship 2.

use super::*;

/// Both players have loaded, and the Ghost Ship is to move with these dice.
fn ghosts_turn(game: Game, dice: [u8; 2]) -> Game {
    game.playing("gold/gold", dice).next_turn().next_turn()
}

/// The Ghost Ship has beaten seat 0, on space 2.
fn ghost_won(game: Game, cargo: &str) -> Game {
    ghosts_turn(game.at(0, 2), [2, 1])
        .laden(0, cargo)
        .then("sail 2; attack 0")
        .then(NO_POWDER)
        .then("die star")
}

fn beaten_ghost(game: Game) -> Game {
    game.at(2, 2).playing("forward/food", [2, 1]).then("sail 2; attack 2").then(NO_POWDER).then("die star")
}

#[test]
fn it_joins_only_a_game_for_two_and_takes_lady_beth_out_of_the_pile() {
    assert_eq!(
        (with_ghost().ship(2).holds, with_ghost().unfound.contains(Treasure::Beth)),
        (holds("5g 3g - - -"), false)
    );
    assert_eq!(
        (game_for(2).race.ghost(), Game::new(3, Options::default()).unwrap().race.ghost()),
        (None, None)
    );
}

#[test]
fn it_turns_back_from_the_lead_goes_on_from_last_place_and_else_obeys_the_captain() {
    let moves = |ghost| ghosts_turn(with_ghost().at(0, 2).at(1, 5).at(2, ghost), [1, 1]);
    assert_eq!([6, 1, 5].map(|ghost| moves(ghost).landings()), [vec![5], vec![2], vec![4, 6]]);
    assert_eq!(moves(5).race.actor(), Some(seat(0)));
}

#[test]
fn it_moves_twice_and_never_pays() {
    let game = ghosts_turn(with_ghost(), [5, 2]).then("sail 5");
    assert_eq!((game.landings(), game.ship(2).holds), (vec![3], holds("5g 3g - - -")));
}

#[test]
fn a_power_that_it_finds_lies_face_down_and_does_nothing() {
    let game = ghosts_turn(with_ghost(), [4, 1]).then("sail 4; find hold");
    assert_eq!((game.ship(2).face_down, game.ship(2).holds.has_sixth()), (1, false));
}

#[test]
fn the_player_who_is_not_fighting_decides_for_it() {
    assert_eq!(ghost_won(with_ghost(), "3f - - - -").race.actor(), Some(seat(1)));
}

#[test]
fn it_keeps_stolen_gold_if_it_has_room_and_all_else_sinks() {
    let steal = |game, cargo| ghost_won(game, cargo).then(r#"loot {"hold":0}"#);
    assert_eq!(steal(with_ghost(), "4g - - - -").ship(2).holds, holds("5g 3g 4g - -"));
    assert_eq!(steal(with_ghost(), "4f - - - -").ship(2).holds, holds("5g 3g - - -"));
    let full = steal(with_ghost().laden(2, "1g 1g 1g 1g 1g"), "4g - - - -");
    assert_eq!((full.awaits(), full.ship(0).holds), ("sail", Holds::EMPTY));
}

#[test]
fn the_race_tells_beforehand_what_would_sink() {
    let sinks = |game: Game, ship, good| game.race.sinks(seat(ship), Cargo::new(good, 4).unwrap());
    assert_eq!(Good::ALL.map(|good| sinks(with_ghost(), 2, good)), [true, false, true]);
    assert!(sinks(with_ghost().laden(2, "1g 1g 1g 1g 1g"), 2, Good::Gold));
    assert!(!sinks(with_ghost(), 0, Good::Food));
}

#[test]
fn it_is_among_the_ships_on_a_space_and_empty_seats_are_not() {
    let in_port = with_ghost().at(0, 3).race.ships_on(Space::HARBOUR);
    assert!(in_port.iter().eq([seat(1), seat(2)]));
}

#[test]
fn the_cargo_of_a_sixth_hold_that_it_steals_is_a_stolen_hold() {
    let game = ghost_won(with_ghost().owning(0, "hold"), "- - - - - 2g").then(r#"loot {"power":"hold"}"#);
    assert_eq!((game.ship(2).holds, game.ship(2).face_down), (holds("5g 3g 2g - -"), 1));
}

#[test]
fn it_never_gives_a_curse_but_can_be_given_one() {
    let gift = r#"loot {"give":"-2"}"#;
    assert_eq!(
        ghost_won(with_ghost().owning(2, "-2"), "3f - - - -").refuses(gift),
        Illegal::RewardNotOnOffer
    );
    assert_eq!(beaten_ghost(with_ghost().owning(0, "-2")).then(gift).ship(2).known_cursed, 1);
}

#[test]
fn its_lady_beth_cannot_be_stolen() {
    assert_eq!(beaten_ghost(with_ghost()).refuses(r#"loot {"power":"beth"}"#), Illegal::RewardNotOnOffer);
}

#[test]
fn a_power_taken_back_from_it_is_turned_up() {
    let game = beaten_ghost(with_ghost().owning(2, "map")).then("loot hidden; grab map");
    assert_eq!((game.ship(0).hand_limit(), game.ship(0).face_down), (4, 0));
}

#[test]
fn it_stops_at_the_finish_turns_back_and_does_not_end_the_race() {
    let game = ghosts_turn(with_ghost().at(0, 49).at(2, 48), [6, 3]).then("sail 0");
    assert_eq!(game.landings(), [47]);
    assert_eq!(game.then("sail 47").awaits(), "draw");
}

#[test]
fn it_moves_in_the_last_round_and_never_wins() {
    let game =
        with_ghost().laden(2, "6g 6g 6g 6g 6g").at(0, 49).playing("forward/food", [1, 1]).then("sail 0");
    assert_eq!(game.next_turn().next_turn().then("sail 1; sail 2").winners(), Seats::NONE.with(seat(0)));
}
