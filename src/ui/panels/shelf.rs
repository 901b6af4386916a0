//! The shelf of saved games, and games on their way in as files and links.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{GameSummary, Intent, Panel, Problem, Shelf, ShelfRow, Slot};
use jamaica::daily::Day;
use jamaica::rules::Standing;
use jamaica::saves::FINISHED_KEPT;
use jamaica::text::signed;
use leptos::prelude::*;

use crate::browser::{dates, events};
use crate::ui::kit::{Button, FilePicker, Fresh, select, send_with, use_text};
use crate::ui::parts::daily;
use crate::ui::parts::games::{Salvage, SaveFile, problem_in_words, progress_in_words};

fn shelf(scene: &Scene) -> Option<&Arc<Shelf>> {
    let Some((_, Panel::Shelf(shelf))) = &scene.panel else { return None };
    Some(shelf)
}

#[component]
pub fn ShelfPanel() -> impl IntoView {
    let t = use_text();
    let in_progress =
        select(|scene| shelf(scene)?.rows.iter().find(|row| row.slot == Slot::InProgress).cloned());
    let shelved = select(|scene| {
        let rows = shelf(scene).into_iter().flat_map(|shelf| &shelf.rows);
        rows.filter(|row| row.slot != Slot::InProgress).cloned().collect::<Vec<_>>()
    });
    let doomed = select(|scene| shelf(scene)?.doomed.clone());
    view! {
        <Import />
        <Fresh of=select(|scene| shelf(scene)?.problem.clone()) let:problem>
            <div class="damaged">
                <Refusal problem />
            </div>
        </Fresh>
        <ul class="shelf" data-testid="shelved">
            <Fresh of=in_progress let:row>
                <GameRow row doomed />
            </Fresh>
            <For each=move || shelved.get() key=|row| (row.slot.clone(), row.time) let:row>
                <GameRow row doomed />
            </For>
            <Show when=move || shelved.read().is_empty()>
                <li>{t.shelf_empty()}</li>
            </Show>
        </ul>
        <p class="note">{t.shelf_note(FINISHED_KEPT)}</p>
    }
}

#[component]
fn Import() -> impl IntoView {
    let t = use_text();
    view! {
        <div class="row">
            <div class="entry">
                <input
                    class="field"
                    aria-label=t.import_link()
                    placeholder=t.import_link()
                    enterkeyhint="go"
                    data-testid="paste"
                    on:input=send_with(|event| Some(Intent::TypeLink(event_target_value(event))))
                    on:keydown=send_with(|event| events::is_enter(event).then_some(Intent::OpenTypedLink))
                />
            </div>
            <Button class="btn quiet" intent=Intent::OpenTypedLink text=t.import_open() testid="open-pasted" />
            <FilePicker class="btn quiet" text=t.import_file() testid="pick-file" />
        </div>
    }
}

#[component]
fn GameRow(row: ShelfRow, doomed: Memo<Option<Slot>>) -> impl IntoView {
    let (t, ShelfRow { slot, time, game }) = (use_text(), row);
    let (testid, when) = match time {
        _ if slot == Slot::InProgress => ("current-game", t.shelf_current()),
        Some(time) => ("shelved-game", dates::date_and_time(time, t.language())),
        None => ("shelved-game", t.shelf_unsaved()),
    };
    let (title, state) = match &game {
        Ok(game) => (title_of(game), state_of(game)),
        Err(problem) => (t.shelf_damaged(), problem_in_words(problem, t)),
    };
    let forfeits = game.as_ref().is_ok_and(|game| game.is_first_try && game.standings.is_empty());
    let ask_to_delete = Intent::AskToDelete(slot.clone());
    let own_slot = Some(slot.clone());
    let is_doomed = Memo::new(move |_| *doomed.read() == own_slot);
    view! {
        <li data-testid=testid>
            <p class="title">{title}</p>
            <p>{format!("{state} · {when}")}</p>
            <div class="row">
                <WaysToOpen game place=slot />
                <Button class="btn quiet" intent=ask_to_delete text=t.delete() pressed=is_doomed testid="delete" />
            </div>
            <Show when=move || is_doomed.get()>
                <div class="row question" tabindex="-1">
                    {forfeits.then(|| view! { <p>{t.daily_forfeit()}</p> })}
                    <Button class="btn danger" intent=Intent::Delete text=t.delete_sure() testid="delete-for-good" />
                </div>
            </Show>
        </li>
    }
    .into_any()
}

/// The names, and once the game is over their scores.
fn title_of(GameSummary { crew, progress, standings, .. }: &GameSummary) -> String {
    if standings.is_empty() {
        return crew.names(progress.players, use_text()).to_string();
    }
    let score = |it: &Standing| format!("{}\u{a0}{}", crew.name(it.seat), signed(it.score.total(), ""));
    standings.iter().map(score).collect::<Vec<_>>().join(" · ")
}

fn state_of(GameSummary { crew, progress, seed, .. }: &GameSummary) -> String {
    let t = use_text();
    let race = seed.as_deref().map(|seed| daily::title(Day::of_seed(seed), t) + " · ");
    race.unwrap_or_default() + &progress_in_words(*progress, crew, t)
}

#[component]
fn WaysToOpen(game: Result<GameSummary, Problem>, place: Slot) -> impl IntoView {
    let t = use_text();
    match game {
        Ok(GameSummary { progress, .. }) => {
            let text = if progress.winners.is_empty() { t.shelf_resume() } else { t.shelf_open() };
            view! {
                <Button class="btn" intent=Intent::OpenGame(place.clone()) text testid="open-game" />
                <Button class="btn quiet" intent=Intent::Export(place) text=t.export() testid="export" />
            }
            .into_any()
        }
        Err(problem) => view! {
            {problem.sound_until().map(|round| view! { <Salvage round game=place.clone() /> })}
            <SaveFile class="btn quiet" game=place />
        }
        .into_any(),
    }
}

/// Why a file or a link does not open.
#[component]
pub fn Refusal(problem: Problem) -> impl IntoView {
    let salvage = problem.sound_until().map(|round| {
        view! {
            <div class="row">
                <Salvage round game=Slot::Panel />
            </div>
        }
    });
    view! {
        <p role="alert" data-testid="refusal">
            {problem_in_words(&problem, use_text())}
        </p>
        {salvage}
    }
}
