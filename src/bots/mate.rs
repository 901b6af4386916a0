//! The mate knows its chances, but has likings that it follows against them. Each named rival has others.

use super::{Judge, Navigator};
use crate::record::Style;
use crate::rules::{Battle, Good, Race, Seat, Secrets};

pub struct Mate<'a> {
    navigator: Navigator<'a>,
    likings: Likings,
}

/// What one more of each thing is worth to it, in the logarithm of the odds to win. So it is as wilful when far
/// ahead or behind as in a close race.
#[derive(Clone, Copy, Default)]
struct Likings {
    /// A space nearer the finish.
    progress: f32,
    gold: f32,
    food: f32,
    /// Aboard or fired.
    powder: f32,
    treasure: f32,
    /// A battle that it starts.
    attack: f32,
}

impl Likings {
    /// Each is as strong as the plain mate, which `jamaica-cli audit rivals` measures.
    fn of(style: Option<Style>) -> Self {
        let none = Self::default();
        match style {
            None => Self { progress: 0.15, gold: 0.18, ..none },
            Some(Style::Fighter) => Self { attack: 1.0, progress: 0.03, ..none },
            Some(Style::Hunter) => Self { treasure: 1.45, progress: 0.03, ..none },
            Some(Style::Miser) => Self { gold: 0.17, progress: 0.09, treasure: 0.35, food: 0.02, ..none },
            // It gets nowhere without food.
            Some(Style::Runner) => Self { progress: 0.45, food: 0.1, ..none },
            Some(Style::Gunner) => Self { powder: 0.17, progress: 0.05, ..none },
            Some(Style::Cook) => Self { food: 0.115, progress: 0.02, ..none },
        }
    }
}

impl<'a> Mate<'a> {
    pub fn new(navigator: Navigator<'a>, style: Option<Style>) -> Self {
        Self { navigator, likings: Likings::of(style) }
    }
}

impl Judge for Mate<'_> {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let Likings { progress, gold, food, powder, treasure, .. } = self.likings;
        let chance = self.navigator.worth(race, seat, own).clamp(0.002, 0.998);
        let ship = &race[seat];
        let aboard = |good| f32::from(ship.holds.total(good));
        let treasures = ship.powers.len() + own.stash.len() - own.stash.curses().len();
        (chance / (1.0 - chance)).ln() + gold * aboard(Good::Gold) - progress * race.to_go(seat) as f32
            + food * aboard(Good::Food)
            + powder * aboard(Good::Powder)
            + treasure * treasures as f32
    }

    fn relish(&self, battle: &Battle, seat: Seat) -> f32 {
        let own_side = [battle.attacker, battle.defender].into_iter().find(|side| side.ship == seat);
        let fired = own_side.and_then(|side| side.powder).unwrap_or(0);
        self.likings.attack * f32::from(battle.attacker.ship == seat) + self.likings.powder * f32::from(fired)
    }
}
