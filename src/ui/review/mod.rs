//! The review of a finished game: its story and analysis, and beside them a replay with all cards shown.

mod ledgers;
mod plot;
mod puzzle;
mod replay;
mod story;

use std::sync::Arc;

use jamaica::app::{Awaited, Intent, Page, ReviewIntent};
use jamaica::review::Analysis;
use jamaica::text::Crew;
use leptos::prelude::*;
pub use puzzle::PuzzleScreen;

use super::chart::{Chart, PlacedPreview, chart_style};
use super::crew::Plaques;
use super::kit::{Button, Fresh, select, use_text};
use super::parts::{MenuKnob, WorkerTrouble};
use ledgers::{Accuracies, DiceLedger, Mistakes};
use plot::ChancesPlot;
use replay::{Controls, MomentInWords};
use story::Story;

/// A small screen shows the analysis or the chart, one at a time.
#[component]
pub fn ReviewScreen() -> impl IntoView {
    let t = use_text();
    let progress = select(|scene| {
        scene.review().map(|review| (review.analysis.clone(), review.is_late, review.board.crew.clone()))
    });
    view! {
        <main class="play review" tabindex="-1" style=select(chart_style)>
            <div class="panes" class:on-chart=select(|scene| scene.review().is_some_and(|review| review.is_on_chart))>
                <Plaques />
                <div class="sea">
                    <div class="sea-grid">
                        <section class="waters" aria-label=t.chart()>
                            <Chart preview=PlacedPreview::select() />
                        </section>
                        <div class="tools">
                            <MenuKnob />
                        </div>
                    </div>
                </div>
                <section class="analysis paper" tabindex="0" aria-label=t.review()>
                    <div class="row ways-on">
                        <Button
                            class="btn quiet when-small"
                            intent=Intent::Show(Page::Results)
                            text=t.review_results()
                            testid="leave-review"
                        />
                        <Button class="btn quiet" intent=ReviewIntent::Watch icon="play" text=t.review_watch() testid="watch" />
                    </div>
                    <Fresh of=progress let((analysis, is_late, crew))>
                        <Findings analysis is_late crew />
                    </Fresh>
                </section>
                <div class="dock replay">
                    <MomentInWords />
                    <Controls />
                </div>
            </div>
        </main>
    }
}

/// The dice need no analysis, so they are there also if that has failed.
#[component]
fn Findings(analysis: Awaited<Arc<Analysis>>, is_late: bool, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    match analysis {
        Awaited::Working(percent) => view! {
            <p>{t.analysing()}</p>
            <progress max="100" value=percent aria-label=t.analysing()></progress>
            {is_late.then(|| view! { <WorkerTrouble has_failed=false /> })}
        }
        .into_any(),
        Awaited::Failed => view! {
            <WorkerTrouble has_failed=true />
            <DiceLedger crew />
        }
        .into_any(),
        Awaited::Done(analysis) => view! {
            <div data-testid="analysis">
                <Story crew=crew.clone() />
                <Accuracies analysis=analysis.clone() crew=crew.clone() />
                <ChancesPlot analysis crew=crew.clone() />
                <Mistakes crew=crew.clone() />
                <DiceLedger crew />
            </div>
        }
        .into_any(),
    }
}
