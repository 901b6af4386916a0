//! A station's own help. It faces its owner, and the others play on.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, StationTap, Tap};
use jamaica::record::Edge;
use jamaica::rules::Seat;
use jamaica::saves::Subject;
use jamaica::seat::Explained;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Icon, While, select, send_with, use_text};
use crate::ui::parts::about::AboutThing;

fn explain(seat: Seat, explained: Option<Explained>) -> Intent {
    Tap::Station(seat, StationTap::Explain(explained)).into()
}

#[component]
pub fn Explanation(seat: Seat) -> impl IntoView {
    let t = use_text();
    let explained = move |scene: &Scene| scene.station(seat)?.explained;
    let edge = select(move |scene| explained(scene).and(Some(scene.station(seat)?.edge)));
    let thing = select(move |scene| match explained(scene)? {
        Explained::Thing(thing) => scene.board().map(|board| (thing, board.race, board.crew.clone())),
        Explained::Subject(_) => None,
    });
    let subject = select(move |scene| match explained(scene)? {
        Explained::Subject(subject) => Some(subject),
        Explained::Thing(_) => None,
    });
    view! {
        <Fresh of=edge let:edge>
            <div class="explanation paper" data-testid="explanation">
                <div class="explained" role="status">
                    <Fresh of=thing let((thing, race, crew))>
                        <AboutThing thing race crew />
                    </Fresh>
                    <Fresh of=subject let:subject>
                        <h3>{t.subject(subject)}</h3>
                        <p>{t.lesson(subject)}</p>
                    </Fresh>
                </div>
                <Footer seat edge subject />
            </div>
        </Fresh>
    }
    .into_any()
}

#[component]
fn Footer(seat: Seat, edge: Edge, subject: Memo<Option<Subject>>) -> impl IntoView {
    let t = use_text();
    view! {
        <div class="leafing">
            <While some=subject let:subject>
                <Leaf seat subject to=Subject::previous icon="previous" label=t.help_previous() />
                <Leaf seat subject to=Subject::next icon="next" label=t.help_next() />
            </While>
            <Button class="btn quiet" intent=Intent::OpenMenuAt(edge) icon="menu" text=t.menu() testid="own-menu" />
            <Button class="btn quiet" intent=explain(seat, None) icon="close" text=t.close() testid="close-help" />
        </div>
    }
}

#[component]
fn Leaf(
    seat: Seat,
    subject: Memo<Subject>,
    to: fn(Subject) -> Subject,
    icon: &'static str,
    label: String,
) -> impl IntoView {
    let turn =
        send_with(move |_| Some(explain(seat, Some(Explained::Subject(to(subject.try_get_untracked()?))))));
    view! {
        <button type="button" class="btn quiet" aria-label=label on:click=turn>
            <Icon name=icon />
        </button>
    }
}
