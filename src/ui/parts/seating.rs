//! Choosing how the people sit and who plays a seat, before a game and in one.

use jamaica::app::Intent;
use jamaica::app::scene::Company;
use jamaica::record::{Level, Named, Reseat, Seating, Style};
use jamaica::rules::{Seat, Seats};
use jamaica::text::{Pirate, Text};
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Icon, Item, Picker, PlayerName, Portrait, select, use_text};

/// Somebody who plays alone has no use for any of them.
#[component]
pub fn Seatings() -> impl IntoView {
    let t = use_text();
    let are_several = select(|scene| {
        scene
            .company
            .as_ref()
            .is_some_and(|company| company.people.len() > 1 || company.seating == Seating::Devices)
    });
    view! {
        <Show when=move || are_several.get()>
            <div class="presets ways" role="group" aria-label=t.seats()>
                {[Seating::Flat, Seating::Open, Seating::Pass, Seating::Devices].map(|seating| view! { <Way seating /> })}
            </div>
        </Show>
    }
    .into_any()
}

#[component]
fn Way(seating: Seating) -> impl IntoView {
    let name = format!("seating-{}", seating.name());
    let is_chosen =
        select(move |scene| scene.company.as_ref().is_some_and(|company| company.seating == seating));
    let is_possible =
        select(move |scene| scene.company.as_ref().is_some_and(|company| company.has_room_for(seating)));
    view! {
        <Button intent=Reseat::Seating(seating) pressed=is_chosen enabled=is_possible testid=name.clone()>
            <Icon name />
            <span>{use_text().way_to_sit(seating)}</span>
        </Button>
    }
}

/// What the chosen way is, and why there is no flat one.
pub fn explanation(company: &Company, t: Text) -> String {
    let what = t.how_to_sit(company.seating);
    if company.is_large { what } else { format!("{what} {}", t.flat_needs_room()) }
}

/// The list of who can play a seat.
#[component]
pub fn LevelPicker(
    seat: Seat,
    /// The intent that gives the seat to a bot of this level, or to a person.
    give: fn(Seat, Option<Level>) -> Intent,
    /// The same for a named rival, where one can take the seat.
    #[prop(optional)]
    give_to_rival: Option<fn(Seat, Style) -> Intent>,
) -> impl IntoView {
    let t = use_text();
    let pirate = select(move |scene| Some(scene.company.as_ref()?.crew[seat].clone()));
    let label =
        Signal::derive(move || pirate.get().map(|pirate| t.seat_level(pirate.name)).unwrap_or_default());
    let items = Memo::new(move |_| {
        let Pirate { bot, style, .. } = pirate.get()?;
        let style = style.filter(|_| give_to_rival.is_some());
        let item = |level: Option<Level>| Item {
            text: if level.is_some() { t.seat_bot(t.level(level)) } else { t.level(None) },
            intent: give(seat, level),
            is_chosen: level == bot && style.is_none(),
        };
        let rival = |its| {
            Some(Item {
                text: t.seat_bot(t.style(its)),
                intent: give_to_rival?(seat, its),
                is_chosen: style == Some(its),
            })
        };
        let levels = std::iter::once(None).chain(Level::every().map(Some)).map(item);
        Some(levels.chain(Style::every().filter_map(rival)).collect())
    });
    view! { <Picker label items /> }
}

/// A setting for each player, with their face and name before it.
#[component]
pub fn EachPlayer<V, F>(testid: &'static str, children: F) -> impl IntoView
where
    V: IntoView + 'static,
    F: Fn(Seat) -> V + Clone + Send + Sync + 'static,
{
    let seats = taken_seats();
    let row = move |seat: Seat| {
        view! {
            <div class="setting">
                <Fresh of=select(move |scene| Some(scene.company.as_ref()?.crew[seat].clone())) let:pirate>
                    <div class="who">
                        <Portrait pirate=pirate.clone() />
                        <PlayerName name=pirate.name.to_string() />
                    </div>
                </Fresh>
                {children(seat)}
            </div>
        }
    };
    view! {
        <div class="players" data-testid=testid>
            <For each=move || seats.get().iter() key=|seat| *seat children=row />
        </div>
    }
    .into_any()
}

/// The seats at the table that is being set up or played.
pub fn taken_seats() -> Memo<Seats> {
    select(|scene| scene.company.as_ref().map(|company| company.race.players()).unwrap_or_default())
}
