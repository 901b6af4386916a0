//! Each player's dice and battles, beside what was to be expected.

use crate::rules::{Battle, Event, Face, Game, Odds, Replay, Seat, Step};

/// What some tries brought, and what they bring on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub tries: u32,
    pub got: f32,
    pub expected: f32,
}

impl Totals {
    fn add(&mut self, got: u8, expected: f32) {
        self.tries += 1;
        self.got += f32::from(got);
        self.expected += expected;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fortune {
    /// The pips on the action dice that the player rolled as Captain.
    pub action_dice: Totals,
    /// The pips on the combat die, when it showed a number.
    pub combat_die: Totals,
    pub stars: Totals,
    pub battles_won: Totals,
}

/// By seat, for the game that `steps` play from `start`.
pub fn fortunes(start: Game, steps: &[Step]) -> [Fortune; Seat::MOST] {
    let mut fortunes = [Fortune::default(); Seat::MOST];
    // The battle as it began, with the gunpowder that has been fired since.
    let mut fought: Option<Battle> = None;
    Replay::new(start, steps).run(|_, event, race| match event.seen_by(None) {
        Event::Rolled { captain, dice, .. } => {
            for die in dice {
                fortunes[captain.index()].action_dice.add(die.pips(), 3.5);
            }
        }
        Event::Attacked { .. } => fought = race.battle,
        Event::Fired { ship, powder } => fought = fought.map(|battle| battle.firing(ship, powder)),
        Event::Threw { ship, face } => {
            let fortune = &mut fortunes[ship.index()];
            fortune.stars.add((face == Face::Star).into(), 1.0 / 6.0);
            if let Some(pips) = face.pips() {
                fortune.combat_die.add(pips, 6.0);
            }
        }
        event @ (Event::Won { winner: one, loser: other }
        | Event::Tied { attacker: one, defender: other }) => {
            let Some(battle) = fought else { return };
            for ship in [one, other] {
                let won = event == Event::Won { winner: ship, loser: other };
                fortunes[ship.index()]
                    .battles_won
                    .add(won.into(), f32::from(battle.odds(ship).win) / f32::from(Odds::WHOLE));
            }
        }
        Event::FirstCaptain { .. }
        | Event::Reshuffled { .. }
        | Event::Drew { .. }
        | Event::DicePlaced { .. }
        | Event::Chose { .. }
        | Event::Revealed { .. }
        | Event::GhostStirs { .. }
        | Event::Loaded { .. }
        | Event::NotLoaded { .. }
        | Event::Dumped { .. }
        | Event::Sailed { .. }
        | Event::Finished { .. }
        | Event::Paid { .. }
        | Event::Short { .. }
        | Event::Found { .. }
        | Event::Sabre { .. }
        | Event::Plundered { .. }
        | Event::Seized { .. }
        | Event::Cursed { .. }
        | Event::Spared { .. }
        | Event::Ended => {}
    });
    fortunes
}
