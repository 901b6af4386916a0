//! The review's ledgers: accuracy beside luck, the costliest choices, and the dice.

use std::sync::Arc;

use jamaica::app::{Lesson, ReviewIntent};
use jamaica::review::{Analysis, Assessment, Fortune, Totals};
use jamaica::rules::Seat;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Icon, Labelled, PlayerName, crest, select, use_text};
use crate::ui::parts::{Ledger, LedgerRow};

/// `rows` has the cells of each seat in turn.
#[component]
fn PlayersLedger(
    heads: Vec<String>,
    rows: Vec<Vec<String>>,
    crew: Arc<Crew>,
    testid: &'static str,
) -> impl IntoView {
    let row = move |(seat, cells)| {
        let (icon, name) = (crest(crew[seat].colour), crew.name(seat).to_string());
        view! {
            <LedgerRow cells>
                <span class="who">
                    <Icon name=icon />
                    <PlayerName name />
                </span>
            </LedgerRow>
        }
    };
    view! {
        <Ledger class="ledger" heads=[vec![use_text().column_pirate()], heads].concat() testid>
            {(0..).map_while(Seat::new).zip(rows).map(row).collect_view()}
        </Ledger>
    }
}

#[component]
pub fn Accuracies(analysis: Arc<Analysis>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let row = |it: &Assessment| {
        vec![it.accuracy.map_or("–".into(), |percent| percent.to_string()), t.luck(it.luck)]
    };
    let rows = analysis.assessments.iter().map(row).collect();
    view! {
        <h2>{t.tab_choices()}</h2>
        <PlayersLedger heads=vec![t.column_accuracy(), t.column_luck()] rows crew testid="accuracies" />
        <p class="note">{t.choices_note()}</p>
    }
}

#[component]
pub fn Mistakes(crew: Arc<Crew>) -> impl IntoView {
    let by_seat = select(|scene| {
        let review = scene.review()?;
        let of = |seat| (seat, review.lessons.iter().filter(|lesson| lesson.seat == seat).cloned().collect());
        Some(review.board.race.players().iter().map(of).collect::<Vec<_>>())
    });
    view! {
        <Fresh of=by_seat let:by_seat>
            {by_seat.into_iter().map(|(seat, lessons)| view! { <OwnMistakes seat lessons crew=crew.clone() /> }).collect_view()}
        </Fresh>
    }
}

#[component]
fn OwnMistakes(seat: Seat, lessons: Vec<Arc<Lesson>>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let mistake = |lesson: &Arc<Lesson>| {
        let Lesson { index, ref mistake, ref race, .. } = **lesson;
        let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, race, &crew));
        view! {
            <li data-testid="mistake">
                <span class="cost">{t.fault_of(mistake.cost)}</span>
                <Button class="words" intent=ReviewIntent::ShowMistake(seat, index) text=t.mistake_played(race.round, played)>
                    <span class="better">{t.mistake_better(better)}</span>
                </Button>
                <Button
                    class="knob"
                    intent=ReviewIntent::RetryMistake(seat, index)
                    icon="undo"
                    label=t.try_again_as(crew.name(seat))
                    testid="try-again"
                />
            </li>
        }
    };
    view! {
        <h3>
            <Labelled icon=crest(crew[seat].colour) text=t.costliest(crew.name(seat)) />
        </h3>
        <ul class="mistakes">
            {lessons.iter().map(mistake).collect_view()}
            {lessons.is_empty().then(|| view! { <li>{t.no_mistakes()}</li> })}
        </ul>
    }
}

#[component]
pub fn DiceLedger(crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let mean = move |Totals { tries, got, expected }| {
        if tries == 0 {
            return "–".to_owned();
        }
        let [got, expected] = [got, expected].map(|sum| t.decimal(sum / tries as f32, ""));
        format!("{got} ({expected})\n{}", t.dice_count(tries))
    };
    let count = move |Totals { tries, got, expected }| {
        format!("{got:.0} ({})\n{}", t.decimal(expected, ""), t.battle_count(tries))
    };
    let row = move |it: &Fortune| {
        vec![mean(it.action_dice), mean(it.combat_die), count(it.stars), count(it.battles_won)]
    };
    let fortunes = select(|scene| {
        scene.review().map(|review| review.fortunes[..review.board.race.players().len()].to_vec())
    });
    let heads =
        move || vec![t.column_action_dice(), t.column_combat_die(), t.column_stars(), t.column_battles_won()];
    view! {
        <h2>{t.tab_dice()}</h2>
        <Fresh of=fortunes let:fortunes>
            <PlayersLedger heads=heads() rows=fortunes.iter().map(row).collect() crew=crew.clone() testid="fortunes" />
        </Fresh>
        <p class="note">{t.dice_note()}</p>
    }
}
