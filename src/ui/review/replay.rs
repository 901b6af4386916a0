//! The dock of the review: what happens at the moment on show, and the ways to another.

use jamaica::app::scene::ReviewScene;
use jamaica::app::{Intent, Page, ReviewIntent};
use leptos::prelude::*;

use super::story::Explained;
use crate::ui::kit::{Button, Fresh, Icon, select, send_with, use_text};

#[component]
pub fn MomentInWords() -> impl IntoView {
    let t = use_text();
    let mistake = select(|scene| {
        scene.review().and_then(|review| Some((review.mistake.clone()?, review.board.crew.clone())))
    });
    let turn = select(move |scene| {
        let ReviewScene { board, story, .. } = scene.review().filter(|review| review.mistake.is_none())?;
        let heading = if board.race.round == 0 { t.review_start() } else { t.round(board.race.round) };
        let sentences: Vec<_> = story.iter().map(|&entry| t.entry(entry, &board.crew)).collect();
        Some((heading, sentences.join(" ")))
    });
    view! {
        <div class="story paper" tabindex="0" role="status" data-testid="story">
            <Fresh of=mistake let((lesson, crew))>
                <h1>{t.story_point(lesson.race.round, crew.name(lesson.seat))}</h1>
                <Explained lesson crew />
            </Fresh>
            <Fresh of=turn let((heading, sentences))>
                <h1>{heading}</h1>
                <p>{sentences}</p>
            </Fresh>
        </div>
    }
}

/// A figure of the review on show.
fn figure(of: fn(&ReviewScene) -> usize) -> Memo<usize> {
    select(move |scene| scene.review().map_or(0, of))
}

#[component]
pub fn Controls() -> impl IntoView {
    let t = use_text();
    let is_playing = select(|scene| scene.review().is_some_and(|review| review.is_playing));
    let retry_as = select(|scene| {
        scene.review().and_then(|review| Some(review.board.crew.name(review.retry_as?).clone()))
    });
    let retry_label =
        Signal::derive(move || retry_as.get().map_or_else(|| t.try_again(), |name| t.try_again_as(name)));
    view! {
        <div class="controls">
            <div class="slider">
                <Button class="knob" intent=ReviewIntent::TogglePlay label=t.review_play() pressed=is_playing testid="autoplay">
                    <Show when=move || is_playing.get() fallback=|| view! { <Icon name="play" /> }>
                        <Icon name="pause" />
                    </Show>
                </Button>
                <input
                    type="range"
                    max=figure(|review| review.last)
                    prop:value=figure(|review| review.at)
                    aria-label=t.review_slider()
                    on:input=send_with(|event| Some(ReviewIntent::GoTo(event_target_value(event).parse().ok()?).into()))
                />
            </div>
            <div class="knobs">
                <Jump icon="first" label=t.round_back() to=figure(|review| review.round_back) />
                <Jump icon="previous" label=t.step_back() to=figure(|review| review.at.saturating_sub(1)) />
                <Jump icon="next" label=t.step_on() to=figure(|review| review.at + 1) />
                <Jump icon="last" label=t.round_on() to=figure(|review| review.round_on) />
            </div>
            <Button
                class="btn quiet"
                intent=ReviewIntent::Retry
                text=t.try_again()
                label=retry_label
                enabled=Signal::derive(move || retry_as.read().is_some())
                testid="try-here"
            />
            <Button class="btn quiet when-large" intent=Intent::Show(Page::Results) text=t.review_results() testid="to-results" />
            <Button class="btn quiet when-small" intent=ReviewIntent::ToStory text=t.review_story() testid="to-story" />
        </div>
    }
}

#[component]
fn Jump(icon: &'static str, label: String, to: Memo<usize>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="knob"
            aria-label=label
            data-testid=icon
            on:click=send_with(move |_| Some(ReviewIntent::GoTo(to.try_get_untracked()?).into()))
        >
            <Icon name=icon />
        </button>
    }
}
