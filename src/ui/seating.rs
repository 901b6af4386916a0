//! Choosing how the people sit, on the first screen and in a game.

use jamaica::app::Intent;
use jamaica::app::scene::{Mood, Sitters};
use jamaica::record::{Edge, Level, Named, Reseat, Seating};
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text};

use super::kit::{Element, Markup, all, button, div, element, icon_of, name, portrait, select};

/// Somebody who plays alone has no use for any of them.
pub fn ways(sitters: &Sitters, t: Text) -> Option<Element> {
    let way = |seating: Seating| {
        button("", Reseat::Seating(seating))
            .child(icon_of("i picture", &format!("seating-{}", seating.name())))
            .caption(t.way_to_sit(seating))
            .pressed(seating == sitters.seating)
            .enabled(seating != Seating::Flat || sitters.is_large)
            .testid(&format!("seating-{}", seating.name()))
    };
    let ways = [Seating::Flat, Seating::Open, Seating::Pass].map(way);
    (sitters.edges.len() > 1).then(|| div("presets ways").role("group").label(t.seats()).children(ways))
}

/// What the chosen way is, and why there is no flat one.
pub fn explanation(sitters: &Sitters, t: Text) -> String {
    let what = t.how_to_sit(sitters.seating);
    if sitters.is_large { what } else { format!("{what} {}", t.flat_needs_room()) }
}

pub fn panel(sitters: &Sitters, in_game: bool, t: Text) -> Markup {
    let player = |seat: Seat| {
        let pirate = &sitters.crew[seat];
        let who = div("who").child(portrait(pirate, Mood::Calm)).child(name(&pirate.name));
        div("setting").child(who).child(level(
            seat,
            &sitters.crew,
            |level| Reseat::Level(seat, level).into(),
            t,
        ))
    };
    all([
        ways(sitters, t),
        (sitters.edges.len() > 1).then(|| element("p", "note").text(explanation(sitters, t))),
        (sitters.seating == Seating::Flat).then(|| edges(sitters, t)),
        in_game.then(|| div("players").testid("players").children(sitters.players.iter().map(player))),
    ])
}

/// The list of who can play a seat.
pub fn level(seat: Seat, crew: &Crew, intent: impl Fn(Option<Level>) -> Intent, t: Text) -> Element {
    let levels = || std::iter::once(None).chain(Level::every().map(Some));
    let options = levels().map(|level| (t.level(level), intent(level))).collect();
    select(
        t.seat_level(crew.name(seat)),
        options,
        levels().position(|level| level == crew[seat].bot).unwrap_or(0),
    )
}

/// The device from above, with a list of the people at each edge.
fn edges(Sitters { edges, crew, .. }: &Sitters, t: Text) -> Element {
    let chair = |edge: Edge| {
        let sitter = edges.iter().position(|&(_, taken)| taken == edge);
        let people =
            edges.iter().map(|&(seat, _)| (crew.name(seat).to_string(), Reseat::Edge(seat, edge).into()));
        let nobody = sitter.is_none().then(|| ("–".into(), Intent::Miss));
        div("chair")
            .class(edge.name(), true)
            .child(sitter.map(|index| portrait(&crew[edges[index].0], Mood::Calm)))
            .child(select(t.edge(edge), people.chain(nobody).collect(), sitter.unwrap_or(edges.len())))
    };
    div("edges")
        .testid("edges")
        .child(element("p", "device").text(t.who_sits_where()))
        .children(Edge::every().map(chair))
}

pub fn warning(reseat: Reseat, crew: &Crew, t: Text) -> String {
    match reseat {
        Reseat::Level(seat, None) => t.reveals_bot(crew.name(seat)),
        Reseat::Level(seat, Some(_)) => t.reveals_last(crew.name(seat)),
        _ => t.reveals_all(),
    }
}
