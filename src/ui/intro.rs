//! What a group's first game opens with: four short pages. At a flat table each long side has its own copy.

use jamaica::app::Intent;
use jamaica::record::Colour;
use jamaica::rules::{Card, Die, Phase};
use jamaica::saves::Subject;
use leptos::prelude::*;

use super::dock::cards::{PhaseSign, StillCard};
use super::kit::{Fresh, Icon, Labelled, Stowage, While, galleon, select, send, send_with, use_text, words};
use super::parts::MenuKnob;

/// The pages' example: a card that sails in the morning and loads in the evening.
const CARD: &str = "forward/food";
const PIPS: [usize; 2] = [4, 2];

#[component]
pub fn IntroScreen() -> impl IntoView {
    let is_flat = select(|scene| scene.play().is_some_and(|play| play.privacy.has_stations()));
    view! {
        <main class="scene intro" tabindex="-1" data-testid="intro">
            <MenuKnob class="knob corner" />
            <While some=select(|scene| scene.play()?.intro) let:page>
                <Show when=move || is_flat.get()>
                    <Sheet page is_far=true />
                </Show>
                <Sheet page is_far=false />
            </While>
        </main>
    }
}

#[component]
fn Sheet(page: Memo<usize>, is_far: bool) -> impl IntoView {
    let (t, pages) = (use_text(), Subject::BASICS.len());
    let subject = Memo::new(move |_| Some((page.get(), *Subject::BASICS.get(page.get())?)));
    let onward = words(move || if page.get() + 1 < pages { t.intro_next() } else { t.intro_done() });
    // The far copy is for eyes and fingers alone.
    let testid = |id: &'static str| (!is_far).then_some(id);
    view! {
        <section class="leaf paper" class:far=is_far aria-hidden=is_far.then_some("true")>
            <div class="taught" aria-live="polite">
                <Fresh of=subject let((page, subject))>
                    <Picture subject />
                    <div>
                        <p class="note">{t.intro_page(page + 1, pages)}</p>
                        <h1>{t.subject(subject)}</h1>
                        <p>{t.lesson(subject)}</p>
                    </div>
                </Fresh>
            </div>
            <div class="actions">
                <button
                    type="button"
                    class="btn quiet"
                    tabindex=is_far.then_some("-1")
                    data-choice=!is_far
                    data-testid=testid("skip-intro")
                    on:click=send(Intent::Intro(pages))
                >
                    <span>{t.intro_skip()}</span>
                </button>
                <button
                    type="button"
                    class="btn"
                    tabindex=is_far.then_some("-1")
                    data-choice=!is_far
                    data-focus=testid("intro")
                    data-testid=testid("next-page")
                    on:click=send_with(move |_| Some(Intent::Intro(page.try_get_untracked()? + 1)))
                >
                    <span prop:textContent=onward></span>
                </button>
            </div>
        </section>
    }
}

#[component]
fn Picture(subject: Subject) -> impl IntoView {
    let t = use_text();
    let die = |phase: Phase| {
        view! {
            <span class="pictured">
                <Icon name=format!("die-{}", PIPS[phase as usize]) />
                <span>
                    <PhaseSign phase />
                    {t.phase(phase)}
                </span>
            </span>
        }
    };
    let captioned = |icon: &'static str, text| view! { <span class="pictured"><Labelled icon text /></span> };
    let picture = match subject {
        Subject::Goal => view! {
            <Icon class="galleon" name=galleon(Colour::Red) />
            <Icon name="finish" />
            <Icon name="gold" />
            <Icon name="chest" />
        }
        .into_any(),
        Subject::Dice => Phase::BOTH.map(die).into_any(),
        Subject::Card => example_card().into_any(),
        Subject::Holds => view! {
            <FirstHolds />
            {captioned("sea-2", t.site_sea())}
            {captioned("port-3", t.site_port())}
        }
        .into_any(),
        Subject::Price
        | Subject::Shortage
        | Subject::Battle
        | Subject::FullHolds
        | Subject::Lair
        | Subject::Treasure => ().into_any(),
    };
    view! { <div class="illustration" aria-hidden="true">{picture}</div> }
}

fn example_card() -> Option<impl IntoView> {
    let (card, dice) = (Card::named(CARD)?, [Die::new(PIPS[0])?, Die::new(PIPS[1])?]);
    Some(view! { <StillCard card dice=Some(dice) class="card".into() /> })
}

/// Of the first person at the table. Nobody has sailed yet.
#[component]
fn FirstHolds() -> impl IntoView {
    let holds = select(|scene| Some(scene.board()?.race[scene.play()?.people.iter().next()?].holds));
    view! {
        <Fresh of=holds let:holds>
            <Stowage holds />
        </Fresh>
    }
}
