//! The dock, where every decision is made: dice, options, the prompt, and one gold button.

pub mod cards;
pub mod commands;
pub mod dice;
mod hand;
pub mod news;
pub mod picks;
mod recap;
pub mod split;

use jamaica::app::scene::{Mood, Scene};
use jamaica::app::{Intent, Panel, Purpose, Sight, Stage, Tap};
use jamaica::record::Colour;
use jamaica::text::{Pirate, Prompt, Text};
pub use split::odds_bar;

use super::kit::{
    Element, Markup, all, button, choice, classes, crest, div, each, element, icon, part, portrait, span,
    words,
};
use crate::browser::events;

pub fn dock() -> Element {
    // Each question gets new elements, so that nothing of the last one's secrets is left in them.
    let question = |scene: &Scene| scene.play.iter().map(|play| play.question).collect();
    let options = || {
        let private =
            all([part(Handover::of, Handover::draw), recap::recap(), hand::choosing(), hand::looking()]);
        all([private, part(gathering, gather), dice::throw(), picks::picks(), split::split(), news::news()])
    };
    let prompt =
        div("prompt-box").child(part(Asked::of, Asked::draw)).child(each(question, |_| commands::commands()));
    element("section", "dock")
        .live("aria-label", |scene| scene.text.dock())
        .on("click", |event| (!events::is_on_a_button(event)).then_some(Intent::Miss))
        .child(dice::round_and_dice())
        .child(div("").live("class", lighting).child(each(question, move |_| options())))
        .child(prompt)
}

fn lighting(scene: &Scene) -> String {
    classes("options", &[("lit-choice", scene.lights(Sight::Choice))])
}

#[derive(PartialEq)]
struct Asked {
    prompt: Prompt,
    colour: Option<Colour>,
    is_secret: bool,
    is_busy: bool,
}

impl Asked {
    fn of(scene: &Scene) -> Option<Self> {
        let (board, play) = scene.playing()?;
        Some(Self {
            prompt: play.prompt.clone(),
            colour: play.prompt.seat.map(|seat| board.crew[seat].colour),
            is_secret: board.offer.as_ref().is_some_and(|offer| offer.is_secret),
            is_busy: play.stage.is_busy(),
        })
    }

    /// A tap on it leads to the rule behind it.
    fn draw(&self, t: Text) -> Element {
        let Prompt { line, more, rule, .. } = &self.prompt;
        let heading =
            element("h1", "").attr("aria-live", if self.is_busy { "off" } else { "polite" }).text(line);
        div("prompt paper")
            .class("long", line.chars().count() > 24)
            .class("wordy", more.chars().count() > 80)
            .testid("prompt")
            .child(self.colour.map(|colour| icon(&crest(colour))))
            .child(div("").child(heading).child(element("p", "").secret(self.is_secret).text(more)))
            .child(
                button("why", Panel::Rules(*rule)).caption("?".into()).label(t.rule_behind()).testid("why"),
            )
    }
}

#[derive(PartialEq)]
struct Handover {
    to: Pirate,
    purpose: Purpose,
    throws: bool,
    guarded: bool,
}

impl Handover {
    fn of(scene: &Scene) -> Option<Self> {
        let (board, play) = scene.playing()?;
        let Stage::Handover(seat, purpose) = play.stage else { return None };
        Some(Self {
            to: board.crew[seat].clone(),
            purpose,
            throws: play.taking_throws,
            guarded: scene.guards_choices,
        })
    }

    /// It lies away from the gold button, so that a late second tap on that cannot open the next hand.
    fn draw(&self, t: Text) -> Element {
        let name = self.to.name.to_string();
        let invitation = match self.purpose {
            Purpose::Cards if self.throws => t.tap_to_throw_and_see(),
            Purpose::Cards => t.tap_for_cards(),
            _ => t.tap_to_look(),
        };
        let lines = [
            words("lead-in", t.pass_to() + " "),
            span("who").class("long", name.chars().count() > 8).attr("translate", "no").text(name + " "),
            words("invitation", invitation),
        ];
        let pass = choice("pass paper", Tap::Take, self.guarded)
            .class("throw", self.throws)
            .child(portrait(&self.to, Mood::Calm));
        div("handover").testid("handover").child(
            pass.child(span("words").children(lines)).child(self.throws.then(|| dice::to_throw(false))),
        )
    }
}

fn gathering(scene: &Scene) -> Option<(Vec<Colour>, bool)> {
    let (board, _) = scene.playing().filter(|(_, play)| play.stage == Stage::Gather)?;
    Some((board.race.turn_order().map(|seat| board.crew[seat].colour).collect(), scene.guards_choices))
}

fn gather((colours, guarded): &(Vec<Colour>, bool), t: Text) -> Markup {
    let fan = span("fan").children(colours.iter().copied().map(cards::back));
    choice("pass gather paper", Tap::GoOn, *guarded)
        .testid("gather")
        .child(fan)
        .child(words("who long", t.gather()))
        .into()
}
