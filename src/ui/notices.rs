//! What the page has to say whatever the screen: not saved, no worker, a new version.

use jamaica::app::{Intent, Slot};
use leptos::prelude::*;

use super::kit::{Button, select, use_text};
use super::phones::TableNotices;

#[component]
pub fn Notices() -> impl IntoView {
    let t = use_text();
    let notices = select(|scene| scene.notices);
    view! {
        <div class="notices" role="status">
            <Show when=move || notices.get().not_saved>
                <div class="notice alert" data-testid="not-saved">
                    <span>{t.not_saved()}</span>
                    <Button class="btn quiet" intent=Intent::Export(Slot::InProgress) text=t.export() />
                    <Button class="btn quiet" intent=Intent::OpenShelf text=t.make_room() testid="make-room" />
                </div>
            </Show>
            <Show when=move || notices.get().bots_are_simple>
                <div class="notice" data-testid="bots-simple">
                    <span>{t.bots_simple()}</span>
                </div>
            </Show>
            <Show when=move || notices.get().waits_for_bot>
                <div class="notice" data-testid="bot-awaited">
                    <span>{t.bot_awaited()}</span>
                    <Button class="btn quiet" intent=Intent::Retry text=t.retry() testid="retry" />
                </div>
            </Show>
            <TableNotices />
            <Show when=move || notices.get().update>
                <div class="notice">
                    <span>{t.update_ready()}</span>
                    <Button class="btn quiet" intent=Intent::Update text=t.update_now() testid="update" />
                    <Show when=move || notices.get().can_put_off_update>
                        <Button class="knob" intent=Intent::DismissUpdate icon="close" label=t.dismiss() />
                    </Show>
                </div>
            </Show>
        </div>
    }
}
