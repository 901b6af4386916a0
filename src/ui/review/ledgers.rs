//! The review's ledgers: accuracy beside luck, the costliest choices, and the dice.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Lesson, ReviewIntent};
use jamaica::review::{Assessment, Totals};
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text};

use crate::ui::kit::{Element, Markup, all, button, captioned, crest, element, name, part, span, words};
use crate::ui::shared;

fn ledger(heads: Vec<String>, rows: Vec<(Seat, Vec<String>)>, crew: &Crew, t: Text) -> Element {
    let who = |seat| span("who").icon(&crest(crew[seat].colour)).child(name(crew.name(seat)));
    let rows = rows.into_iter().map(|(seat, cells)| (who(seat), cells));
    shared::ledger("ledger", [vec![t.column_pirate()], heads].concat(), rows.collect())
}

fn section(title: String, ledger: Element, note: String) -> Markup {
    all([element("h2", "").text(title), ledger, element("p", "note").text(note)])
}

pub fn choices(assessments: &[Assessment], crew: &Crew, t: Text) -> Markup {
    let row = |(seat, it): (Seat, &Assessment)| {
        (seat, vec![it.accuracy.map_or("–".into(), |percent| percent.to_string()), t.luck(it.luck)])
    };
    let rows = (0..).map_while(Seat::new).zip(assessments).map(row).collect();
    let ledger = ledger(vec![t.column_accuracy(), t.column_luck()], rows, crew, t).testid("accuracies");
    section(t.tab_choices(), ledger, t.choices_note())
}

pub fn mistakes() -> Markup {
    let listed = |scene: &Scene| {
        let board = scene.board.as_ref()?;
        Some((board.race.players(), scene.review.as_ref()?.lessons.clone(), board.crew.clone()))
    };
    part(listed, |(players, lessons, crew), t| {
        all(players.iter().map(|seat| {
            let own: Vec<_> = lessons.iter().filter(|lesson| lesson.seat == seat).collect();
            let list = element("ul", "mistakes")
                .children(own.iter().map(|lesson| mistake(lesson, crew, t)))
                .child(own.is_empty().then(|| element("li", "").text(t.no_mistakes())));
            all([
                element("h3", "").child(captioned(&crest(crew[seat].colour), t.costliest(crew.name(seat)))),
                list,
            ])
        }))
    })
}

fn mistake(lesson: &Arc<Lesson>, crew: &Crew, t: Text) -> Element {
    let Lesson { seat, index, ref mistake, ref race, .. } = **lesson;
    let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, race, crew));
    let show = button("words", ReviewIntent::ShowMistake(seat, index))
        .caption(t.mistake_played(race.round, played))
        .child(words("better", t.mistake_better(better)));
    let retry = button("knob", ReviewIntent::RetryMistake(seat, index))
        .icon("undo")
        .label(t.try_again_as(crew.name(seat)));
    element("li", "").testid("mistake").children([
        words("cost", t.fault_of(mistake.cost)),
        show,
        retry.testid("try-again"),
    ])
}

pub fn dice() -> Markup {
    let fortunes = |scene: &Scene| {
        let board = scene.board.as_ref()?;
        Some((board.race.players(), scene.review.as_ref()?.fortunes, board.crew.clone()))
    };
    part(fortunes, |(players, fortunes, crew), t| {
        let mean = |Totals { tries, got, expected }| match tries {
            0 => "–".to_owned(),
            _ => {
                let [got, expected] = [got, expected].map(|sum| t.decimal(sum / tries as f32, ""));
                format!("{got} ({expected})\n{}", t.dice_count(tries))
            }
        };
        let count = |Totals { tries, got, expected }| {
            format!("{} ({})\n{}", got as u32, t.decimal(expected, ""), t.battle_count(tries))
        };
        let rows = players.iter().zip(fortunes).map(|(seat, it)| {
            (seat, vec![mean(it.action_dice), mean(it.combat_die), count(it.stars), count(it.battles_won)])
        });
        let heads =
            vec![t.column_action_dice(), t.column_combat_die(), t.column_stars(), t.column_battles_won()];
        section(t.tab_dice(), ledger(heads, rows.collect(), crew, t), t.dice_note())
    })
}
