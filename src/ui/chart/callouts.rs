//! The notes that say what happens at each stop of a preview. On a large chart each lies by its space.
//! On a small one they stand in a row below it, and numbered pins show where they belong.

use std::sync::Arc;

use jamaica::rules::Phase;
use jamaica::seat::{Claim, Preview, Stop, Trouble};
use jamaica::text::Crew;
use leptos::prelude::*;

use super::layout::{Layout, Point, plus, position};
use super::placing::{self, Footprint, TYPE};
use crate::ui::kit::{Fresh, Icon, Stowage, TroubleIcon, secret, select, use_text};

/// More notes than this find no room below the chart of a phone.
const FEW: usize = 3;

/// The preview on show, with a place for each of its notes.
#[derive(Clone, PartialEq)]
pub struct PlacedPreview {
    pub(super) preview: Arc<Preview>,
    pub(super) places: Arc<[Footprint]>,
    pub(super) is_secret: bool,
    crew: Arc<Crew>,
}

impl PlacedPreview {
    /// Placing takes a while, so a screen does it once, for its routes, pins and notes.
    pub fn select() -> Memo<Option<Self>> {
        let (t, keeps_secrets) = (use_text(), secret());
        let on_show = select(|scene| {
            let (play, offer) = (scene.play()?, scene.offer()?);
            let is_secret = offer.is_secret || play.advice_to(offer.seat).is_some();
            Some((offer.preview()?.clone(), is_secret, play.board.crew.clone()))
        });
        Memo::new(move |_| {
            let (preview, is_secret, crew) = on_show.get()?;
            let reach = |stop: &Stop| {
                let lines: Vec<_> = stop.claims.iter().map(|&claim| t.claim(claim, &crew)).collect();
                placing::reach(&lines, stop.holds.is_some())
            };
            let places = placing::place(&preview, preview.stops.iter().map(reach)).into();
            Some(Self { preview, places, is_secret: is_secret && keeps_secrets, crew })
        })
    }

    fn has_many(&self) -> bool {
        self.places.len() > FEW
    }
}

#[component]
pub fn Callouts(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    let callouts = |placed: &PlacedPreview| {
        let stops = placed.preview.stops.iter().cloned().zip(placed.places.iter().copied());
        let callout =
            |(number, (stop, place))| view! { <Callout number stop place crew=placed.crew.clone() /> };
        (1..).zip(stops).map(callout).collect_view()
    };
    view! {
        <Fresh of=preview let:placed>
            <div class="callouts" class:many=placed.has_many() style=format!("--type:{TYPE}") data-secret=placed.is_secret>
                {callouts(&placed)}
            </div>
        </Fresh>
    }
}

#[component]
fn Callout(number: usize, stop: Stop, place: Footprint, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let line = |&claim: &Claim| {
        let (class, name) = match claim.phase {
            Phase::Morning => ("i", "sun"),
            Phase::Evening => ("i night", "moon"),
        };
        view! {
            <span class="line">
                <Icon class name />
                <span>{t.claim(claim, &crew)}</span>
                {Trouble::of(claim.happening).map(|trouble| view! { <TroubleIcon trouble /> })}
            </span>
        }
    };
    let style = format!("{};--room:{}", position(place.at), (2.0 * place.reach[0]) as i32);
    view! {
        <p class="callout" class:alert=worst(&stop).is_some() style=style>
            <span class="pin" aria-hidden="true">
                {number}
            </span>
            {stop.claims.iter().map(line).collect_view()}
            {stop.holds.map(|holds| view! { <Stowage holds /> })}
        </p>
    }
}

fn worst(stop: &Stop) -> Option<Trouble> {
    let worst_first = [Trouble::Shortage, Trouble::Battle, Trouble::Overboard];
    worst_first.into_iter().find(|trouble| stop.has(|what| trouble.is(what)))
}

#[component]
pub fn Pins(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    let pins = |Preview { track, stops, .. }: &Preview| {
        let pin = |(index, stop): (usize, &Stop)| {
            let is_second = stops[..index].iter().any(|other| other.space == stop.space);
            let aside = [if is_second { -26.0 } else { 26.0 }, -24.0];
            let at = plus(Layout::of(track.island).centre(stop.space), aside);
            view! { <Pin number=index + 1 at trouble=worst(stop) /> }
        };
        stops.iter().enumerate().map(pin).collect_view()
    };
    view! {
        <Fresh of=preview let:placed>
            <div class="pins" class:many=placed.has_many() aria-hidden="true" data-secret=placed.is_secret>
                {pins(&placed.preview)}
            </div>
        </Fresh>
    }
}

#[component]
fn Pin(number: usize, at: Point, trouble: Option<Trouble>) -> impl IntoView {
    view! {
        <span class="pin at" class:alert=trouble.is_some() style=position(at)>
            <span class="number">{number}</span>
            {trouble.map(|trouble| view! { <TroubleIcon trouble /> })}
        </span>
    }
}
