//! Playing on from a position, with every seat choosing by a look-ahead.

use rand::{RngExt, SeedableRng};

use super::lookahead::best;
use super::{Care, Lookahead, Navigator, Plan, Rated, Seeded, sense};
use crate::rules::{Awaiting, Cards, Die, Game, Seat, Ship, Spaces, Step, View};

/// A Captain lays the dice against its own hand this often, for all that we know.
const WHIMS: f32 = 0.1;

/// One way that things may be and turn out. The options that are compared all meet the same.
pub(super) struct Deal {
    world: Game,
    seed: u64,
    next_roll: [Die; 2],
    /// The cards that rivals have chosen in it. One that is in the same plight again chooses the same.
    chosen: Vec<(Plight, Plan)>,
}

impl Deal {
    pub fn after(&self, plan: Plan) -> Game {
        plan.steps().fold(self.world, |game, step| game.after(step))
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Plight {
    awaiting: Awaiting,
    dice: [Die; 2],
    hand: Cards,
    ship: Ship,
    lairs: Spaces,
}

/// What an option came to, with the luck of my own battles and finds taken out.
#[derive(Clone, Copy)]
pub(super) struct Fared {
    /// At the end of this round.
    pub tonight: f32,
    /// After my turn in the next one.
    pub tomorrow: f32,
}

/// Plays for all seats, and counts the work.
pub(super) struct Simulator<'a> {
    navigator: &'a Navigator<'a>,
    me: Seat,
    pub judged: u32,
}

impl<'a> Simulator<'a> {
    pub fn new(navigator: &'a Navigator, me: Seat) -> Self {
        Self { navigator, me, judged: 0 }
    }

    /// Deals the hidden cards anew. Each card that lies face down is the best of its imagined hand. Any 36
    /// deals in a row have every roll of the dice.
    pub fn deal(&mut self, view: &View, number: usize, rng: &mut Seeded) -> Deal {
        let mut world = view.imagine(rng);
        while !self.fits_the_dice(&world) && rng.random::<f32>() > WHIMS {
            world = view.imagine(rng);
        }
        let race = view.race();
        for rival in race.players().without(self.me).iter().filter(|&rival| race.has_chosen(rival)) {
            if let Some(Step::Play(card)) =
                self.best_card(&world, rival, Care::Quick).map(|best| best.plan.step)
            {
                world.suppose_chosen(rival, card);
            }
        }
        let next_roll = [number, number + number / 6].map(|face| Die::ALL[face % 6]);
        Deal { world, seed: rng.random(), next_roll, chosen: Vec::new() }
    }

    /// Whether a rival Captain with that hand would have laid the dice as they lie.
    fn fits_the_dice(&mut self, world: &Game) -> bool {
        let race = world.race();
        let [morning, evening] = race.dice;
        if race.captain == self.me || morning == evening || !race.has_chosen(race.captain) {
            return true;
        }
        let [laid, swapped] = [morning, evening].map(|first| {
            self.best_card(&world.after(Step::Morning(first)), race.captain, Care::Hasty)
                .map(|best| best.value)
        });
        laid >= swapped
    }

    fn best_card(&mut self, game: &Game, seat: Seat, care: Care) -> Option<Rated> {
        let secrets = game.secrets(seat);
        self.best_of(
            game,
            seat,
            care,
            (secrets.hand | secrets.chosen).iter().map(|card| Step::Play(card).into()),
        )
    }

    pub fn play_out(&mut self, deal: &mut Deal, plan: Plan) -> Fared {
        self.play_on(deal.after(plan), deal)
    }

    /// From anywhere in the round that was dealt.
    pub fn play_on(&mut self, game: Game, deal: &mut Deal) -> Fared {
        let mut playout = Playout { game, luck: 0.0 };
        let is_evening = |game: &Game| matches!(game.race().awaiting, Awaiting::Draw { .. });
        let tonight = self.play_until(&mut playout, deal, Care::Quick, is_evening);
        if playout.game.race().is_over() {
            return Fared { tonight, tomorrow: playout.game.share_of_win(self.me) - playout.luck };
        }
        self.draw(&mut playout.game, deal.seed);
        playout.game.advance(Step::Roll(deal.next_roll), &mut ());
        let me = self.me;
        // The last round is played to its end, as who is overtaken in it decides the race.
        let has_sailed = |game: &Game| game.race().done.contains(me) && !game.race().is_last_round();
        Fared { tonight, tomorrow: self.play_until(&mut playout, deal, Care::Hasty, has_sailed) }
    }

    fn draw(&self, game: &mut Game, seed: u64) {
        while let Awaiting::Draw { seat } = game.race().awaiting {
            let mut rng = Seeded::seed_from_u64(
                !seed ^ u64::from(game.race()[seat].cards_held) << 8 ^ seat.index() as u64,
            );
            let Some(card) = game.chance(&mut rng) else { return };
            game.advance(card, &mut ());
        }
    }

    /// Plays on until the game `is_due` or over, and returns my value there.
    pub fn play_until(
        &mut self,
        playout: &mut Playout,
        deal: &mut Deal,
        care: Care,
        is_due: impl Fn(&Game) -> bool,
    ) -> f32 {
        let (Playout { game, luck }, seed) = (playout, deal.seed);
        // Each ship's turn has a stream of chance of its own, so that one option's battle shifts no later dice.
        let stream = |game: &Game| {
            Seeded::seed_from_u64(
                seed ^ u64::from(game.race().round) << 8 ^ game.race().turn.ship.index() as u64,
            )
        };
        let mut rng = stream(game);
        while !is_due(game) {
            if matches!(game.race().awaiting, Awaiting::Reveal { .. }) {
                game.reveal(&mut ());
                rng = stream(game);
            } else if let Some(outcome) = game.chance(&mut rng) {
                if game.race().at_the_mercy_of_chance().contains(self.me) {
                    *luck += self.with(self.me, Care::Hasty, |lookahead| lookahead.luck(game, outcome));
                }
                game.advance(outcome, &mut ());
            } else if let Some(plan) = self.choose(game, deal, care) {
                for step in plan.steps() {
                    game.advance(step, &mut ());
                }
            } else {
                break;
            }
        }
        self.with(self.me, Care::Hasty, |lookahead| lookahead.value(game)) - *luck
    }

    /// What the seat that is to act would do. It sees no other seat's secrets.
    fn choose(&mut self, game: &Game, deal: &mut Deal, care: Care) -> Option<Plan> {
        let race = game.race();
        let plans = sense::plans(game);
        let seat = race.actor()?;
        let awaiting = race.awaiting;
        if plans.len() == 1 || matches!(awaiting, Awaiting::Pay { .. }) {
            return plans.first().copied();
        }
        if seat == self.me || !matches!(awaiting, Awaiting::Morning | Awaiting::Play { .. }) {
            return Some(self.best_of(game, seat, care, plans)?.plan);
        }
        let plight = Plight {
            awaiting,
            dice: race.dice,
            hand: game.secrets(seat).hand,
            ship: race[seat],
            lairs: race.lairs,
        };
        if let Some(&(_, plan)) = deal.chosen.iter().find(|(known, _)| *known == plight) {
            return Some(plan);
        }
        let plan = self.best_of(game, seat, care, plans)?.plan;
        deal.chosen.push((plight, plan));
        Some(plan)
    }

    fn best_of(
        &mut self,
        game: &Game,
        seat: Seat,
        care: Care,
        plans: impl IntoIterator<Item = Plan>,
    ) -> Option<Rated> {
        self.with(seat, care, |lookahead| best(plans.into_iter().map(|plan| lookahead.rated(game, plan))))
    }

    fn with<T>(&mut self, seat: Seat, care: Care, think: impl FnOnce(&Lookahead<Navigator>) -> T) -> T {
        let lookahead = Lookahead::new(self.navigator, seat, care);
        let thought = think(&lookahead);
        self.judged += lookahead.judged();
        thought
    }
}

pub(super) struct Playout {
    pub game: Game,
    /// What my battles and finds have brought above their expectation.
    pub luck: f32,
}
