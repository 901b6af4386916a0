//! Is the reason of a hint the admiral's real one?

use std::collections::BTreeMap;

use anyhow::Result;
use jamaica::bots::trial::{Leads, take_away};
use jamaica::review::{decisions, rank};
use jamaica::seat::{Advice, Merit};

use crate::arena::{Competitor, PlayedGame, series};
use crate::audit::Args;

/// A lead is clear from this much of the chance to win.
const CLEAR: f32 = 0.02;
/// Each roll of the dice twice.
const DEALS: usize = 72;
const TABLES: [&str; 4] =
    ["mate,mate,deckhand,mate", "mate,deckhand", "mate,mate,mate", "mate,mate,mate,deckhand,mate"];

struct Hint {
    merit: Merit,
    is_clear: bool,
    /// If its lead is clear, and it names a thing that can be taken away.
    leads: Option<Leads>,
}

impl Hint {
    /// Whether its lead is less than this share of what it was.
    fn shrinks_below(&self, share: f32) -> bool {
        self.leads.is_some_and(|Leads { with, without }| without < with - (1.0 - share) * with.abs())
    }
}

/// It takes a hint at every choice of the first entry, at tables of two to five.
pub fn run(args: &Args) -> Result<Vec<String>> {
    let games = series(args.games, |number| {
        let entries = Competitor::list(TABLES[number as usize % TABLES.len()])?;
        let PlayedGame { record, seats, .. } =
            PlayedGame::play(&entries, args.waters.track(args.seed, number), args.seed + number, number)?;
        let views = decisions(record.start(), &record.steps)
            .filter(|it| it.seat == seats[0])
            .map(|it| it.game.view(it.seat));
        Ok(views
            .filter_map(|view| on_trial(Advice::new(view, rank(&view, args.budget))?))
            .collect::<Vec<_>>())
    })?;
    let hints: Vec<_> = games.iter().flatten().collect();
    let vague = hints.iter().filter(|hint| hint.merit == Merit::ShowsLater).count();
    let equal = hints.iter().filter(|hint| hint.merit == Merit::AboutEqual).count();
    let mut kinds: BTreeMap<String, Vec<&Hint>> = BTreeMap::new();
    for hint in hints.iter().filter(|hint| hint.is_clear) {
        let kind = format!("{:?}", hint.merit).chars().take_while(char::is_ascii_alphabetic).collect();
        kinds.entry(kind).or_default().push(hint);
        kinds.entry("all".into()).or_default().push(hint);
    }
    let line = |(kind, hints): (String, Vec<&Hint>)| {
        let [shrinks, halves] =
            [1.0, 0.5].map(|share| hints.iter().filter(|it| it.shrinks_below(share)).count());
        format!(
            "{kind}: of {} with a clear lead, it shrinks in {shrinks}, by more than half in {halves}",
            hints.len()
        )
    };
    let summary =
        format!("{} hints: {vague} name no reason, and {equal} call two options about equal", hints.len());
    Ok(kinds.into_iter().map(line).chain([summary]).collect())
}

fn on_trial(Advice { view, best, options, reason }: Advice) -> Option<Hint> {
    let (merit, second) = (reason?.merit, options.get(1)?);
    let is_clear = options[0].value - second.value >= CLEAR;
    let cause = merit.cause().filter(|_| is_clear);
    Some(Hint {
        merit,
        is_clear,
        leads: cause.and_then(|cause| take_away(cause, &view, [best, second.plan], DEALS)),
    })
}
