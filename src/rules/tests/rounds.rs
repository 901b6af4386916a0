//! Set-up, the round, loading, the decks and the end.

use super::*;

#[test]
fn two_to_six_can_play() {
    let sizes: Vec<_> = (0..9).filter(|&players| Game::new(players, Options::default()).is_some()).collect();
    assert_eq!(sizes, [2, 3, 4, 5, 6]);
}

#[test]
fn a_ship_starts_in_port_royal_with_food_and_gold() {
    assert_eq!((game_for(3).ship(2).place, game_for(3).ship(2).holds), (Place::START, holds("3f 3g - - -")));
}

#[test]
fn the_captain_places_one_of_the_rolled_dice() {
    let mut game = game_for(2);
    game.race.awaiting = Awaiting::Roll;
    assert_eq!(game.then("roll [2,5]; morning 5").race.dice.map(Die::pips), [5, 2]);
    assert_eq!(game.then("roll [2,5]").refuses("morning 3"), Illegal::NotRolled);
}

#[test]
fn turns_go_clockwise_from_the_captain() {
    let mut game = game_for(3);
    game.race.captain = seat(2);
    assert_eq!(game.race.turn_order().collect::<Vec<_>>(), [seat(2), seat(0), seat(1)]);
    game.race.done = Seats::NONE.with(seat(2));
    assert_eq!(game.race.next_to_sail(), Some(seat(0)));
}

#[test]
fn the_next_seat_becomes_captain_after_the_last_draw() {
    let game = game_for(2).playing("gold/gold", [1, 1]).next_turn().then("draw food/powder");
    assert_eq!(game.race.captain, seat(0));
    assert_eq!(game.then("draw food/powder").race.captain, seat(1));
}

#[test]
fn a_load_takes_the_first_empty_hold_and_tops_up_nothing() {
    assert_eq!(
        game_for(2).laden(0, "- 3g - 1f -").playing("gold/gold", [2, 5]).ship(0).holds,
        holds("2g 3g 5g 1f -")
    );
}

#[test]
fn with_no_empty_hold_a_different_good_goes_overboard() {
    let game = game_for(2).laden(0, "1f 2g 3p 4f 5f").playing("gold/forward", [6, 1]);
    assert_eq!(game.refuses("dump 1"), Illegal::CannotDump);
    assert_eq!(game.then("dump 2").ship(0).holds, holds("1f 2g 6g 4f 5f"));
}

#[test]
fn nothing_is_loaded_if_every_hold_has_that_good() {
    let game = game_for(2).laden(0, "1g 1g 1g 1g 1g").playing("gold/gold", [6, 6]);
    assert_eq!((game.ship(0).holds, game.awaits()), (holds("1g 1g 1g 1g 1g"), "the next turn"));
}

fn deck_after_running_out(reshuffle_last_card: bool) -> Cards {
    let mut game = game_for(2).choosing("gold/gold", [1, 1]);
    game.race.options.reshuffle_last_card = reshuffle_last_card;
    game.race[seat(0)].discards = game.deck(seat(0));
    game.next_turn().next_turn().deck(seat(0))
}

#[test]
fn the_card_just_played_stays_out_of_a_new_deck_unless_the_option_is_on() {
    let played = Card::named("gold/gold").unwrap();
    assert_eq!(
        (deck_after_running_out(false).len(), deck_after_running_out(false).contains(played)),
        (8, false)
    );
    assert_eq!(
        (deck_after_running_out(true).len(), deck_after_running_out(true).contains(played)),
        (9, true)
    );
}

#[test]
fn finishing_drops_the_evening_and_the_round_is_played_out() {
    let game = game_for(2).at(0, 48).playing("forward/food", [6, 3]).then("sail 0");
    assert_eq!((game.ship(0).holds, game.awaits()), (holds("3f 3g - - -"), "the next turn"));
    assert_eq!(game.next_turn().winners(), Seats::NONE.with(seat(0)));
    assert_eq!(game.next_turn().refuses("roll [1,1]"), Illegal::GameOver);
}

#[test]
fn a_score_is_space_and_gold_and_treasures() {
    let total = |space| game_for(2).at(0, space).owning(0, "+7 -2 map").score(seat(0)).total();
    assert_eq!([0, 40, 41, 49].map(total), [3, 3, 10, 18]);
}

#[test]
fn a_tie_goes_to_the_ship_with_the_fewest_spaces_left() {
    assert_eq!(game_for(2).at(0, 10).at(1, 13).leaders(), Seats::NONE.with(seat(1)));
    assert_eq!(game_for(2).at(0, 12).at(1, 14).leaders().len(), 2);
}
