//! The story of a game: its turning points, and the way to the puzzles.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Lesson, ReviewIntent};
use jamaica::text::{Crew, Text};

use crate::ui::chart::excerpt;
use crate::ui::kit::{
    Element, Markup, all, button, captioned, classes, crest, div, element, part, span, words,
};
use crate::ui::play::hint::reason;

pub fn story() -> Markup {
    let told = |scene: &Scene| {
        let (board, review) = scene.board.as_ref().zip(scene.review.as_ref())?;
        let firsts = review.lessons.iter().filter(|it| it.index == 0 && board.crew[it.seat].bot.is_none());
        Some((
            review.turning_points.clone(),
            firsts.map(|it| it.seat).collect::<Vec<_>>(),
            board.crew.clone(),
        ))
    };
    part(told, |(points, learners, crew), t| {
        let puzzles = learners.iter().map(|&seat| {
            let words = if learners.len() > 1 { crew.name(seat).to_string() } else { t.puzzles() };
            button("btn", ReviewIntent::Puzzle(seat, 0))
                .icon(&crest(crew[seat].colour))
                .caption(words)
                .testid("puzzles")
        });
        all([
            Some(element("h2", "").text(t.story_title())),
            points.is_empty().then(|| element("p", "").text(t.no_mistakes())),
            Some(
                element("ol", "turning-points").children(points.iter().map(|it| turning_point(it, crew, t))),
            ),
            (learners.len() > 1).then(|| element("h3", "").text(t.puzzles())),
            Some(div("row").children(puzzles)),
        ])
    })
}

fn turning_point(lesson: &Arc<Lesson>, crew: &Crew, t: Text) -> Element {
    let (seat, shown) = (lesson.seat, lesson.clone());
    let is_shown =
        move |scene: &Scene| scene.review.as_ref().is_some_and(|it| it.mistake.as_ref() == Some(&shown));
    let title = t.story_point(lesson.race.round, crew.name(seat));
    let show = button("show", ReviewIntent::ShowMistake(seat, lesson.index)).testid("turning-point");
    element("li", "")
        .live("class", move |scene| classes("turning-point", &[("shown", is_shown(scene))]))
        .child(element("h3", "").child(show.child(captioned(&crest(crew[seat].colour), title))))
        .child(excerpt(lesson, crew).on_click(ReviewIntent::ShowMistake(seat, lesson.index).into()))
        .child(explained(lesson, crew, t))
}

/// The two choices, each with the key to its route, and the reason.
pub fn explained(lesson: &Lesson, crew: &Crew, t: Text) -> Element {
    let mistake = &lesson.mistake;
    let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, &lesson.race, crew));
    let line = |kind, text: String| {
        element("p", "choice")
            .child(lesson.played.is_some().then(|| span("swatch").class(kind, true)))
            .child(words("", text))
    };
    let cost = t.story_cost((100.0 * mistake.cost).round() as u32);
    div("explained").children([
        line("as-played", format!("{} ", t.story_played(played))),
        element("p", "note").text(cost),
        line("better", format!("{} ", t.mistake_better(better))),
        reason(&lesson.reason, None, crew, t),
    ])
}
