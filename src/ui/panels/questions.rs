//! The panels that say a few words and ask what to do.

use std::cmp::Ordering;
use std::sync::Arc;

use jamaica::app::scene::Company;
use jamaica::app::{Intent, Panel, RemoteIntent, Slot, StorageRisk, Tap, TwoCopies};
use jamaica::record::{Reseat, Seating};
use jamaica::rules::{Seat, Seats};
use jamaica::saves::Clash;
use jamaica::text::{Crew, Name};
use leptos::prelude::*;

use super::backup::SaveBackup;
use crate::ui::kit::{Button, Fresh, crest, select, use_text};
use crate::ui::parts::games::progress_in_words;

/// Each line of `words` is a paragraph. The children are the answers.
#[component]
fn Question(testid: &'static str, words: String, children: Children) -> impl IntoView {
    view! {
        <div class="paragraphs" data-testid=testid>
            {words.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()}
        </div>
        <div class="row">{children()}</div>
    }
    .into_any()
}

#[component]
pub fn WhoLooks(people: Seats, crew: Arc<Crew>) -> impl IntoView {
    let person = |seat| {
        view! { <Button class="btn quiet" intent=Tap::Look(seat) icon=crest(crew[seat].colour) text=crew.name(seat).to_string() /> }
    };
    view! {
        <p>{use_text().look_who()}</p>
        <div class="menu" data-testid="who-looks">
            {people.iter().map(person).collect_view()}
        </div>
    }
}

#[component]
pub fn OtherCopy(copies: TwoCopies) -> impl IntoView {
    let (t, TwoCopies { slot, own, other, other_is }) = (use_text(), copies);
    let further = match other_is {
        Ordering::Less => t.old_link_behind(),
        Ordering::Equal => t.old_link_level(),
        Ordering::Greater => t.old_link_ahead(),
    };
    let [own, other] = [own, other].map(|game| progress_in_words(game.progress, &game.crew, t));
    view! {
        <Question testid="old-link" words=format!("{further}\n{}", t.old_link_kept())>
            <Button class="btn" intent=Intent::OpenGame(slot) text=t.old_link_mine(own) testid="keep-own" />
            <Button class="btn quiet" intent=Intent::OpenGame(Slot::Panel) text=t.old_link_theirs(other) testid="open-link" />
        </Question>
    }
}

#[component]
pub fn TakeSeat(name: Name) -> impl IntoView {
    let t = use_text();
    view! {
        <Question testid="taking-seat" words=t.take_seat_more(&name)>
            <Button class="btn" intent=Intent::OpenGame(Slot::Panel) text=t.take_seat_yes(name) testid="take-seat" />
            <Button class="btn quiet" intent=Intent::ClosePanel text=t.cancel() />
        </Question>
    }
}

#[component]
pub fn Reveals(reseat: Reseat, company: Company) -> impl IntoView {
    let (t, crew) = (use_text(), company.crew);
    let words = match reseat {
        Reseat::Seating(_) if company.seating == Seating::Devices => t.reveals_phones(),
        Reseat::Level(seat, None) => t.reveals_bot(crew.name(seat)),
        Reseat::Level(seat, Some(_)) => t.reveals_last(crew.name(seat)),
        Reseat::Seating(_) | Reseat::Edge(..) => t.reveals_all(),
    };
    view! {
        <Question testid="reveals" words>
            <Button class="btn" intent=Intent::ReseatAnyway(reseat) text=t.reveals_yes() testid="reseat" />
            <Button class="btn quiet" intent=Panel::Seats text=t.cancel() />
        </Question>
    }
}

#[component]
pub fn TakeOver(seat: Seat, name: Name) -> impl IntoView {
    let t = use_text();
    view! {
        <Question testid="reveals" words=t.take_over(name)>
            <Button class="btn" intent=RemoteIntent::TakeOver(seat) text=t.reveals_yes() testid="reseat" />
            <Button class="btn quiet" intent=Intent::ClosePanel text=t.cancel() />
        </Question>
    }
}

#[component]
pub fn HostedElsewhere() -> impl IntoView {
    let t = use_text();
    view! {
        <Question testid="hosted-elsewhere" words=t.hosted_elsewhere_more()>
            <Button class="btn" intent=Intent::OpenGame(Slot::InProgress) text=t.hosted_elsewhere_back() testid="catch-up" />
        </Question>
    }
}

#[component]
pub fn StorageWarning() -> impl IntoView {
    let t = use_text();
    let words = select(move |scene| {
        Some(match scene.shell.storage_risk? {
            StorageRisk::AfterAWeek => t.install_ios(),
            StorageRisk::AtQuitting => t.install_frame(),
        })
    });
    view! {
        <Fresh of=words let:words>
            <Question testid="storage-risk" words>
                <SaveBackup class="btn" />
                <Button class="btn quiet" intent=Intent::OpenShelf text=t.shelf() />
            </Question>
        </Fresh>
    }
}

#[component]
pub fn Overtaken(clash: Clash) -> impl IntoView {
    let t = use_text();
    let (words, game, text) = match clash {
        Clash::MovedOn => (t.overtaken_more(), Slot::InProgress, t.overtaken_load()),
        Clash::Diverged => (t.overtaken_kept(), Slot::InProgress, t.overtaken_load()),
        Clash::Replaced => (t.replaced_more(), Slot::Table, t.replaced_load()),
        Clash::Deleted => (t.deleted_more(), Slot::Table, t.deleted_keep()),
    };
    view! {
        <Question testid="overtaken" words>
            <Button class="btn" intent=Intent::OpenGame(game) text testid="catch-up" />
        </Question>
    }
}

#[component]
pub fn UnsavedUpdate() -> impl IntoView {
    let t = use_text();
    view! {
        <Question testid="unsaved-update" words=t.update_unsaved_more()>
            <Button class="btn" intent=Intent::OpenShelf text=t.shelf() />
            <Button class="btn danger" intent=Intent::UpdateAnyway text=t.update_anyway() testid="update-anyway" />
        </Question>
    }
}
