//! What the race has done to each person's rating.

use jamaica::app::Rated;
use jamaica::logbook::RatingChange;
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, select};

#[component]
pub fn Ratings() -> impl IntoView {
    let lines = select(|scene| {
        let (t, crew) = (scene.text, &scene.results()?.crew);
        let line = |&Rated { seat, change }: &Rated| match change {
            None => t.rating_working(crew.name(seat)),
            Some(RatingChange { before: None, after }) => t.rating_first(crew.name(seat), after),
            Some(RatingChange { before: Some(before), after }) => {
                t.rating_changed(crew.name(seat), before, after, signed(after - before, "+"))
            }
        };
        Some(scene.scores()?.ratings.iter().map(line).collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
    });
    view! {
        <Fresh of=lines let:lines>
            <p class="ratings" data-testid="ratings">
                {lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view()}
            </p>
        </Fresh>
    }
}
