//! Expectimax to the end of the turn in progress, for one seat.
//!
//! It runs on a [`Game`], but reads only that seat's secrets: treasures are weighed by the seat's
//! [`Belief`], and no rival's card is turned up. So any game with the same view gives the same values.

use std::cell::Cell;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Judge, heuristics, sense};
use crate::rules::{Awaiting, Battle, Belief, Card, Face, Game, Loot, Odds, Seat, Split, Step, Treasure};

/// One option. The Captain weighs the order of the dice and a card together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub step: Step,
    pub card: Option<Card>,
}

impl Plan {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        std::iter::once(self.step).chain(self.card.map(Step::Play))
    }
}

impl From<Step> for Plan {
    fn from(step: Step) -> Self {
        Self { step, card: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub plan: Plan,
    pub value: f32,
}

/// The first of the best.
pub(super) fn best(options: impl IntoIterator<Item = Rated>) -> Option<Rated> {
    options.into_iter().reduce(|best, other| if other.value > best.value { other } else { best })
}

/// How finds and battles are weighed. After each one on a line, the next gets one degree less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// A find is a middling treasure, and a reward is picked by rule of thumb.
    Hasty,
    /// A find is a power, riches or a curse. Each reward is weighed.
    Quick,
    /// Each treasure is weighed, and a tie in battle too.
    Thorough,
}

impl Care {
    fn less(self) -> Self {
        if self == Self::Thorough { Self::Quick } else { Self::Hasty }
    }
}

pub struct Lookahead<'a, J> {
    judge: &'a J,
    me: Seat,
    care: Care,
    judged: Cell<u32>,
}

impl<'a, J: Judge> Lookahead<'a, J> {
    pub fn new(judge: &'a J, me: Seat, care: Care) -> Self {
        Self { judge, me, care, judged: Cell::new(0) }
    }

    /// How many positions it has judged: the measure of a bot's work.
    pub fn judged(&self) -> u32 {
        self.judged.get()
    }

    /// Every sensible option of the seat, which must be the one to act, with its value.
    pub fn rate(&self, game: &Game) -> Vec<Rated> {
        sense::sensible_plans(game).into_iter().map(|plan| self.rated(game, plan)).collect()
    }

    pub fn rated(&self, game: &Game, plan: Plan) -> Rated {
        let value = match plan {
            Plan { step, card: Some(card) } => self.card(&game.after(step), card, self.care),
            Plan { step: Step::Play(card), .. } => self.card(game, card, self.care),
            Plan { step, .. } => self.weigh(&game.after(step), self.care),
        };
        Rated { plan, value }
    }

    /// The value of any position.
    pub fn value(&self, game: &Game) -> f32 {
        self.weigh(game, self.care)
    }

    /// How much better `outcome` is than the mean of all that the awaited chance could bring.
    pub fn luck(&self, game: &Game, outcome: Step) -> f32 {
        if let (Awaiting::Die { ship }, Step::Die(face), Some(battle)) =
            (game.race().awaiting, outcome, game.race().battle)
        {
            let (powder, battle) = likely_powder(game, &battle);
            let edge = |face| {
                battle.showing(ship, face).odds(battle.attacker.ship).edge() as f32 / f32::from(Odds::WHOLE)
            };
            let [won, lost] = [Ordering::Greater, Ordering::Less]
                .map(|verdict| self.verdict(game, powder, verdict, self.care));
            return (won - lost) / 2.0 * (edge(face) - Face::ALL.map(edge).iter().sum::<f32>() / 6.0);
        }
        let outcomes = game.outcomes();
        let mut sum = 0.0;
        let mut own = 0.0;
        for &step in &outcomes {
            let value = self.value(&game.after(step));
            sum += value;
            own = if step == outcome { value } else { own };
        }
        own - sum / outcomes.len() as f32
    }

    /// Of the treasures that the awaited find could bring, the one that is worth most nearly their mean.
    pub(super) fn middling_find(&self, game: &Game) -> Option<Step> {
        let mean = self.value(game);
        let weights = Belief::new(game.race(), game.secrets(self.me)).next_find();
        let possible = Treasure::ALL.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
        let finds = possible.map(|(card, _)| Step::Find(card));
        let closeness = |step| -(self.weigh(&game.after(step), self.care.less()) - mean).abs();
        Some(best(finds.map(|step| Rated { plan: step.into(), value: closeness(step) }))?.plan.step)
    }

    fn card(&self, game: &Game, card: Card, care: Care) -> f32 {
        let mut game = *game;
        game.suppose_turn(self.me, card, &mut ());
        self.weigh(&game, care)
    }

    fn weigh(&self, game: &Game, care: Care) -> f32 {
        let race = game.race();
        let own = game.secrets(self.me);
        let mine = race.actor() == Some(self.me);
        let then = |step| self.weigh(&game.after(step), care);
        match (race.awaiting, own.chosen) {
            (Awaiting::Play { .. } | Awaiting::Reveal { .. }, Some(card)) => self.card(game, card, care),
            (Awaiting::Play { .. }, None) => highest(own.hand.iter().map(|card| self.card(game, card, care))),
            (
                Awaiting::Captain
                | Awaiting::Draw { .. }
                | Awaiting::Roll
                | Awaiting::Reveal { .. }
                | Awaiting::GameOver,
                _,
            ) => {
                self.judged.set(self.judged.get() + 1);
                self.judge.worth(race, self.me, own)
            }
            (Awaiting::Powder { .. } | Awaiting::Die { .. }, _) => {
                race.battle.map_or(0.0, |battle| self.battle(game, &battle, care))
            }
            (Awaiting::Loot { winner, loser }, _) => {
                let then = |step| {
                    self.weigh(
                        &game.after(step),
                        if step == Step::Loot(Loot::Hidden) { care } else { care.less() },
                    )
                };
                if mine && care != Care::Hasty {
                    highest(sense::choices(game).into_iter().map(then))
                } else {
                    then(Step::Loot(heuristics::reward(race, winner, loser)))
                }
            }
            (Awaiting::Grab { loser, .. }, _) if loser == self.me => {
                self.treasure(game, Treasure::ALL.map(|card| own.stash.count(card) as f32), Step::Grab, care)
            }
            (Awaiting::Grab { loser, .. }, _) => {
                self.treasure(game, Belief::new(race, own).stash_of(loser), Step::Grab, care)
            }
            (Awaiting::Find, _) if race.turn.ship == self.me => {
                self.treasure(game, Belief::new(race, own).next_find(), Step::Find, care)
            }
            (Awaiting::Find, _) => then(Step::Find(Treasure::Plus3)),
            // How a price is split matters too little to be weighed from afar.
            (Awaiting::Pay { price }, _) => {
                then(Step::Pay(Split::proposal(race.mover().holds, price.good(), price.count())))
            }
            (
                Awaiting::Morning
                | Awaiting::Sail { .. }
                | Awaiting::Attack
                | Awaiting::Sabre { .. }
                | Awaiting::Dump { .. },
                _,
            ) if mine => highest(sense::choices(game).into_iter().map(then)),
            // A rival's Sabre, and a rival at the Ghost Ship's wheel, are turned against us.
            (Awaiting::Sabre { .. }, _) => -highest(game.choices().into_iter().map(|step| -then(step))),
            (Awaiting::Morning | Awaiting::Sail { .. } | Awaiting::Attack | Awaiting::Dump { .. }, _)
                if race.acting_ship() == race.ghost() =>
            {
                -highest(game.choices().into_iter().map(|step| -then(step)))
            }
            (Awaiting::Dump { ship, cargo }, _) => {
                heuristics::jetsam(race[ship].holds, cargo.good()).map_or(0.0, |hold| then(Step::Dump(hold)))
            }
            (Awaiting::Morning | Awaiting::Sail { .. } | Awaiting::Attack, _) => {
                let steps = game.choices();
                steps.iter().map(|&step| then(step)).sum::<f32>() / steps.len() as f32
            }
        }
    }

    fn battle(&self, game: &Game, battle: &Battle, care: Care) -> f32 {
        let (powder, battle) = likely_powder(game, battle);
        let Odds { win, tie, lose } = battle.odds(battle.attacker.ship);
        let [win, tie, lose] = [win, tie, lose].map(|odds| f32::from(odds) / f32::from(Odds::WHOLE));
        // With less care, a tie counts as half a win and half a loss.
        let chances =
            if care == Care::Thorough { [win, tie, lose] } else { [win + tie / 2.0, 0.0, lose + tie / 2.0] };
        let verdicts = chances.into_iter().zip([Ordering::Greater, Ordering::Equal, Ordering::Less]);
        let possible = verdicts.filter(|&(chance, _)| chance > 0.0);
        let relish = self.judge.relish(&battle, self.me);
        relish
            + possible
                .map(|(chance, verdict)| chance * self.verdict(game, powder, verdict, care))
                .sum::<f32>()
    }

    fn verdict(&self, game: &Game, powder: [u8; 2], verdict: Ordering, care: Care) -> f32 {
        let mut game = *game;
        game.suppose_verdict(powder, verdict, &mut ());
        self.weigh(&game, if verdict == Ordering::Equal { care.less() } else { care })
    }

    /// The mean over a treasure that is drawn with these weights. With less care, kinds of treasure are
    /// lumped together, and the one nearest to their mean stands for them.
    fn treasure(&self, game: &Game, weights: [f32; 10], step: fn(Treasure) -> Step, care: Care) -> f32 {
        let lumps: &[usize] = match care {
            Care::Thorough => &[1; 10],
            Care::Quick => &[4, 3, 3],
            Care::Hasty => &[10],
        };
        let points = |card: Treasure| if card.is_power() { 3.0 } else { card.points() as f32 };
        let mut first = 0;
        let mut sum = 0.0;
        let mut total = 0.0;
        for &kinds in lumps {
            let cards = (first..first + kinds).map(|kind| (Treasure::ALL[kind], weights[kind]));
            let cards = cards.filter(|&(_, weight)| weight > 0.0);
            first += kinds;
            let weight: f32 = cards.clone().map(|(_, weight)| weight).sum();
            let mean = cards.clone().map(|(card, weight)| weight * points(card)).sum::<f32>() / weight;
            if let Some((card, _)) =
                cards.rev().min_by_key(|&(card, _)| ((points(card) - mean).abs() * 8.0) as u32)
            {
                sum += weight * self.weigh(&game.after(step(card)), care.less());
                total += weight;
            }
        }
        if total > 0.0 { sum / total } else { self.weigh(&game.after(step(Treasure::Plus3)), Care::Hasty) }
    }
}

/// What the attacker and the defender will likely fire, and the battle once they have.
fn likely_powder(game: &Game, battle: &Battle) -> ([u8; 2], Battle) {
    let ships = [battle.attacker.ship, battle.defender.ship];
    let powder = ships.map(|ship| heuristics::powder(game.race(), battle, ship));
    (powder, battle.firing(ships[0], powder[0]).firing(ships[1], powder[1]))
}

fn highest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}
