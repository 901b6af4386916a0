//! The review of a finished game: its story and analysis, and beside them a replay with all cards shown.

mod ledgers;
mod plot;
mod puzzle;
mod story;

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Awaited, Entry, Intent, Lesson, ReviewIntent, Screen};
use jamaica::review::Analysis;
use jamaica::text::{Crew, Name, Text};
pub use puzzle::puzzle;

use super::chart::{chart, chart_style};
use super::crew::crew;
use super::kit::{Element, Markup, all, button, classes, div, element, part};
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
        .child(part(|_| Some(()), |(), t| ways_on(t)))
        .child(part(state, analysis));
    // A small screen shows one of the two at a time.
    let pane = |scene: &Scene| {
        classes("panes", &[("on-chart", scene.review.as_ref().is_some_and(|review| review.is_on_chart))])
    };
    let dock =
        div("dock replay").child(part(Story::of, Story::draw)).child(part(Controls::of, Controls::draw));
    let panes = div("").live("class", pane).children([crew(), sea, analysis, dock]);
    element("main", "play review").shortcut().live("style", chart_style).child(panes).into()
}

fn ways_on(t: Text) -> Element {
    let back = button("btn quiet when-small", Intent::Show(Screen::Results)).caption(t.review_results());
    let watch = button("btn quiet", ReviewIntent::Watch).icon("play").caption(t.review_watch());
    div("row ways-on").children([back.testid("leave-review"), watch.testid("watch")])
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
                story::story(),
                ledgers::choices(&analysis.assessments, crew, t),
                plot::plot(analysis, crew, t),
                ledgers::mistakes(),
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
    mistake: Option<Arc<Lesson>>,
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
        let sentences: Vec<_> = self.entries.iter().map(|&entry| t.entry(entry, crew)).collect();
        let (heading, content) = match &self.mistake {
            Some(lesson) => {
                (t.story_point(self.round, crew.name(lesson.seat)), story::explained(lesson, crew, t))
            }
            None if self.round == 0 => (t.review_start(), element("p", "").text(sentences.join(" "))),
            None => (t.round(self.round), element("p", "").text(sentences.join(" "))),
        };
        let story = div("story paper").attr("tabindex", "0").role("status").testid("story");
        story.child(element("h1", "").text(heading)).child(content)
    }
}

#[derive(PartialEq)]
struct Controls {
    at: usize,
    last: usize,
    rounds: [usize; 2],
    retry_as: Option<Name>,
    is_playing: bool,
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
            is_playing: review.is_playing,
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
        let play = button("knob", ReviewIntent::TogglePlay)
            .icon(if self.is_playing { "pause" } else { "play" })
            .label(t.review_play())
            .pressed(self.is_playing)
            .testid("autoplay");
        let story = button("btn quiet when-small", ReviewIntent::ToStory)
            .caption(t.review_story())
            .testid("to-story");
        let back = button("btn quiet when-large", Intent::Show(Screen::Results))
            .caption(t.review_results())
            .testid("to-results");
        div("controls").children([
            div("slider").children([play, slider]),
            div("knobs").children(knobs),
            retry,
            back,
            story,
        ])
    }
}
