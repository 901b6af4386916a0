//! The gold button, and the quiet ones beside it.

use jamaica::app::scene::{PlayScene, Scene};
use jamaica::app::{Intent, Page, Purpose, Stage, TakeBack, Tap};
use jamaica::seat::Amend;
use jamaica::text::Pirate;
use leptos::prelude::*;

use super::undo::TimeLeft;
use crate::ui::kit::{
    AdviceMark, Button, Fresh, Icon, While, crest, guarded, secret, select, send, use_text, words,
};

const SIDE: &str = "btn quiet side";
const GOLD: &str = "btn confirm";

/// Longer words on the gold button are set in smaller type.
const SHORT_WORDS: usize = 16;

#[component]
pub fn Commands() -> impl IntoView {
    let t = use_text();
    let can_undo = select(|scene| scene.play().is_some_and(|play| play.can_undo));
    let can_repay = select(|scene| scene.play().is_some_and(|play| play.can_repay));
    let can_swap = select(|scene| scene.offer().is_some_and(|offer| offer.can_swap()));
    view! {
        <div class="commands">
            <Show when=move || can_undo.get()>
                <Button class=SIDE intent=Tap::TakeBack(TakeBack::Answer) icon="undo" text=t.undo() testid="undo">
                    <TimeLeft />
                </Button>
            </Show>
            <Show when=move || can_repay.get()>
                <Button
                    class=SIDE
                    intent=Tap::TakeBack(TakeBack::Payment)
                    icon="gold"
                    text=t.repay()
                    label=t.repay_long()
                    testid="repay"
                >
                    <TimeLeft />
                </Button>
            </Show>
            <Show when=move || can_swap.get()>
                <SwapDice />
            </Show>
            <Fresh of=select(|scene| Command::at(scene.play()?)) let:command>
                <CommandButton command />
            </Fresh>
            <Confirm />
        </div>
    }
}

/// It is marked if the Captain's hint is for the dice the other way round.
#[component]
pub fn SwapDice() -> impl IntoView {
    let t = use_text();
    let is_advised = select(|scene| {
        scene.play().is_some_and(|play| {
            play.advice_to(play.board.race.captain).is_some_and(|advice| advice.swaps(play.dice))
        })
    });
    view! {
        <Button class=SIDE intent=Amend::SwapDice icon="swap" text=t.swap() label=t.swap_dice() choice=true testid="swap">
            <AdviceMark is_advised />
        </Button>
    }
}

/// The button that a stage has to itself.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    /// From the curses to the other rewards.
    OtherRewards,
    CancelHandover,
    HideHint,
    HideCards,
    /// For the wrong person, who has opened a hand by mistake.
    HideHand,
    GoOn,
    Results,
    Skip,
}

impl Command {
    fn at(play: &PlayScene) -> Option<Self> {
        match play.stage {
            Stage::Private(_, Purpose::Curse) | Stage::Handover(_, Purpose::Curse) => {
                Some(Self::OtherRewards)
            }
            Stage::Handover(_, Purpose::Look | Purpose::Hint) => Some(Self::CancelHandover),
            Stage::Private(_, Purpose::Hint) => Some(Self::HideHint),
            Stage::Private(_, Purpose::Look) => Some(Self::HideCards),
            Stage::Private(_, Purpose::Cards) => play.privacy.needs_handover().then_some(Self::HideHand),
            Stage::Note => Some(Self::GoOn),
            Stage::Over => Some(Self::Results),
            Stage::Showing | Stage::Thinking(_) => play.can_skip.then_some(Self::Skip),
            Stage::Handover(_, Purpose::Cards)
            | Stage::Waiting
            | Stage::Sending
            | Stage::Gather
            | Stage::Throw(_)
            | Stage::Laying(_)
            | Stage::Choosing
            | Stage::Cursing(_)
            | Stage::Public(_)
            | Stage::Full => None,
        }
    }
}

#[component]
fn CommandButton(command: Command) -> impl IntoView {
    let t = use_text();
    let back = |choice, testid: &'static str| {
        view! { <Button class=SIDE intent=Tap::Hide icon="previous" text=t.back() choice testid /> }
            .into_any()
    };
    match command {
        Command::OtherRewards => back(true, "back"),
        Command::CancelHandover => back(false, "back"),
        Command::HideHint => back(false, "hide"),
        Command::HideCards => {
            view! { <Button class=GOLD intent=Tap::Hide text=t.do_hide() testid="hide" /> }.into_any()
        }
        Command::HideHand => view! {
            <Button class=SIDE intent=Tap::Hide icon="eye" text=t.hide_hand() label=t.hide_hand_long() testid="hide-hand" />
        }
        .into_any(),
        Command::GoOn => {
            view! { <Button class=GOLD intent=Tap::GoOn text=t.do_go_on() choice=true /> }.into_any()
        }
        Command::Results => view! { <ToResults class=GOLD /> }.into_any(),
        Command::Skip => view! { <Skip /> }.into_any(),
    }
}

#[component]
pub fn ToResults(class: &'static str) -> impl IntoView {
    view! { <Button class intent=Intent::Show(Page::Results) text=use_text().see_results() testid="to-results" /> }
}

#[component]
pub fn Skip() -> impl IntoView {
    view! { <Button class="btn quiet skip" intent=Tap::Skip icon="last" text=use_text().skip() choice=true testid="skip" /> }
}

#[derive(Clone, PartialEq)]
struct Confirmation {
    words: String,
    chooser: Pirate,
    is_ready: bool,
    is_final: bool,
    /// Its words can name a curse.
    is_secret: bool,
}

impl Confirmation {
    fn of(scene: &Scene) -> Option<Self> {
        let (play, offer) = (scene.play()?, scene.offer()?);
        Some(Self {
            words: scene.text.confirmation(offer, &play.board.crew),
            chooser: play.board.crew[offer.seat].clone(),
            is_ready: offer.is_ready(),
            is_final: play.is_final,
            is_secret: matches!(play.stage, Stage::Private(_, Purpose::Curse)),
        })
    }
}

/// The gold button, while a choice is being made.
#[component]
pub fn Confirm() -> impl IntoView {
    view! {
        <While some=select(Confirmation::of) let:state>
            <ConfirmButton state />
        </While>
    }
    .into_any()
}

#[component]
fn ConfirmButton(state: Memo<Confirmation>) -> impl IntoView {
    let (t, guarded, keeps_secrets) = (use_text(), guarded(), secret());
    let label = move || {
        let Confirmation { words, chooser, is_final, .. } = state.get();
        let note = if is_final { format!(" ({})", t.cannot_undo()) } else { String::new() };
        format!("{}: {words}{note}", chooser.name)
    };
    view! {
        <button
            type="button"
            class=GOLD
            class:long=move || { state.read().words.chars().count() > SHORT_WORDS }
            class:off=move || !state.read().is_ready
            disabled=move || guarded.get() || !state.read().is_ready
            aria-label=label
            data-choice=true
            data-secret=move || keeps_secrets && state.read().is_secret
            data-testid="confirm"
            on:click=send(Tap::Confirm.into())
        >
            <Fresh of=Memo::new(move |_| Some(state.read().chooser.colour)) let:colour>
                <Icon name=crest(colour) />
            </Fresh>
            <span prop:textContent=words(move || state.read().words.clone())></span>
            <Show when=move || state.read().is_final>
                <Icon class="i lock" name="lock" />
            </Show>
        </button>
    }
}
