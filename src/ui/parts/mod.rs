//! Parts that several screens and panels have.

pub mod about;
pub mod daily;
pub mod games;
mod ledger;
pub mod options;
pub mod seating;

use jamaica::app::{Intent, Panel};
pub use ledger::{Family, Ledger, LedgerRow};
use leptos::prelude::*;

use super::kit::{Button, use_text};

#[component]
pub fn MenuKnob(#[prop(default = "knob")] class: &'static str) -> impl IntoView {
    view! { <Button class intent=Panel::Menu icon="menu" label=use_text().menu() testid="menu" /> }
}

/// For a job of the worker's that has failed, or is taking long.
#[component]
pub fn WorkerTrouble(has_failed: bool) -> impl IntoView {
    let t = use_text();
    view! {
        <p>{if has_failed { t.needs_worker() } else { t.worker_slow() }}</p>
        <div class="row">
            <Button class="btn quiet" intent=Intent::Retry text=t.retry() testid="retry" />
        </div>
    }
    .into_any()
}
