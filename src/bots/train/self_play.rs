//! Games of self-play, and the lessons in them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::bots::lookahead::best;
use crate::bots::network::Student;
use crate::bots::{Care, Lookahead, Navigator, Network, Plan, Seeded, sense};
use crate::rules::{Awaiting, Game, HeadStart, Options, Track};

/// So many games are played on one track, whose waters are then read only once.
pub(super) const GAMES_PER_SITTING: u64 = 8;
/// Table sizes, as often as they are played.
const TABLES: [usize; 10] = [2, 2, 3, 4, 4, 4, 4, 4, 5, 6];
/// An untrained network may never finish. Such a game is scored as it stands.
const MOST_ROUNDS: u16 = 30;

/// Plays some games on `track`, and adds what they teach to `gradient`.
pub(super) fn sit(network: &Network, track: Track, lambda: f32, gradient: &mut Network, rng: &mut Seeded) {
    let navigator = Navigator::new(network, &track);
    let games: Vec<_> =
        (0..GAMES_PER_SITTING).filter_map(|_| Some(play(&navigator, start(track, rng)?, rng))).collect();
    let mut student = Student::new(navigator, gradient);
    for positions in games.iter() {
        teach(&mut student, positions, lambda);
    }
    student.finish();
}

/// From the end of a game back to its start, each position learns from those after it.
fn teach(student: &mut Student, positions: &[Game], lambda: f32) {
    let Some(end) = positions.last() else { return };
    for seat in end.race().players().iter() {
        let mut target = end.share_of_win(seat);
        // While a seat's card lies face down, the look-ahead plays it out before it asks the network.
        for game in positions.iter().rev().filter(|game| game.secrets(seat).chosen.is_none()) {
            let forecast = student.learn(game, seat, target);
            target = forecast + lambda * (target - forecast);
        }
    }
}

fn start(track: Track, rng: &mut Seeded) -> Option<Game> {
    let mut options = Options {
        reshuffle_last_card: rng.random_ratio(1, 8),
        ghost_ship: rng.random_ratio(2, 3),
        track,
        ..Options::default()
    };
    if rng.random_ratio(1, 6) {
        for head_start in &mut options.head_start {
            *head_start = *HeadStart::ALL.choose(rng)?;
        }
    }
    Game::new(*TABLES.choose(rng)?, options)
}

/// The positions between turns, which are those that the network is asked about.
fn play(navigator: &Navigator, mut game: Game, rng: &mut Seeded) -> Vec<Game> {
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
        match game.chance(rng).map(Plan::from).or_else(|| choose(navigator, &game)) {
            Some(plan) => {
                for step in plan.steps() {
                    game.advance(step, &mut ());
                }
            }
            None if game.race().is_over() => break,
            None => game.reveal(&mut ()),
        }
    }
    positions
}

fn choose(navigator: &Navigator, game: &Game) -> Option<Plan> {
    let lookahead = Lookahead::new(navigator, game.race().actor()?, Care::Quick);
    match &sense::plans(game)[..] {
        [only] => Some(*only),
        plans => Some(best(plans.iter().map(|&plan| lookahead.rated(game, plan)))?.plan),
    }
}
