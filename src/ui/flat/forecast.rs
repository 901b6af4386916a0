//! A preview in two lines of pictures, as the chart may not show it.

use std::sync::Arc;

use jamaica::record::Named;
use jamaica::rules::{Cargo, Phase, Track};
use jamaica::seat::{Claim, Happening, Preview, Stop, Trouble};
use jamaica::text::{Crew, signed};
use leptos::prelude::*;

use crate::ui::dock::cards::PhaseSign;
use crate::ui::kit::{Icon, TroubleIcon, crest, site, use_text};

/// With more stops than this in a line, there is room only for their trouble.
const FEW: usize = 2;

#[component]
pub fn Forecast(preview: Arc<Preview>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    Phase::BOTH.map(|phase| {
        let is_in_phase = |stop: &&Stop| stop.claims.iter().any(|claim| claim.phase == phase);
        let stops = preview.stops.iter().filter(is_in_phase);
        let has_room = stops.clone().count() <= FEW;
        let stop = |stop: &Stop| {
            view! { <StopInLine phase track=preview.track stop=stop.clone() has_room crew=crew.clone() /> }
        };
        view! {
            <p class:evening=phase == Phase::Evening>
                <span role="img" aria-label=t.phase(phase)>
                    <PhaseSign phase />
                </span>
                {stops.map(stop).collect_view()}
                {(phase == Phase::Evening).then(|| view! { <LeftToGo preview=preview.clone() /> })}
            </p>
        }
    })
}

#[component]
fn StopInLine(phase: Phase, track: Track, stop: Stop, has_room: bool, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let claims = || stop.claims.iter().copied().filter(|claim| claim.phase == phase);
    let arrives = stop.legs.iter().any(|leg| leg.phase == phase);
    let mut spoken: Vec<_> = claims().map(|claim| t.claim(claim, &crew)).collect();
    if arrives {
        spoken.insert(0, t.site(&track, stop.space));
    }
    let shown = claims().filter(|claim| has_room || Trouble::of(claim.happening).is_some());
    view! {
        <span class="stop" role="img" aria-label=spoken.join(", ")>
            {arrives.then(|| view! { <Icon name=site(&track, stop.space) /> })}
            {shown.map(|claim| view! { <ClaimInPictures claim crew=crew.clone() /> }).collect_view()}
        </span>
    }
}

#[component]
fn ClaimInPictures(claim: Claim, crew: Arc<Crew>) -> impl IntoView {
    let icon = |name: &str| view! { <Icon name /> }.into_any();
    let trouble = |trouble| view! { <TroubleIcon trouble /> }.into_any();
    let goods = |sign: i32, cargo: Cargo| {
        let amount = signed(sign * i32::from(cargo.count()), "+");
        vec![view! { <span>{amount}</span> }.into_any(), icon(cargo.good().name())]
    };
    let pictures = match claim.happening {
        Happening::Pay(price) => goods(-1, price),
        Happening::Load(cargo) => goods(1, cargo),
        Happening::Battle(rivals) => {
            let crests = rivals.iter().map(|rival| icon(&crest(crew[rival].colour)));
            std::iter::once(trouble(Trouble::Battle)).chain(crests).collect()
        }
        Happening::Short { .. } => vec![trouble(Trouble::Shortage)],
        Happening::Overboard => vec![trouble(Trouble::Overboard)],
        Happening::NoRoom(cargo) => vec![icon(cargo.good().name()), icon("close")],
        Happening::NoEvening => vec![icon("close")],
        Happening::FallBack => vec![icon("backward")],
        Happening::Treasure => vec![icon("chest")],
        Happening::Finish => vec![icon("finish")],
        Happening::Free => return None,
    };
    Some(view! {
        <span class="claim" class:alert=Trouble::of(claim.happening).is_some()>
            {pictures}
            {claim.is_in_doubt().then(|| view! { <span>"?"</span> })}
        </span>
    })
}

/// How far the ship then has to go.
#[component]
fn LeftToGo(preview: Arc<Preview>) -> impl IntoView {
    let ends = preview.ways.iter().map(|way| preview.track.island.to_go(way.end.place));
    let (least, most) = (ends.clone().min()?, ends.max()?);
    let spaces = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let spaces = if preview.doubt.is_some() { format!("({spaces})") } else { spaces };
    let label = use_text().then_to_go(&spaces);
    Some(view! {
        <span class="end" role="img" aria-label=label>
            <span>{spaces}</span>
            <Icon name="finish" />
        </span>
    })
}
