//! The logbook's chart of accuracies.

use jamaica::logbook::{Graded, RACES_AVERAGED, RACES_DRAWN};
use leptos::prelude::*;

use crate::ui::kit::use_text;

/// A dot for each race, and a line for the average of the races up to it.
#[component]
pub fn AccuracyChart(accuracies: Vec<Graded>) -> impl IntoView {
    let t = use_text();
    let last = accuracies.len().checked_sub(1)?;
    let races = accuracies.len().saturating_sub(RACES_DRAWN)..accuracies.len();
    let averaged = |race: usize| &accuracies[(race + 1).saturating_sub(RACES_AVERAGED)..=race];
    let mean =
        |race| averaged(race).iter().map(|it| usize::from(it.percent)).sum::<usize>() / averaged(race).len();
    let point = |race: usize, percent: usize| {
        format!("{},{}", (1000 * (race - races.start) + 500) / races.len(), 100 - percent)
    };
    let dots = |is_rated| -> String {
        let races = races.clone().filter(|&race| accuracies[race].is_rated == is_rated);
        races.map(|race| format!("M{}h0", point(race, accuracies[race].percent.into()))).collect()
    };
    let line: Vec<_> = races.clone().map(|race| point(race, mean(race))).collect();

    let mut notes = vec![t.accuracy_latest(accuracies[last].percent)];
    if last > 0 {
        notes.push(t.accuracy_mean(averaged(last).len(), mean(last)));
    }
    if !dots(false).is_empty() {
        notes.push(t.accuracy_unrated());
    }
    Some(view! {
        <div>
            <h4>{t.accuracy_title()}</h4>
            <div>
                <span class="progress" role="img" aria-label=notes.join(" ") data-testid="accuracy-chart">
                    <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                        <path class="mean" d=format!("M{}", line.join(" ")) />
                        <path class="dots unrated" d=dots(false) />
                        <path class="dots" d=dots(true) />
                    </svg>
                    <span class="top">"100"</span>
                    <span class="bottom">"0"</span>
                </span>
                <p class="note">{notes.join(" ")}</p>
            </div>
        </div>
    })
}
