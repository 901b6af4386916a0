//! The options of a new game, one group at a time.

use jamaica::app::scene::SetupScene;
use jamaica::app::{Intent, OptionGroup, SetupChange};
use jamaica::rules::{HeadStart, Island, Seat};
use leptos::prelude::*;

use super::waters::Waters;
use crate::ui::kit::{Button, Item, Picker, Switch, select, use_text};
use crate::ui::parts::seating::EachPlayer;

#[component]
pub fn GameOptions(group: OptionGroup, island: &'static Island) -> impl IntoView {
    let options = match group {
        OptionGroup::Island => view! { <Waters /> }.into_any(),
        OptionGroup::HeadStart => view! { <HeadStarts island /> }.into_any(),
        OptionGroup::HouseRules => view! { <HouseRules /> }.into_any(),
    };
    view! {
        {options}
        <Button class="btn" intent=Intent::ClosePanel text=use_text().options_done() testid="options-done" />
    }
}

#[component]
fn HouseRules() -> impl IntoView {
    let t = use_text();
    let option = |is_on: fn(&SetupScene) -> bool| {
        select(move |scene| scene.home().is_some_and(|home| is_on(&home.setup)))
    };
    view! {
        <div class="option">
            <Switch text=t.option_hints() is_on=option(|setup| setup.hints) set=|on| SetupChange::Hints(on).into() />
            <p class="note">{t.option_hints_does()}</p>
        </div>
        <div class="option">
            <Switch
                text=t.option_ghost()
                is_on=option(|setup| setup.options.ghost_ship)
                set=|on| SetupChange::GhostShip(on).into()
            />
            <p class="note">{t.ghost_races()}</p>
        </div>
        <div class="option">
            <Switch
                text=t.option_reshuffle()
                is_on=option(|setup| setup.options.reshuffle_last_card)
                set=|on| SetupChange::ReshuffleLastCard(on).into()
            />
            <p class="note">{t.option_reshuffle_does()}</p>
        </div>
    }
}

#[component]
fn HeadStarts(island: &'static Island) -> impl IntoView {
    let t = use_text();
    let [one, two, three] = island.data.measured.head_start_wins;
    view! {
        <p>{t.head_start_does()}</p>
        <EachPlayer testid="head-starts" let:seat>
            <HeadStartPicker seat />
        </EachPlayer>
        <p class="note">{t.head_start_worth(one, two, three)}</p>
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
