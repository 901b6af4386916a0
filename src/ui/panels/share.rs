//! A game or a result on its way out, as a file or a link.

use jamaica::app::{Intent, Panel, Share, Slot};
use leptos::prelude::*;

use crate::ui::kit::{Button, select, use_text};
use crate::ui::parts::about::Fact;
use crate::ui::parts::daily;
use crate::ui::parts::games::SaveFile;

#[component]
pub fn ShareGame(share: Share) -> impl IntoView {
    let t = use_text();
    view! {
        {share.tells_secrets.then(|| view! { <Fact icon="warning" text=t.share_warning() testid="share-warning" /> })}
        <div class="row">
            <SaveFile class="btn" game=Slot::Panel />
        </div>
        <div class="row">
            <input class="field" readonly aria-label=t.share_link() value=share.link.to_string() data-focus="link" data-testid="link" />
            <CopyButton class="btn quiet" text=t.share_copy() />
        </div>
        <FrameWarning />
    }
}

/// Its lines grow when the admiral's result comes.
#[component]
pub fn ShareChallenge(share: Share) -> impl IntoView {
    let t = use_text();
    let lines = select(move |scene| {
        let (result, name) = daily::of_results(scene)?;
        let title = format!("{} · {}", t.title(), daily::title(result.day, t));
        Some([vec![title], daily::lines(&result, &name, t), vec![share.link.to_string()]].concat().join("\n"))
    });
    view! {
        <p>{t.challenge_note()}</p>
        <textarea class="field lines" readonly aria-label=t.challenge() prop:value=lines data-focus="link" data-testid="link"></textarea>
        <div class="row">
            <CopyButton class="btn" text=t.challenge_copy() />
        </div>
        <FrameWarning />
    }
}

#[component]
fn CopyButton(class: &'static str, text: String) -> impl IntoView {
    let words = select(move |scene| {
        let is_copied =
            matches!(&scene.panel, Some((_, Panel::Share(share) | Panel::Challenge(share))) if share.copied);
        if is_copied { scene.text.share_copied() } else { text.clone() }
    });
    view! {
        <Button class intent=Intent::CopyLink testid="copy">
            <span prop:textContent=words></span>
        </Button>
    }
}

/// In another site's frame, the page's address may not last.
#[component]
fn FrameWarning() -> impl IntoView {
    let t = use_text();
    let is_framed = select(|scene| scene.shell.framed);
    view! {
        <Show when=move || is_framed.get()>
            <Fact icon="warning" text=t.share_framed() testid="link-warning" />
        </Show>
    }
}
