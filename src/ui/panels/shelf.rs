//! The shelf of saved games, and games on their way in as files and links.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{GameSummary, Intent, Panel, Problem, Shelf, ShelfIntent, ShelfRow, Slot};
use jamaica::daily::Day;
use jamaica::rules::Standing;
use jamaica::text::{Text, signed};
use leptos::prelude::*;

use super::backup::SaveBackup;
use crate::browser::{dates, events};
use crate::ui::kit::{Button, FilePicker, Fresh, While, select, send_with, use_text, words};
use crate::ui::parts::daily;
use crate::ui::parts::games::{Salvage, SaveFile, problem_in_words, progress_in_words};

fn shelf(scene: &Scene) -> Option<&Arc<Shelf>> {
    let Some((_, Panel::Shelf(shelf))) = &scene.panel else { return None };
    Some(shelf)
}

#[component]
pub fn ShelfPanel() -> impl IntoView {
    let t = use_text();
    let slots = select(|scene| {
        let rows = shelf(scene).into_iter().flat_map(|shelf| &shelf.rows);
        rows.map(|row| row.slot.clone()).collect::<Vec<_>>()
    });
    let row_of =
        |slot: Slot| select(move |scene| shelf(scene)?.rows.iter().find(|row| row.slot == slot).cloned());
    let more = select(|scene| shelf(scene).map_or(0, |shelf| shelf.more));
    view! {
        <Import />
        <Fresh of=select(|scene| shelf(scene)?.problem.clone()) let:problem>
            <div class="damaged">
                <Refusal problem />
            </div>
        </Fresh>
        <While some=select(|scene| Some(shelf(scene)?.shortage.as_ref()?.oldest.len())) let:oldest>
            <MakeRoom oldest />
        </While>
        <ul class="shelf" data-testid="shelved">
            <For each=move || slots.get() key=Slot::clone let:slot>
                <While some=row_of(slot) let:row>
                    <GameRow row />
                </While>
            </For>
            <Show when=move || slots.read().iter().all(|slot| *slot == Slot::InProgress)>
                <li>{t.shelf_empty()}</li>
            </Show>
        </ul>
        <Show when=move || more.get() != 0>
            <div class="row">
                <Button class="btn quiet" intent=ShelfIntent::ShowMore testid="more-games">
                    <span prop:textContent=words(move || t.shelf_more(more.get()))></span>
                </Button>
            </div>
        </Show>
        <p class="note">{t.shelf_note()}</p>
    }
}

/// Offers a backup, and then to delete this many of the oldest finished games.
#[component]
fn MakeRoom(oldest: Memo<usize>) -> impl IntoView {
    let t = use_text();
    let is_asked =
        select(|scene| shelf(scene).and_then(|shelf| shelf.shortage.as_ref()).is_some_and(|it| it.is_asked));
    view! {
        <div class="damaged" data-testid="short-of-room">
            <p>{t.room_short()}</p>
            <div class="row">
                <SaveBackup class="btn" />
                <Show when=move || oldest.get() != 0>
                    <Button class="btn quiet" intent=ShelfIntent::AskToClear pressed=is_asked testid="clear-oldest">
                        <span prop:textContent=words(move || t.room_clear(oldest.get()))></span>
                    </Button>
                </Show>
            </div>
            <Show when=move || is_asked.get()>
                <div class="row question" tabindex="-1">
                    <Button class="btn danger" intent=ShelfIntent::Clear text=t.delete_sure() testid="clear-for-good" />
                </div>
            </Show>
        </div>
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
                    on:input=send_with(|event| Some(Intent::Type(event_target_value(event))))
                    on:keydown=send_with(|event| events::is_enter(event).then_some(Intent::OpenTypedLink))
                />
            </div>
            <Button class="btn quiet" intent=Intent::OpenTypedLink text=t.import_open() testid="open-pasted" />
            <FilePicker class="btn quiet" text=t.import_file() testid="pick-file" />
        </div>
    }
}

/// It stays while its game changes, so that the list keeps its scroll position and the focus.
#[component]
fn GameRow(row: Memo<ShelfRow>) -> impl IntoView {
    let (t, slot) = (use_text(), row.get_untracked().slot);
    let testid = if slot == Slot::InProgress { "current-game" } else { "shelved-game" };
    let title =
        words(move || row.read().game.as_ref().map_or_else(|_| t.shelf_damaged(), |game| title_of(game, t)));
    let state = words(move || format!("{} · {}", state_of(&row.read(), t), date_of(&row.read(), t)));
    let condition = Memo::new(move |_| Some(Condition::of(&row.read())));
    let forfeits =
        move || row.read().game.as_ref().is_ok_and(|game| game.is_first_try && game.standings.is_empty());
    let ask_to_delete = Intent::AskToDelete(slot.clone());
    let own_slot = Some(slot.clone());
    let is_doomed = select(move |scene| shelf(scene).is_some_and(|shelf| shelf.doomed == own_slot));
    view! {
        <li data-testid=testid>
            <p class="title" prop:textContent=title></p>
            <p prop:textContent=state></p>
            <div class="row">
                <Fresh of=condition let:condition>
                    <WaysToOpen condition place=slot.clone() />
                </Fresh>
                <Button class="btn quiet" intent=ask_to_delete text=t.delete() pressed=is_doomed testid="delete" />
            </div>
            <Show when=move || is_doomed.get()>
                <div class="row question" tabindex="-1">
                    {forfeits().then(|| view! { <p>{t.daily_forfeit()}</p> })}
                    <Button class="btn danger" intent=Intent::Delete text=t.delete_sure() testid="delete-for-good" />
                </div>
            </Show>
        </li>
    }
    .into_any()
}

/// The names, and once the game is over their scores.
fn title_of(GameSummary { crew, progress, standings, .. }: &GameSummary, t: Text) -> String {
    if standings.is_empty() {
        return crew.names(progress.players, t).to_string();
    }
    let score = |it: &Standing| format!("{}\u{a0}{}", crew.name(it.seat), signed(it.score.total(), ""));
    standings.iter().map(score).collect::<Vec<_>>().join(" · ")
}

fn state_of(row: &ShelfRow, t: Text) -> String {
    match &row.game {
        Ok(GameSummary { crew, progress, seed, .. }) => {
            let race = seed.as_deref().map(|seed| daily::title(Day::of_seed(seed), t) + " · ");
            race.unwrap_or_default() + &progress_in_words(*progress, crew, t)
        }
        Err(problem) => problem_in_words(problem, t),
    }
}

fn date_of(row: &ShelfRow, t: Text) -> String {
    match row.time {
        _ if row.slot == Slot::InProgress => t.shelf_current(),
        Some(time) => dates::date_and_time(time, t.language()),
        None => t.shelf_unsaved(),
    }
}

/// All that a row's buttons depend on.
#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Unfinished,
    Finished,
    Damaged { sound_until: Option<u16> },
}

impl Condition {
    fn of(row: &ShelfRow) -> Self {
        match &row.game {
            Ok(game) if game.progress.winners.is_empty() => Self::Unfinished,
            Ok(_) => Self::Finished,
            Err(problem) => Self::Damaged { sound_until: problem.sound_until() },
        }
    }
}

#[component]
fn WaysToOpen(condition: Condition, place: Slot) -> impl IntoView {
    let t = use_text();
    match condition {
        Condition::Unfinished | Condition::Finished => {
            let text = if condition == Condition::Finished { t.shelf_open() } else { t.shelf_resume() };
            view! {
                <Button class="btn" intent=Intent::OpenGame(place.clone()) text testid="open-game" />
                <Button class="btn quiet" intent=Intent::Export(place) text=t.export() testid="export" />
            }
            .into_any()
        }
        Condition::Damaged { sound_until } => view! {
            {sound_until.map(|round| view! { <Salvage round game=place.clone() /> })}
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
