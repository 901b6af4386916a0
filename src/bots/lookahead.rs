//! Expectimax to the end of the turn in progress, for one seat.
//!
//! It runs on a [`Game`], but reads only that seat's secrets: treasures are weighed by the seat's
//! [`Belief`], and no rival's card is turned up. So any game with the same view gives the same values.

use std::cell::Cell;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Judge, heuristics};
use crate::rules::{Awaiting, Battle, Belief, Card, Choices, Game, Loot, Odds, Seat, Step, Treasure};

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

pub struct Lookahead<'a, J> {
    judge: &'a J,
    me: Seat,
    /// How many finds and battles on one line are weighed outcome by outcome. Later ones are guessed.
    care: u8,
    judged: Cell<u32>,
}

impl<'a, J: Judge> Lookahead<'a, J> {
    pub fn new(judge: &'a J, me: Seat) -> Self {
        Self { judge, me, care: 2, judged: Cell::new(0) }
    }

    /// A cheaper one, for playouts and training.
    pub fn quick(judge: &'a J, me: Seat) -> Self {
        Self { care: 1, ..Self::new(judge, me) }
    }

    /// How many positions it has judged: the measure of a bot's work.
    pub fn judged(&self) -> u32 {
        self.judged.get()
    }

    /// Every option of the seat, which must be the one to act, with its value.
    pub fn rate(&self, game: &Game) -> Vec<Rated> {
        let mut plans = Vec::new();
        for step in distinct_choices(game) {
            match step {
                Step::Morning(_) => plans
                    .extend(game.secrets(self.me).hand.iter().map(|card| Plan { step, card: Some(card) })),
                _ => plans.push(step.into()),
            }
        }
        plans.into_iter().map(|plan| Rated { plan, value: self.value_of(game, plan) }).collect()
    }

    pub fn value_of(&self, game: &Game, plan: Plan) -> f32 {
        match plan {
            Plan { step, card: Some(card) } => self.card(&after(game, step), card),
            Plan { step: Step::Play(card), .. } => self.card(game, card),
            Plan { step, .. } => self.weigh(&after(game, step), self.care),
        }
    }

    /// The value of any position.
    pub fn value(&self, game: &Game) -> f32 {
        self.weigh(game, self.care)
    }

    fn card(&self, game: &Game, card: Card) -> f32 {
        let mut game = *game;
        game.suppose_turn(self.me, card, &mut ());
        self.weigh(&game, self.care)
    }

    fn weigh(&self, game: &Game, care: u8) -> f32 {
        let race = game.race();
        let own = game.secrets(self.me);
        let mine = race.actor() == Some(self.me);
        let then = |step| self.weigh(&after(game, step), care);
        let less = care.saturating_sub(1);
        match race.awaiting {
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Reveal { .. }
            | Awaiting::GameOver => {
                self.judged.set(self.judged.get() + 1);
                self.judge.worth(race, self.me, own)
            }
            Awaiting::Play { .. } => match own.chosen {
                Some(card) => self.card(game, card),
                None => highest(own.hand.iter().map(|card| self.card(game, card))),
            },
            Awaiting::Powder { .. } | Awaiting::Die { .. } => {
                race.battle.map_or(0.0, |battle| self.battle(game, &battle, care))
            }
            Awaiting::Loot { winner, loser } => {
                let then = |step| {
                    self.weigh(&after(game, step), if step == Step::Loot(Loot::Hidden) { care } else { less })
                };
                if mine && care > 0 {
                    highest(distinct_choices(game).into_iter().map(then))
                } else {
                    then(Step::Loot(heuristics::reward(race, winner, loser)))
                }
            }
            Awaiting::Grab { loser, .. } if loser == self.me => {
                self.treasure(game, Treasure::ALL.map(|card| own.stash.count(card) as f32), Step::Grab, care)
            }
            Awaiting::Grab { loser, .. } => {
                self.treasure(game, Belief::new(race, own).stash_of(loser), Step::Grab, care)
            }
            Awaiting::Find if race.turn.ship == self.me => {
                self.treasure(game, Belief::new(race, own).next_find(), Step::Find, care)
            }
            Awaiting::Find => then(Step::Find(Treasure::Plus3)),
            _ if mine => highest(distinct_choices(game).into_iter().map(then)),
            // A rival's Sabre, and a rival at the Ghost Ship's wheel, are turned against us.
            Awaiting::Sabre { .. } => -highest(game.choices().into_iter().map(|step| -then(step))),
            _ if race.acting_ship() == race.ghost() => {
                -highest(game.choices().into_iter().map(|step| -then(step)))
            }
            Awaiting::Pay { .. } | Awaiting::Dump { .. } => {
                game.choices().first().map_or(0.0, |&step| then(step))
            }
            Awaiting::Morning | Awaiting::Sail { .. } | Awaiting::Attack => {
                let steps = game.choices();
                steps.iter().map(|&step| then(step)).sum::<f32>() / steps.len() as f32
            }
        }
    }

    fn battle(&self, game: &Game, battle: &Battle, care: u8) -> f32 {
        let ships = [battle.attacker.ship, battle.defender.ship];
        let powder = ships.map(|ship| heuristics::powder(game.race(), battle, ship));
        let Odds { win, tie, lose } =
            battle.firing(ships[0], powder[0]).firing(ships[1], powder[1]).odds(ships[0]);
        let [win, tie, lose] = [win, tie, lose].map(|odds| f32::from(odds) / f32::from(Odds::WHOLE));
        // In haste, a tie counts as half a win and half a loss.
        let chances = if care > 1 { [win, tie, lose] } else { [win + tie / 2.0, 0.0, lose + tie / 2.0] };
        let verdicts = [Ordering::Greater, Ordering::Equal, Ordering::Less];
        let weighed =
            chances.into_iter().zip(verdicts).filter(|&(chance, _)| chance > 0.0).map(|(chance, verdict)| {
                let mut game = *game;
                game.suppose_verdict(powder, verdict, &mut ());
                chance * self.weigh(&game, care - u8::from(verdict == Ordering::Equal))
            });
        weighed.sum()
    }

    /// The mean over a treasure drawn with these weights; in haste, the card nearest to the mean.
    fn treasure(&self, game: &Game, weights: [f32; 10], step: fn(Treasure) -> Step, care: u8) -> f32 {
        let total: f32 = weights.iter().sum();
        let cards = Treasure::ALL.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
        if care > 0 && total > 0.0 {
            return cards
                .map(|(card, weight)| weight / total * self.weigh(&after(game, step(card)), care - 1))
                .sum();
        }
        let points = |card: Treasure| if card.is_power() { 3.0 } else { card.points() as f32 };
        let mean = cards.clone().map(|(card, weight)| weight / total * points(card)).sum::<f32>();
        let nearest =
            cards.rev().map(|(card, _)| card).min_by_key(|&card| ((points(card) - mean).abs() * 8.0) as u32);
        self.weigh(&after(game, step(nearest.unwrap_or(Treasure::Plus3))), 0)
    }
}

fn after(game: &Game, step: Step) -> Game {
    let mut game = *game;
    game.advance(step, &mut ());
    game
}

fn highest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

/// The choices, less those that repeat an earlier one's outcome.
fn distinct_choices(game: &Game) -> Choices {
    let race = game.race();
    let mut steps = game.choices();
    let (Awaiting::Dump { ship, .. } | Awaiting::Loot { loser: ship, .. }) = race.awaiting else {
        return steps;
    };
    let holds = race[ship].holds;
    steps.retain(|step| match *step {
        Step::Dump(hold) | Step::Loot(Loot::Hold(hold)) => {
            !holds.laden().any(|(other, cargo)| other < hold && Some(cargo) == holds.get(hold))
        }
        _ => true,
    });
    steps
}
