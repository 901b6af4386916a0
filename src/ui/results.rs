//! The final scores.

use jamaica::app::scene::Results;
use jamaica::app::{Intent, Screen};
use jamaica::rules::{Standing, Treasures, Verdict};
use jamaica::text::{Crew, Text, signed};

use super::kit::{
    Element, Markup, all, button, captioned, crest, div, element, galleon, icon, icon_of, name, part, span,
    treasure_card, words,
};
use super::shared::menu_knob;

pub fn screen() -> Markup {
    let results =
        part(|scene| scene.results.clone(), |results, t| all([hero(results, t), sheet(results, t)]));
    element("main", "scene results").shortcut().child(results).child(menu_knob("knob corner")).into()
}

fn hero(Results { crew, outcome, .. }: &Results, t: Text) -> Element {
    let winners = crew.names(outcome.winners, t);
    let headline = if outcome.winners.len() == 1 { t.wins(winners) } else { t.share_win(winners) };
    let gilt = span("gilt").class("long", headline.chars().count() > 14).text(headline);
    div("hero")
        .child(element("h1", "").child(element("small", "").text(t.race_is_run())).child(gilt))
        .child(
            outcome.standings.first().map(|first| icon_of("galleon lead", &galleon(crew[first.seat].colour))),
        )
        .child(div("sparks").children((0..5).map(|_| icon("spark"))))
}

fn sheet(Results { crew, outcome, is_tutorial }: &Results, t: Text) -> Element {
    let head = || element("th", "").attr("scope", "col");
    let pictured = [
        ("score", t.column_space()),
        ("gold", t.column_gold()),
        ("chest", t.column_riches()),
        ("curse", t.column_curses()),
    ];
    let heads = element("tr", "")
        .child(head().text(t.column_pirate()))
        .children(pictured.map(|(picture, text)| head().child(captioned(picture, text))))
        .child(head().text(t.column_total()));
    let rows = element("tbody", "").children(outcome.standings.iter().map(|standing| row(standing, crew, t)));
    let verdict = match outcome.verdict {
        Verdict::Shared => t.tie_shared(),
        Verdict::TieBroken { winner, level } => t.tie_broken(crew.names(level, t), crew.name(winner)),
        Verdict::FirstHome { seat, round } => t.result_finish(crew.name(seat), round),
    };
    let (intent, words): (_, fn(Text) -> String) = match is_tutorial {
        true => (Intent::Show(Screen::Title), Text::tutorial_done),
        false => (Intent::Rematch, Text::rematch),
    };
    let next = part(
        |scene| Some(scene.guards_choices),
        move |&guarded, t| {
            button("btn", intent.clone()).caption(words(t)).flag("disabled", guarded).testid("rematch")
        },
    );
    let actions = div("actions")
        .child(button("btn quiet", Intent::Show(Screen::Play)).caption(t.see_chart()).testid("final-board"))
        .child(button("btn quiet", Intent::Show(Screen::Review)).caption(t.review()).testid("review"))
        .child(next);
    div("sheet paper").testid("results").children([
        element("h2", "").text(t.reckoning()),
        element("table", "ledger").child(element("thead", "").child(heads)).child(rows),
        element("p", "note").text(verdict),
        actions,
    ])
}

fn row(&Standing { seat, rank, score }: &Standing, crew: &Crew, t: Text) -> Element {
    let cell = |class| element("td", class);
    let cards = |cards: Treasures| match cards.is_empty() {
        true => cell("").text("–"),
        false => cell("").children(cards.iter().map(|card| treasure_card(card, t))),
    };
    let who = span("who")
        .child(words("rank", rank.to_string()))
        .icon(&crest(crew[seat].colour))
        .child(name(crew.name(seat)));
    element("tr", "").class("winner", rank == 1).children([
        element("th", "").attr("scope", "row").child(who),
        cell("").class("minus", score.space < 0).text(signed(score.space, "")),
        cell("").text(signed(score.gold, "")),
        cards(score.riches()),
        cards(score.curses()),
        cell("total").text(signed(score.total(), "")),
    ])
}
