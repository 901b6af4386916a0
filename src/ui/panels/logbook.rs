//! The logbook: the family's table, one name's page, and the backup.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, LogbookIntent, LogbookPage, Panel, Rename};
use jamaica::logbook::{Career, Tally, Who, next_rivals, rating_of};
use jamaica::record::Level;
use jamaica::review::Feat;
use jamaica::text::rival_name;
use leptos::prelude::*;

use super::backup::{Restored, SaveBackup};
use super::progress::AccuracyChart;
use crate::ui::campaign::Coach;
use crate::ui::kit::{Button, FilePicker, Fresh, Item, Picker, PlayerName, While, select, use_text, words};
use crate::ui::parts::about::Fact;
use crate::ui::parts::{Family, Ledger, LedgerRow};

fn page(scene: &Scene) -> Option<&LogbookPage> {
    let Some((_, Panel::Logbook(page))) = &scene.panel else { return None };
    Some(page)
}

#[component]
pub fn LogbookPanel() -> impl IntoView {
    let t = use_text();
    let is_unsaved = select(|scene| page(scene).is_some_and(|page| page.is_unsaved));
    let table = select(|scene| Some(page(scene)?.table.to_vec()).filter(|table| !table.is_empty()));
    let name = select(|scene| Some(page(scene)?.career.as_ref()?.sailor.name.clone()));
    view! {
        <Fresh of=select(|scene| page(scene)?.restored.clone()) let:report>
            <Restored report />
        </Fresh>
        <Show when=move || is_unsaved.get()>
            <Fact icon="warning" text=t.logbook_unsaved() role="alert" />
        </Show>
        <Show when=move || table.read().is_none()>
            <p>{t.logbook_empty()}</p>
        </Show>
        <While some=table let:sailors>
            <Family sailors shown=name />
        </While>
        <While some=select(|scene| page(scene)?.career.clone()) let:career>
            <CareerPage career />
        </While>
        <While some=select(|scene| Some(page(scene)?.career.as_ref()?.sailor.short_name.clone())) let:name>
            <Renaming name />
        </While>
        <div class="row backup">
            <SaveBackup class="btn quiet" />
            <FilePicker class="btn quiet" text=t.backup_open() testid="restore" />
        </div>
        <p class="note">{t.backup_note()}</p>
    }
}

/// Its button stays, with the focus, while the figures change.
#[component]
fn CareerPage(career: Memo<Career>) -> impl IntoView {
    let t = use_text();
    let next_race = Memo::new(move |_| {
        career.with(|Career { sailor, .. }| Some((sailor.name.clone(), next_rivals(sailor.rating))))
    });
    let [deckhand, mate, admiral] = [Level::Deckhand, Level::Mate, Level::Admiral].map(rating_of);
    view! {
        <div class="career" data-testid="career">
            <h3 translate="no" prop:textContent=words(move || career.read().sailor.name.clone())></h3>
            <div class="setting">
                <span prop:textContent=words(move || t.race_next(&career.read().sailor.short_name))></span>
                <Fresh of=next_race let((name, level))>
                    <NextRace name level />
                </Fresh>
            </div>
            <Fresh of=Memo::new(move |_| Some(career.get())) let:career>
                <Figures career />
            </Fresh>
            <p class="note">{t.rating_note(deckhand, mate, admiral)}</p>
        </div>
    }
}

#[component]
fn NextRace(name: String, level: Level) -> impl IntoView {
    let t = use_text();
    let text = match level {
        Level::Deckhand => t.race_deckhands(),
        Level::Mate => t.race_mates(),
        Level::Admiral => t.race_admirals(),
    };
    view! { <Button class="btn" intent=Intent::RaceBots(Some(name), level) text testid="race-next" /> }
}

#[component]
fn Figures(career: Career) -> impl IntoView {
    let Career { sailor, accuracies, tallies, honours, weakness } = career;
    view! {
        {weakness.map(|weakness| view! { <Coach weakness name=sailor.name /> })}
        <AccuracyChart accuracies />
        {(!tallies.is_empty()).then(|| view! { <Tallies tallies /> })}
        {(!honours.is_empty()).then(|| view! { <Honours honours /> })}
    }
}

#[component]
fn Tallies(tallies: Vec<Tally>) -> impl IntoView {
    let t = use_text();
    let row = move |Tally { rival, style, counts }| {
        let bot = |words: String| view! { <span class="name level">{words}</span> }.into_any();
        let who = match (rival, style) {
            (Who::Person(name), _) => view! { <PlayerName name /> }.into_any(),
            (Who::Bot(_), Some(style)) => bot(rival_name(style).into()),
            (Who::Bot(level), None) => bot(t.level(Some(level))),
        };
        view! { <LedgerRow cells=counts.iter().map(usize::to_string).collect()>{who}</LedgerRow> }
    };
    let heads = vec![t.column_against(), t.column_ahead(), t.column_level(), t.column_behind()];
    view! {
        <Ledger class="family" heads testid="tallies">
            {tallies.into_iter().map(row).collect_view()}
        </Ledger>
    }
}

#[component]
fn Honours(honours: Vec<(Feat, usize)>) -> impl IntoView {
    let t = use_text();
    let honour = |(feat, count)| {
        view! {
            <li>
                <span>{t.feat(feat)}</span>
                <span class="times">{format!(" ×{count}")}</span>
            </li>
        }
    };
    view! {
        <div>
            <h4>{t.honours()}</h4>
            <ul class="honours">{honours.into_iter().map(honour).collect_view()}</ul>
        </div>
    }
}

/// Merging the name on show into another, or removing it.
#[component]
fn Renaming(name: Memo<String>) -> impl IntoView {
    let t = use_text();
    let merges = select(move |scene| {
        let page = page(scene).filter(|page| page.table.len() > 1)?;
        let own = &page.career.as_ref()?.sailor.name;
        let item = |text, rename: Option<Rename>| Item {
            text,
            is_chosen: page.asked == rename,
            intent: LogbookIntent::Ask(rename).into(),
        };
        let others = page.table.iter().filter(|other| other.name != *own);
        let merges =
            others.map(|other| item(other.short_name.clone(), Some(Rename::MergeInto(other.name.clone()))));
        Some(std::iter::once(item(t.merge(), None)).chain(merges).collect())
    });
    let question = select(move |scene| {
        let page = page(scene)?;
        let own = &page.career.as_ref()?.sailor.short_name;
        Some(match page.asked.as_ref()? {
            Rename::MergeInto(other) => {
                t.merge_sure(own, &page.table.iter().find(|sailor| sailor.name == *other)?.short_name)
            }
            Rename::Remove => t.remove_sure(own),
        })
    });
    view! {
        <div class="setting renaming">
            <Show when=move || merges.read().is_some()>
                <Picker label=t.merge() items=merges testid="merge" />
            </Show>
            <Button class="btn quiet" intent=LogbookIntent::Ask(Some(Rename::Remove)) testid="remove-name">
                <span prop:textContent=words(move || t.remove_pirate(name.get()))></span>
            </Button>
        </div>
        <Fresh of=question let:question>
            <div class="damaged question" role="alert" tabindex="-1">
                <p>{question}</p>
                <div class="row">
                    <Button class="btn danger" intent=LogbookIntent::Confirm text=t.reveals_yes() testid="rename" />
                    <Button class="btn quiet" intent=LogbookIntent::Ask(None) text=t.cancel() />
                </div>
            </div>
        </Fresh>
    }
}
