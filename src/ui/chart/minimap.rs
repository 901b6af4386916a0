//! On a small screen the chart pans, and this shows the whole of it.

use jamaica::app::Intent;
use jamaica::app::scene::Scene;
use jamaica::record::Colour;
use leptos::prelude::*;

use super::layout::{Layout, Point, berth, position};
use crate::ui::kit::{Fresh, Icon, While, crest, select, send, use_text};

/// It keeps to the side of the screen that is away from the `focus`, and makes way while a route is being chosen.
#[component]
pub fn Minimap(focus: Memo<Point>, is_plotting: Memo<bool>) -> impl IntoView {
    let t = use_text();
    let middle = select(|scene| {
        let layout = Layout::of(scene.board()?.race.island());
        (!layout.fits_a_phone()).then(|| layout.middle())
    });
    let zoomed_out = select(|scene| scene.board().is_some_and(|board| board.zoomed_out));
    let ship = |(at, colour)| {
        view! {
            <span class="at" style=position(at)>
                <Icon name=crest(colour) />
            </span>
        }
    };
    view! {
        <While some=middle let:middle>
            <button
                type="button"
                class="minimap"
                class:away=move || is_plotting.get() && !zoomed_out.get()
                class:west=move || { focus.get()[0] > middle.get()[0] }
                aria-label=move || if zoomed_out.get() { t.close_chart() } else { t.whole_chart() }
                data-testid="minimap"
                on:click=send(Intent::ToggleZoom)
            >
                <Fresh of=select(ships) let:ships>
                    {ships.into_iter().map(ship).collect_view()}
                </Fresh>
            </button>
        </While>
    }
}

fn ships(scene: &Scene) -> Option<Vec<(Point, Colour)>> {
    let board = scene.board()?;
    Some(
        board
            .race
            .ships()
            .iter()
            .map(|seat| (berth(&board.race, seat).at, board.crew[seat].colour))
            .collect(),
    )
}
