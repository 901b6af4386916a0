//! A station's tray while no secret is in it: what its person is asked, or what the table is doing.

use jamaica::app::scene::{PlayScene, Scene, Task};
use jamaica::app::{Intent, Stage, TakeBack, Tap};
use jamaica::rules::Seat;
use jamaica::text::Text;
use leptos::prelude::*;

use crate::ui::dock::commands::Skip;
use crate::ui::dock::dice::{OwnDice, Throw};
use crate::ui::dock::news;
use crate::ui::dock::picks::Picks;
use crate::ui::dock::split::SplitChooser;
use crate::ui::dock::undo::TimeLeft;
use crate::ui::kit::{Button, Fresh, select, use_text};
use crate::ui::play::lesson::Lesson;

#[component]
pub fn Work(seat: Seat, task: Task) -> impl IntoView {
    let options = match task {
        Task::Watch | Task::ChooseCard | Task::ChooseCurse => ().into_any(),
        Task::Throw => view! { <Throw /> }.into_any(),
        Task::LayDice => view! { <OwnDice /> }.into_any(),
        Task::Answer => view! {
            <Picks />
            <SplitChooser />
        }
        .into_any(),
    };
    view! {
        <Lesson subject=select(move |scene| scene.play()?.lessons[seat.index()]) />
        <div class="saying">
            <Saying seat />
            <Asides seat task />
        </div>
        {options}
    }
    .into_any()
}

#[derive(Clone, PartialEq)]
struct Said {
    line: String,
    more: Option<String>,
}

impl Said {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let (play, station, t) = (scene.play()?, scene.station(seat)?, scene.text);
        let (line, more) = match station.task {
            Task::Watch => {
                let news = news::latest(scene).filter(|_| play.stage == Stage::Showing);
                let line = news.map_or_else(|| waiting(play, t), |news| news.sentence);
                (line, station.has_unseen_treasure.then(|| t.station_treasure()))
            }
            Task::ChooseCard if station.has_chosen => (waiting(play, t), Some(t.station_picked())),
            Task::ChooseCard => (t.station_pick(), Some(t.station_open())),
            Task::LayDice => (t.station_lay(), Some(t.station_lay_more())),
            Task::ChooseCurse => (t.station_curse(), Some(t.station_open())),
            Task::Throw | Task::Answer => (play.prompt.line.clone(), Some(play.prompt.more.clone())),
        };
        Some(Self { line, more })
    }
}

fn waiting(play: &PlayScene, t: Text) -> String {
    if !play.waited_for.is_empty() {
        t.station_waiting(play.board.crew.names(play.waited_for, t))
    } else if play.stage == Stage::Choosing {
        t.station_all_ready()
    } else {
        play.prompt.line.clone()
    }
}

/// It is paper where somebody is asked, and dark elsewhere. A screen reader has the news from the announcer.
#[component]
fn Saying(seat: Seat) -> impl IntoView {
    let is_asked = select(move |scene| scene.play().is_some_and(|play| play.waited_for.contains(seat)));
    view! {
        <p
            class="said"
            class:paper=is_asked
            aria-live=move || if is_asked.get() { "polite" } else { "off" }
            data-testid=move || if is_asked.get() { "prompt" } else { "news" }
        >
            <Fresh of=select(move |scene| Said::of(scene, seat)) let(Said { line, more })>
                <span>{line + " "}</span>
                {more.map(|more| view! { <span class="more">{more}</span> })}
            </Fresh>
        </p>
    }
}

/// The small buttons beside the sentence.
#[component]
fn Asides(seat: Seat, task: Task) -> impl IntoView {
    let t = use_text();
    let when = |test: fn(&PlayScene) -> bool| select(move |scene| scene.play().is_some_and(test));
    let is_own = select(move |scene| scene.station(seat).is_some_and(|station| station.may_undo));
    let (can_undo, can_repay) = (when(|play| play.can_undo), when(|play| play.can_repay));
    let (is_paused, is_busy) = (when(|play| play.is_paused), when(|play| play.stage.is_busy()));
    view! {
        <div class="asides">
            <Show when=move || is_paused.get()>
                <Button class="btn quiet" intent=Intent::TogglePause icon="play" text=t.station_go_on() testid="go-on" />
            </Show>
            <Show when=move || is_busy.get() && !is_paused.get()>
                <Skip />
            </Show>
            <Show when=move || is_own.get() && can_undo.get()>
                <Button class="btn quiet" intent=Tap::TakeBack(TakeBack::Answer) icon="undo" text=t.undo() testid="undo">
                    <TimeLeft />
                </Button>
            </Show>
            <Show when=move || is_own.get() && can_repay.get()>
                <Button
                    class="btn quiet"
                    intent=Tap::TakeBack(TakeBack::Payment)
                    icon="gold"
                    text=t.repay()
                    label=t.repay_long()
                    testid="repay"
                >
                    <TimeLeft />
                </Button>
            </Show>
            {(task == Task::ChooseCurse).then(|| view! { <OtherRewards /> })}
        </div>
    }
}

/// From the curses back to the other rewards.
#[component]
pub fn OtherRewards() -> impl IntoView {
    view! { <Button class="btn quiet" intent=Tap::Hide icon="previous" text=use_text().back() choice=true testid="back" /> }
}
