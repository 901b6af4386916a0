//! A saved game in words, and what can be done with one that will not open.

use jamaica::app::{Intent, Problem, Progress, Slot};
use jamaica::text::{Crew, Text};
use leptos::prelude::*;

use crate::ui::kit::{Button, use_text};

pub fn problem_in_words(problem: &Problem, t: Text) -> String {
    match problem {
        Problem::Unreadable => t.file_unreadable(),
        Problem::NothingTyped => t.import_empty(),
        Problem::Fault(fault, _) => t.fault(fault),
    }
}

pub fn progress_in_words(progress: Progress, crew: &Crew, t: Text) -> String {
    let state = match progress.winners.len() {
        0 => t.shelf_round(progress.round),
        1 => t.wins(crew.names(progress.winners, t)),
        _ => t.share_win(crew.names(progress.winners, t)),
    };
    let shuffled = if progress.track.is_shuffled() { t.shuffle() + " · " } else { String::new() };
    format!("{} · {shuffled}{state}", progress.track.island.data.name)
}

/// The offer to go on from the sound part of a damaged game, which ends in `round`.
#[component]
pub fn Salvage(round: u16, game: Slot, #[prop(default = "btn")] class: &'static str) -> impl IntoView {
    view! { <Button class intent=Intent::OpenGame(game) text=use_text().shelf_salvage(round) testid="salvage" /> }
}

#[component]
pub fn SaveFile(class: &'static str, game: Slot) -> impl IntoView {
    view! { <Button class intent=Intent::SaveFile(game) text=use_text().share_file() testid="download" /> }
}
