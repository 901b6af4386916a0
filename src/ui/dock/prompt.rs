//! The line that says who must do what.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Panel};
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
}

impl Asked {
    fn of(scene: &Scene) -> Option<Self> {
        let play = scene.play()?;
        Some(Self {
            prompt: play.prompt.clone(),
            is_secret: scene.offer().is_some_and(|offer| offer.is_secret),
            is_busy: play.stage.is_busy(),
        })
    }
}

/// Its question mark leads to the rule behind it.
#[component]
pub fn PromptCard() -> impl IntoView {
    let keeps_secrets = secret();
    let colour = select(|scene| Some(scene.board()?.crew[scene.play()?.prompt.seat?].colour));
    view! {
        <While some=select(Asked::of) let:asked>
            <div
                class="prompt paper"
                class:long=move || { asked.read().prompt.line.chars().count() > SHORT_LINE }
                class:wordy=move || { asked.read().prompt.more.chars().count() > SHORT_EXPLANATION }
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
                    aria-label=use_text().rule_behind()
                    data-testid="why"
                    on:click=send_with(move |_| Some(Intent::Open(Panel::Rules(asked.try_get_untracked()?.prompt.rule))))
                >
                    <span>"?"</span>
                </button>
            </div>
        </While>
    }
}
