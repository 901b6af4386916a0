//! The public log.

use jamaica::rules::Event;
use jamaica::table::Entry;
use leptos::prelude::*;

use crate::ui::parts::{all, classes, crest, icon, item, paragraph, span};
use crate::ui::state::{Scene, play, t};

/// More lines than any usual game has.
const MOST_LINES: usize = 1_500;

pub fn log(scene: &Scene) -> AnyView {
    let entries = play::with_table(|table| {
        table.log().iter().rev().take(MOST_LINES).rev().copied().collect::<Vec<_>>()
    })
    .unwrap_or_default();
    let line = |(index, &entry): (usize, &Entry)| {
        let seat = match entry {
            Entry::Look(seat) => Some(seat),
            Entry::Event { event, .. } => event.parties().0,
        };
        let kinds = [
            ("new-round", matches!(entry.event(), Some(Event::Rolled { .. }))),
            ("sought", index + 1 == entries.len()),
        ];
        let crest = all(seat.map(|seat| icon(crest(scene.crew[seat].colour))));
        item(&classes("", &kinds), all([crest, span("", t().entry(entry, &scene.crew))]))
    };
    view! {
        {all((entries.len() == MOST_LINES).then(|| paragraph("note", t().log_shortened(MOST_LINES))))}
        <ol class="log" data-testid="log">
            {all(entries.iter().enumerate().map(line))}
        </ol>
    }
    .into_any()
}
