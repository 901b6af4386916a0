//! The page: a loop that hands each input to the app, carries out its effects, and draws its scene.

mod browser;
mod ui;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use browser::{Browser, Sender};
use jamaica::app::scene::Scene;
use jamaica::app::{App, Message};
use leptos::prelude::*;
use leptos::reactive::graph::Source;

struct Page {
    app: RefCell<App>,
    browser: Browser,
    /// The message being handled, and those that its effects have brought.
    inbox: RefCell<VecDeque<Message>>,
    scene: ArcRwSignal<Arc<Scene>>,
}

impl Page {
    fn receive(&self, message: Message) {
        self.inbox.borrow_mut().push_back(message);
        // If the loop is running already, it will come to this message.
        let Ok(mut app) = self.app.try_borrow_mut() else { return };
        let next = || self.inbox.borrow_mut().pop_front();
        let mut may_have_changed = false;
        while let Some(message) = next() {
            for effect in app.handle(browser::input(message)) {
                self.browser.carry_out(effect);
            }
            may_have_changed |= !app.has_dropped_input();
        }
        if may_have_changed {
            self.publish(app.scene());
            self.browser.finish_after_drawing();
        }
    }

    fn publish(&self, scene: Scene) {
        self.scene.set(Arc::new(scene));
        // A signal keeps its subscribers even after they are disposed of, and this one outlives every component.
        // All have just been marked as stale, so those that live subscribe again when they are next read.
        self.scene.clear_subscribers();
    }
}

fn main() {
    let page = Rc::new_cyclic(|page: &std::rc::Weak<Page>| {
        let (page, app) = (page.clone(), App::default());
        let send: Sender = Rc::new(move |message| {
            if let Some(page) = page.upgrade() {
                page.receive(message);
            }
        });
        let scene = ArcRwSignal::new(Arc::new(app.scene()));
        Page { app: RefCell::new(app), browser: Browser::new(send), inbox: RefCell::default(), scene }
    });
    let kept = page.clone();
    // The hook keeps the page alive. If the app was in the middle of a change, the shell offers the stored game.
    browser::shell::report_panics(move || kept.app.try_borrow().ok()?.game_in_hand());
    page.browser.start();
    ui::mount(page.scene.read_only(), page.browser.sender());
}
