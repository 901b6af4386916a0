//! A hash of what the network is told in a few fixed games. Weights carry it, so that any change to
//! the features shows that they are stale.

use super::features::{FaceDown, Outlook, Sighting};
use super::layer::{Facts, Sparse};
use super::lookout::Lookout;
use crate::rules::{Awaiting, Game, Options, Seat};

/// FNV-1a, a word at a time. The standard library's hashers may change between versions and platforms.
struct Hash(u64);

impl Hash {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn add(&mut self, word: u32) {
        self.0 = (self.0 ^ u64::from(word)).wrapping_mul(0x100_0000_01b3);
    }

    fn add_inputs(&mut self, inputs: &impl Sparse) {
        inputs.each(|row, value| {
            self.add(row as u32);
            // Adding zero makes −0 into 0.
            self.add((value + 0.0).to_bits());
        });
    }
}

pub(in crate::bots) fn fingerprint() -> u64 {
    let mut hash = Hash::EMPTY;
    for game in positions() {
        let race = game.race();
        let lookouts: Vec<_> =
            race.ships().iter().map(|seat| Lookout::new(race.track(), race[seat].place)).collect();
        let sight = |seat: Seat| {
            let points = game.secrets(seat).stash.points() as f32;
            Sighting::new(
                race,
                seat,
                &lookouts[seat.index()],
                FaceDown { points, unknown: race[seat].face_down },
            )
        };
        for seat in race.players().iter() {
            let rivals: Vec<_> = race.ships().without(seat).iter().map(sight).collect();
            let outlook = Outlook::new(race, game.secrets(seat), sight(seat), &rivals);
            hash.add_inputs(&lookouts[seat.index()].waters);
            let mut inputs = Facts::new();
            outlook.tell_of_own_ship(&mut inputs);
            hash.add_inputs(&inputs);
            for rival in &rivals {
                let mut inputs = Facts::new();
                outlook.tell_of_rival(rival, &mut inputs);
                hash.add_inputs(&inputs);
            }
        }
    }
    hash.0
}

/// Positions between turns in two games. Steps are picked by a hash too, so no random generator's
/// version matters.
fn positions() -> impl Iterator<Item = Game> {
    let house_rules = Options { reshuffle_last_card: true, ghost_ship: false, ..Options::default() };
    let starts = [(2, Options::default()), (4, house_rules)]
        .into_iter()
        .filter_map(|(players, options)| Game::new(players, options));
    let games = starts.flat_map(|start| {
        let mut picker = Hash::EMPTY;
        std::iter::successors(Some(start), move |&(mut game)| {
            let steps = if game.race().actor().is_some() { game.choices() } else { game.outcomes() };
            picker.add(steps.len() as u32);
            match ((picker.0 >> 32) as usize).checked_rem(steps.len()) {
                Some(index) => game.advance(steps[index], &mut ()),
                None if game.race().is_over() => return None,
                None => game.reveal(&mut ()),
            }
            Some(game)
        })
    });
    let is_between_turns = |game: &Game| {
        use Awaiting::*;
        matches!(game.race().awaiting, Roll | Reveal { .. } | Draw { seat: Seat::FIRST } | GameOver)
    };
    // Every start of a bot pays for these.
    games
        .filter(is_between_turns)
        .enumerate()
        .filter(|(index, game)| index % 5 == 0 || game.race().is_over())
        .map(|(_, game)| game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_covers_the_rarer_positions() {
        let games: Vec<_> = positions().collect();
        let some_ship = |test: fn(&Game, Seat) -> bool| {
            games.iter().any(|game| game.race().players().iter().any(|seat| test(game, seat)))
        };
        assert!(some_ship(|game, seat| game.race()[seat].place.lap < 0));
        assert!(some_ship(|game, seat| game.race()[seat].place.is_finish()));
        assert!(some_ship(|game, seat| !game.race()[seat].powers.is_empty()));
        assert!(some_ship(|game, seat| !game.secrets(seat).stash.curses().is_empty()));
        assert!(
            some_ship(|game, seat| game.race().options.reshuffle_last_card && game.deck(seat).is_empty())
        );
    }
}
