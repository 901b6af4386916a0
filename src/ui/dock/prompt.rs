//! The line that says who must do what.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Panel, Stage};
use jamaica::text::Prompt;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, Icon, While, crest, secret, select, send_with, use_text, words};

/// Longer lines are set in smaller type.
const SHORT_LINE: usize = 24;
const SHORT_EXPLANATION: usize = 80;

#[derive(Clone, PartialEq)]
struct Asked {
    prompt: Prompt,
    is_secret: bool,
    is_busy: bool,
    has_preview: bool,
}

impl Asked {
    fn of(scene: &Scene) -> Option<Self> {
        let play = scene.play()?;
        let has_preview = scene.offer().is_some_and(|offer| offer.preview().is_some());
        Some(Self {
            prompt: play.prompt.clone(),
            is_secret: scene.offer().is_some_and(|offer| offer.is_secret)
                || has_preview && play.preview_is_secret(),
            is_busy: matches!(play.stage, Stage::Showing | Stage::Thinking(_)),
            has_preview,
        })
    }

    fn panel(&self) -> Panel {
        if self.has_preview { Panel::Preview } else { Panel::Rules(self.prompt.rule) }
    }
}

/// A tap on it tells more: the details of a preview, or else the rule behind the question.
#[component]
pub fn PromptCard() -> impl IntoView {
    let (t, keeps_secrets) = (use_text(), secret());
    let colour = select(|scene| Some(scene.board()?.crew[scene.play()?.prompt.seat?].colour));
    let is_pending = select(|scene| scene.play().is_some_and(|play| play.stage == Stage::Sending));
    view! {
        <While some=select(Asked::of) let:asked>
            <div
                class="prompt paper"
                class:long=move || { asked.read().prompt.line.chars().count() > SHORT_LINE }
                class:wordy=move || { asked.read().prompt.more.chars().count() > SHORT_EXPLANATION }
                class:previews=move || asked.read().has_preview
                class:pending=is_pending
                data-testid="prompt"
            >
                <Fresh of=colour let:colour>
                    <Icon name=crest(colour) />
                </Fresh>
                <div>
                    <h1
                        aria-live=move || if asked.read().is_busy { "off" } else { "polite" }
                        prop:textContent=words(move || asked.read().prompt.line.clone())
                    ></h1>
                    <p
                        data-secret=move || keeps_secrets && asked.read().is_secret
                        prop:textContent=words(move || asked.read().prompt.more.clone())
                    ></p>
                </div>
                <button
                    type="button"
                    class="why"
                    aria-label=move || if asked.read().has_preview { t.details() } else { t.rule_behind() }
                    data-testid="why"
                    on:click=send_with(move |_| Some(Intent::Open(asked.try_get_untracked()?.panel())))
                >
                    <span prop:textContent=words(move || if asked.read().has_preview { t.details() } else { "?".into() })></span>
                </button>
            </div>
        </While>
    }
}
