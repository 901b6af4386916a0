//! The gold button, and the quiet ones beside it.

use jamaica::app::scene::{Board, Play, Scene};
use jamaica::app::{Intent, Purpose, Screen, Stage, TakeBack, Tap};
use jamaica::seat::Amend;
use jamaica::text::{Pirate, Text};

use crate::ui::kit::{Element, Markup, advised, all, button, choice, crest, div, icon_of, part};

const SIDE: &str = "btn quiet side";
const GOLD: &str = "btn confirm";

pub fn commands() -> Element {
    div("commands").child(part(Others::of, Others::draw)).child(confirm())
}

pub fn confirm() -> Markup {
    part(Confirm::of, Confirm::draw)
}

/// The Captain's hint is for the dice the other way round.
pub fn should_swap(scene: &Scene) -> bool {
    let says_so =
        |(board, play): (&Board, &Play)| Some(scene.advice_to(board.race.captain)?.swaps(play.dice));
    scene.playing().and_then(says_so) == Some(true)
}

pub fn swap(is_advised: bool, guarded: bool, t: Text) -> Element {
    let swap = choice(SIDE, Amend::SwapDice, guarded).icon("swap").caption(t.swap());
    swap.label(t.swap_dice()).testid("swap").child(advised(is_advised, t))
}

#[derive(PartialEq)]
struct Others {
    stage: Stage,
    can_undo: bool,
    can_repay: bool,
    can_swap: bool,
    should_swap: bool,
    guarded: bool,
}

impl Others {
    fn of(scene: &Scene) -> Option<Self> {
        let play = scene.play.as_ref()?;
        let can_swap = scene.offer().is_some_and(|offer| offer.can_swap());
        let (can_undo, can_repay) = (play.can_undo, play.can_repay);
        let (stage, guarded) = (play.stage, scene.guards_choices);
        Some(Self { stage, can_undo, can_repay, can_swap, should_swap: should_swap(scene), guarded })
    }

    fn draw(&self, t: Text) -> Markup {
        let undo =
            || button(SIDE, Tap::TakeBack(TakeBack::Answer)).icon("undo").caption(t.undo()).testid("undo");
        let repay = || {
            let repay = button(SIDE, Tap::TakeBack(TakeBack::Payment)).icon("gold").caption(t.repay());
            repay.label(t.repay_long()).testid("repay")
        };
        all([
            self.can_undo.then(undo),
            self.can_repay.then(repay),
            self.can_swap.then(|| swap(self.should_swap, self.guarded, t)),
            self.by_stage(t),
        ])
    }

    fn by_stage(&self, t: Text) -> Option<Element> {
        let back = |button: Element, testid| button.icon("previous").caption(t.back()).testid(testid);
        Some(match self.stage {
            Stage::Private(_, Purpose::Curse) | Stage::Handover(_, Purpose::Curse) => {
                back(choice(SIDE, Tap::Hide, self.guarded), "back")
            }
            Stage::Handover(_, Purpose::Look | Purpose::Hint) => back(button(SIDE, Tap::Hide), "back"),
            Stage::Private(_, Purpose::Hint) => back(button(SIDE, Tap::Hide), "hide"),
            Stage::Private(_, Purpose::Look) => button(GOLD, Tap::Hide).caption(t.do_hide()).testid("hide"),
            Stage::Note => choice(GOLD, Tap::GoOn, self.guarded).caption(t.do_go_on()),
            Stage::Over => {
                button(GOLD, Intent::Show(Screen::Results)).caption(t.see_results()).testid("to-results")
            }
            Stage::Showing | Stage::Thinking(_) => choice("btn quiet skip", Tap::Skip, self.guarded)
                .icon("last")
                .caption(t.skip())
                .testid("skip"),
            _ => return None,
        })
    }
}

#[derive(PartialEq)]
struct Confirm {
    words: String,
    chooser: Pirate,
    is_ready: bool,
    is_final: bool,
    /// Its words can name a curse.
    is_secret: bool,
    guarded: bool,
}

impl Confirm {
    fn of(scene: &Scene) -> Option<Self> {
        let ((board, play), offer) = (scene.playing()?, scene.offer()?);
        Some(Self {
            words: scene.text.confirmation(offer, &board.crew),
            chooser: board.crew[offer.seat].clone(),
            is_ready: offer.is_ready(),
            is_final: play.is_final,
            is_secret: matches!(play.stage, Stage::Private(_, Purpose::Curse)),
            guarded: scene.guards_choices,
        })
    }

    fn draw(&self, t: Text) -> Element {
        let note = if self.is_final { format!(" ({})", t.cannot_undo()) } else { String::new() };
        choice(GOLD, Tap::Confirm, self.guarded)
            .class("final", self.is_final)
            .class("long", self.words.chars().count() > 16)
            .enabled(self.is_ready)
            .label(format!("{}: {}{note}", self.chooser.name, self.words))
            .testid("confirm")
            .secret(self.is_secret)
            .icon(&crest(self.chooser.colour))
            .caption(self.words.clone())
            .child(self.is_final.then(|| icon_of("i lock", "lock")))
    }
}
