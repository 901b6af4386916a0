//! Playing on from a position, with every seat choosing by a quick look-ahead.

use rand::SeedableRng;

use super::lookahead::best;
use super::{Lookahead, Network, Plan, Seeded};
use crate::rules::{Awaiting, Game, Seat, Step};

/// Plays for all seats, and counts the work.
pub(super) struct Simulator<'a> {
    network: &'a Network,
    pub judged: u32,
}

impl<'a> Simulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, judged: 0 }
    }

    /// What the seat that is to act would do. It sees no other seat's secrets.
    pub fn plan(&mut self, game: &Game) -> Option<Plan> {
        let seat = game.race().actor()?;
        match game.choices().as_slice() {
            [only] => Some((*only).into()),
            _ => Some(best(self.with(seat, |lookahead| lookahead.rate(game)))?.plan),
        }
    }

    /// Has `seat` lay down the card of its hand that looks best, in place of any other.
    pub fn choose_card(&mut self, game: &mut Game, seat: Seat) {
        let secrets = game.secrets(seat);
        let plans = (secrets.hand | secrets.chosen).iter().map(|card| Plan::from(Step::Play(card)));
        let rated = self.with(seat, |lookahead| {
            best(plans.map(|plan| super::Rated { plan, value: lookahead.value_of(game, plan) }))
        });
        if let Some(Step::Play(card)) = rated.map(|rated| rated.plan.step) {
            game.suppose_chosen(seat, card);
        }
    }

    /// The value for `me` at the end of the round.
    ///
    /// Each ship's turn draws its own chance from `seed`, so that rival options meet the same dice.
    /// What my own battles and finds bring above or below their expectation is taken out again.
    pub fn play_out(&mut self, mut game: Game, me: Seat, seed: u64) -> f32 {
        let stream = |game: &Game| {
            let race = game.race();
            Seeded::seed_from_u64(seed ^ u64::from(race.round) << 8 ^ race.turn.ship.index() as u64)
        };
        let mut rng = stream(&game);
        let (mut luck, mut expected) = (0.0, None);
        loop {
            let race = game.race();
            let round_is_over = matches!(race.awaiting, Awaiting::Draw { .. } | Awaiting::GameOver);
            if round_is_over || matches!(race.awaiting, Awaiting::Reveal { .. }) {
                luck += expected.take().map_or(0.0, |expected| self.value(&game, me) - expected);
                if round_is_over {
                    return self.value(&game, me) - luck;
                }
                game.reveal(&mut ());
                rng = stream(&game);
                continue;
            }
            let mine = race.turn.ship == me || race.battle.is_some_and(|battle| battle.defender.ship == me);
            if race.actor().is_none() && mine && expected.is_none() {
                expected = Some(self.value(&game, me));
            }
            let plan = game.chance(&mut rng).map(Plan::from).or_else(|| self.plan(&game));
            let Some(plan) = plan else { return self.value(&game, me) };
            plan.steps().for_each(|step| game.advance(step, &mut ()));
        }
    }

    fn value(&mut self, game: &Game, me: Seat) -> f32 {
        self.with(me, |lookahead| lookahead.value(game))
    }

    fn with<T>(&mut self, seat: Seat, think: impl FnOnce(&Lookahead<Network>) -> T) -> T {
        let lookahead = Lookahead::quick(self.network, seat);
        let thought = think(&lookahead);
        self.judged += lookahead.judged();
        thought
    }
}
