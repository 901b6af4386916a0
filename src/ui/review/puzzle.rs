//! A mistake, set again as a puzzle at the usual table.

use std::sync::Arc;

use jamaica::app::scene::{Puzzle, Scene};
use jamaica::app::{ReviewIntent, Verdict};
use jamaica::text::{Crew, Text};

use crate::ui::kit::{Element, Markup, button, div, element, part};
use crate::ui::play::hint::reason;
use crate::ui::play::table;
use crate::ui::shared::menu_knob;

pub fn puzzle() -> Markup {
    let set =
        |scene: &Scene| Some((scene.review.as_ref()?.puzzle.clone()?, scene.board.as_ref()?.crew.clone()));
    table(div("tools").child(menu_knob("knob")), div("notes").child(part(set, draw)))
}

fn draw((Puzzle { lesson, count, verdict }, crew): &(Puzzle, Arc<Crew>), t: Text) -> Element {
    let (mistake, named) = (&lesson.mistake, |plan| t.plan(plan, &lesson.race, crew));
    let words = match verdict.map(|(verdict, _)| verdict) {
        None => t.puzzle_ask(named(mistake.played)),
        Some(Verdict::Best) => t.puzzle_best(),
        Some(Verdict::Better) => t.puzzle_better(),
        Some(Verdict::Same) => t.puzzle_same(),
        Some(Verdict::NoBetter) => t.puzzle_no_better(),
        Some(Verdict::Shown) => t.mistake_better(named(mistake.better)),
    };
    // Another answer may be as good, but the reason is this one's.
    let has_reason = verdict.is_some_and(|(_, answer)| answer == mistake.better);
    let is_solved = matches!(verdict, Some((Verdict::Best | Verdict::Shown, _)));
    let onward = match lesson.index + 1 {
        _ if !is_solved => button("btn quiet", ReviewIntent::Solve).caption(t.puzzle_solve()).testid("solve"),
        next if next < *count => button("btn", ReviewIntent::Puzzle(lesson.seat, next))
            .caption(t.puzzle_next())
            .testid("next-puzzle"),
        _ => button("btn", ReviewIntent::ToStory).caption(t.review_story()).testid("to-story"),
    };
    let why = div("why-so")
        .role("status")
        .child(element("h2", "").text(t.puzzle_title(lesson.index + 1, count)))
        .child(element("p", "verdict").testid("verdict").text(words))
        .child(
            has_reason.then(|| reason(&lesson.reason, Some(t.hint_other(named(mistake.played))), crew, t)),
        );
    div("advice paper")
        .class("solved", is_solved)
        .testid("puzzle")
        .child(why)
        .child(div("answers").child(onward))
        .child(button("drop", ReviewIntent::ToStory).icon("close").label(t.review_story()))
}
