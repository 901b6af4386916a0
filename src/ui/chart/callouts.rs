//! The notes that say what happens at each stop of a preview. On a large chart each lies by its space.
//! On a small one they stand in a row below it, and numbered pins show where they belong.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::rules::Phase;
use jamaica::seat::{Claim, Preview, Stop, Trouble};
use jamaica::text::{Crew, Text};

use super::layout::{Layout, plus, position};
use super::placing::{self, Footprint, TYPE};
use crate::ui::kit::{Element, Markup, div, element, icon_of, part, span, stowage, trouble_icon, words};

/// More notes than this find no room below the chart of a phone.
const FEW: usize = 3;

#[derive(PartialEq)]
pub(super) struct Shown {
    pub preview: Arc<Preview>,
    pub is_secret: bool,
    crew: Arc<Crew>,
}

impl Shown {
    pub fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let offer = board.offer.as_ref()?;
        let is_secret = offer.is_secret || scene.advice_to(offer.seat).is_some();
        Some(Self { preview: offer.preview()?.clone(), is_secret, crew: board.crew.clone() })
    }

    pub fn places(&self, t: Text) -> Vec<Footprint> {
        let reach = |stop: &Stop| {
            let lines: Vec<_> = stop.claims.iter().map(|&claim| t.claim(claim, &self.crew)).collect();
            placing::reach(&lines, stop.holds.is_some())
        };
        placing::place(&self.preview, self.preview.stops.iter().map(reach))
    }
}

pub fn callouts() -> Markup {
    part(Shown::of, |shown, t| {
        let stops = &shown.preview.stops;
        let callouts = stops.iter().zip(shown.places(t)).enumerate();
        div("callouts")
            .class("many", stops.len() > FEW)
            .attr("style", format!("--type:{}", TYPE as i32))
            .secret(shown.is_secret)
            .children(callouts.map(|(index, (stop, place))| callout(index, stop, place, &shown.crew, t)))
    })
}

fn callout(index: usize, stop: &Stop, Footprint { at, reach }: Footprint, crew: &Crew, t: Text) -> Element {
    let line = |&claim: &Claim| {
        let sign =
            if claim.phase == Phase::Morning { icon_of("i", "sun") } else { icon_of("i night", "moon") };
        span("line")
            .child(sign)
            .caption(t.claim(claim, crew))
            .child(Trouble::of(claim.happening).map(trouble_icon))
    };
    element("p", "callout")
        .class("alert", worst(stop).is_some())
        .attr("style", format!("{};--room:{}", position(at), (2.0 * reach[0]) as i32))
        .child(words("pin", (index + 1).to_string()).unspoken())
        .children(stop.claims.iter().map(line))
        .child(stop.holds.map(|holds| stowage(holds, t)))
}

fn worst(stop: &Stop) -> Option<Trouble> {
    [Trouble::Shortage, Trouble::Battle, Trouble::Overboard]
        .into_iter()
        .find(|trouble| stop.has(|what| trouble.is(what)))
}

pub(super) fn pins() -> Markup {
    part(Shown::of, |shown, _| {
        let stops = &shown.preview.stops;
        let pin = |(index, stop): (usize, &Stop)| {
            let is_second = stops[..index].iter().any(|other| other.space == stop.space);
            let at = plus(
                Layout::of(shown.preview.track.island).centre(stop.space),
                [if is_second { -26.0 } else { 26.0 }, -24.0],
            );
            span("pin at")
                .class("alert", worst(stop).is_some())
                .attr("style", position(at))
                .child(words("number", (index + 1).to_string()))
                .child(worst(stop).map(trouble_icon))
        };
        let pins = div("pins").class("many", stops.len() > FEW);
        pins.unspoken().secret(shown.is_secret).children(stops.iter().enumerate().map(pin))
    })
}
