//! The host's invitation, as a QR code and as a link.

use std::fmt::Write;
use std::sync::Arc;

use jamaica::app::Intent;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::connection::ConnectionState;
use crate::ui::kit::{Button, Fresh, select, use_text};
use crate::ui::parts::about::Fact;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Invitation() -> impl IntoView {
    let link =
        select(|scene| scene.host().and_then(|host| Some((host.link.clone()?, host.is_for_this_machine))));
    view! {
        <section class="scan">
            <ConnectionState />
            <Fresh of=link let((link, is_for_this_machine))>
                <Link link is_for_this_machine />
            </Fresh>
        </section>
    }
    .into_any()
}

#[component]
fn Link(link: Arc<str>, is_for_this_machine: bool) -> impl IntoView {
    let t = use_text();
    let copy = select(move |scene| {
        if scene.host().is_some_and(|host| host.is_link_copied) { t.share_copied() } else { t.invite_copy() }
    });
    view! {
        <h2>{t.invite_scan()}</h2>
        <a class="code" href=link.to_string() target="_blank" aria-label=t.invite_code() data-testid="invite">
            {QrCode::encode_text(&link, QrCodeEcc::Low).ok().map(|code| view! { <Code code /> })}
        </a>
        <div class="row">
            <input class="field" readonly aria-label=t.share_link() value=link.to_string() data-focus="link" />
            <Button class="btn quiet" intent=Intent::CopyLink testid="copy">
                <span prop:textContent=copy></span>
            </Button>
        </div>
        {is_for_this_machine.then(|| view! { <Fact icon="warning" text=t.invite_local() testid="invite-warning" /> })}
    }
}

#[component]
fn Code(code: QrCode) -> impl IntoView {
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges" aria-hidden="true">
            <rect width=side height=side fill="#fff" />
            <path d=squares fill="#000" />
        </svg>
    }
}
