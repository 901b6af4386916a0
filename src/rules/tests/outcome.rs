//! The ranking at the end.

use super::*;

fn ended(mut game: Game) -> Outcome {
    game.race.awaiting = Awaiting::GameOver;
    game.outcome().unwrap()
}

fn ranks(outcome: &Outcome) -> Vec<(usize, usize)> {
    outcome.standings.iter().map(|standing| (standing.seat.index(), standing.rank)).collect()
}

#[test]
fn there_is_no_outcome_while_the_game_is_on() {
    assert_eq!(game_for(3).outcome(), None);
}

#[test]
fn the_first_ship_home_need_not_win() {
    let outcome = ended(game_for(3).on_lap(1, 1).at(2, 49).owning(2, "+7 +3 -2"));
    assert_eq!(ranks(&outcome), [(2, 1), (1, 2), (0, 3)]);
    assert_eq!(outcome.verdict, Verdict::FirstHome { seat: seat(1), round: 0 });
    let score = outcome.standings[0].score;
    assert_eq!((score.riches().points(), score.curses().points()), (10, -2));
}

#[test]
fn a_tie_goes_to_the_ship_furthest_along_by_the_shortest_way() {
    let outcome = ended(game_for(3).at(0, 13).at(1, 12).at(2, 49).on_lap(2, -1));
    assert_eq!(ranks(&outcome), [(1, 1), (0, 2), (2, 3)]);
    let level = [seat(0), seat(2)].into_iter().collect();
    assert_eq!(outcome.verdict, Verdict::TieBroken { winner: seat(1), level });
}

#[test]
fn ships_that_are_level_in_both_share_a_rank() {
    let outcome = ended(game_for(3).at(1, 14).at(2, 12));
    assert_eq!(ranks(&outcome), [(1, 1), (2, 1), (0, 3)]);
    assert_eq!((outcome.verdict, outcome.winners.len()), (Verdict::Shared, 2));
}
