//! Setting the table: seats, names, ships, bots and options.

use std::sync::{Arc, LazyLock};

use jamaica::locker::Locker;
use jamaica::record::{Colour, Level, MAX_NAME, Named, Player};
use jamaica::table::Muster;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::parts::{Button, Select, Switch, all, item, nothing, paragraph};
use crate::ui::state::{LOCKER, Panel, games, t};

static MUSTER: LazyLock<ArcRwSignal<Muster>> = LazyLock::new(|| {
    ArcRwSignal::new(LOCKER.with_borrow(Locker::last_table).map_or_else(Muster::default, Muster::from))
});

fn change(edit: &dyn Fn(&mut Muster)) {
    MUSTER.update(edit);
}

pub fn form() -> AnyView {
    let muster = MUSTER.get();
    let Some(record) = muster.record() else { return nothing() };
    let crew = Crew::new(&record, t());
    let seats = record.start().race().players().iter().zip(record.players()).map(|(seat, player)| {
        seat_row(seat.index(), player, &crew[seat].name, crew[seat].colour, muster.can_remove())
    });
    let open_seat = muster.can_add().then(|| {
        let add = view! {
            <Button
                class=""
                icon="plus"
                text=t().add_pirate()
                testid="add-seat"
                press=|| change(&Muster::add)
            />
        };
        item("seat open", add.into_any())
    });
    let bots = record.players().iter().filter(|player| player.bot.is_some()).count();
    let note = match record.start().race().ghost() {
        _ if bots > 0 => t().bots_are_fair(),
        Some(_) => t().ghost_races(),
        None => t().seating(),
    };
    let alone = bots + 1 == record.players().len();
    view! {
        <h2>{t().muster()}</h2>
        <div class="presets">
            <Button
                class=""
                text=t().preset_people()
                pressed=bots == 0
                testid="preset-people"
                press=|| change(&Muster::seat_people)
            />
            <Button
                class=""
                text=t().preset_bots()
                pressed=alone
                testid="preset-bots"
                press=|| change(&Muster::seat_bots)
            />
        </div>
        <ol class="seats">{all(seats)} {all(open_seat)}</ol>
        {paragraph("note", note)}
        <div class="actions">
            <Button class="btn quiet" text=t().options() testid="options" press=Panel::Options />
            <Button class="btn" icon="wheel" text=t().set_sail() testid="start" press=set_sail />
        </div>
    }
    .into_any()
}

fn seat_row(index: usize, player: &Player, shown: &str, colour: Colour, removable: bool) -> AnyView {
    let levels: Vec<_> = std::iter::once(None).chain(Level::every().map(Some)).collect();
    let texts = levels.iter().map(|&level| t().level(level)).collect();
    let chosen = levels.iter().position(|&level| level == player.bot).unwrap_or(0);
    let pick = Arc::new(move |choice: usize| {
        change(&|muster| muster.set_level(index, levels.get(choice).copied().flatten()))
    });
    view! {
        <li class=format!("seat {}", colour.name())>
            <Button
                class="sails"
                icon=format!("ship-{}", colour.name())
                label=t().seat_colour(shown, t().colour(colour))
                press=move || change(&|muster| muster.repaint(index))
            />
            <input
                maxlength=MAX_NAME.to_string()
                autocomplete="off"
                aria-label=t().seat_name(index + 1)
                placeholder=t().unnamed(index + 1)
                prop:value=player.name.clone()
                on:input=move |event| change(&|muster| muster.rename(index, &event_target_value(&event)))
            />
            <Select label=t().seat_level(shown) texts chosen pick />
            <Button
                class="drop"
                icon="close"
                label=t().remove_pirate(shown)
                enabled=removable
                press=move || change(&|muster| muster.remove(index))
            />
        </li>
    }
    .into_any()
}

pub fn options() -> AnyView {
    let Muster { options, hints, .. } = MUSTER.get();
    view! {
        <Switch
            text=t().option_ghost()
            on=options.ghost_ship
            flip=|| change(&|muster| muster.options.ghost_ship ^= true)
        />
        <Switch
            text=t().option_reshuffle()
            on=options.reshuffle_last_card
            flip=|| change(&|muster| muster.options.reshuffle_last_card ^= true)
        />
        <Switch text=t().option_hints() on=hints flip=|| change(&|muster| muster.hints ^= true) />
    }
    .into_any()
}

fn set_sail() {
    if let Some(record) = MUSTER.with_untracked(Muster::record) {
        LOCKER.with_borrow_mut(|locker| locker.keep_table(&record));
        games::begin(record);
    }
}
