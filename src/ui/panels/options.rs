//! The options of a new game.

use jamaica::app::SetupChange;
use jamaica::app::scene::SetupScene;
use jamaica::rules::{HeadStart, Island, Seat};
use leptos::prelude::*;

use crate::ui::kit::{Item, Picker, Switch, select, use_text};
use crate::ui::parts::seating::EachPlayer;

#[component]
pub fn GameOptions(island: &'static Island) -> impl IntoView {
    let t = use_text();
    let option = |is_on: fn(&SetupScene) -> bool| {
        select(move |scene| scene.home().is_some_and(|home| is_on(&home.setup)))
    };
    let [one, two, three] = island.data.measured.head_start_wins;
    view! {
        <Switch text=t.option_ghost() is_on=option(|setup| setup.options.ghost_ship) set=|on| SetupChange::GhostShip(on).into() />
        <Switch
            text=t.option_reshuffle()
            is_on=option(|setup| setup.options.reshuffle_last_card)
            set=|on| SetupChange::ReshuffleLastCard(on).into()
        />
        <Switch text=t.option_hints() is_on=option(|setup| setup.hints) set=|on| SetupChange::Hints(on).into() />
        <h3>{t.head_start()}</h3>
        <p class="note">{t.head_start_worth(one, two, three)}</p>
        <EachPlayer testid="head-starts" let:seat>
            <HeadStartPicker seat />
        </EachPlayer>
    }
}

#[component]
fn HeadStartPicker(seat: Seat) -> impl IntoView {
    let t = use_text();
    let label = select(move |scene| {
        scene.home().map(|home| t.head_start_for(home.setup.crew.name(seat))).unwrap_or_default()
    });
    let items = select(move |scene| {
        let chosen = scene.home()?.setup.options.head_start[seat.index()];
        let item = |step| Item {
            text: t.head_start_step(step),
            intent: SetupChange::HeadStart(seat.index(), step).into(),
            is_chosen: step == chosen,
        };
        Some(HeadStart::ALL.map(item).into())
    });
    view! { <Picker label items /> }
}
