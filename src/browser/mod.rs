//! The only code that calls web-sys. It carries out the app's effects and tells it what the browser says,
//! and decides nothing. Whatever a browser refuses here, the game goes on without.

mod compress;
mod display;
pub mod events;
mod fingers;
mod focus;
mod history;
pub mod shell;
mod sound;
mod storage;
mod timers;
mod wake;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use fingers::Fingers;
use jamaica::app::{Effect, Input, Intent, Message};
use jamaica::daily::Day;
use jamaica::record::Named;
use jamaica::saves::{Language, Snapshot, carry_out};
use js_sys::Promise;
use leptos::prelude::{document, window};
use storage::LocalStorage;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, Response};

pub type Sender = Rc<dyn Fn(Message)>;
type Hearing = Box<dyn Fn(&Event) -> Option<Message>>;

/// The browser's things that outlast one effect.
pub struct Browser {
    send: Sender,
    timers: timers::Timers,
    worker: worker::Line,
    speaker: sound::Speaker,
    wake_lock: wake::Lock,
    /// The effects that need the scene to be in the page.
    after_drawing: RefCell<Vec<Effect>>,
}

/// Adds the time and the browser's entropy.
pub fn input(message: Message) -> Input {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).expect("every browser with WebAssembly has crypto.getRandomValues");
    let now = js_sys::Date::new_0();
    Input { message, time: now.get_time() as u64, zone: -now.get_timezone_offset() as i32, entropy }
}

impl Browser {
    pub fn new(send: Sender) -> Self {
        let (timers, worker, speaker, wake_lock, after_drawing) = Default::default();
        Self { send, timers, worker, speaker, wake_lock, after_drawing }
    }

    pub fn sender(&self) -> Sender {
        self.send.clone()
    }

    /// Tells the app how things stand, and from then on what changes.
    pub fn start(&self) {
        type Hear = fn(&Event) -> Option<Message>;
        let listeners: [(_, Hear); 12] = [
            ("jamaica:shell", |_| Some(Message::Shell(shell::status()))),
            ("popstate", |_| Some(Message::Navigated(history::entry()))),
            ("storage", |_| Some(Message::StorageRead(Snapshot::of(&LocalStorage)))),
            ("visibilitychange", |_| Some(Message::Visible(!document().hidden()))),
            ("keydown", |event| {
                events::is_escape(event).then_some(Message::Tap { intent: Intent::Escape, at: None })
            }),
            // Android's Back closes an open dialog in this way.
            ("cancel", |event| {
                events::is_for_a_dialog(event).then_some(Message::Tap { intent: Intent::Escape, at: None })
            }),
            ("pointerdown", |event| events::show_pressed(Some(event))),
            ("pointerup", |_| events::release_soon()),
            ("click", |_| events::show_pressed(None)),
            ("pointercancel", |_| events::show_pressed(None)),
            ("pointerover", |event| events::hover(event, true)),
            ("pointerout", |event| events::hover(event, false)),
        ];
        listeners.into_iter().for_each(|(name, hear)| self.listen(name, Box::new(hear)));
        let fingers = Rc::new(Fingers::default());
        for name in Fingers::EVENTS {
            let fingers = fingers.clone();
            self.listen(name, Box::new(move |event| fingers.hear(event)));
        }
        let languages = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
        (self.send)(Message::Loaded {
            stored: Snapshot::of(&LocalStorage),
            languages,
            entry: history::entry(),
            shell: shell::status(),
        });
        display::watch(self.sender());
    }

    /// In the capturing phase, ahead of the element that the event is for.
    fn listen(&self, name: &str, hear: Hearing) {
        let (send, options) = (self.sender(), AddEventListenerOptions::new());
        options.set_capture(true);
        options.set_passive(false);
        let listener = callback(move |event| hear(event.unchecked_ref()).into_iter().for_each(&*send));
        let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.unchecked_ref(),
            &options,
        );
    }

    pub fn carry_out(&self, effect: Effect) {
        let send = &self.send;
        match effect {
            Effect::Store(writes) => send(Message::Stored(carry_out(writes, &mut LocalStorage))),
            Effect::ReadStorage => send(Message::StorageRead(Snapshot::of(&LocalStorage))),
            Effect::PersistStorage => storage::ask_to_persist(),
            Effect::StartTimer(timer, milliseconds) => self.timers.start(timer, milliseconds, send),
            Effect::StopTimer(timer) => self.timers.stop(timer),
            Effect::StartWorker => self.worker.start(send),
            Effect::PostToWorker(bytes) => self.worker.post(&bytes, send),
            Effect::StopWorker => self.worker.stop(),
            Effect::FetchCatalogue(language) => fetch_catalogue(language, send.clone()),
            Effect::SetLanguage(language) => {
                let _ = document().document_element().map(|root| root.set_attribute("lang", language.name()));
            }
            Effect::PushHistory(depth) => history::push(depth),
            Effect::TrimHistory(entries) => history::go_back(entries),
            Effect::ReplaceAddress(address) => history::replace_address(&address),
            Effect::KeepAwake(awake) => self.wake_lock.hold(awake, send),
            Effect::StartSound { anew } => self.speaker.start(anew),
            Effect::Sound(sound, seed) => self.speaker.play(sound, seed),
            Effect::SetLargeText(is_large) => display::set_large_text(is_large),
            Effect::SaveFile { name, text } => shell::save_file(&name, &text),
            Effect::Compress(text) => compress::zlib(&text, send.clone()),
            Effect::CopyLink => send(Message::Copied(focus::copy_link())),
            Effect::CheckOfflineCopy => shell::check_offline_copy(),
            Effect::TakeUpdate => shell::take_update(),
            Effect::ShowDialog(_) | Effect::Focus(_) | Effect::AimGoods => {
                self.after_drawing.borrow_mut().push(effect)
            }
        }
    }

    /// Call it once the scene is set: Leptos's tasks are then queued ahead of this one.
    pub fn finish_after_drawing(&self) {
        let effects = self.after_drawing.take();
        if effects.is_empty() {
            return;
        }
        leptos::task::spawn_local(async move {
            leptos::task::tick().await;
            for effect in effects {
                match effect {
                    Effect::ShowDialog(open) => focus::show_dialog(open),
                    Effect::Focus(target) => focus::focus(target),
                    Effect::AimGoods => display::aim_goods(),
                    _ => {}
                }
            }
        });
    }
}

fn fetch_catalogue(language: Language, send: Sender) {
    let answer = move |text: Option<JsValue>| {
        send(Message::Catalogue(language, text.and_then(|text| text.as_string())))
    };
    then(&window().fetch_with_str(&format!("text/{}.txt", language.name())), move |response| match response
        .and_then(|response| response.unchecked_into::<Response>().text().ok())
    {
        Some(text) => then(&text, answer.clone()),
        None => answer(None),
    });
}

/// A function for the browser to call. It is freed when the browser lets go of it.
fn callback(run: impl Fn(JsValue) + 'static) -> JsValue {
    fn boxed(run: Box<dyn Fn(JsValue)>) -> JsValue {
        Closure::wrap(run).into_js_value()
    }
    boxed(Box::new(run))
}

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method, js_name = then)]
    fn then_either(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
}

/// Calls `settled` with what the promise brings, or with `None` if it is rejected.
fn then(promise: &Promise, settled: impl Fn(Option<JsValue>) + 'static) {
    let settled: Rc<dyn Fn(Option<JsValue>)> = Rc::new(settled);
    let rejected = settled.clone();
    let (fulfilled, rejected) =
        (callback(move |value| settled(Some(value))), callback(move |_| rejected(None)));
    promise.unchecked_ref::<Thenable>().then_either(&fulfilled, &rejected);
}

/// A time in milliseconds since 1970, as the language writes it.
pub fn date(time: u64, language: Language) -> String {
    in_style(time, language, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

pub fn day(day: Day, language: Language) -> String {
    in_style(day.start(), language, r#"{"dateStyle":"long","timeZone":"UTC"}"#)
}

fn in_style(time: u64, language: Language, style: &str) -> String {
    let style = js_sys::JSON::parse(style).unwrap_or_default();
    js_sys::Date::new(&(time as f64).into()).to_locale_string(language.name(), &style).into()
}
