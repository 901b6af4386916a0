//! What a host or a guest must know during the race, above the screen.

use jamaica::app::scene::{Connection, Scene, ScreenScene};
use jamaica::app::{Entry, Intent, Panel, RemoteIntent};
use jamaica::record::Level;
use jamaica::remote::{Assignee, Outdated, Sitter};
use leptos::prelude::*;

use super::connection::trouble;
use super::guest::request_in_words;
use crate::ui::kit::{Button, Fresh, select};

/// A sentence, and the buttons that go with it.
#[derive(Clone, PartialEq)]
struct Notice {
    testid: &'static str,
    words: String,
    actions: Vec<Action>,
}

#[derive(Clone, PartialEq)]
struct Action {
    intent: Intent,
    text: String,
    testid: &'static str,
}

impl Notice {
    fn new(testid: &'static str, words: String) -> Self {
        Self { testid, words, actions: Vec::new() }
    }

    fn with(mut self, intent: impl Into<Intent>, text: String, testid: &'static str) -> Self {
        self.actions.push(Action { intent: intent.into(), text, testid });
        self
    }
}

/// Of all that may be wrong, only the most pressing is shown, so that a phone keeps its room.
#[component]
pub fn TableNotices() -> impl IntoView {
    let standing = |scene: &Scene| {
        let is_racing = matches!(scene.screen, Some(ScreenScene::Play(_))) && !scene.remote.as_ref()?.is_over;
        let about_the_race = || out_of_touch(scene).or_else(|| own_seat(scene)).or_else(|| holdup(scene));
        request(scene).or_else(|| is_racing.then(about_the_race)?).or_else(|| mismatch(scene))
    };
    view! {
        <Fresh of=select(standing) let:notice>
            <Line notice />
        </Fresh>
        <Fresh of=select(announcement) let:notice>
            <Line notice />
        </Fresh>
    }
}

#[component]
fn Line(notice: Notice) -> impl IntoView {
    let button = |Action { intent, text, testid }| {
        view! { <Button class="btn quiet" choice=intent.is_choice() intent text testid /> }
    };
    view! {
        <div class="notice table" data-testid=notice.testid>
            <span>{notice.words}</span>
            {notice.actions.into_iter().map(button).collect_view()}
        </div>
    }
}

fn request(scene: &Scene) -> Option<Notice> {
    let (t, wish) = (scene.text, scene.host()?.request.as_ref()?);
    let notice = Notice::new("request", t.request(scene.company.as_ref()?.crew.name(wish.seat)));
    Some(notice.with(RemoteIntent::Answer(true), t.request_yes(), "grant").with(
        RemoteIntent::Answer(false),
        t.request_no(),
        "refuse",
    ))
}

fn mismatch(scene: &Scene) -> Option<Notice> {
    let words = match scene.host()?.mismatch? {
        Outdated::This => scene.text.guest_is_newer(),
        Outdated::Other => scene.text.guest_is_older(),
    };
    Some(Notice::new("mismatch", words).with(RemoteIntent::Dismiss, scene.text.close(), "dismiss"))
}

fn out_of_touch(scene: &Scene) -> Option<Notice> {
    let (t, connection) = (scene.text, &scene.remote.as_ref()?.connection);
    if matches!(connection, Connection::Asks(_)) {
        return Some(Notice::new("consent", t.broker_ask()).with(Panel::Seats, t.details(), "seats"));
    }
    if let Some(words) = trouble(connection, t) {
        return Some(Notice::new("unreachable", words).with(RemoteIntent::TryAgain, t.retry(), "retry"));
    }
    t.contact_trouble(scene.guest()?.contact).map(|words| Notice::new("no-host", words))
}

/// For a guest who is not playing.
fn own_seat(scene: &Scene) -> Option<Notice> {
    let (t, guest, remote) = (scene.text, scene.guest()?, scene.remote.as_ref()?);
    let sitter = guest.own_seat.and_then(|seat| remote.seats.get(seat.index())).map(|status| status.sitter);
    let standing = match sitter {
        Some(Sitter::Guest) => return None,
        Some(Sitter::Bot) => t.bot_plays_for_you(),
        Some(Sitter::Host) => t.host_plays_for_you(),
        Some(Sitter::Nobody) | None => t.you_watch(),
    };
    let notice = Notice::new("watching", request_in_words(scene).unwrap_or(standing));
    let vacant = remote.seats_of(Sitter::Nobody).iter().chain(remote.deserted().iter()).next();
    Some(match (guest.own_seat, vacant) {
        _ if guest.asks_for.is_some() => notice,
        (Some(own), _) => notice.with(RemoteIntent::Sit(own), t.seat_back(), "seat-back"),
        (None, Some(seat)) => notice.with(
            RemoteIntent::Sit(seat),
            t.ask_to_join_as(scene.company.as_ref()?.crew.name(seat)),
            "join",
        ),
        (None, None) => notice.with(Panel::Seats, t.seat_want(), "want-seat"),
    })
}

/// Why the game does not go on. The host can do something about it.
fn holdup(scene: &Scene) -> Option<Notice> {
    let (t, remote, play) = (scene.text, scene.remote.as_ref()?, scene.play()?);
    if scene.guest().is_some_and(|guest| guest.is_paused_by_host) {
        return Some(Notice::new("host-paused", t.host_paused()));
    }
    let awaited = remote.deserted().iter().find(|&seat| play.waited_for.contains(seat));
    let away = awaited.map(|seat| (seat, t.is_away(play.board.crew.name(seat))));
    let free = remote.seats_of(Sitter::Nobody).iter().next();
    let (seat, words) =
        away.or_else(|| free.map(|seat| (seat, t.is_unplayed(play.board.crew.name(seat)))))?;
    let notice = Notice::new("away", words);
    if scene.host().is_none() {
        return Some(notice);
    }
    let stand_in = RemoteIntent::Assign(seat, Assignee::Bot(Level::Mate));
    Some(notice.with(stand_in, t.bot_stands_in(), "stand-in").with(
        Panel::Seats,
        t.seats_and_phones(),
        "open-seats",
    ))
}

fn announcement(scene: &Scene) -> Option<Notice> {
    let words = scene.text.entry(Entry::Change(scene.guest()?.announcement?), &scene.company.as_ref()?.crew);
    Some(Notice::new("announcement", words).with(RemoteIntent::Dismiss, scene.text.close(), "dismiss"))
}
