//! The form for a new game: seats, names, ships and bots.

use jamaica::app::scene::{Mood, Setup, Sitters};
use jamaica::app::{Intent, Panel, SetupChange};
use jamaica::record::{MAX_NAME, Named, Player, Seating};
use jamaica::rules::Seat;
use jamaica::text::Text;

use crate::browser::events;
use crate::ui::kit::{Element, Markup, all, button, div, element, portrait};
use crate::ui::seating;

pub fn form((setup, sitters): &(Setup, Sitters), t: Text) -> Markup {
    let bots = setup.players.iter().filter(|(_, player)| player.bot.is_some()).count();
    let note = match (sitters.edges.len(), setup.has_ghost) {
        (2.., true) => format!("{} {}", seating::explanation(sitters, t), t.ghost_races()),
        (2.., _) => seating::explanation(sitters, t),
        _ => t.bots_are_fair(),
    };
    let presets = [
        button("", SetupChange::AllPeople)
            .caption(t.preset_people())
            .pressed(bots == 0)
            .testid("preset-people"),
        button("", SetupChange::AgainstBots)
            .caption(t.preset_bots())
            .pressed(bots + 1 == setup.players.len())
            .testid("preset-bots"),
    ];
    let add = || button("", SetupChange::Add).icon("plus").caption(t.add_pirate()).testid("add-seat");
    let seats = element("ol", "seats")
        .children(setup.players.iter().map(|(seat, player)| row(setup, *seat, player, t)))
        .child(setup.can_add.then(|| element("li", "seat open").child(add())));
    let chairs = || button("btn quiet", Panel::Seats).caption(t.seats()).testid("seats");
    let actions = div("actions")
        .child(button("btn quiet", Panel::Options).caption(t.options()).testid("options"))
        .child((sitters.seating == Seating::Flat).then(chairs))
        .child(button("btn", Intent::StartGame).icon("wheel").caption(t.set_sail()).testid("start"));
    all([
        Some(element("h2", "").text(t.setup_title())),
        Some(div("presets").children(presets)),
        Some(seats),
        seating::ways(sitters, t),
        Some(element("p", "note").text(note)),
        Some(actions),
    ])
}

fn row(setup: &Setup, seat: Seat, player: &Player, t: Text) -> Element {
    let (index, shown, colour) = (seat.index(), setup.crew.name(seat), setup.crew[seat].colour);
    let sails = button("sails", SetupChange::Repaint(index))
        .child(portrait(&setup.crew[seat], Mood::Calm))
        .label(t.seat_colour(shown, t.colour(colour)));
    let name = element("input", "")
        .attr("maxlength", MAX_NAME.to_string())
        .attr("autocomplete", "off")
        .attr("placeholder", t.unnamed(index + 1))
        .attr(".value", &player.name)
        .label(t.seat_name(index + 1))
        .on("input", move |event| Some(SetupChange::Rename(index, events::value(event)).into()));
    let level = seating::level(seat, &setup.crew, |level| SetupChange::Level(index, level).into(), t);
    let remove = button("drop", SetupChange::Remove(index)).icon("close").label(t.remove_pirate(shown));
    element("li", "seat").class(colour.name(), true).children([
        sails,
        name,
        level,
        remove.enabled(setup.can_remove),
    ])
}
