//! A preview in two lines of pictures, as the chart may not show it.

use jamaica::record::Named;
use jamaica::rules::{Cargo, Phase, Track};
use jamaica::seat::{Claim, Happening, Preview, Stop, Trouble};
use jamaica::text::{Crew, Text, signed};

use crate::ui::dock::cards;
use crate::ui::kit::{Element, Markup, all, crest, element, icon, picture, site, span, trouble_icon, words};

/// With more stops than this in a line, there is room only for their trouble.
const FEW: usize = 2;

pub fn forecast(preview: &Preview, crew: &Crew, t: Text) -> Markup {
    all(Phase::BOTH.map(|phase| {
        let stops: Vec<_> = preview
            .stops
            .iter()
            .filter(|stop| stop.claims.iter().any(|claim| claim.phase == phase))
            .collect();
        element("p", "")
            .class("evening", phase == Phase::Evening)
            .child(picture("", t.phase(phase)).child(cards::sign(phase)))
            .children(
                stops.iter().map(|stop| stop_in(phase, &preview.track, stop, stops.len() <= FEW, crew, t)),
            )
            .child((phase == Phase::Evening).then(|| end(preview, t)))
    }))
}

fn stop_in(phase: Phase, track: &Track, stop: &Stop, has_room: bool, crew: &Crew, t: Text) -> Element {
    let claims = || stop.claims.iter().copied().filter(|claim| claim.phase == phase);
    let arrives = stop.legs.iter().any(|leg| leg.phase == phase);
    let spoken = arrives
        .then(|| t.site(track, stop.space))
        .into_iter()
        .chain(claims().map(|claim| t.claim(claim, crew)));
    let shown = claims().filter(|claim| has_room || Trouble::of(claim.happening).is_some());
    picture("stop", spoken.collect::<Vec<_>>().join(", "))
        .child(arrives.then(|| icon(&site(track, stop.space))))
        .children(shown.map(|claim| claimed(claim, crew)))
}

fn claimed(claim: Claim, crew: &Crew) -> Option<Element> {
    let goods = |sign: i32, cargo: Cargo| {
        all([words("", signed(sign * i32::from(cargo.count()), "+")).into(), icon(cargo.good().name())])
    };
    let pictures = match claim.happening {
        Happening::Pay(price) => goods(-1, price),
        Happening::Load(cargo) => goods(1, cargo),
        Happening::Battle(rivals) => all([
            trouble_icon(Trouble::Battle),
            all(rivals.iter().map(|rival| icon(&crest(crew[rival].colour)))),
        ]),
        Happening::Short { .. } => trouble_icon(Trouble::Shortage),
        Happening::Overboard => trouble_icon(Trouble::Overboard),
        Happening::NoRoom(cargo) => all([icon(cargo.good().name()), icon("close")]),
        Happening::NoEvening => icon("close"),
        Happening::FallBack => icon("backward"),
        Happening::Treasure => icon("chest"),
        Happening::Finish => icon("finish"),
        Happening::Free => return None,
    };
    let claimed = span("claim").class("alert", Trouble::of(claim.happening).is_some());
    Some(claimed.child(pictures).child(claim.is_in_doubt().then(|| words("", "?"))))
}

/// How far the ship then has to go.
fn end(preview: &Preview, t: Text) -> Option<Element> {
    let ends = preview.ways.iter().map(|way| preview.track.island.to_go(way.end.place));
    let (least, most) = (ends.clone().min()?, ends.max()?);
    let spaces = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let spaces = if preview.doubt.is_some() { format!("({spaces})") } else { spaces };
    Some(picture("end", t.then_to_go(&spaces)).child(words("", spaces)).icon("finish"))
}
