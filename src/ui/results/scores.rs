//! The final scores.

use std::sync::Arc;

use jamaica::app::scene::{Mood, Scene};
use jamaica::app::{Awaited, DailyResult, Intent, Page, StageResult};
use jamaica::record::Level;
use jamaica::review::Honour;
use jamaica::rules::{Outcome, Seat, Standing, Treasures, Verdict};
use jamaica::text::{Crew, Name, Pirate, signed};
use leptos::prelude::*;

use super::ratings::Ratings;
use crate::ui::campaign::StageOutcome;
use crate::ui::kit::{
    Button, Fresh, Icon, Labelled, PlayerName, Portrait, TreasureCard, While, galleon, guarded, select, send,
    use_text,
};
use crate::ui::parts::{MenuKnob, WorkerTrouble, daily};

/// A longer headline is set in smaller type.
const SHORT_HEADLINE: usize = 14;
const SPARKS: usize = 5;

fn outcome(scene: &Scene) -> Option<(Outcome, Arc<Crew>)> {
    Some((scene.scores()?.outcome.clone(), scene.results()?.crew.clone()))
}

#[component]
pub fn ScoresScreen() -> impl IntoView {
    let t = use_text();
    let far_side = select(|scene| {
        outcome(scene).filter(|_| scene.results().is_some_and(|results| results.has_far_side))
    });
    let is_guest = select(|scene| scene.guest().is_some());
    let reckoning = select(|scene| Some((outcome(scene)?, scene.scores()?.honours.clone())));
    view! {
        <main class="scene results" tabindex="-1">
            <Fresh of=far_side let((outcome, crew))>
                <FarSide outcome crew />
            </Fresh>
            <Fresh of=select(outcome) let((outcome, crew))>
                <Hero outcome crew />
            </Fresh>
            <div class="sheet paper" data-testid="results">
                <StageOutcome />
                <h2>{t.reckoning()}</h2>
                <Fresh of=reckoning let(((outcome, crew), honours))>
                    <Reckoning outcome crew honours />
                </Fresh>
                <BesidePar />
                <Ratings />
                <div class="actions">
                    <Button class="btn quiet" intent=Intent::Show(Page::Play) text=t.see_chart() testid="final-board" />
                    <Button class="btn quiet" intent=Intent::Show(Page::Review) text=t.review() testid="review" />
                    <NextGame />
                </div>
                <Show when=move || is_guest.get()>
                    <p class="note">{t.host_rematches()}</p>
                </Show>
            </div>
            <MenuKnob class="knob corner" />
        </main>
    }
}

/// The ranking once more, for those who sit across the table.
#[component]
fn FarSide(outcome: Outcome, crew: Arc<Crew>) -> impl IntoView {
    let place = |Standing { seat, rank, score }| {
        view! {
            <li class="paper" class:winner=rank == 1>
                <RankAndFace rank pirate=crew[seat].clone() />
                <span class="total">{signed(score.total(), "")}</span>
            </li>
        }
    };
    view! {
        <ol class="far-side" aria-hidden="true">
            {outcome.standings.into_iter().map(place).collect_view()}
        </ol>
    }
}

#[component]
fn RankAndFace(rank: usize, pirate: Pirate) -> impl IntoView {
    view! {
        <span class="rank">{rank}</span>
        <Portrait pirate mood=if rank == 1 { Mood::Joy } else { Mood::Calm } />
    }
}

#[component]
fn Hero(outcome: Outcome, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let winners = crew.names(outcome.winners, t);
    let headline = if outcome.winners.len() == 1 { t.wins(winners) } else { t.share_win(winners) };
    let is_long = headline.chars().count() > SHORT_HEADLINE;
    let victor = |seat: Seat| {
        view! {
            <div class="victor">
                <Icon class="galleon" name=galleon(crew[seat].colour) />
                <Portrait pirate=crew[seat].clone() mood=Mood::Joy />
            </div>
        }
    };
    view! {
        <div class="hero">
            <h1>
                <small>{t.race_is_run()}</small>
                <span class="gilt" class:long=is_long>
                    {headline}
                </span>
            </h1>
            <div class="victors">{outcome.winners.iter().map(victor).collect_view()}</div>
            <div class="sparks">{(0..SPARKS).map(|_| view! { <Icon name="spark" /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn Reckoning(outcome: Outcome, crew: Arc<Crew>, honours: Vec<Honour>) -> impl IntoView {
    let t = use_text();
    let pictured = [
        ("score", t.column_space()),
        ("gold", t.column_gold()),
        ("chest", t.column_riches()),
        ("curse", t.column_curses()),
    ];
    let head = |(icon, text): (&'static str, String)| {
        view! {
            <th scope="col">
                <Labelled icon text />
            </th>
        }
    };
    let row = |&standing: &Standing| {
        view! { <ScoreRow standing pirate=crew[standing.seat].clone() honour=honours.get(standing.seat.index()).copied() /> }
    };
    let verdict = match outcome.verdict {
        Verdict::Shared => t.tie_shared(),
        Verdict::TieBroken { winner, level } => t.tie_broken(crew.names(level, t), crew.name(winner)),
        Verdict::FirstHome { seat, round } => t.result_finish(crew.name(seat), round),
    };
    view! {
        <table class="ledger">
            <thead>
                <tr>
                    <th scope="col">{t.column_pirate()}</th>
                    {pictured.map(head)}
                    <th scope="col">{t.column_total()}</th>
                </tr>
            </thead>
            <tbody>{outcome.standings.iter().map(row).collect_view()}</tbody>
        </table>
        <p class="note">{verdict}</p>
    }
}

#[component]
fn ScoreRow(standing: Standing, pirate: Pirate, honour: Option<Honour>) -> impl IntoView {
    let Standing { rank, score, .. } = standing;
    let cards = |cards: Treasures| {
        if cards.is_empty() {
            "–".into_any()
        } else {
            cards.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view().into_any()
        }
    };
    view! {
        <tr class:winner=rank == 1>
            <th scope="row">
                <span class="who">
                    <RankAndFace rank pirate=pirate.clone() />
                    <PlayerName name=pirate.name.to_string() />
                    {honour.map(|honour| view! { <span class="honour">{use_text().honour(honour)}</span> })}
                </span>
            </th>
            <td class:minus=score.space.is_negative()>{signed(score.space, "")}</td>
            <td>{signed(score.gold, "")}</td>
            <td>{cards(score.riches())}</td>
            <td>{cards(score.curses())}</td>
            <td class="total">{signed(score.total(), "")}</td>
        </tr>
    }
}

/// In a daily race: the person's result beside the admiral's.
#[component]
fn BesidePar() -> impl IntoView {
    let t = use_text();
    let percent = select(|scene| {
        if let Awaited::Working(percent) = scene.scores()?.daily.as_ref()?.par { Some(percent) } else { None }
    });
    // The words stay while the bar moves, or a screen reader would hear them again and again.
    let daily = select(|scene| {
        let (mut result, name) = daily::of_results(scene)?;
        if result.par.is_working() {
            result.par = Awaited::Working(0);
        }
        Some((result, name))
    });
    view! {
        <Show when=move || daily.read().is_some()>
            <div class="par" role="status" data-testid="par">
                <Fresh of=daily let((result, name))>
                    <DailyLines result name />
                </Fresh>
                <While some=percent let:percent>
                    <progress max="100" value=percent aria-label=t.par_working()></progress>
                </While>
            </div>
        </Show>
    }
}

#[component]
fn DailyLines(result: DailyResult, name: Name) -> impl IntoView {
    let t = use_text();
    let waiting = match result.par {
        Awaited::Working(_) => Some(view! { <p class="note">{t.par_working()}</p> }.into_any()),
        Awaited::Failed => Some(view! { <WorkerTrouble has_failed=true /> }.into_any()),
        Awaited::Done(_) => None,
    };
    view! {
        <h3>{daily::title(result.day, t)}</h3>
        {daily::lines(&result, &name, t).into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        {waiting}
    }
}

/// A tap that was meant for the count must not start it.
#[component]
fn NextGame() -> impl IntoView {
    let t = use_text();
    let next = select(move |scene| {
        let scores = scene.scores().filter(|_| scene.guest().is_none())?;
        Some(if scores.is_tutorial {
            (Intent::RaceBots(None, Level::Deckhand), t.tutorial_done(), "rematch")
        } else if scores.daily.as_ref().is_some_and(|daily| daily.challenge.is_some()) {
            (Intent::ShareChallenge, t.challenge_send(), "challenge")
        } else if let Some(StageResult { idea, name, stars, .. }) = scores.stage.clone() {
            match idea.next().filter(|_| stars.is_passed()) {
                Some(next) => (Intent::OpenStage(next, name), t.stage_next(), "next-stage"),
                None => (Intent::StartStage(idea, name), t.retry(), "rematch"),
            }
        } else {
            (Intent::Rematch, t.rematch(), "rematch")
        })
    });
    view! {
        <Fresh of=next let((intent, text, testid))>
            <button type="button" class="btn" disabled=guarded() data-focus="next-game" data-testid=testid on:click=send(intent)>
                <span>{text}</span>
            </button>
        </Fresh>
    }
}
