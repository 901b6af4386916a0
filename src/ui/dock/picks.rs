//! The options of every choice but a card or a split: lanes, targets, the Sabre, rewards, holds to dump.

use jamaica::app::scene::Board;
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Hold, Loot, Race, Step};
use jamaica::seat::Pick;
use jamaica::text::Caption;
use leptos::prelude::*;

use super::cards::{self, WarningMarks};
use super::option::OptionButton;
use crate::ui::kit::{Fresh, Icon, power, secret, select, token, use_text};

/// More options than this take two rows.
const ONE_ROW: usize = 6;

#[component]
pub fn Picks() -> impl IntoView {
    let list = select(|scene| {
        let offer = scene.offer()?;
        let is_of_cards = matches!(offer.race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        let class = if offer.race.awaiting == Awaiting::Attack { "card pick rival" } else { "card pick" };
        (!is_of_cards && offer.spending().is_none()).then_some((offer.choices.len(), class, offer.is_secret))
    });
    view! {
        <Fresh of=list let((count, class, is_secret))>
            <div
                class="hand"
                class:crowded={ count > ONE_ROW }
                style=format!("--columns:{}", count.div_ceil(2))
                data-secret=is_secret && secret()
            >
                {(0..count).map(|index| view! { <PickButton index class /> }).collect_view()}
            </div>
        </Fresh>
    }
    .into_any()
}

#[component]
fn PickButton(index: usize, class: &'static str) -> impl IntoView {
    let t = use_text();
    let face = select(move |scene| {
        let (board, offer) = (scene.board()?, scene.offer()?);
        let choice = offer.choices.get(index)?;
        let caption = t.caption(choice, &offer.race, &board.crew);
        let label = caption.label(t.pick(choice.pick, &offer.race, &board.crew));
        Some((picture(choice.pick, board), caption, cards::warnings_of(choice.preview.as_deref()), label))
    });
    let label = Memo::new(move |_| face.get().map(|(.., label)| label).unwrap_or_default());
    view! {
        <OptionButton index class label>
            <Fresh of=face let((picture, caption, warnings, _))>
                <PickFace picture caption />
                <WarningMarks warnings />
            </Fresh>
        </OptionButton>
    }
}

#[component]
pub fn PickFace(#[prop(into)] picture: String, caption: Caption) -> impl IntoView {
    let Caption { number, words, more } = caption;
    view! {
        <span class="tile">
            <Icon name=picture />
            {number.map(|number| view! { <span>{number + " "}</span> })}
        </span>
        <span class="amount">
            <span>{words + " "}</span>
            {more.map(|more| view! { <span class="more">{more}</span> })}
        </span>
    }
    .into_any()
}

fn picture(pick: Pick, Board { race, crew, .. }: &Board) -> String {
    let Pick::Step(step) = pick else { return "curse".into() };
    match step {
        Step::Sail(space) => token(race, space),
        Step::Attack(ship) => format!("ship-{}", crew[ship].colour.name()),
        Step::Sabre(true) => "power-sabre".into(),
        Step::Sabre(false) => format!("battle-{}", face_to_keep(race).unwrap_or("die")),
        Step::Loot(Loot::Hold(hold)) | Step::Dump(hold) => good_in(hold, race).unwrap_or("close").into(),
        Step::Loot(Loot::Power(treasure)) => power(treasure),
        Step::Loot(Loot::Hidden) => "treasure-card".into(),
        Step::Loot(Loot::Give(_)) => "curse".into(),
        Step::Loot(Loot::Nothing) => "close".into(),
        // These are never among the picks.
        Step::Captain(_)
        | Step::Draw(_)
        | Step::Roll(_)
        | Step::Morning(_)
        | Step::Play(_)
        | Step::Powder(_)
        | Step::Die(_)
        | Step::Grab(_)
        | Step::Pay(_)
        | Step::Find(_) => String::new(),
    }
}

fn face_to_keep(race: &Race) -> Option<&'static str> {
    let Awaiting::Sabre { roller, .. } = race.awaiting else { return None };
    Some(race.battle?.side_of(roller).face?.name())
}

/// In the hold that is to be plundered or dumped.
fn good_in(hold: Hold, race: &Race) -> Option<&'static str> {
    let (Awaiting::Loot { loser: ship, .. } | Awaiting::Dump { ship, .. }) = race.awaiting else {
        return None;
    };
    Some(race[ship].holds.get(hold)?.good().name())
}
