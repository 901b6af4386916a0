//! What a preview puts on the chart beside its routes: a pin on each space with trouble, and a pale ship
//! wherever the turn may end. Its words are in the dock.

use std::sync::Arc;

use jamaica::record::{Colour, Named};
use jamaica::rules::Space;
use jamaica::seat::{Claim, Preview, Trouble};
use leptos::prelude::*;

use super::layout::{Layout, Point, plus, position};
use crate::ui::kit::{Fresh, Icon, TroubleIcon, select};

/// From the middle of a space to its pins, and to the middle of the pale ship.
const PINS: Point = [0.0, 24.0];
const PALE_SHIP: Point = [0.0, -30.0];

/// The preview that the chart shows.
#[derive(Clone, PartialEq)]
pub struct PlacedPreview {
    pub(super) preview: Arc<Preview>,
    pub(super) is_secret: bool,
    /// Of the ship that it is about.
    colour: Colour,
}

impl PlacedPreview {
    pub fn select() -> Memo<Option<Self>> {
        select(|scene| {
            let (play, offer) = (scene.play()?, scene.offer()?);
            Some(Self {
                preview: offer.preview()?.clone(),
                is_secret: play.preview_is_secret(),
                colour: play.board.crew[offer.sailor()].colour,
            })
        })
    }

    fn beside(&self, space: Space, offset: Point) -> String {
        position(plus(Layout::of(self.preview.track.island).centre(space), offset))
    }
}

#[component]
pub fn Ends(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    let ships = |placed: &PlacedPreview| {
        let ship = |space: Space| {
            view! {
                <span class="journey-end at" style=placed.beside(space, PALE_SHIP) data-space=space.index()>
                    <Icon name=format!("ship-{}", placed.colour.name()) />
                </span>
            }
        };
        placed.preview.ends().iter().map(ship).collect_view()
    };
    view! {
        <Fresh of=preview let:placed>
            <div aria-hidden="true" data-secret=placed.is_secret>
                {ships(&placed)}
            </div>
        </Fresh>
    }
}

#[component]
pub fn Pins(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    let pins = |placed: &PlacedPreview| {
        let preview = &placed.preview;
        let at = |space: Space| {
            let stops = preview.stops.iter().filter(|stop| stop.space == space);
            let claims: Vec<Claim> = stops.flat_map(|stop| &stop.claims).copied().collect();
            let pin = |trouble: Trouble| {
                let mut claims = claims.iter().filter(|claim| trouble.is(claim.happening)).peekable();
                claims.peek()?;
                let is_harm = claims.any(|&claim| preview.is_certain_harm(claim));
                Some(view! {
                    <span class="pin" class:harm=is_harm>
                        <TroubleIcon trouble />
                    </span>
                })
            };
            let pins: Vec<_> = Trouble::ALL.into_iter().filter_map(pin).collect();
            (!pins.is_empty()).then(|| {
                view! { <span class="pins at" style=placed.beside(space, PINS) data-space=space.index()>{pins}</span> }
            })
        };
        preview.spaces().iter().filter_map(at).collect_view()
    };
    view! {
        <Fresh of=preview let:placed>
            <div aria-hidden="true" data-secret=placed.is_secret>
                {pins(&placed)}
            </div>
        </Fresh>
    }
}
