//! The admiral's search: its likeliest options are played out over many re-deals of the hidden cards.

use rand::{RngExt, SeedableRng};

use super::playout::Simulator;
use super::{Lookahead, Network, Plan, Rated, Seeded};
use crate::rules::{Awaiting, Game, Seat, Step, View};

/// How many positions the admiral may judge for one decision.
pub const FULL_BUDGET: u32 = 48_000;

const MOST_CANDIDATES: usize = 4;
/// An option is searched if the look-ahead has it within so many standard deviations of a game's result.
const WITHIN_REACH: f32 = 0.14;
/// The look-ahead's opinion counts as much as so many re-deals.
const PRIOR: f32 = 12.0;
/// A candidate drops out when it trails by so many standard errors.
const BEATEN: f32 = 2.5;
/// Candidates are compared after this many re-deals, again and again.
const BATCH: usize = 8;

/// What the admiral makes of a decision.
pub struct Appraisal {
    /// Every option with its chance to win, the best first.
    pub options: Vec<Rated>,
    /// How many positions were judged.
    pub judged: u32,
}

/// An option, and how it fared in each re-deal for as long as it was in the running.
struct Candidate {
    prior: Rated,
    results: Vec<f32>,
    running: bool,
}

/// Weighs the options of the view's seat. There are none unless it is to act.
pub fn appraise(network: &Network, view: &View, budget: u32, seed: u64) -> Appraisal {
    let mut rng = Seeded::seed_from_u64(seed);
    let me = view.seat();
    let lookahead = Lookahead::new(network, me);
    let mut options =
        if view.choices().is_empty() { Vec::new() } else { lookahead.rate(&view.imagine(&mut rng)) };
    let searched = contenders(&mut options).len();
    let candidate = |(rank, prior)| Candidate { prior, results: Vec::new(), running: rank < searched };
    let mut candidates: Vec<_> = options.into_iter().enumerate().map(candidate).collect();

    let mut simulator = Simulator::new(network);
    simulator.judged = lookahead.judged();
    let mut deals = 0;
    while simulator.judged < budget && candidates.iter().filter(|candidate| candidate.running).count() > 1 {
        play_deal(&mut simulator, &view.imagine(&mut rng), me, &mut candidates, rng.random());
        deals += 1;
        if deals % BATCH == 0 && deals > BATCH {
            drop_the_beaten(&mut candidates);
        }
    }
    Appraisal { options: ranking(&candidates), judged: simulator.judged }
}

/// Sorts the look-ahead's options, the best first, and returns those that a search would consider.
pub fn contenders(options: &mut [Rated]) -> &[Rated] {
    sort_best_first(options);
    let top = options.first().map_or(0.0, |best| best.value);
    let margin = WITHIN_REACH * (top * (1.0 - top)).max(0.0).sqrt();
    &options[..options.partition_point(|option| top - option.value <= margin).min(MOST_CANDIDATES)]
}

/// Plays each running candidate once in the same imagined game, with the same dice.
fn play_deal(simulator: &mut Simulator, world: &Game, me: Seat, candidates: &mut [Candidate], seed: u64) {
    // The rivals' cards depend on the order of the dice, but not on the rest of my choice.
    let mut answered: Vec<(Option<Step>, Game)> = Vec::new();
    for candidate in candidates.iter_mut().filter(|candidate| candidate.running) {
        let Plan { step, card } = candidate.prior.plan;
        let order = card.map(|_| step);
        let known = answered.iter().find(|(known, _)| *known == order).map(|(_, game)| *game);
        let mut game = known.unwrap_or_else(|| {
            let mut game = *world;
            order.into_iter().for_each(|step| game.advance(step, &mut ()));
            let race = *game.race();
            let choosing = matches!(race.awaiting, Awaiting::Play { .. });
            for rival in race.players().without(me).iter().filter(|&rival| choosing || race.has_chosen(rival))
            {
                simulator.choose_card(&mut game, rival);
            }
            answered.push((order, game));
            game
        });
        match card.map_or(step, Step::Play) {
            Step::Play(card) => game.suppose_all_chosen(me, card),
            step => game.advance(step, &mut ()),
        }
        candidate.results.push(simulator.play_out(game, me, seed));
    }
}

impl Candidate {
    /// By how much it beats `other`, over the re-deals that both played and the look-ahead's opinion,
    /// and the standard error of that.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let leads = self.results.iter().zip(&other.results).map(|(own, other)| own - other);
        let count = leads.len() as f32;
        let sum: f32 = leads.clone().sum();
        let spread = leads.map(|lead| (lead - sum / count).powi(2)).sum::<f32>().sqrt() / count.max(1.0);
        ((sum + PRIOR * (self.prior.value - other.prior.value)) / (count + PRIOR), spread)
    }
}

fn leader(candidates: &[Candidate]) -> Option<&Candidate> {
    let running = candidates.iter().filter(|candidate| candidate.running);
    running.reduce(|best, other| if other.lead_over(best).0 > 0.0 { other } else { best })
}

fn drop_the_beaten(candidates: &mut [Candidate]) {
    let Some(leader) = leader(candidates) else { return };
    let leads: Vec<_> = candidates.iter().map(|candidate| leader.lead_over(candidate)).collect();
    for (candidate, (lead, error)) in candidates.iter_mut().zip(leads) {
        candidate.running &= lead <= BEATEN * error;
    }
}

/// The leader at its own value, and each other option that much lower as it trails the leader.
fn ranking(candidates: &[Candidate]) -> Vec<Rated> {
    let Some(leader) = leader(candidates) else { return Vec::new() };
    let top = (leader.results.iter().sum::<f32>() + PRIOR * leader.prior.value)
        / (leader.results.len() as f32 + PRIOR);
    let others = candidates.iter().filter(|candidate| !std::ptr::eq(*candidate, leader));
    let mut options: Vec<_> = (std::iter::once(leader).chain(others))
        .map(|candidate| Rated {
            plan: candidate.prior.plan,
            value: top - leader.lead_over(candidate).0.max(0.0),
        })
        .collect();
    sort_best_first(&mut options);
    options
}

fn sort_best_first(options: &mut [Rated]) {
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
}
