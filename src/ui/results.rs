//! The final scores.

use jamaica::rules::{Game, Seat, Seats, Treasures};
use jamaica::text::signed;
use leptos::prelude::*;

use super::dock::treasure_card;
use super::parts::{
    Button, Icon, all, captioned, classes, crest, galleon, icon, live, nothing, paragraph, span,
};
use super::state::{APP, Scene, Screen, games, play, show, t};
use super::title::MenuKnob;

#[component]
pub fn Results() -> impl IntoView {
    let content = live(|| {
        APP.scene.get().and_then(|scene| Some(reckoning(&scene, &scene.outcome?))).unwrap_or_else(nothing)
    });
    view! {
        <main class="scene results" tabindex="-1">
            {content}
            <MenuKnob />
        </main>
    }
}

fn reckoning(scene: &Scene, game: &Game) -> AnyView {
    let winners = game.winners();
    let first = winners.iter().next().unwrap_or(Seat::FIRST);
    let headline = if winners.len() == 1 {
        t().wins(scene.name(first))
    } else {
        t().share_win(scene.crew.names(winners, t()))
    };
    let gilt = if headline.chars().count() > 14 { "gilt long" } else { "gilt" };
    let head = |picture: &str, text| view! { <th scope="col">{captioned(picture, text)}</th> };
    let players = game.race().players();
    let rank = |seat| {
        1 + players.iter().filter(|&other| game.score(other).merit() > game.score(seat).merit()).count()
    };
    let ranked =
        (1..=players.len()).flat_map(|place| players.iter().filter(move |&seat| rank(seat) == place));
    let last_button = if scene.is_lesson {
        view! { <Button class="btn" text=t().voyage_done() testid="rematch" press=|| show(Screen::Title) /> }
            .into_any()
    } else {
        view! { <Button class="btn" text=t().rematch() testid="rematch" press=rematch /> }.into_any()
    };
    view! {
        <div class="hero">
            <h1>
                <small>{t().race_is_run()}</small>
                {span(gilt, headline)}
            </h1>
            <Icon name=galleon(scene.crew[first].colour) class="galleon lead" />
            <div class="sparks">{all((0..5).map(|_| icon("spark")))}</div>
        </div>
        <div class="sheet paper" data-testid="results">
            <h2>{t().reckoning()}</h2>
            <table class="ledger">
                <thead>
                    <tr>
                        <th scope="col">{t().column_pirate()}</th>
                        {all([head("score", t().column_space()), head("gold", t().column_gold())])}
                        {all([head("chest", t().column_riches()), head("curse", t().column_curses())])}
                        <th scope="col">{t().column_total()}</th>
                    </tr>
                </thead>
                <tbody>{all(ranked.map(|seat| row(scene, game, seat, rank(seat))))}</tbody>
            </table>
            {paragraph("note", verdict(scene, game, first))}
            <div class="actions">
                <Button
                    class="btn quiet"
                    text=t().see_chart()
                    testid="final-board"
                    press=|| show(Screen::Table)
                />
                <Button class="btn quiet" text=t().review() testid="review" press=|| show(Screen::Review) />
                {last_button}
            </div>
        </div>
    }
    .into_any()
}

fn row(scene: &Scene, game: &Game, seat: Seat, rank: usize) -> AnyView {
    let score = game.score(seat);
    let cards = |cards: Treasures| {
        if cards.is_empty() { span("", "–".into()) } else { all(cards.iter().map(treasure_card)) }
    };
    view! {
        <tr class=classes("", &[("winner", rank == 1)])>
            <th scope="row">
                <span class="who">
                    {span("rank", rank.to_string())} {icon(crest(scene.crew[seat].colour))}
                    {span("name", scene.name(seat).into())}
                </span>
            </th>
            <td class=classes("", &[("minus", score.space < 0)])>{signed(score.space, "")}</td>
            <td>{signed(score.gold, "")}</td>
            <td>{cards(score.treasures.minus(score.treasures.curses()))}</td>
            <td>{cards(score.treasures.curses())}</td>
            <td class="total">{signed(score.total(), "")}</td>
        </tr>
    }
    .into_any()
}

/// How a tie was settled; or else, who ended the race.
fn verdict(scene: &Scene, game: &Game, first: Seat) -> String {
    let race = game.race();
    let level: Seats = race
        .players()
        .without(first)
        .iter()
        .filter(|&seat| game.score(seat).total() == game.score(first).total())
        .collect();
    if game.winners().len() > 1 {
        t().tie_shared()
    } else if !level.is_empty() {
        t().tie_broken(scene.crew.names(level, t()), scene.name(first))
    } else {
        let home = race.turn_order().find(|&seat| race[seat].place.is_finish()).unwrap_or(first);
        t().result_finish(scene.name(home), race.round)
    }
}

fn rematch() {
    if let Some(record) = play::with_table(|table| table.record().branch(0)) {
        games::begin(record);
    }
}
