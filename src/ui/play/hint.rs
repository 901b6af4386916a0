//! The admiral's advice, below the chart. It is as private as the hand.

use std::sync::Arc;

use jamaica::app::scene::{Hint, Scene};
use jamaica::app::{Awaited, Intent, Tap};
use jamaica::bots::Rated;
use jamaica::rules::Die;
use jamaica::seat::{Advice, Reason};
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
    let content = match &hint.advice {
        Awaited::Working(_) if !hint.is_late => element("p", "").text(t.hint_waiting()).into(),
        Awaited::Working(_) => worker_trouble(false, t),
        Awaited::Failed => worker_trouble(true, t),
        Awaited::Done(advice) => advice_in_words(advice, hint.shows_others, *dice, crew, t),
    };
    div("advice paper")
        .role("status")
        .testid("advice")
        .secret(true)
        .child(content)
        .child(button("drop", Intent::ToggleHint).icon("close").label(t.close()))
}

fn advice_in_words(advice: &Advice, shows_others: bool, dice: [Die; 2], crew: &Crew, t: Text) -> Markup {
    let (seat, race) = (advice.view.seat(), advice.view.race());
    let named = |plan| t.plan(plan, race, crew);
    let other = advice.options.get(1).map(|other| t.hint_other(named(other.plan)));
    let why = div("why-so")
        .child(element("h2", "").text(t.hint_in_short(t.advised(advice.best, dice, race, crew))))
        .child(advice.reason.as_ref().map(|it| reason(it, other, crew, t)));
    let others = button("btn quiet", Tap::Others(seat)).attr("aria-expanded", shows_others.to_string());
    let answers = div("answers")
        .child(others.caption(t.hint_others()).testid("others"))
        .child(button("btn", Tap::Follow(seat)).caption(t.hint_follow()).testid("follow"));
    let row = |option: &Rated| {
        element("li", "").caption(named(option.plan)).child(words("chance", t.forecast(option.value)))
    };
    let list = shows_others.then(|| {
        div("others")
            .child(element("p", "note").text(t.hint_chances()))
            .child(element("ol", "").children(advice.options.iter().map(row)))
    });
    all([list, Some(why), Some(answers)])
}

/// In small type round it: the `other` choice, and what could make it come out otherwise.
pub fn reason(reason: &Reason, other: Option<String>, crew: &Crew, t: Text) -> Element {
    element("p", "")
        .child(other.map(|other| words("aside", other + " ")))
        .child(words("reason", t.reason(reason, crew)))
        .child(reason.doubt.map(|doubt| words("aside", format!(" {}", t.doubt(doubt)))))
}
