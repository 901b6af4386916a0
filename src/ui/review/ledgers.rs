//! The review's ledgers: choices beside luck, the costliest choices, and the dice.

use jamaica::app::ReviewIntent;
use jamaica::app::scene::Scene;
use jamaica::review::{Assessment, Mistake, Totals};
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text};

use crate::ui::kit::{Element, Markup, all, button, captioned, crest, element, name, part, span, words};

fn ledger(heads: Vec<String>, rows: Vec<(Seat, Vec<String>)>, crew: &Crew, t: Text) -> Element {
    let head = |text| element("th", "").attr("scope", "col").text(text);
    let row = |(seat, cells): (Seat, Vec<String>)| {
        let who = span("who").icon(&crest(crew[seat].colour)).child(name(crew.name(seat)));
        let cells = cells.into_iter().map(|cell| element("td", "").text(cell));
        element("tr", "").child(element("th", "").attr("scope", "row").child(who)).children(cells)
    };
    let heads = element("tr", "").child(head(t.column_pirate())).children(heads.into_iter().map(head));
    element("table", "ledger")
        .child(element("thead", "").child(heads))
        .child(element("tbody", "").children(rows.into_iter().map(row)))
}

fn section(title: String, ledger: Element, note: String) -> Markup {
    all([element("h2", "").text(title), ledger, element("p", "note").text(note)])
}

fn points(chance: f32, t: Text) -> String {
    t.decimal(100.0 * chance, "+")
}

pub fn choices(assessments: &[Assessment], crew: &Crew, t: Text) -> Markup {
    let seats = (0..).map_while(Seat::new).zip(assessments);
    let rows =
        seats.clone().map(|(seat, it)| (seat, vec![points(-it.cost, t), points(it.luck, t)])).collect();
    let lists = seats.map(|(seat, Assessment { mistakes, .. })| {
        let list = element("ul", "mistakes")
            .children(mistakes.iter().enumerate().map(|(index, it)| mistake(seat, index, it, crew, t)))
            .child(mistakes.is_empty().then(|| element("li", "").text(t.no_mistakes())));
        all([
            element("h3", "").child(captioned(&crest(crew[seat].colour), t.costliest(crew.name(seat)))),
            list,
        ])
    });
    let ledger = ledger(vec![t.column_choices(), t.column_luck()], rows, crew, t);
    all([section(t.tab_choices(), ledger, t.choices_note()), all(lists)])
}

fn mistake(seat: Seat, index: usize, mistake: &Mistake, crew: &Crew, t: Text) -> Element {
    let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, &mistake.race, crew));
    let show = button("words", ReviewIntent::ShowMistake(seat, index))
        .caption(t.mistake_played(mistake.race.round, played))
        .child(words("better", t.mistake_better(better)));
    let retry = button("knob", ReviewIntent::RetryMistake(seat, index))
        .icon("undo")
        .label(t.try_again_as(crew.name(seat)));
    element("li", "").testid("mistake").children([
        words("cost", points(-mistake.cost, t)),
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
