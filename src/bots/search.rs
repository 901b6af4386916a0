//! The admiral's search: its likeliest options are played out over many re-deals of the hidden cards.

use rand::SeedableRng;

use super::playout::{Fared, Simulator};
use super::{Care, Lookahead, Navigator, Network, Rated, Seeded};
use crate::rules::View;

/// How many positions the admiral may judge for one decision.
pub const FULL_BUDGET: u32 = 60_000;

const MOST_CANDIDATES: usize = 6;
/// An option is searched if the look-ahead has it within so many standard deviations of a game's result.
const WITHIN_REACH: f32 = 0.16;
/// Playing on corrects the look-ahead by tonight's value, and that by tomorrow's. Each correction is noisy,
/// so it is averaged with this many deals that correct nothing: its variance over that of what it corrects.
const DOUBTS: [f32; 2] = [8.0, 26.0];
/// A candidate drops out when it trails by so many standard errors.
const BEATEN: f32 = 2.2;
/// A difference that is not worth finding out.
const TRIFLE: f32 = 0.001;
/// Candidates are compared after twice this many deals, and then after each such batch.
const BATCH: usize = 12;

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
    results: Vec<Fared>,
    running: bool,
}

/// Weighs the options of the view's seat. There are none unless it is to act.
pub fn appraise(network: &Network, view: &View, budget: u32, seed: u64) -> Appraisal {
    let mut rng = Seeded::seed_from_u64(seed);
    let navigator = Navigator::new(network, view.race().track());
    let lookahead = Lookahead::new(&navigator, view.seat(), Care::Thorough);
    let mut options =
        if view.choices().is_empty() { Vec::new() } else { lookahead.rate(&view.imagine(&mut rng)) };
    let searched = contenders(&mut options).len();
    let candidate = |(rank, prior)| Candidate { prior, results: Vec::new(), running: rank < searched };
    let mut candidates: Vec<_> = options.into_iter().enumerate().map(candidate).collect();

    let mut simulator = Simulator::new(&navigator, view.seat());
    simulator.judged = lookahead.judged();
    for number in 1.. {
        let mut running: Vec<_> = candidates.iter_mut().filter(|candidate| candidate.running).collect();
        if running.len() < 2 || simulator.judged >= budget {
            break;
        }
        // Rivals choose tomorrow's cards with an eye on whichever is played first, so they take turns at that.
        let first = number % running.len();
        running.rotate_left(first);
        let mut deal = simulator.deal(view, number, &mut rng);
        for candidate in running {
            candidate.results.push(simulator.play_out(&mut deal, candidate.prior.plan));
        }
        if number % BATCH == 0 && number > BATCH {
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

/// The look-ahead's `prior` as `results` correct it, and the standard error of that.
fn corrected(prior: f32, results: impl ExactSizeIterator<Item = Fared> + Clone) -> (f32, f32) {
    let deals = results.len() as f32;
    let corrections = results.map(|Fared { tonight, tomorrow }| [tonight - prior, tomorrow - tonight]);
    let mut value = prior;
    let mut variance = 0.0;
    for (index, doubt) in DOUBTS.into_iter().enumerate() {
        let samples = corrections.clone().map(|both| both[index]);
        let sum: f32 = samples.clone().sum();
        value += sum / (deals + doubt);
        variance += samples.map(|sample| (sample - sum / deals).powi(2)).sum::<f32>()
            / deals.max(1.0)
            / (deals + doubt);
    }
    (value, variance.sqrt())
}

impl Candidate {
    /// By how much it beats `other` over the deals that both played, and the standard error of that.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let lead = |(own, other): (&Fared, &Fared)| Fared {
            tonight: own.tonight - other.tonight,
            tomorrow: own.tomorrow - other.tomorrow,
        };
        corrected(self.prior.value - other.prior.value, self.results.iter().zip(&other.results).map(lead))
    }
}

fn leader(candidates: &[Candidate]) -> Option<&Candidate> {
    let running = candidates.iter().filter(|candidate| candidate.running);
    running.reduce(|best, other| if other.lead_over(best).0 > 0.0 { other } else { best })
}

fn drop_the_beaten(candidates: &mut [Candidate]) {
    let Some(leader) = leader(candidates) else { return };
    let stays = |candidate: &Candidate| {
        let (lead, error) = leader.lead_over(candidate);
        std::ptr::eq(candidate, leader) || candidate.running && lead + TRIFLE < BEATEN * error
    };
    let staying: Vec<_> = candidates.iter().map(stays).collect();
    for (candidate, stays) in candidates.iter_mut().zip(staying) {
        candidate.running = stays;
    }
}

/// The leader at its own value, and each other option that much lower as it trails the leader.
fn ranking(candidates: &[Candidate]) -> Vec<Rated> {
    let Some(leader) = leader(candidates) else { return Vec::new() };
    let (top, _) = corrected(leader.prior.value, leader.results.iter().copied());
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
