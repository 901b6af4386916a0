//! What floats over the island: a reminder, one's own treasures, what a rival says, and the great moments.

use jamaica::app::scene::{OwnCards, Scene};
use jamaica::app::{Intent, Panel, Purpose, Sight, Stage, Tap};
use jamaica::rules::{Event, Treasure, Treasures};
use leptos::prelude::*;

use crate::ui::chart::is_plotting;
use crate::ui::kit::{
    Button, Fresh, Icon, Labelled, PlayerName, Portrait, TreasureCard, crest, power, secret, select, use_text,
};

#[component]
pub fn Overlays() -> impl IntoView {
    view! {
        <div class="overlays" class:plotting=select(is_plotting)>
            <Reminder />
            <Stash />
            <Banner />
            <SpeechBubble />
        </div>
        <Fresh of=select(Flourish::of) let((_, flourish))>
            <GreatMoment flourish />
        </Fresh>
    }
}

/// One button for all who have a treasure that they have not seen. If they are several, it asks who looks.
#[component]
fn Reminder() -> impl IntoView {
    let t = use_text();
    let reminder = select(move |scene| {
        let play = scene.play()?;
        let (crew, first) = (&play.board.crew, play.reminded.iter().next()?);
        let (intent, words): (Intent, _) = if play.reminded.len() == 1 {
            (Tap::Look(first).into(), t.look_offer(crew.name(first)))
        } else {
            (Panel::WhoLooks.into(), t.look_offer_several())
        };
        let colours: Vec<_> = play.reminded.iter().map(|seat| crew[seat].colour).collect();
        Some((intent, words, colours))
    });
    view! {
        <Fresh of=reminder let((intent, words, colours))>
            <Button class="btn quiet reminder" intent testid="look-offer">
                <span class="crests">
                    {colours.into_iter().map(|colour| view! { <Icon name=crest(colour) /> }).collect_view()}
                </span>
                <span>{words}</span>
            </Button>
        </Fresh>
    }
}

/// The face-down treasures of whoever has their secrets open. In a battle they show only when asked for,
/// and so do the lost ones: a treasure can be stolen before its owner has seen it.
#[component]
fn Stash() -> impl IntoView {
    let t = use_text();
    let stash = select(|scene| {
        let play = scene.play().filter(|play| play.privacy.keeps_secrets() && !is_plotting(scene))?;
        let is_looking = matches!(play.stage, Stage::Private(_, Purpose::Look));
        let OwnCards { stash, lost, .. } = play.secrets?;
        let lost = if is_looking { lost } else { Treasures::NONE };
        (is_looking || !stash.is_empty() && play.board.race.battle.is_none())
            .then(|| (stash, lost, scene.lights(Sight::Stash)))
    });
    view! {
        <Fresh of=stash let((stash, lost, is_lit))>
            <p class="stash paper" class:lit=is_lit data-testid="stash" data-secret=true>
                <span class="words">{if stash.is_empty() { t.no_treasures() } else { t.your_treasures() }}</span>
                {stash.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view()}
                {(!lost.is_empty()).then(|| view! { <span class="words">{t.lost_treasures()}</span> })}
                {lost.iter().map(|treasure| view! { <TreasureCard treasure is_lost=true /> }).collect_view()}
            </p>
        </Fresh>
    }
}

#[component]
fn SpeechBubble() -> impl IntoView {
    let quip = select(|scene| {
        let play = scene.play()?;
        play.quip.map(|quip| (play.board.crew[quip.seat].clone(), scene.text.quip(quip.style, quip.occasion)))
    });
    view! {
        <Fresh of=quip let((pirate, line))>
            <p class="quip paper" data-testid="quip">
                <Portrait pirate=pirate.clone() />
                <span>
                    <PlayerName name=pirate.name.to_string() />
                    <q>{line}</q>
                </span>
            </p>
        </Fresh>
    }
}

pub fn has_banner(scene: &Scene) -> bool {
    scene.play().is_some_and(|play| play.is_paused || play.is_replay)
}

#[component]
fn Banner() -> impl IntoView {
    let t = use_text();
    let banner = move |is_paused| {
        if is_paused {
            view! { <Button class="banner paper" intent=Intent::TogglePause icon="pause" text=t.paused() testid="banner" /> }
                .into_any()
        } else {
            view! {
                <p class="banner paper" role="status" data-testid="banner">
                    <Labelled icon="replay" text=t.replaying() />
                </p>
            }
            .into_any()
        }
    };
    view! { <Fresh of=select(|scene| has_banner(scene).then_some(scene.play()?.is_paused)) children=banner /> }
}

/// A great moment, shown large.
#[derive(Clone, Copy, PartialEq)]
pub enum Flourish {
    LastRound,
    RaceIsRun,
    Shortage,
    Treasure(Treasure),
    /// A card that the viewer may not see, by its picture.
    Unseen(&'static str),
}

impl Flourish {
    /// With the number of its frame, so that two alike in a row are both shown.
    pub fn of(scene: &Scene) -> Option<(usize, Self)> {
        let frame = scene.board()?.frame.as_ref()?;
        let flourish = match frame.event {
            Event::Finished { .. } => Self::LastRound,
            Event::Ended => Self::RaceIsRun,
            Event::Short { .. } => Self::Shortage,
            Event::Found { treasure, .. } | Event::Seized { treasure, .. } => {
                treasure.map_or(Self::Unseen("treasure-card"), Self::Treasure)
            }
            Event::Cursed { curse, .. } => curse.map_or(Self::Unseen("curse"), Self::Treasure),
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Loaded { .. }
            | Event::NotLoaded { .. }
            | Event::Dumped { .. }
            | Event::Sailed { .. }
            | Event::Paid { .. }
            | Event::Attacked { .. }
            | Event::Fired { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Won { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Spared { .. } => return None,
        };
        Some((frame.logged, flourish))
    }
}

#[component]
fn GreatMoment(flourish: Flourish) -> impl IntoView {
    let t = use_text();
    let gilt = |words: String| view! { <span class="gilt long">{words}</span> };
    let content = match flourish {
        Flourish::LastRound => gilt(t.last_round()).into_any(),
        Flourish::RaceIsRun => gilt(t.race_is_run()).into_any(),
        Flourish::Shortage => view! {
            <Icon name="warning" />
            {gilt(t.warn_short())}
        }
        .into_any(),
        Flourish::Treasure(card) if card.is_power() => view! {
            <span class="boon paper">
                <Icon name=power(card) />
                <span class="title">{t.treasure(card)}</span>
                <span>{t.what_it_does(card)}</span>
            </span>
        }
        .into_any(),
        Flourish::Treasure(treasure) => view! { <TreasureCard treasure /> }.into_any(),
        Flourish::Unseen(name) => view! { <Icon class="i trove" name /> }.into_any(),
    };
    let is_secret = matches!(flourish, Flourish::Treasure(card) if !card.is_power()) && secret();
    view! {
        <div class="flourish" aria-hidden="true" data-secret=is_secret>
            {content}
        </div>
    }
}
