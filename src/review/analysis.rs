//! Telling skill from luck, in chances to win. `docs/review.md` has the method.

use serde::{Deserialize, Serialize};

use super::judgement::{Accuracy, Judgement};
use super::{Decision, Habit, Habits, decisions, moments};
use crate::bots::{Care, Causes, Lookahead, Navigator, Network, Plan};
use crate::rules::{Awaiting, Game, Replay, Seat, Seats, Step};

/// A choice must cost this much to be listed as a mistake.
const WORTH_A_MENTION: f32 = 0.01;
const MISTAKES_LISTED: usize = 3;
/// Each seat's rating knows one hand only, so together they know more than their plain shares say.
const SHARPENING: f32 = 1.14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// For each of the game's [`moments`], every player's chance to win.
    pub chances: Vec<Vec<f32>>,
    /// By seat.
    pub assessments: Vec<Assessment>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// What the player's choices gave away, added up.
    pub cost: f32,
    /// What dice and cards brought above their expectation, added up.
    pub luck: f32,
    /// From 0 to 100, for a player who had anything to choose.
    pub accuracy: Option<u8>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many steps came before it.
    pub steps: usize,
    pub played: Plan,
    pub better: Plan,
    pub cost: f32,
    /// Of the better option's lead.
    pub causes: Causes,
    /// What each option would have cost.
    pub costs: Vec<(Plan, f32)>,
}

/// Analyses the game that `steps` play from `start`, if they play it to the end. Choices among the first
/// `scripted` steps were dictated, and cost nothing. Hints are worked out with `budget`, and after every
/// step `progress` hears the part that is done.
pub fn analyse(
    start: Game,
    steps: &[Step],
    scripted: usize,
    budget: u32,
    mut progress: impl FnMut(f32),
) -> Option<Analysis> {
    let navigator = &Navigator::new(Network::shipped(), start.race().track());
    let chances: Vec<_> =
        moments(start, steps).iter().map(|moment| open_chances(navigator, &moment.game)).collect();
    let mut assessments = vec![Assessment::default(); chances.first()?.len()];
    let mut accuracies = [Accuracy::default(); Seat::MOST];
    let mut decisions = judged(start, steps, scripted).peekable();
    for (index, (game, step)) in Replay::new(start, steps).positions().enumerate() {
        if let Some(decision) = decisions.next_if(|decision| decision.steps == index) {
            let judgement = Judgement::new(navigator, decision, budget);
            let seat = decision.seat.index();
            accuracies[seat].add(&judgement, assessments[seat].charge(&decision, &judgement));
            assessments[seat].accuracy = accuracies[seat].percent();
        }
        for seat in game.race().players().iter() {
            assessments[seat.index()].luck += luck(navigator, &game, seat, step);
        }
        progress((index + 1) as f32 / steps.len() as f32);
    }
    Some(Analysis { chances, assessments })
}

/// What the logbook keeps of how somebody has played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub accuracy: Option<u8>,
    pub habits: Habits,
}

/// By seat, the accuracies that [`analyse`] would give these `seats`, for a fraction of its work, and what their
/// habits have cost them.
pub fn grades(
    start: Game,
    steps: &[Step],
    scripted: usize,
    seats: Seats,
    budget: u32,
) -> [Grade; Seat::MOST] {
    let navigator = &Navigator::new(Network::shipped(), start.race().track());
    let mut accuracies = [Accuracy::default(); Seat::MOST];
    let mut costs: [Vec<(Habit, f32)>; Seat::MOST] = Default::default();
    for decision in judged(start, steps, scripted).filter(|decision| seats.contains(decision.seat)) {
        let (judgement, seat) = (Judgement::new(navigator, decision, budget), decision.seat.index());
        let better = judgement.better_than(decision.played);
        accuracies[seat].add(&judgement, better.map_or(0.0, |(_, cost)| cost));
        if let Some((better, cost)) = better {
            costs[seat].push((Habit::behind(&decision, better, judgement.causes(better)), cost));
        }
    }
    std::array::from_fn(|seat| Grade {
        accuracy: accuracies[seat].percent(),
        habits: Habits::of(&costs[seat]),
    })
}

/// A payment mostly makes itself, so nobody is blamed for one.
fn judged(start: Game, steps: &[Step], scripted: usize) -> impl Iterator<Item = Decision> {
    decisions(start, steps)
        .filter(move |decision| decision.steps >= scripted && !matches!(decision.played.step, Step::Pay(_)))
}

/// Each player's chance to win, between two turns, as somebody sees it who is shown every treasure. They add
/// up to one.
pub fn open_chances(navigator: &Navigator, game: &Game) -> Vec<f32> {
    let judge = navigator.shown(game);
    let chance = |seat| {
        if game.race().is_over() {
            game.share_of_win(seat)
        } else {
            Lookahead::new(&judge, seat, Care::Quick).value(game).powf(SHARPENING)
        }
    };
    let chances: Vec<f32> = game.race().players().iter().map(chance).collect();
    let total: f32 = chances.iter().sum();
    chances.into_iter().map(|chance| chance / total).collect()
}

impl Assessment {
    /// Returns what the choice cost.
    fn charge(&mut self, &Decision { steps, played, .. }: &Decision, judgement: &Judgement) -> f32 {
        let Some((better, cost)) = judgement.better_than(played) else { return 0.0 };
        self.cost += cost;
        let rank = self.mistakes.partition_point(|worse| worse.cost >= cost);
        if cost >= WORTH_A_MENTION && rank < MISTAKES_LISTED {
            let costs = judgement
                .options
                .iter()
                .map(|option| (option.plan, judgement.cost_of(option.plan)))
                .collect();
            let causes = judgement.causes(better);
            self.mistakes.insert(rank, Mistake { steps, played, better, cost, causes, costs });
            self.mistakes.truncate(MISTAKES_LISTED);
        }
        cost
    }
}

/// The luck of one seat over a whole game. Taken from its result, it leaves a far steadier measure of skill.
pub fn total_luck(start: Game, steps: &[Step], seat: Seat) -> f32 {
    let navigator = Navigator::new(Network::shipped(), start.race().track());
    Replay::new(start, steps).positions().map(|(game, step)| luck(&navigator, &game, seat, step)).sum()
}

/// How much better `outcome` is for `seat` than the mean of all that chance could have brought.
fn luck(navigator: &Navigator, game: &Game, seat: Seat, outcome: Step) -> f32 {
    let is_luck = match game.race().awaiting {
        Awaiting::Roll | Awaiting::Die { .. } | Awaiting::Grab { .. } | Awaiting::Find => true,
        Awaiting::Draw { seat: drawing } => drawing == seat,
        Awaiting::Captain
        | Awaiting::Morning
        | Awaiting::Play { .. }
        | Awaiting::Reveal { .. }
        | Awaiting::Sail { .. }
        | Awaiting::Attack
        | Awaiting::Powder { .. }
        | Awaiting::Sabre { .. }
        | Awaiting::Loot { .. }
        | Awaiting::Dump { .. }
        | Awaiting::Pay { .. }
        | Awaiting::GameOver => false,
    };
    if is_luck { Lookahead::new(navigator, seat, Care::Quick).luck(game, outcome) } else { 0.0 }
}
