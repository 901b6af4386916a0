//! The final scores.

use jamaica::app::scene::{Mood, Results, Scene};
use jamaica::app::{Awaited, DailyResult, Intent, Screen};
use jamaica::record::{Level, Seating};
use jamaica::review::Honour;
use jamaica::rules::{Seat, Standing, Treasures, Verdict};
use jamaica::text::{Crew, Text, signed};

use super::daily;
use super::kit::{
    Element, Markup, all, button, captioned, div, element, galleon, icon, icon_of, name, part, portrait,
    span, treasure_card, words,
};
use super::shared::{menu_knob, worker_trouble};

pub fn screen() -> Markup {
    let results =
        part(|scene| scene.results.clone(), |results, t| all([hero(results, t), sheet(results, t)]));
    let is_flat = |scene: &Scene| scene.results.clone().filter(|_| scene.seating() == Seating::Flat);
    element("main", "scene results")
        .shortcut()
        .child(part(is_flat, far_side))
        .child(results)
        .child(menu_knob("knob corner"))
        .into()
}

/// The ranking once more, for those who sit across the table.
fn far_side(Results { crew, outcome, .. }: &Results, _: Text) -> Element {
    let place = |standing: &Standing| {
        element("li", "paper")
            .class("winner", standing.rank == 1)
            .child(words("rank", standing.rank.to_string()))
            .child(face(standing, crew))
            .child(words("total", signed(standing.score.total(), "")))
    };
    element("ol", "far-side").unspoken().children(outcome.standings.iter().map(place))
}

fn face(standing: &Standing, crew: &Crew) -> Markup {
    portrait(&crew[standing.seat], if standing.rank == 1 { Mood::Joy } else { Mood::Calm })
}

fn hero(Results { crew, outcome, .. }: &Results, t: Text) -> Element {
    let winners = crew.names(outcome.winners, t);
    let headline = if outcome.winners.len() == 1 { t.wins(winners) } else { t.share_win(winners) };
    let gilt = span("gilt").class("long", headline.chars().count() > 14).text(headline);
    let victor = |seat: Seat| {
        div("victor")
            .child(icon_of("galleon", &galleon(crew[seat].colour)))
            .child(portrait(&crew[seat], Mood::Joy))
    };
    div("hero")
        .child(element("h1", "").child(element("small", "").text(t.race_is_run())).child(gilt))
        .child(div("victors").children(outcome.winners.iter().map(victor)))
        .child(div("sparks").children((0..5).map(|_| icon("spark"))))
}

fn sheet(Results { crew, outcome, honours, is_tutorial, daily }: &Results, t: Text) -> Element {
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
    let rows = element("tbody", "").children(
        outcome
            .standings
            .iter()
            .map(|standing| row(standing, honours.get(standing.seat.index()).copied(), crew, t)),
    );
    let verdict = match outcome.verdict {
        Verdict::Shared => t.tie_shared(),
        Verdict::TieBroken { winner, level } => t.tie_broken(crew.names(level, t), crew.name(winner)),
        Verdict::FirstHome { seat, round } => t.result_finish(crew.name(seat), round),
    };
    let (intent, words, testid): (_, fn(Text) -> String, _) = match daily {
        _ if *is_tutorial => (Intent::RaceBots(None, Level::Deckhand), Text::tutorial_done, "rematch"),
        Some(DailyResult { challenge: Some(_), .. }) => {
            (Intent::ShareChallenge, Text::challenge_send, "challenge")
        }
        _ => (Intent::Rematch, Text::rematch, "rematch"),
    };
    let next = part(
        |scene| Some(scene.guards_choices),
        move |&guarded, t| {
            button("btn", intent.clone()).caption(words(t)).flag("disabled", guarded).testid(testid)
        },
    );
    let actions = div("actions")
        .child(button("btn quiet", Intent::Show(Screen::Play)).caption(t.see_chart()).testid("final-board"))
        .child(button("btn quiet", Intent::Show(Screen::Review)).caption(t.review()).testid("review"))
        .child(next);
    div("sheet paper")
        .testid("results")
        .children([
            element("h2", "").text(t.reckoning()),
            element("table", "ledger").child(element("thead", "").child(heads)).child(rows),
            element("p", "note").text(verdict),
        ])
        .child(daily.as_ref().map(|result| beside_par(result, crew, t)))
        .child(actions)
}

fn beside_par(result: &DailyResult, crew: &Crew, t: Text) -> Element {
    let lines =
        daily::lines(result, crew.name(Seat::FIRST), t).into_iter().map(|line| element("p", "").text(line));
    let par = match result.par {
        Awaited::Working(_) => Some(element("p", "note").text(t.hint_waiting()).into()),
        Awaited::Failed => Some(worker_trouble(true, t)),
        Awaited::Done(_) => None,
    };
    let title = element("h3", "").text(daily::title(result.day, t));
    div("par").role("status").testid("par").child(title).children(lines).child(par)
}

fn row(
    standing @ &Standing { seat, rank, score }: &Standing,
    honour: Option<Honour>,
    crew: &Crew,
    t: Text,
) -> Element {
    let cell = |class| element("td", class);
    let cards = |cards: Treasures| match cards.is_empty() {
        true => cell("").text("–"),
        false => cell("").children(cards.iter().map(|card| treasure_card(card, t))),
    };
    let who = span("who")
        .child(words("rank", rank.to_string()))
        .child(face(standing, crew))
        .child(name(crew.name(seat)))
        .child(honour.map(|honour| words("honour", t.honour(honour))));
    element("tr", "").class("winner", rank == 1).children([
        element("th", "").attr("scope", "row").child(who),
        cell("").class("minus", score.space < 0).text(signed(score.space, "")),
        cell("").text(signed(score.gold, "")),
        cards(score.riches()),
        cards(score.curses()),
        cell("total").text(signed(score.total(), "")),
    ])
}
