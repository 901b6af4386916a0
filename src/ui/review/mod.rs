//! The review of a finished game: a replay with all cards shown, and the analysis beside it.

mod ledgers;
mod plot;

use std::sync::Arc;

use jamaica::app::scene::{Scene, ShownMistake};
use jamaica::app::{Awaited, Entry, Intent, ReviewIntent, Screen};
use jamaica::review::Analysis;
use jamaica::text::{Crew, Name, Text};

use super::chart::{chart, chart_style};
use super::crew::crew;
use super::kit::{Element, Markup, all, button, div, element, part};
use super::shared::{menu_knob, worker_trouble};
use crate::browser::events;

pub fn screen() -> Markup {
    let waters = element("section", "waters").live("aria-label", |scene| scene.text.chart()).child(chart());
    let sea = div("sea").child(div("sea-grid").child(waters).child(div("tools").child(menu_knob("knob"))));
    let state = |scene: &Scene| {
        let (board, review) = scene.board.as_ref().zip(scene.review.as_ref())?;
        Some((review.analysis.clone(), review.is_late, board.crew.clone()))
    };
    let analysis = element("section", "analysis paper")
        .attr("tabindex", "0")
        .live("aria-label", |scene| scene.text.review())
        .child(part(state, analysis));
    element("main", "play review")
        .shortcut()
        .live("style", chart_style)
        .child(crew())
        .child(sea)
        .child(analysis)
        .child(
            div("dock replay").child(part(Story::of, Story::draw)).child(part(Controls::of, Controls::draw)),
        )
        .into()
}

fn analysis((state, is_late, crew): &(Awaited<Arc<Analysis>>, bool, Arc<Crew>), t: Text) -> Markup {
    match state {
        Awaited::Working(percent) => {
            let bar = element("progress", "")
                .attr("max", "100")
                .attr("value", percent.to_string())
                .label(t.analysing());
            let waiting = all([element("p", "").text(t.analysing()), bar]);
            all([Some(waiting), is_late.then(|| worker_trouble(false, t))])
        }
        Awaited::Failed => all([worker_trouble(true, t), ledgers::dice()]),
        Awaited::Done(analysis) => {
            let parts = [
                plot::plot(analysis, crew, t),
                ledgers::choices(&analysis.assessments, crew, t),
                ledgers::dice(),
            ];
            div("").testid("analysis").children(parts).into()
        }
    }
}

#[derive(PartialEq)]
struct Story {
    round: u16,
    entries: Vec<Entry>,
    mistake: Option<ShownMistake>,
    crew: Arc<Crew>,
}

impl Story {
    fn of(scene: &Scene) -> Option<Self> {
        let (board, review) = scene.board.as_ref().zip(scene.review.as_ref())?;
        let (entries, mistake) = (review.story.clone(), review.mistake.clone());
        Some(Self { round: board.race.round, entries, mistake, crew: board.crew.clone() })
    }

    fn draw(&self, t: Text) -> Element {
        let crew = &self.crew;
        let sentences = match &self.mistake {
            None => self.entries.iter().map(|&entry| t.entry(entry, crew)).collect(),
            Some(ShownMistake { mistake, offer }) => {
                let [played, better] =
                    [mistake.played, mistake.better].map(|plan| t.plan(plan, &mistake.race, crew));
                let question = format!("“{}”", t.question(offer, crew).line);
                vec![
                    question,
                    t.mistake_choice(crew.name(offer.seat), played),
                    t.mistake_better(better) + ".",
                ]
            }
        };
        let heading = if self.round == 0 { t.review_start() } else { t.round(self.round) };
        let story = div("story paper").attr("tabindex", "0").role("status").testid("story");
        story.child(element("h1", "").text(heading)).child(element("p", "").text(sentences.join(" ")))
    }
}

#[derive(PartialEq)]
struct Controls {
    at: usize,
    last: usize,
    rounds: [usize; 2],
    retry_as: Option<Name>,
}

impl Controls {
    fn of(scene: &Scene) -> Option<Self> {
        let (board, review) = scene.board.as_ref().zip(scene.review.as_ref())?;
        let retry_as = review.retry_as.map(|seat| board.crew.name(seat).clone());
        Some(Self {
            at: review.at,
            last: review.last,
            rounds: [review.round_back, review.round_on],
            retry_as,
        })
    }

    fn draw(&self, t: Text) -> Element {
        let slider = element("input", "")
            .attr("type", "range")
            .attr("max", self.last.to_string())
            .attr(".value", self.at.to_string())
            .label(t.review_slider())
            .on("input", |event| Some(ReviewIntent::GoTo(events::value(event).parse().ok()?).into()));
        let jumps = [
            ("first", t.round_back(), self.rounds[0]),
            ("previous", t.step_back(), self.at.saturating_sub(1)),
            ("next", t.step_on(), self.at + 1),
            ("last", t.round_on(), self.rounds[1]),
        ];
        let knobs = jumps.map(|(icon, label, to)| {
            button("knob", ReviewIntent::GoTo(to)).icon(icon).label(label).testid(icon)
        });
        let retry = button("btn quiet", ReviewIntent::Retry)
            .caption(t.try_again())
            .label(self.retry_as.as_ref().map_or_else(|| t.try_again(), |name| t.try_again_as(name)))
            .enabled(self.retry_as.is_some())
            .testid("try-here");
        let back = button("btn quiet", Intent::Show(Screen::Results))
            .caption(t.review_results())
            .testid("to-results");
        div("controls").children([slider, div("knobs").children(knobs), retry, back])
    }
}
