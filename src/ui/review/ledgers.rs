//! The review's tables: choices beside luck, the costliest choices, and the dice.

use std::sync::Arc;

use jamaica::record::Record;
use jamaica::review::{Assessment, Mistake, Totals, fortunes};
use jamaica::rules::Seat;
use jamaica::text::Crew;
use leptos::prelude::*;

use super::Replay;
use crate::ui::parts::{Button, all, captioned, crest, icon, item, paragraph, span};
use crate::ui::state::t;

fn ledger(
    crew: &Crew,
    title: String,
    columns: Vec<String>,
    rows: Vec<(Seat, Vec<String>)>,
    note: String,
) -> AnyView {
    let head =
        std::iter::once(t().column_pirate()).chain(columns).map(|text| view! { <th scope="col">{text}</th> });
    let row = |(seat, cells): (Seat, Vec<String>)| {
        view! {
            <tr>
                <th scope="row">
                    <span class="who">
                        {icon(crest(crew[seat].colour))} {span("name", crew[seat].name.clone())}
                    </span>
                </th>
                {all(cells.into_iter().map(|cell| view! { <td>{cell}</td> }))}
            </tr>
        }
    };
    view! {
        <h2>{title}</h2>
        <table class="ledger">
            <thead>
                <tr>{all(head)}</tr>
            </thead>
            <tbody>{all(rows.into_iter().map(row))}</tbody>
        </table>
        {paragraph("note", note)}
    }
    .into_any()
}

fn points(chance: f32) -> String {
    t().decimal(100.0 * chance, "+")
}

pub fn choices(crew: &Crew, replay: &Arc<Replay>, assessments: &[Assessment]) -> AnyView {
    let seats = replay.record.start().race().players().iter().zip(assessments);
    let rows = seats
        .clone()
        .map(|(seat, account)| (seat, vec![points(-account.cost), points(account.luck)]))
        .collect();
    let lists = seats.map(|(seat, account)| {
        let items = account.mistakes.iter().map(|&blunder| mistake(crew, replay, seat, blunder));
        let none = account.mistakes.is_empty().then(|| item("", t().no_mistakes().into_any()));
        view! {
            <h3>{captioned(crest(crew[seat].colour), t().costliest(&crew[seat].name))}</h3>
            <ul class="mistakes">{all(items)} {all(none)}</ul>
        }
    });
    all([
        ledger(
            crew,
            t().tab_choices(),
            vec![t().column_choices(), t().column_luck()],
            rows,
            t().choices_note(),
        ),
        all(lists),
    ])
}

fn mistake(
    crew: &Crew,
    replay: &Arc<Replay>,
    seat: Seat,
    Mistake { steps, played, better, cost }: Mistake,
) -> AnyView {
    let race = *replay.record.branch(steps).game().race();
    let [played, better] = [played, better].map(|plan| t().plan(plan, &race, crew));
    let words =
        all([span("", t().mistake_played(race.round, played)), span("better", t().mistake_better(better))]);
    let (shown, retried) = (replay.clone(), replay.clone());
    view! {
        <li data-testid="mistake">
            {span("cost", points(-cost))}
            <Button class="words" press=move || shown.go_to(shown.moment_of(steps))>
                {words}
            </Button>
            <Button
                class="knob"
                icon="undo"
                label=t().try_again()
                testid="try-again"
                press=move || retried.try_again(steps, seat)
            />
        </li>
    }
    .into_any()
}

pub fn dice(crew: &Crew, record: &Record) -> AnyView {
    let mean = |Totals { tries, got, expected }| match tries {
        0 => "–".to_owned(),
        _ => format!(
            "{} ({})\n{}",
            t().decimal(got / tries as f32, ""),
            t().decimal(expected / tries as f32, ""),
            t().dice_count(tries)
        ),
    };
    let count = |Totals { tries, got, expected }| {
        format!("{} ({})\n{}", got as u32, t().decimal(expected, ""), t().battle_count(tries))
    };
    let rows = record.start().race().players().iter().zip(fortunes(record.start(), &record.steps)).map(
        |(seat, fortune)| {
            (
                seat,
                vec![
                    mean(fortune.action_dice),
                    mean(fortune.combat_die),
                    count(fortune.stars),
                    count(fortune.battles_won),
                ],
            )
        },
    );
    let columns =
        vec![t().column_action_dice(), t().column_combat_die(), t().column_stars(), t().column_battles_won()];
    ledger(crew, t().tab_dice(), columns, rows.collect(), t().dice_note())
}
