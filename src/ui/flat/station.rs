//! One person's edge of the screen: their plaque, what they are asked, and their secrets.

use jamaica::app::scene::{Scene, Task};
use jamaica::app::{TakeBack, Tap};
use jamaica::record::Named;
use jamaica::rules::Seat;
use leptos::prelude::*;

use super::advice::{self, HintKnobs};
use super::secrets::HandAndPad;
use crate::ui::crew::Plaque;
use crate::ui::dock::commands::{Confirm, Skip, SwapDice};
use crate::ui::dock::dice::{OwnDice, Throw};
use crate::ui::dock::news::{self, News, Sentence};
use crate::ui::dock::picks::Picks;
use crate::ui::dock::split::SplitChooser;
use crate::ui::dock::undo::TimeLeft;
use crate::ui::kit::{Button, Fresh, select, use_text};
use crate::ui::parts::about::AboutThing;

#[component]
pub fn Station(seat: Seat) -> impl IntoView {
    let class = select(move |scene| {
        Some(format!(
            "station {} {}",
            scene.station(seat)?.edge.name(),
            scene.board()?.crew[seat].colour.name()
        ))
    });
    // Each question gets new elements. Watching is one long question.
    let task = select(move |scene| {
        let task = scene.station(seat)?.task;
        Some((task, (task != Task::Watch).then_some(scene.play()?.question)))
    });
    view! {
        <section class=class data-seat=seat.index()>
            <Plaque seat />
            <Fresh of=task let((task, _))>
                <Work seat task />
            </Fresh>
            <HandAndPad seat />
            <Explanation seat />
        </section>
    }
    .into_any()
}

#[component]
fn Work(seat: Seat, task: Task) -> impl IntoView {
    let t = use_text();
    match task {
        Task::Watch => view! { <Watching seat /> }.into_any(),
        Task::Throw => view! {
            <Ask seat task />
            <Throw />
        }
        .into_any(),
        Task::LayDice => view! {
            <Ask seat task>
                <Button class="btn confirm long" intent=Tap::Confirm text=t.do_lay() choice=true testid="confirm" />
            </Ask>
            <div class="laying">
                <OwnDice />
                <SwapDice />
            </div>
        }
        .into_any(),
        Task::ChooseCard => view! { <Ask seat task /> }.into_any(),
        Task::ChooseCurse => view! {
            <Ask seat task>
                <Button class="knob" intent=Tap::Hide icon="previous" label=t.back() choice=true testid="back" />
            </Ask>
        }
        .into_any(),
        Task::Answer => view! {
            <Ask seat task />
            <Picks />
            <SplitChooser />
            <Confirm />
        }
        .into_any(),
    }
}

/// What is happening, or whom the table waits for.
#[component]
fn Watching(seat: Seat) -> impl IntoView {
    let news = select(|scene| {
        let play = scene.play()?;
        let colour = play.prompt.seat.map(|seat| play.board.crew[seat].colour);
        news::latest(scene).or_else(|| Some(News { colour, sentence: play.prompt.line.clone() }))
    });
    let is_busy = select(|scene| scene.play().is_some_and(|play| play.stage.is_busy()));
    view! {
        <Sentence news />
        <Show when=move || is_busy.get()>
            <Skip />
        </Show>
        <div class="undoing">
            <UndoKnobs seat />
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct Asked {
    line: String,
    more: Option<String>,
    /// It is a hint, under a finger.
    is_secret: bool,
}

impl Asked {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let (station, prompt, t) = (scene.station(seat)?, &scene.play()?.prompt, scene.text);
        if let Some(line) = advice::in_words(scene, seat).filter(|_| station.task == Task::Answer) {
            return Some(Self { line, more: None, is_secret: true });
        }
        let (line, more) = match station.task {
            Task::ChooseCard if station.has_chosen => (t.station_chosen(), None),
            Task::ChooseCard | Task::LayDice if station.can_follow => (t.hold_for_hint(), None),
            Task::ChooseCard => (t.station_choose(), None),
            Task::LayDice => (t.station_lay(), None),
            Task::ChooseCurse => (t.station_curse(), None),
            Task::Watch | Task::Throw | Task::Answer => (prompt.line.clone(), Some(prompt.more.clone())),
        };
        Some(Self { line, more, is_secret: false })
    }
}

/// The prompt, and the knobs beside it. Its children come last.
#[component]
fn Ask(seat: Seat, task: Task, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="ask">
            <p class="prompt paper" aria-live="polite" data-testid="prompt">
                <Fresh of=select(move |scene| Asked::of(scene, seat)) let(Asked { line, more, is_secret })>
                    <span class="line" data-secret=is_secret>
                        {line}
                    </span>
                    {more.map(|more| view! { <span class="more">{more}</span> })}
                </Fresh>
            </p>
            <UndoKnobs seat />
            {(task != Task::ChooseCurse).then(|| view! { <HintKnobs seat task /> })}
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

#[component]
fn UndoKnobs(seat: Seat) -> impl IntoView {
    let t = use_text();
    let own = move |scene: &Scene| scene.station(seat).is_some_and(|station| station.may_undo);
    let can_undo = select(move |scene| own(scene) && scene.play().is_some_and(|play| play.can_undo));
    let can_repay = select(move |scene| own(scene) && scene.play().is_some_and(|play| play.can_repay));
    view! {
        <Show when=move || can_undo.get()>
            <Button class="knob" intent=Tap::TakeBack(TakeBack::Answer) icon="undo" label=t.undo() testid="undo">
                <TimeLeft />
            </Button>
        </Show>
        <Show when=move || can_repay.get()>
            <Button class="knob" intent=Tap::TakeBack(TakeBack::Payment) icon="gold" label=t.repay_long() testid="repay">
                <TimeLeft />
            </Button>
        </Show>
    }
}

/// The station's own panel. It faces its owner, and the others play on.
#[component]
fn Explanation(seat: Seat) -> impl IntoView {
    let t = use_text();
    let explained = select(move |scene| {
        let board = scene.board()?;
        Some((scene.station(seat)?.explained?, board.race, board.crew.clone()))
    });
    view! {
        <Show when=move || explained.read().is_some()>
            <div class="explanation paper" role="status" data-testid="explanation">
                <Button class="drop" intent=Tap::Explain(seat, None) icon="close" label=t.close() />
                <Fresh of=explained let((thing, race, crew))>
                    <AboutThing thing race crew />
                </Fresh>
            </div>
        </Show>
    }
}
