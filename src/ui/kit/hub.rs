//! A component's two ends of the loop: the scene comes in, and intents go out.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Message};
use jamaica::text::Text;
use leptos::prelude::*;

use crate::browser::Sender;
use crate::browser::events::{self, Event};

/// It belongs to the root, so it outlives every component.
#[derive(Clone, Copy)]
struct Hub {
    scene: ReadSignal<Arc<Scene>>,
    send: StoredValue<Sender, LocalStorage>,
}

pub fn provide_hub(scene: ArcReadSignal<Arc<Scene>>, send: Sender) {
    provide_context(Hub { scene: scene.into(), send: StoredValue::new_local(send) });
}

/// A part of the scene. Whatever reads it is drawn again only when that part changes.
pub fn select<T>(part: impl Fn(&Scene) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let scene = expect_context::<Hub>().scene;
    Memo::new(move |_| part(&scene.get()))
}

/// The language's messages. Every component is built anew when the language changes.
pub fn use_text() -> Text {
    expect_context::<Hub>().scene.with_untracked(|scene| scene.text)
}

/// Whether the choices are new, and take no tap yet.
pub fn guarded() -> Memo<bool> {
    select(|scene| scene.guards_choices)
}

/// For `data-secret`. With open cards nothing is secret, and a screen is built anew when that changes.
pub fn secret() -> bool {
    let scene = expect_context::<Hub>().scene.get_untracked();
    scene.play().is_none_or(|play| play.privacy.keeps_secrets())
}

/// A listener that sends the app this intent.
pub fn send<E: AsRef<Event>>(intent: Intent) -> impl Fn(E) + Clone + 'static {
    send_with(move |_| Some(intent.clone()))
}

/// A listener that sends the app the intent that each event means, if any.
pub fn send_with<E: AsRef<Event>>(
    meaning: impl Fn(&Event) -> Option<Intent> + Clone + 'static,
) -> impl Fn(E) + Clone + 'static {
    let send = sender();
    move |event| {
        if let Some(intent) = meaning(event.as_ref()) {
            send(Message::Tap { intent, at: events::place(event.as_ref()) });
        }
    }
}

pub(super) fn sender() -> Sender {
    expect_context::<Hub>().send.get_value()
}
