//! The list of seats, with who plays each. A host and a guest put their own controls in it.

use jamaica::record::Named;
use jamaica::remote::Sitter;
use jamaica::rules::Seat;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, Icon, PlayerName, Portrait, select, use_text};
use crate::ui::parts::seating::taken_seats;

#[component]
pub fn SeatList<V, F>(children: F) -> impl IntoView
where
    V: IntoView + 'static,
    F: Fn(Seat) -> V + Clone + Send + Sync + 'static,
{
    let seats = taken_seats();
    let row = move |seat: Seat| {
        view! {
            <li class="setting">
                <Sitting seat />
                {children(seat)}
            </li>
        }
    };
    view! {
        <ol class="phones" data-testid="phones">
            <For each=move || seats.get().iter() key=|seat| *seat children=row />
        </ol>
    }
    .into_any()
}

#[component]
fn Sitting(seat: Seat) -> impl IntoView {
    let t = use_text();
    let facts = select(move |scene| {
        let status = *scene.remote.as_ref()?.seats.get(seat.index())?;
        let is_own = scene.is_guest_in(seat);
        Some((scene.company.as_ref()?.crew[seat].clone(), status, is_own && status.sitter == Sitter::Guest))
    });
    view! {
        <Fresh of=facts let((pirate, status, is_own))>
            <div class=format!("who {}", pirate.colour.name()) class:free=status.sitter == Sitter::Nobody>
                <Portrait pirate=pirate.clone() />
                <span class="lines">
                    <PlayerName name=pirate.name.to_string() />
                    <small class:away=status.is_deserted()>
                        {(status.sitter != Sitter::Nobody && !status.is_deserted()).then(|| view! { <Icon name="tick" /> })}
                        <span>{if is_own { t.seat_yours() } else { t.seat_status(status) }}</span>
                    </small>
                </span>
            </div>
        </Fresh>
    }
}
