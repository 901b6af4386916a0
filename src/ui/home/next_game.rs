//! The game that one tap would start: who plays it, how they sit, and where they race.

use jamaica::app::Intent;
use jamaica::app::scene::{Company, SetupScene};
use jamaica::record::Named;
use jamaica::text::{Pirate, Text};
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Icon, PlayerName, Portrait, select, use_text};
use crate::ui::parts::options::race_in_words;

#[component]
pub fn NextGame() -> impl IntoView {
    let t = use_text();
    let table = select(|scene| Some((scene.home()?.setup.clone(), scene.company.clone()?)));
    view! {
        <section class="next-game">
            <h2>{t.new_game()}</h2>
            <Fresh of=table let:table>
                <Lineup setup=table.0 company=table.1 />
            </Fresh>
            <Fresh of=select(|scene| Some(scene.home()?.has_unfinished_game())) let:is_second_choice>
                <WaysToStart is_second_choice />
            </Fresh>
        </section>
    }
}

#[component]
fn Lineup(setup: SetupScene, company: Company) -> impl IntoView {
    let t = use_text();
    let face = |&(seat, _)| view! { <Face pirate=setup.crew[seat].clone() /> };
    let (icon, sitting) = match company.people.len() {
        0 => ("bot".into(), t.only_bots()),
        1 => ("bot".into(), t.preset_bots()),
        _ => {
            let seating = company.seating;
            (format!("seating-{}", seating.name()), t.way_to_sit(seating))
        }
    };
    view! {
        <ul class="lineup" data-testid="lineup">{setup.players.iter().map(face).collect_view()}</ul>
        <p class="terms" data-testid="terms">
            <Icon name=icon />
            <span>{terms(sitting, &setup, t)}</span>
        </p>
    }
}

/// The last table's options are kept, so none that is in use goes unsaid.
fn terms(sitting: String, setup: &SetupScene, t: Text) -> String {
    let head_start = (!setup.head_starts.is_empty()).then(|| t.head_start());
    let house_rules = (!setup.house_rules.is_empty()).then(|| t.house_rules());
    let terms = [Some(sitting), Some(race_in_words(setup, t)), head_start, house_rules];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
fn Face(pirate: Pirate) -> impl IntoView {
    let level = pirate.bot.map(|level| use_text().seat_bot(use_text().level(Some(level))));
    let mark = |label| {
        view! {
            <span class="is-bot" role="img" aria-label=label>
                <Icon name="bot" />
            </span>
        }
    };
    view! {
        <li>
            <Portrait pirate=pirate.clone() />
            <PlayerName name=pirate.name.to_string() />
            {level.map(mark)}
        </li>
    }
}

#[component]
fn WaysToStart(
    /// There is a game to go on with, which has the gold button.
    is_second_choice: bool,
) -> impl IntoView {
    let t = use_text();
    let (class, text) =
        if is_second_choice { ("btn quiet", t.start_another()) } else { ("btn next-thing", t.start_game()) };
    view! {
        <div class="starters">
            <Button class intent=Intent::StartGame text testid="start" />
            <Button class="btn quiet" intent=Intent::OpenSetup text=t.setup_open() testid="setup" />
        </div>
        {is_second_choice.then(|| view! { <p class="note">{t.start_keeps_game()}</p> })}
    }
}
