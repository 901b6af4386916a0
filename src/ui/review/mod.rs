//! The review of a finished game: a replay with all cards shown, and the analysis beside it.

mod chart;
mod ledgers;

use std::rc::Rc;
use std::sync::Arc;

use jamaica::errand::{Errand, Reply};
use jamaica::record::Record;
use jamaica::review::{Moment, moments};
use jamaica::rules::{Event, Seat, Step};
use jamaica::table::Entry;
use leptos::prelude::*;

use super::board::board;
use super::crew::crew;
use super::dock::{mini_card, treasure_card};
use super::parts::{Button, all, live, nothing, paragraph};
use super::state::{APP, Scene, Screen, games, play, show, t};
use super::table::staged;
use super::title::MenuKnob;
use crate::browser::worker;

/// The game under review, and how far the replay has got.
pub struct Replay {
    record: Record,
    moments: Vec<Moment>,
    at: ArcRwSignal<usize>,
}

impl Replay {
    fn moment(&self) -> &Moment {
        &self.moments[self.at.get()]
    }

    fn go_to(&self, index: usize) {
        let index = index.min(self.moments.len() - 1);
        self.at.set(index);
        play::show_still(self.moments[index].game.race());
    }

    /// The moment that shows the choice with this index: the one before its turn.
    fn moment_of(&self, step: usize) -> usize {
        let next = self.moments.partition_point(|moment| moment.steps <= step);
        let is_secret = matches!(self.record.steps.get(step), Some(Step::Morning(_) | Step::Play(_)));
        if is_secret { next } else { next.saturating_sub(1) }
    }

    /// Starts a new game after `steps` of this one, with fresh dice and with bots in the other seats.
    fn try_again(&self, steps: usize, seat: Seat) {
        games::begin(self.record.branch(steps).against_bots(seat));
    }
}

#[component]
pub fn Review() -> impl IntoView {
    let record = play::with_table(|table| table.record().clone());
    let replay = record.map(|record| Replay {
        moments: moments(record.start(), &record.steps),
        record,
        at: ArcRwSignal::new(0),
    });
    let Some(replay) = replay.filter(|replay| !replay.moments.is_empty()).map(Arc::new) else {
        return nothing();
    };
    replay.go_to(0);

    let reply = ArcRwSignal::new(Reply::Progress(0.0));
    let (hear, record) = (reply.clone(), &replay.record);
    let errand = Errand::Analyse {
        players: record.players().len(),
        options: record.options(),
        steps: record.steps.clone(),
    };
    worker::try_again();
    worker::ask(&errand, Rc::new(move |reply| hear.set(reply)));

    let part = |render: fn(&Scene, &Arc<Replay>) -> AnyView| {
        let replay = replay.clone();
        staged(move |scene| render(scene, &replay))
    };
    let analysed = replay.clone();
    view! {
        <main class="table review" tabindex="-1">
            {part(|scene, replay| crew(scene, &|seat| open_cards(replay.moment(), seat)))}
            <section class="sea" aria-label=|| t().chart()>
                {staged(board)}
                <MenuKnob />
            </section>
            <section class="analysis paper" tabindex="0" aria-label=|| t().review()>
                {live(move || analysis(&reply.get(), &analysed))}
            </section>
            <div class="dock replay">{part(narration)} {part(|_, replay| controls(replay))}</div>
        </main>
    }
    .into_any()
}

fn open_cards(moment: &Moment, seat: Seat) -> AnyView {
    let secrets = moment.game.secrets(seat);
    let cards =
        (secrets.hand | secrets.chosen).iter().map(|card| mini_card(card, secrets.chosen == Some(card)));
    view! {
        <div class="minis" data-testid="open-cards">
            {all(cards)}
            {all(secrets.stash.iter().map(treasure_card))}
        </div>
    }
    .into_any()
}

fn analysis(reply: &Reply, replay: &Arc<Replay>) -> AnyView {
    let Some(scene) = APP.scene.get_untracked() else { return nothing() };
    match reply {
        Reply::Progress(done) => view! {
            {paragraph("", t().analysing())}
            <progress
                max="100"
                value=((100.0 * done) as u8).to_string()
                aria-label=t().analysing()
            ></progress>
        }
        .into_any(),
        Reply::Analysis(analysis) => view! {
            <div data-testid="analysis">
                {chart::chart(&scene.crew, replay, &analysis.chances)}
                {ledgers::choices(&scene.crew, replay, &analysis.assessments)}
                {ledgers::dice(&scene.crew, &replay.record)}
            </div>
        }
        .into_any(),
        _ => all([paragraph("", t().needs_worker()), ledgers::dice(&scene.crew, &replay.record)]),
    }
}

fn narration(scene: &Scene, replay: &Arc<Replay>) -> AnyView {
    let Moment { game, events, .. } = replay.moment();
    let race = game.race();
    let routine = |entry: &Entry| matches!(entry.event(), Some(Event::Chose { .. }));
    let entries = events.iter().filter_map(|&event| Entry::of(event, race)).filter(|entry| !routine(entry));
    let sentences: Vec<_> = entries.map(|entry| t().entry(entry, &scene.crew)).collect();
    let heading = if race.round == 0 { t().review_start() } else { t().round(race.round) };
    view! {
        <div class="story paper" tabindex="0" role="status" data-testid="story">
            <h1>{heading}</h1>
            {paragraph("", sentences.join(" "))}
        </div>
    }
    .into_any()
}

fn controls(replay: &Arc<Replay>) -> AnyView {
    let (at, last) = (replay.at.get(), replay.moments.len() - 1);
    let round = |index: usize| replay.moments[index].game.race().round;
    let starts_round = |&index: &usize| index == 0 || round(index) != round(index - 1);
    let jumps = [
        ("first", t().round_back(), (0..at).rfind(starts_round).unwrap_or(0)),
        ("previous", t().step_back(), at.saturating_sub(1)),
        ("next", t().step_on(), at + 1),
        ("last", t().round_on(), (at + 1..last).find(starts_round).unwrap_or(last)),
    ];
    let knobs = jumps.map(|(icon, label, to)| {
        let replay = replay.clone();
        view! { <Button class="knob" icon label testid=icon press=move || replay.go_to(to) /> }
    });
    let (slid, retried) = (replay.clone(), replay.clone());
    let retry = move || {
        let person =
            retried.record.players().iter().position(|player| player.bot.is_none()).and_then(Seat::new);
        retried
            .try_again(retried.moments[at].retry_steps(&retried.record.steps), person.unwrap_or(Seat::FIRST));
    };
    view! {
        <div class="controls">
            <input
                type="range"
                max=last.to_string()
                aria-label=t().review_slider()
                prop:value=at.to_string()
                on:input=move |event| slid.go_to(event_target_value(&event).parse().unwrap_or(0))
            />
            <div class="knobs">{all(knobs)}</div>
            <Button class="btn quiet" text=t().try_again() enabled={at < last} testid="try-here" press=retry />
            <Button
                class="btn quiet"
                text=t().review_results()
                testid="to-results"
                press=|| show(Screen::Results)
            />
        </div>
    }
    .into_any()
}
