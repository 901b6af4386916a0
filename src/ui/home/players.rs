//! Who plays the next game: seats, names, ships and bots.

use jamaica::app::SetupChange;
use jamaica::app::scene::Scene;
use jamaica::record::{MAX_NAME, Named};
use jamaica::rules::Seat;
use jamaica::text::Pirate;
use leptos::prelude::*;

use crate::browser::events;
use crate::ui::kit::{Button, Fresh, Portrait, While, select, send_with, use_text};
use crate::ui::parts::seating::{LevelPicker, taken_seats};

#[component]
pub fn Players() -> impl IntoView {
    let t = use_text();
    let seats = taken_seats();
    let people = select(|scene| scene.company.as_ref().map_or(0, |company| company.people.len()));
    let are_all_people = Signal::derive(move || people.get() == seats.get().len());
    let is_alone = Signal::derive(move || people.get() == 1);
    let can_add = select(|scene| scene.home().is_some_and(|home| home.setup.can_add));
    let has_ghost = select(|scene| scene.home().is_some_and(|home| home.setup.has_ghost));
    view! {
        <section class="who-plays">
            <h2>{t.setup_who()}</h2>
            <div class="presets">
                <Button
                    intent=SetupChange::AllPeople
                    text=t.preset_people()
                    pressed=are_all_people
                    testid="preset-people"
                />
                <Button intent=SetupChange::AgainstBots text=t.preset_bots() pressed=is_alone testid="preset-bots" />
            </div>
            <ol class="seats">
                <For each=move || seats.get().iter() key=|seat| *seat let:seat>
                    <While some=select(move |scene| Some(scene.home()?.setup.crew[seat].clone())) let:pirate>
                        <SeatRow seat pirate />
                    </While>
                </For>
                <Show when=move || can_add.get()>
                    <li class="seat open">
                        <Button intent=SetupChange::Add icon="plus" text=t.add_pirate() testid="add-seat" />
                    </li>
                </Show>
            </ol>
            <p class="note">{t.setup_names()}</p>
            <Show when=move || !are_all_people.get()>
                <p class="note">{format!("{} {}", t.bots_levels(), t.bots_are_fair())}</p>
            </Show>
            <Fresh of=select(rivals_in_words) let:words>
                <p class="note" data-testid="rivals">{words}</p>
            </Fresh>
            <Show when=move || has_ghost.get()>
                <p class="note">{t.ghost_races()}</p>
            </Show>
        </section>
    }
    .into_any()
}

/// `None` unless a named rival has a seat.
fn rivals_in_words(scene: &Scene) -> Option<String> {
    let (t, setup) = (scene.text, &scene.home()?.setup);
    let seats = setup.players.iter();
    let rivals: Vec<_> =
        seats.filter_map(|(seat, it)| Some(t.how_it_plays(it.style?, setup.crew.name(*seat)))).collect();
    (!rivals.is_empty()).then(|| format!("{} {}", rivals.join(" "), t.rivals_strength()))
}

#[component]
fn SeatRow(seat: Seat, pirate: Memo<Pirate>) -> impl IntoView {
    let (t, index) = (use_text(), seat.index());
    let typed = select(move |scene| {
        scene.home().and_then(|home| Some(home.setup.players.get(index)?.1.name.clone())).unwrap_or_default()
    });
    let can_remove = select(|scene| scene.home().is_some_and(|home| home.setup.can_remove));
    let repaint =
        Signal::derive(move || pirate.with(|pirate| t.seat_colour(&pirate.name, t.colour(pirate.colour))));
    let remove = Signal::derive(move || t.remove_pirate(&pirate.read().name));
    view! {
        <li class=move || format!("seat {}", pirate.read().colour.name())>
            <Button class="sails" intent=SetupChange::Repaint(index) label=repaint>
                <Fresh of=Memo::new(move |_| Some(pirate.get())) let:pirate>
                    <Portrait pirate />
                </Fresh>
            </Button>
            <input
                maxlength=MAX_NAME
                autocomplete="off"
                placeholder=t.unnamed(index + 1)
                aria-label=t.seat_name(index + 1)
                prop:value=typed
                on:focus=|event| events::select_text(&event)
                on:input=send_with(move |event| Some(SetupChange::Rename(index, event_target_value(event)).into()))
            />
            <LevelPicker
                seat
                give=|seat, level| SetupChange::Level(seat.index(), level).into()
                give_to_rival=|seat, style| SetupChange::Rival(seat.index(), style).into()
            />
            <Button class="drop" intent=SetupChange::Remove(index) icon="close" label=remove enabled=can_remove />
        </li>
    }
}
