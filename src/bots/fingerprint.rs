//! A hash of what the network is told in a few fixed games. Weights carry it, so that any change to
//! the features shows that they are stale.

use super::features::Outlook;
use super::layer::Sparse;
use crate::rules::{Game, Options};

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

pub(super) fn fingerprint() -> u64 {
    let mut hash = Hash::EMPTY;
    for game in positions() {
        for seat in game.race().players().iter() {
            let outlook = Outlook::new(game.race(), seat, game.secrets(seat));
            hash.add_inputs(&outlook.own_inputs());
            outlook.rivals().for_each(|rival| hash.add_inputs(&outlook.rival_inputs(rival)));
        }
    }
    hash.0
}

/// Every position of two games. Steps are picked by a hash too, so no random generator's version matters.
pub(super) fn positions() -> impl Iterator<Item = Game> {
    let house_rules = Options { reshuffle_last_card: true, ghost_ship: false, ..Options::default() };
    let starts = [(2, Options::default()), (4, house_rules)]
        .into_iter()
        .filter_map(|(players, options)| Game::new(players, options));
    starts.flat_map(|start| {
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
    })
}
