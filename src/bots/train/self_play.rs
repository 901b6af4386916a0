//! One game of self-play, and the lessons in it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::bots::features::Outlook;
use crate::bots::playout::Simulator;
use crate::bots::{Network, Plan, Seeded};
use crate::rules::{Awaiting, Game, Options};

/// Table sizes, as often as they are played.
const TABLES: [usize; 9] = [2, 2, 3, 4, 4, 4, 4, 5, 6];
/// An untrained network may never finish. Such a game is scored as it stands.
const MOST_ROUNDS: u16 = 40;

pub(super) fn learn_from_a_game(network: &Network, lambda: f32, gradient: &mut Network, rng: &mut Seeded) {
    let options = Options {
        reshuffle_last_card: rng.random_ratio(1, 8),
        ghost_ship: rng.random_ratio(2, 3),
        ..Options::default()
    };
    let Some(game) = TABLES.choose(rng).and_then(|&players| Game::new(players, options)) else { return };
    let positions = play(network, game, rng);
    let Some(end) = positions.last() else { return };
    for seat in end.race().players().iter() {
        let mut target = end.share_of_win(seat);
        for position in positions.iter().rev() {
            let outlook = Outlook::new(position.race(), seat, position.secrets(seat));
            // Neighbouring positions are much alike, so half of them teach as much as all.
            let forecast = if rng.random() {
                network.learn(&outlook, target, gradient)
            } else {
                network.chance(&outlook)
            };
            target = forecast + lambda * (target - forecast);
        }
    }
}

/// The positions between turns, which are those that the network is asked about.
fn play(network: &Network, mut game: Game, rng: &mut Seeded) -> Vec<Game> {
    let mut simulator = Simulator::new(network);
    let mut positions = Vec::new();
    let mut drawing = true;
    while game.race().round <= MOST_ROUNDS {
        let awaiting = game.race().awaiting;
        let draws = matches!(awaiting, Awaiting::Captain | Awaiting::Draw { .. });
        if draws && !drawing
            || matches!(awaiting, Awaiting::Roll | Awaiting::Reveal { .. } | Awaiting::GameOver)
        {
            positions.push(game);
        }
        drawing = draws;
        match game.chance(rng).map(Plan::from).or_else(|| simulator.plan(&game)) {
            Some(plan) => plan.steps().for_each(|step| game.advance(step, &mut ())),
            None if game.race().is_over() => break,
            None => game.reveal(&mut ()),
        }
    }
    positions
}
