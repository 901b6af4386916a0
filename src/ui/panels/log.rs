//! All that has happened in the game, line by line.

use std::sync::Arc;

use jamaica::app::Entry;
use jamaica::rules::Event;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::kit::{Icon, crest, use_text};

/// It is scrolled to its last line.
#[component]
pub fn LogPanel(entries: Arc<[Entry]>, is_shortened: bool, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let line = |(index, &entry): (usize, &Entry)| {
        view! {
            <li class:new-round=matches!(entry.event(), Some(Event::Rolled { .. })) class:sought=index + 1 == entries.len()>
                {entry.seat().map(|seat| view! { <Icon name=crest(crew[seat].colour) /> })}
                <span>{t.entry(entry, &crew)}</span>
            </li>
        }
    };
    view! {
        {is_shortened.then(|| view! { <p class="note">{t.log_shortened(entries.len())}</p> })}
        <ol class="log" data-testid="log">
            {entries.iter().enumerate().map(line).collect_view()}
        </ol>
    }
}
