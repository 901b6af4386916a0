//! The admiral's advice, on the chart. It is as private as the hand.

use jamaica::bots::Rated;
use jamaica::rules::View;
use leptos::prelude::*;

use crate::ui::board::far_edge;
use crate::ui::parts::{Button, all, classes, item, nothing, paragraph, span};
use crate::ui::state::advice::{self, Advice};
use crate::ui::state::{APP, Scene, t};

pub fn hint(scene: &Scene) -> AnyView {
    let content = match APP.advice.get() {
        None => return nothing(),
        Some(Advice::Awaited) => paragraph("", t().hint_waiting()),
        Some(Advice::Unavailable) => paragraph("", t().needs_worker()),
        Some(Advice::Given(view, options)) => advised(scene, &view, &options),
    };
    let class = classes("advice paper", &[(far_edge(scene), scene.preview().is_some())]);
    view! {
        <div class=class role="status" tabindex="0" data-testid="advice" data-secret=true>
            <h2>{t().hint_title()}</h2>
            {content}
            <Button class="drop" icon="close" label=t().close() press=advice::toggle />
        </div>
    }
    .into_any()
}

fn advised(scene: &Scene, view: &View, options: &[Rated]) -> AnyView {
    let Some(best) = options.first() else { return nothing() };
    let row = |option: &Rated| {
        let chance = t().percent(t().decimal(100.0 * option.value.clamp(0.0, 1.0), ""));
        item("", all([span("", t().plan(option.plan, view.race(), &scene.crew)), span("chance", chance)]))
    };
    view! {
        {paragraph("note", t().hint_chances())}
        <ol>{all(options.iter().map(row))}</ol>
        {paragraph(
            "reason",
            t().reason(best.plan, options.get(1).map(|option| option.plan), view, &scene.crew),
        )}
    }
    .into_any()
}
