//! The page's end of the line to the worker. Every errand gets a last reply, `Failed` if need be.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use jamaica::errand::{BUILD, Errand, Reply, decode, encode};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::{Timer, shell};

/// A worker that is silent for so many milliseconds is taken for dead. Starting includes a download.
const PATIENCE: u32 = 5_000;
const PATIENCE_AT_START: u32 = 10_000;
/// After so many failures in a row, no worker is started until [`try_again`].
const TRIES: u8 = 2;

struct Job {
    errand: Vec<u8>,
    reply: Rc<dyn Fn(Reply)>,
}

thread_local! {
    /// The worker, and whether it has said that it is ready.
    static WORKER: RefCell<Option<(Worker, bool)>> = const { RefCell::new(None) };
    /// The first of these is with the worker, once that is ready.
    static JOBS: RefCell<VecDeque<Job>> = const { RefCell::new(VecDeque::new()) };
    static FAILURES: Cell<u8> = const { Cell::new(0) };
    static WATCHDOG: Timer = Timer::default();
}

/// `reply` is never called before this returns.
pub fn ask(errand: &Errand, reply: Rc<dyn Fn(Reply)>) {
    let waiting = JOBS.with_borrow_mut(|jobs| {
        jobs.push_back(Job { errand: encode(errand), reply });
        jobs.len()
    });
    if waiting == 1 {
        send_next();
    }
}

/// Drops every errand, a long one in progress too.
pub fn cancel() {
    if !JOBS.take().is_empty() {
        stop();
    }
}

pub fn try_again() {
    FAILURES.set(0);
}

fn send_next() {
    let errand = JOBS.with_borrow(|jobs| jobs.front().map(|job| Uint8Array::from(job.errand.as_slice())));
    let Some(errand) = errand else { return WATCHDOG.with(Timer::stop) };
    let patience = WORKER.with_borrow_mut(|worker| {
        if worker.is_none() && FAILURES.get() < TRIES {
            *worker = start().map(|worker| (worker, false));
        }
        match worker {
            Some((worker, true)) => worker.post_message(&errand).map_or(0, |()| PATIENCE),
            Some((_, false)) => PATIENCE_AT_START,
            None => 0,
        }
    });
    WATCHDOG.with(|watchdog| watchdog.start(patience, fail));
}

fn start() -> Option<Worker> {
    let worker = Worker::new(&shell::worker_address()?).ok()?;
    worker.set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(receive).into_js_value().unchecked_ref()));
    worker.set_onerror(Some(super::callback_for(fail).unchecked_ref()));
    Some(worker)
}

fn receive(message: MessageEvent) {
    let data = message.data();
    if data == BUILD {
        WORKER.with_borrow_mut(|worker| worker.iter_mut().for_each(|(_, ready)| *ready = true));
        return send_next();
    }
    let reply = data.dyn_ref::<Uint8Array>().and_then(|bytes| decode::<Reply>(&bytes.to_vec()));
    let Some((reply, listener)) =
        reply.zip(JOBS.with_borrow(|jobs| jobs.front().map(|job| job.reply.clone())))
    else {
        return fail();
    };
    try_again();
    if matches!(reply, Reply::Progress(_)) {
        WATCHDOG.with(|watchdog| watchdog.start(PATIENCE, fail));
    } else {
        JOBS.with_borrow_mut(VecDeque::pop_front);
        send_next();
    }
    listener(reply);
}

fn fail() {
    stop();
    FAILURES.set(FAILURES.get().saturating_add(1));
    for job in JOBS.take() {
        (job.reply)(Reply::Failed);
    }
}

fn stop() {
    WATCHDOG.with(Timer::stop);
    if let Some((worker, _)) = WORKER.take() {
        worker.set_onmessage(None);
        worker.set_onerror(None);
        worker.terminate();
    }
}
