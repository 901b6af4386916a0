//! The shelf of saved games, and opening one from a file or a link.

use std::sync::Arc;

use jamaica::locker::{FINISHED_KEPT, Locker, Shelved};
use jamaica::record::{Named, Record, Refusal};
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::browser::{files, page};
use crate::ui::parts::{Button, Press, all, block, item, live, paragraph};
use crate::ui::state::{LOCKER, Panel, games, t};

pub fn shelf() -> AnyView {
    // The game whose "delete" has had its first tap.
    let doomed = ArcRwSignal::new(None);
    let games = live(move || {
        doomed.track();
        let current = LOCKER.with_borrow(Locker::in_progress).map(current);
        let shelf = LOCKER.with_borrow(Locker::shelf);
        let empty = shelf.is_empty().then(|| item("", t().shelf_empty().into_any()));
        all([all(current), all(shelf.into_iter().map(|game| entry(game, doomed.clone()))), all(empty)])
    });
    let pasted = ArcRwSignal::new(String::new());
    let typed = pasted.clone();
    view! {
        <ul class="shelf" data-testid="shelved">
            {games}
        </ul>
        {paragraph("note", t().shelf_note(FINISHED_KEPT))}
        <div class="row">
            <input
                class="field"
                aria-label=t().import_link()
                placeholder=t().import_link()
                data-testid="paste"
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <Button
                class="btn quiet"
                text=t().import_open()
                testid="open-pasted"
                press=move || games::import(Some(pasted.get_untracked()))
            />
            <label class="btn quiet">
                {t().import_file()}
                <input
                    type="file"
                    class="spoken"
                    on:change=|event| files::read_picked(&event, games::import)
                />
            </label>
        </div>
    }
    .into_any()
}

/// The offer to go on from the sound part of a refused record, if it has one.
pub fn salvage(refusal: &Refusal) -> AnyView {
    all(refusal.sound_part.clone().map(|record| {
        let text = t().shelf_salvage(record.game().race().round.max(1));
        view! { <Button class="btn" text testid="salvage" press=move || games::begin(*record.clone()) /> }
    }))
}

fn current(record: Record) -> AnyView {
    let (names, state) = summary(&record);
    let buttons = buttons(record, games::resume.into());
    let state = paragraph("", format!("{state} · {}", t().shelf_current()));
    item("current", all([paragraph("title", names), state, block("row", buttons)]))
}

fn entry(Shelved { id, text, record, adrift }: Shelved, doomed: ArcRwSignal<Option<u64>>) -> AnyView {
    let ((title, state), buttons) = match record {
        Ok(record) => {
            let taken = record.clone();
            (summary(&record), buttons(record, (move || games::unshelve(id, taken.clone())).into()))
        }
        Err(refusal) => {
            let download = view! {
                <Button
                    class="btn quiet"
                    text=t().share_file()
                    testid="download"
                    press=move || games::download(&text)
                />
            };
            ((t().shelf_damaged(), t().fault(&refusal.fault)), all([salvage(&refusal), download.into_any()]))
        }
    };
    let sure = doomed.get() == Some(id);
    let ask = doomed.clone();
    let delete = move || {
        LOCKER.with_borrow_mut(|locker| locker.discard(id));
        doomed.set(None);
    };
    // The second question lies elsewhere, so that a double tap deletes nothing.
    let question = sure.then(|| {
        let text = t().delete_sure();
        let button = view! { <Button class="btn danger" text testid="delete-for-good" press=delete /> };
        block("row", button.into_any())
    });
    let when = if adrift { t().shelf_unsaved() } else { page::date(id, t().name()) };
    view! {
        <li data-testid="shelved-game">
            {paragraph("title", title)} {paragraph("", format!("{state} · {when}"))}
            <div class="row">
                {buttons}
                <Button
                    class="btn quiet"
                    text=t().delete()
                    pressed=sure
                    testid="delete"
                    press=move || ask.set((!sure).then_some(id))
                />
            </div>
            {all(question)}
        </li>
    }
    .into_any()
}

fn buttons(record: Record, open: Press) -> AnyView {
    let text = if record.game().race().is_over() { t().shelf_open() } else { t().shelf_resume() };
    view! {
        <Button class="btn" text testid="open-game" press=open />
        <Button class="btn quiet" text=t().export() testid="export" press=Panel::Share(Arc::new(record)) />
    }
    .into_any()
}

/// Who plays, and how the game stands.
fn summary(record: &Record) -> (String, String) {
    let (game, crew) = (record.game(), Crew::new(record, t()));
    let state = match game.winners().len() {
        0 => t().shelf_round(game.race().round.max(1)),
        1 => t().wins(crew.names(game.winners(), t())),
        _ => t().share_win(crew.names(game.winners(), t())),
    };
    (crew.names(game.race().players(), t()), state)
}
