//! All that a preview knows, in a panel: each of its routes, stop by stop.

use std::sync::Arc;

use jamaica::app::Panel;
use jamaica::seat::{Branch, Claim, Preview, Stop};
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::dock::cards::PhaseSign;
use crate::ui::kit::{Button, Fresh, Icon, Stowage, select, site, use_text};

#[component]
pub fn PreviewDetails() -> impl IntoView {
    let t = use_text();
    let shown = select(|scene| {
        let (play, preview) = (scene.play()?, scene.offer()?.preview()?);
        Some((preview.clone(), play.board.crew.clone(), play.prompt.rule, play.preview_is_secret()))
    });
    let branches = move |preview: Arc<Preview>, crew: Arc<Crew>| {
        let branches = preview.branches();
        let count = branches.len();
        let section = |(number, branch): (usize, Branch)| {
            let heading = (count > 1).then(|| t.details_route(number, count));
            view! { <BranchInFull heading branch preview=preview.clone() crew=crew.clone() /> }
        };
        (1..).zip(branches).map(section).collect_view()
    };
    view! {
        <Fresh of=shown let((preview, crew, rule, is_secret))>
            <div class="paragraphs" data-testid="preview" data-secret=is_secret>
                <p>{t.outlook(&preview)}</p>
                {branches(preview, crew)}
            </div>
            <Button class="btn quiet" intent=Panel::Rules(rule) text=t.rule_behind() />
        </Fresh>
    }
}

#[component]
fn BranchInFull(
    heading: Option<String>,
    branch: Branch,
    preview: Arc<Preview>,
    crew: Arc<Crew>,
) -> impl IntoView {
    let t = use_text();
    let Branch { lanes, stops, to_go } = branch;
    let holds = stops.last().and_then(|stop| stop.holds);
    let stop = |stop| view! { <StopInFull stop preview=preview.clone() crew=crew.clone() /> };
    view! {
        <section class="branch">
            {heading.map(|heading| view! { <h3>{heading}</h3> })}
            {t.lanes(lanes).into_iter().map(|lane| view! { <p>{lane}</p> }).collect_view()}
            <ol>{stops.into_iter().map(stop).collect_view()}</ol>
            {(to_go > 0).then(|| view! { <p>{t.details_to_go(to_go)}</p> })}
            {holds.map(|holds| view! { <p aria-hidden="true">{t.holds_after()}</p> <Stowage holds /> })}
        </section>
    }
}

/// The space's token, as on the chart, and what happens there.
#[component]
fn StopInFull(stop: Stop, preview: Arc<Preview>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let line = |&claim: &Claim| {
        view! {
            <p class="claim" class:harm=preview.is_certain_harm(claim)>
                <span role="img" aria-label=t.phase(claim.phase)>
                    <PhaseSign phase=claim.phase />
                </span>
                <span>{t.claim(claim, &crew)}</span>
            </p>
        }
    };
    view! {
        <li>
            <Icon name=site(&preview.track, stop.space) />
            <div>
                <p class="site">{t.space(&preview.track, stop.space)}</p>
                {stop.claims.iter().map(line).collect_view()}
            </div>
        </li>
    }
}
