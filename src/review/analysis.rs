//! Telling skill from luck, in chances to win. `docs/review.md` has the method.

use serde::{Deserialize, Serialize};

use super::{Decision, decisions, moments};
use crate::bots::{Care, Lookahead, Navigator, Network, Plan, contenders, hint};
use crate::rules::{Awaiting, Game, Race, Replay, Seat, Step};

/// A choice that the look-ahead puts this close to its best costs nothing: that is within its own error.
const TOO_CLOSE_TO_CALL: f32 = 0.005;
/// A choice must cost this much to be listed as a mistake.
const WORTH_A_MENTION: f32 = 0.01;
const MISTAKES_LISTED: usize = 3;
/// Each seat's rating knows one hand only, so together they know more than their plain shares say.
const SHARPENING: f32 = 1.1;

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
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many steps came before it.
    pub steps: usize,
    /// The race as it stood at that choice.
    pub race: Race,
    pub played: Plan,
    pub better: Plan,
    pub cost: f32,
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
    let mut decisions = decisions(start, steps).filter(|decision| decision.steps >= scripted).peekable();
    for (index, (game, step)) in Replay::new(start, steps).positions().enumerate() {
        let race = *game.race();
        if let Some(Decision { seat, played, .. }) = decisions.next_if(|decision| decision.steps == index)
            && let Some((better, cost)) = better_choice(navigator, &game, seat, played, budget)
        {
            assessments[seat.index()].charge(Mistake { steps: index, race, played, better, cost });
        }
        for seat in race.players().iter() {
            assessments[seat.index()].luck += luck(navigator, &game, seat, step);
        }
        progress((index + 1) as f32 / steps.len() as f32);
    }
    Some(Analysis { chances, assessments })
}

/// Each player's chance to win, between two turns, as somebody sees it who is shown every treasure. They add
/// up to one.
pub fn open_chances(navigator: &Navigator, game: &Game) -> Vec<f32> {
    let judge = navigator.shown(game);
    let chance = |seat| match game.race().is_over() {
        true => game.share_of_win(seat),
        false => Lookahead::new(&judge, seat, Care::Quick).value(game).powf(SHARPENING),
    };
    let chances: Vec<f32> = game.race().players().iter().map(chance).collect();
    let total: f32 = chances.iter().sum();
    chances.into_iter().map(|chance| chance / total).collect()
}

impl Assessment {
    fn charge(&mut self, mistake: Mistake) {
        self.cost += mistake.cost;
        if mistake.cost >= WORTH_A_MENTION {
            let rank = self.mistakes.partition_point(|worse| worse.cost >= mistake.cost);
            self.mistakes.insert(rank, mistake);
            self.mistakes.truncate(MISTAKES_LISTED);
        }
    }
}

/// The hint's choice and what `played` gave away against it, if it gave anything away. Like the hint,
/// this rests on the seat's view alone.
fn better_choice(
    navigator: &Navigator,
    game: &Game,
    seat: Seat,
    played: Plan,
    budget: u32,
) -> Option<(Plan, f32)> {
    let lookahead = Lookahead::new(navigator, seat, Care::Thorough);
    let own = lookahead.rated(game, played).value;
    let mut options = lookahead.rate(game);
    let contenders = contenders(&mut options);
    let first = contenders.first().filter(|first| first.value - own >= TOO_CLOSE_TO_CALL)?;
    // Matched by value, since of two equal holds only the first is among the options.
    let twins: Vec<_> =
        contenders.iter().filter(|option| option.value == own).map(|option| option.plan).collect();
    if twins.is_empty() {
        // The hint cannot choose what it does not even consider, so the search is spared.
        return Some((first.plan, first.value - own));
    }
    let advice = hint(&game.view(seat), budget);
    let (best, rated) = (advice.first()?, advice.iter().find(|option| twins.contains(&option.plan))?);
    (best.value > rated.value).then_some((best.plan, best.value - rated.value))
}

/// The luck of one seat over a whole game. Taken from its result, it leaves a far steadier measure of skill.
pub fn total_luck(start: Game, steps: &[Step], seat: Seat) -> f32 {
    let navigator = Navigator::new(Network::shipped(), start.race().track());
    Replay::new(start, steps).positions().map(|(game, step)| luck(&navigator, &game, seat, step)).sum()
}

/// How much better `outcome` is for `seat` than the mean of all that chance could have brought.
fn luck(navigator: &Navigator, game: &Game, seat: Seat, outcome: Step) -> f32 {
    match game.race().awaiting {
        Awaiting::Captain => return 0.0,
        _ if game.race().actor().is_some() => return 0.0,
        Awaiting::Draw { seat: drawing } if drawing != seat => return 0.0,
        _ => {}
    }
    Lookahead::new(navigator, seat, Care::Quick).luck(game, outcome)
}
