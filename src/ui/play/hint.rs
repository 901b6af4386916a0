//! The admiral's advice, below the chart. It is as private as the hand.

use std::sync::Arc;

use jamaica::app::scene::{Hint, Scene};
use jamaica::app::{Awaited, Intent};
use jamaica::bots::Rated;
use jamaica::rules::Die;
use jamaica::seat::Advice;
use jamaica::text::{Crew, Text};

use crate::ui::kit::{Element, Markup, all, button, div, element, part, words};
use crate::ui::shared::worker_trouble;

pub fn hint() -> Markup {
    let hint = |scene: &Scene| {
        let (board, play) = scene.playing()?;
        Some((play.hint.clone()?, play.dice, board.crew.clone()))
    };
    part(hint, draw)
}

fn draw((hint, dice, crew): &(Hint, [Die; 2], Arc<Crew>), t: Text) -> Element {
    let (reason, options) = match &hint.advice {
        Awaited::Working(_) if !hint.is_late => (element("p", "").text(t.hint_waiting()).into(), None),
        Awaited::Working(_) => (worker_trouble(false, t), None),
        Awaited::Failed => (worker_trouble(true, t), None),
        Awaited::Done(advice) => (
            element("p", "reason").text(t.reason(advice, crew)).into(),
            Some(options(advice, *dice, crew, t)),
        ),
    };
    div("advice paper")
        .role("status")
        .attr("tabindex", "0")
        .testid("advice")
        .secret(true)
        .child(div("").child(all([element("h2", "").text(t.hint_title()).into(), reason])))
        .child(options)
        .child(button("drop", Intent::ToggleHint).icon("close").label(t.close()))
}

fn options(advice: &Advice, dice: [Die; 2], crew: &Crew, t: Text) -> Element {
    let row = |option: &Rated| {
        // A forecast is never a certainty.
        let chance = t.percent(t.decimal(100.0 * option.value.clamp(0.001, 0.999), ""));
        element("li", "")
            .caption(t.advised(option.plan, dice, advice.view.race(), crew))
            .child(words("chance", chance))
    };
    div("")
        .child(element("p", "note").text(t.hint_chances()))
        .child(element("ol", "").children(advice.options.iter().map(row)))
}
