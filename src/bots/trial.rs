//! Putting a reason on trial: what is left of an option's lead once the thing that the reason names is taken away?
//!
//! It shares no sums with [`Causes`](super::Causes). The options are played out as in the admiral's search,
//! with the rivals' turns, real battles and real finds, and on through the next round.

use std::cmp::Ordering;

use rand::SeedableRng;

use super::playout::{Deal, Playout, Simulator};
use super::{Care, Cause, Navigator, Network, Plan, Seeded};
use crate::rules::{Awaiting, Game, Seat, View};

/// The first option's lead over the second, in chances to win.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leads {
    pub with: f32,
    /// When both have the thing as the second option leaves it.
    pub without: f32,
}

/// The means over so many `deals`. `None` unless the view's seat is to act.
pub fn take_away(cause: Cause, view: &View, plans: [Plan; 2], deals: usize) -> Option<Leads> {
    let race = view.race();
    let ship = race.acting_ship().filter(|_| !view.choices().is_empty())?;
    let is_a_card = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
    let mover = if is_a_card { ship } else { race.turn.ship };
    let navigator = Navigator::new(Network::shipped(), race.track());
    let mut simulator = Simulator::new(&navigator, view.seat());
    let mut rng = Seeded::seed_from_u64(1);
    let mut leads = Leads::default();
    for number in 0..deals {
        let mut deal = simulator.deal(view, number, &mut rng);
        let mut ends =
            |is_calm| plans.map(|plan| end_of_turn(&mut simulator, &mut deal, plan, mover, is_calm));
        let [own, others] = ends(false);
        let without =
            if cause == Cause::Battle { ends(true) } else { [cause.exchanged(own, &others, ship), others] };
        let mut lead = |games: [Game; 2]| {
            let [own, others] = games.map(|game| simulator.play_on(game, &mut deal).tomorrow);
            (own - others) / deals as f32
        };
        leads.with += lead([own, others]);
        leads.without += lead(without);
    }
    Some(leads)
}

/// Plays `plan`, and on until `mover` has had its turn. In a calm turn every battle is a tie.
fn end_of_turn(simulator: &mut Simulator, deal: &mut Deal, plan: Plan, mover: Seat, is_calm: bool) -> Game {
    let mut playout = Playout { game: deal.after(plan), luck: 0.0 };
    let has_sailed = |game: &Game| {
        game.race().done.contains(mover) || matches!(game.race().awaiting, Awaiting::Draw { .. })
    };
    let must_be_tied = |game: &Game| {
        let is_rolling = matches!(game.race().awaiting, Awaiting::Powder { .. } | Awaiting::Die { .. });
        is_calm && is_rolling && game.race().turn.ship == mover
    };
    loop {
        simulator.play_until(&mut playout, deal, Care::Quick, |game| has_sailed(game) || must_be_tied(game));
        if !must_be_tied(&playout.game) {
            return playout.game;
        }
        playout.game.suppose_verdict([0, 0], Ordering::Equal, &mut ());
    }
}
