//! The ending, while it is being counted up.

use std::sync::Arc;

use jamaica::app::scene::{Mood, Scene};
use jamaica::app::{Counted, Intent, Tally};
use jamaica::record::{Named, Seating};
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text, signed};

use super::kit::{
    Element, Markup, all, button, captioned, choice, div, element, icon_of, name, once, part, picture,
    portrait, span, treasure_card, words,
};
use super::shared::menu_knob;

pub fn screen() -> Markup {
    let far_side = part(|scene| (scene.seating() == Seating::Flat).then_some(()), |(), _| board(true));
    element("main", "scene counting")
        .shortcut()
        .child(far_side)
        .child(board(false))
        .child(menu_knob("knob corner"))
        .into()
}

/// The far one repeats the other for those who sit across the table.
fn board(is_far: bool) -> Element {
    let count = |scene: &Scene| {
        Some((scene.tally.clone()?, scene.board.as_ref()?.crew.clone(), scene.guards_choices))
    };
    let board = div("count paper").child(part(count, move |count, t| draw(count, is_far, t)));
    if is_far { board.class("far", true).unspoken() } else { board.testid("count") }
}

fn draw((tally, crew, guarded): &(Tally, Arc<Crew>, bool), is_far: bool, t: Text) -> Markup {
    let control = |class, intent: Intent, testid| match is_far {
        true => button(class, intent).shortcut(),
        false => choice(class, intent, *guarded).testid(testid),
    };
    let heading = match tally.counted {
        Counted::Places => t.count_places(),
        Counted::Gold => t.count_gold(),
        Counted::Treasure(seat, treasure) => t.count_treasure(crew.name(seat), t.treasure(treasure)),
    };
    let turn = |seat: Seat| {
        let turn = control("btn confirm", Intent::TurnOver, "turn-over");
        turn.child(portrait(&crew[seat], Mood::Calm)).caption(t.count_turn_over(crew.name(seat)))
    };
    // In the order of the seats, so that each row keeps its element and slides to its place.
    let rows = (0..Seat::MOST).filter_map(|index| row(Seat::new(index)?, tally, crew, t));
    all([
        element("h1", "").attr("aria-live", "polite").text(heading),
        element("ul", "ranking").attr("style", format!("--rows:{}", tally.rows.len())).children(rows),
        div("actions")
            .child(control("btn quiet", Intent::SkipCount, "skip").caption(t.skip()))
            .child(tally.turner.map(turn)),
    ])
}

fn row(seat: Seat, tally: &Tally, crew: &Crew, t: Text) -> Option<Element> {
    let place = tally.rows.iter().position(|(standing, _)| standing.seat == seat)?;
    let (standing, face_down) = tally.rows[place];
    let (score, line) = (standing.score, tally.line);
    let turned = match tally.counted {
        Counted::Treasure(owner, treasure) if owner == seat => Some(treasure),
        _ => None,
    };
    let mood =
        turned.map_or(Mood::Calm, |treasure| if treasure.is_cursed() { Mood::Dismay } else { Mood::Joy });
    let earlier = turned.map_or(score.treasures, |treasure| score.treasures.without(treasure));
    let treasures = span("treasures")
        .children(earlier.iter().map(|treasure| treasure_card(treasure, t)))
        .child(turned.map(|treasure| once(line, move || treasure_card(treasure, t).class("turned", true))))
        .child((face_down > 0).then(|| {
            picture("backs", t.face_down(face_down))
                .children((0..face_down).map(|_| icon_of("i", "treasure-card")))
        }));
    let figure = |label: String, picture_of, amount| {
        picture("figure-of", format!("{label} {amount}")).child(captioned(picture_of, signed(amount, "")))
    };
    let row = element("li", crew[seat].colour.name())
        .class("leads", standing.rank == 1)
        .class("next", tally.turner == Some(seat))
        .attr("style", format!("--place:{place}"))
        .child(words("rank", standing.rank.to_string()))
        .child(portrait(&crew[seat], mood))
        .child(name(crew.name(seat)))
        .child(figure(t.column_space(), "score", score.space))
        .child(figure(t.column_gold(), "gold", score.gold).class("to-come", tally.counted == Counted::Places))
        .child(treasures)
        .child(words("total", signed(score.total(), "")));
    Some(row)
}
