//! The story of a game: its turning points, and the way to the puzzles.

use std::sync::Arc;

use jamaica::app::{Lesson, ReviewIntent};
use jamaica::rules::Seats;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::chart::Excerpt;
use crate::ui::kit::{Button, Fresh, crest, select, use_text};
use crate::ui::play::hint::ReasonInWords;

#[component]
pub fn Story(crew: Arc<Crew>) -> impl IntoView {
    let told = select(|scene| {
        let review = scene.review()?;
        let seats = review.lessons.iter().map(|lesson| lesson.seat);
        Some((
            review.turning_points.clone(),
            seats.filter(|&seat| review.board.crew[seat].bot.is_none()).collect::<Seats>(),
        ))
    });
    view! {
        <h2>{use_text().story_title()}</h2>
        <Fresh of=told let((lessons, learners))>
            <TurningPoints lessons crew=crew.clone() />
            <WaysToPuzzles learners crew=crew.clone() />
        </Fresh>
    }
}

#[component]
fn TurningPoints(lessons: Vec<Arc<Lesson>>, crew: Arc<Crew>) -> impl IntoView {
    view! {
        {lessons.is_empty().then(|| view! { <p>{use_text().no_mistakes()}</p> })}
        <ol class="turning-points">
            {lessons.into_iter().map(|lesson| view! { <TurningPoint lesson crew=crew.clone() /> }).collect_view()}
        </ol>
    }
}

#[component]
fn TurningPoint(lesson: Arc<Lesson>, crew: Arc<Crew>) -> impl IntoView {
    let (seat, index) = (lesson.seat, lesson.index);
    let show = ReviewIntent::ShowMistake(seat, index);
    let title = use_text().story_point(lesson.race.round, crew.name(seat));
    let is_shown = select(move |scene| {
        scene
            .review()
            .and_then(|review| review.mistake.as_ref())
            .is_some_and(|shown| (shown.seat, shown.index) == (seat, index))
    });
    view! {
        <li class="turning-point" class:shown=is_shown>
            <h3>
                <Button class="show" intent=show icon=crest(crew[seat].colour) text=title testid="turning-point" />
            </h3>
            <Excerpt lesson=lesson.clone() crew=crew.clone() intent=show />
            <Explained lesson crew />
        </li>
    }
}

/// A button for each person who has made a mistake.
#[component]
fn WaysToPuzzles(learners: Seats, crew: Arc<Crew>) -> impl IntoView {
    let (t, are_several) = (use_text(), learners.len() > 1);
    let way = |seat| {
        let text = if are_several { crew.name(seat).to_string() } else { t.puzzles() };
        view! { <Button class="btn" intent=ReviewIntent::Puzzle(seat, 0) icon=crest(crew[seat].colour) text testid="puzzles" /> }
    };
    view! {
        {are_several.then(|| view! { <h3>{t.puzzles()}</h3> })}
        <div class="row">{learners.iter().map(way).collect_view()}</div>
    }
}

/// The two choices, each with the key to its route, and the reason.
#[component]
pub fn Explained(lesson: Arc<Lesson>, crew: Arc<Crew>) -> impl IntoView {
    let (t, mistake) = (use_text(), &lesson.mistake);
    let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, &lesson.race, &crew));
    let line = |swatch: &'static str, text: String| {
        view! {
            <p class="choice">
                {lesson.played.is_some().then(|| view! { <span class=swatch></span> })}
                <span>{text + " "}</span>
            </p>
        }
    };
    view! {
        <div class="explained">
            {line("swatch as-played", t.story_played(played))}
            <p class="note">{t.story_cost((100.0 * mistake.cost).round() as u32)}</p>
            {line("swatch better", t.mistake_better(better))}
            <ReasonInWords reason=lesson.reason.clone() other=None crew />
        </div>
    }
    .into_any()
}
