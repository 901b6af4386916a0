//! The form for a new game: seats, names, ships and bots.

use jamaica::app::scene::Setup;
use jamaica::app::{Intent, Panel, SetupChange};
use jamaica::record::{Level, MAX_NAME, Named, Player};
use jamaica::rules::Seat;
use jamaica::text::Text;

use crate::browser::events;
use crate::ui::kit::{Element, Markup, all, button, div, element, select};

pub fn form(setup: &Setup, t: Text) -> Markup {
    let bots = setup.players.iter().filter(|(_, player)| player.bot.is_some()).count();
    let note = match (bots, setup.has_ghost) {
        (1.., _) => t.bots_are_fair(),
        (_, true) => t.ghost_races(),
        _ => t.seating(),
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
    let actions = [
        button("btn quiet", Panel::Options).caption(t.options()).testid("options"),
        button("btn", Intent::StartGame).icon("wheel").caption(t.set_sail()).testid("start"),
    ];
    all([
        element("h2", "").text(t.setup_title()),
        div("presets").children(presets),
        seats,
        element("p", "note").text(note),
        div("actions").children(actions),
    ])
}

fn row(setup: &Setup, seat: Seat, player: &Player, t: Text) -> Element {
    let (index, shown, colour) = (seat.index(), setup.crew.name(seat), setup.crew[seat].colour);
    let sails = button("sails", SetupChange::Repaint(index))
        .icon(&format!("ship-{}", colour.name()))
        .label(t.seat_colour(shown, t.colour(colour)));
    let name = element("input", "")
        .attr("maxlength", MAX_NAME.to_string())
        .attr("autocomplete", "off")
        .attr("placeholder", t.unnamed(index + 1))
        .attr(".value", &player.name)
        .label(t.seat_name(index + 1))
        .on("input", move |event| Some(SetupChange::Rename(index, events::value(event)).into()));
    let levels = || std::iter::once(None).chain(Level::every().map(Some));
    let options = levels().map(|level| (t.level(level), SetupChange::Level(index, level).into())).collect();
    let level =
        select(t.seat_level(shown), options, levels().position(|level| level == player.bot).unwrap_or(0));
    let remove = button("drop", SetupChange::Remove(index)).icon("close").label(t.remove_pirate(shown));
    element("li", "seat").class(colour.name(), true).children([
        sails,
        name,
        level,
        remove.enabled(setup.can_remove),
    ])
}
