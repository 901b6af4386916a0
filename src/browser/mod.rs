//! The only code that calls web-sys. It carries out the app's effects and tells it what the browser says,
//! and decides nothing. Whatever a browser refuses here, the game goes on without.

mod crowd;
pub mod dates;
mod display;
pub mod events;
mod fingers;
mod focus;
mod history;
mod pressed;
mod relay;
pub mod shell;
mod sound;
mod storage;
mod timers;
mod wake;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use fingers::Fingers;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use jamaica::app::{Effect, Focus, Input, Intent, Message};
use jamaica::saves::{Snapshot, carry_out};
use js_sys::Promise;
use leptos::prelude::{document, window};
use storage::LocalStorage;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;

pub type Sender = Rc<dyn Fn(Message)>;

/// The browser's things that outlast one effect.
pub struct Browser {
    send: Sender,
    storage: LocalStorage,
    timers: timers::Timers,
    worker: worker::Line,
    speaker: sound::Speaker,
    wake_lock: wake::Lock,
    after_drawing: RefCell<Vec<AfterDrawing>>,
}

/// An effect that needs the scene to be in the page.
enum AfterDrawing {
    ShowDialog(bool),
    Focus(Focus),
    AimGoods,
}

/// Adds the time and the browser's entropy.
pub fn input(message: Message) -> Input {
    let now = js_sys::Date::new_0();
    let (time, zone) = (now.get_time() as u64, -now.get_timezone_offset() as i32);
    Input { message, time, zone, entropy: entropy(), key_entropy: entropy() }
}

fn entropy() -> [u8; 32] {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).expect("every browser with WebAssembly has crypto.getRandomValues");
    entropy
}

impl Browser {
    pub fn new(send: Sender) -> Self {
        Self {
            send,
            storage: LocalStorage::default(),
            timers: timers::Timers::default(),
            worker: worker::Line::default(),
            speaker: sound::Speaker::default(),
            wake_lock: wake::Lock::default(),
            after_drawing: RefCell::default(),
        }
    }

    pub fn sender(&self) -> Sender {
        self.send.clone()
    }

    /// Tells the app how things stand, and from then on what changes.
    pub fn start(&self) {
        let escape = || Message::Tap { intent: Intent::Escape, at: None };
        self.listen("jamaica:shell", |_| Some(Message::Shell(shell::status())));
        self.listen("popstate", |_| Some(Message::Navigated(history::entry())));
        let storage = self.storage.clone();
        self.listen("storage", move |_| Some(Message::StorageRead(Snapshot::of(&storage))));
        self.listen("visibilitychange", |_| Some(Message::Visible(!document().hidden())));
        self.listen("keydown", move |event| events::is_escape(event).then(escape));
        // Android's Back closes an open dialog in this way.
        self.listen("cancel", move |event| events::is_for_a_dialog(event).then(escape));
        self.listen("pointerover", |event| events::hover(event, true));
        self.listen("pointerout", |event| events::hover(event, false));
        for name in relay::EVENTS {
            self.listen(name, relay::hear);
        }
        pressed::watch();
        crowd::watch();
        let fingers = Rc::new(Fingers::default());
        for name in Fingers::EVENTS {
            let fingers = fingers.clone();
            self.listen(name, move |event| fingers.hear(event));
        }

        display::watch(self.sender());
        display::watch_turning();
        (self.send)(Message::Loaded {
            stored: Snapshot::of(&self.storage),
            languages: languages(),
            entry: history::entry(),
            shell: shell::status(),
        });
        if document().hidden() {
            (self.send)(Message::Visible(false));
        }
    }

    fn listen(&self, name: &'static str, hear: impl Fn(&Event) -> Option<Message> + 'static) {
        let send = self.sender();
        on_every(name, move |event| {
            if let Some(message) = hear(event) {
                send(message);
            }
        });
    }

    pub fn carry_out(&self, effect: Effect) {
        let send = &self.send;
        let later = |effect| self.after_drawing.borrow_mut().push(effect);
        match effect {
            Effect::Store(writes) => send(Message::Stored(carry_out(writes, &mut self.storage.clone()))),
            Effect::ReadStorage => send(Message::StorageRead(Snapshot::of(&self.storage))),
            Effect::PersistStorage => storage::ask_to_persist(),
            Effect::StartTimer(timer, milliseconds) => self.timers.start(timer, milliseconds, send),
            Effect::StopTimer(timer) => self.timers.stop(timer),
            Effect::StartWorker => self.worker.start(send),
            Effect::PostToWorker(bytes) => self.worker.post(&bytes, send),
            Effect::StopWorker => self.worker.stop(),
            Effect::SetLanguage(language) => display::set_language(language),
            Effect::SetLargeText(is_large) => display::set_large_text(is_large),
            Effect::PushHistory(depth) => history::push(depth),
            Effect::TrimHistory(entries) => history::go_back(entries),
            Effect::ReplaceAddress(address) => history::replace_address(&address),
            Effect::KeepAwake(awake) => self.wake_lock.hold(awake, send),
            Effect::StartSound { anew } => self.speaker.start(anew),
            Effect::Sound(sound, seed) => self.speaker.play(sound, seed),
            Effect::SaveFile { name, text } => shell::save_file(&name, &text),
            Effect::CopyLink => send(Message::Copied(focus::copy_link())),
            Effect::CheckOfflineCopy => shell::check_offline_copy(),
            Effect::TakeUpdate => shell::take_update(),
            Effect::ListBrokers => relay::list_brokers(),
            Effect::Connect { brokers, topic } => relay::connect(&brokers, &topic),
            Effect::Publish { topic, packet } => relay::publish(&topic, &packet),
            Effect::Disconnect => relay::disconnect(),
            Effect::SetTitle(title) => document().set_title(&title),
            Effect::Vibrate => display::vibrate(),
            Effect::ShowDialog(open) => later(AfterDrawing::ShowDialog(open)),
            Effect::Focus(target) => later(AfterDrawing::Focus(target)),
            Effect::AimGoods => later(AfterDrawing::AimGoods),
        }
    }

    /// Call it once the scene is set: Leptos's tasks are then queued ahead of this one.
    pub fn finish_after_drawing(&self) {
        let effects = self.after_drawing.take();
        if effects.is_empty() {
            return;
        }
        spawn_local(async move {
            leptos::task::tick().await;
            for effect in effects {
                match effect {
                    AfterDrawing::ShowDialog(open) => focus::show_dialog(open),
                    AfterDrawing::Focus(target) => focus::focus(target),
                    AfterDrawing::AimGoods => display::aim_goods(),
                }
            }
        });
    }
}

/// The browser's language tags, the most wanted first.
fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// For as long as the page lives, and ahead of the element that the event is for.
fn on_every(name: &'static str, hear: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, hear).forget();
}

/// For a promise whose refusal changes nothing, and should not be reported as an error.
fn ignore(promise: Promise) {
    spawn_local(async move {
        let _ = JsFuture::from(promise).await;
    });
}
