//! The menu, with the settings.

use jamaica::app::scene::{Scene, ScreenScene};
use jamaica::app::{Intent, LogbookIntent, Page, Panel, RemoteIntent, Setting, Slot, Tap};
use jamaica::record::Named;
use jamaica::saves::{Language, Speed};
use jamaica::text::{Topic, own_name};
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Item, Picker, Switch, select, use_text};

#[component]
pub fn Menu() -> impl IntoView {
    let t = use_text();
    view! {
        <div class="menu">
            <MenuItem intent=Panel::Rules(Topic::Goal) text=t.rules() testid="menu-rules" />
            <MenuItem intent=Intent::OpenShelf text=t.shelf() testid="menu-shelf" />
            <MenuItem intent=LogbookIntent::Open(None) text=t.logbook() testid="menu-logbook" />
            <Fresh of=select(Abilities::of) let:abilities>
                <GameItems abilities />
            </Fresh>
        </div>
        <Settings />
        <p class="note">
            <span>{t.credit() + " "}</span>
            <a href="licences.txt" target="_blank">
                {t.licences()}
            </a>
        </p>
    }
}

#[component]
fn MenuItem(#[prop(into)] intent: Intent, text: String, testid: &'static str) -> impl IntoView {
    view! { <Button class="btn quiet" intent text testid /> }
}

/// What can be done with the game on show.
#[derive(Clone, Copy, PartialEq)]
struct Abilities {
    can_reseat: bool,
    is_tutorial: bool,
    can_replay: bool,
    can_pause: bool,
    /// A guest has the record only at the end.
    can_export: bool,
    is_host: bool,
}

impl Abilities {
    fn of(scene: &Scene) -> Option<Self> {
        let company = scene.company.as_ref().filter(|company| company.is_in_game)?;
        let play = scene.play().filter(|_| matches!(scene.screen, Some(ScreenScene::Play(_))));
        Some(Self {
            can_reseat: company.can_reseat,
            is_tutorial: play.is_some_and(|play| play.is_tutorial),
            can_replay: play.is_some_and(|play| play.can_replay),
            can_pause: play.is_some_and(|play| play.stage.is_busy() && !play.is_paused),
            can_export: scene.guest().is_none_or(|guest| guest.has_record),
            is_host: scene.host().is_some(),
        })
    }
}

#[component]
fn GameItems(abilities: Abilities) -> impl IntoView {
    let (t, Abilities { can_reseat, is_tutorial, can_replay, can_pause, can_export, is_host }) =
        (use_text(), abilities);
    let seats = if is_host { t.seats_and_phones() } else { t.seats() };
    view! {
        <MenuItem intent=Intent::OpenLog text=t.log() testid="menu-log" />
        {is_tutorial.then(|| view! { <MenuItem intent=Intent::GoToNote(0) text=t.tutorial_again() testid="menu-again" /> })}
        {can_replay.then(|| view! { <MenuItem intent=Tap::ShowAgain text=t.replay() testid="menu-replay" /> })}
        {can_pause.then(|| view! { <MenuItem intent=Intent::TogglePause text=t.pause() testid="menu-pause" /> })}
        {can_reseat.then(|| view! { <MenuItem intent=Panel::Seats text=seats testid="seats" /> })}
        <MenuItem intent=Panel::InWords text=t.in_words() testid="in-words" />
        {can_export.then(|| view! { <MenuItem intent=Intent::Export(Slot::Table) text=t.share_game() testid="share" /> })}
        <MenuItem intent=Intent::Show(Page::Home) text=t.leave_table() testid="leave" />
    }
}

#[component]
fn Settings() -> impl IntoView {
    let t = use_text();
    let languages = select(|scene| {
        let item = |language| Item {
            text: own_name(language).into(),
            intent: Intent::Set(Setting::Language(language)),
            is_chosen: language == scene.text.language(),
        };
        Some(Language::every().map(item).collect())
    });
    let speeds = select(move |scene| {
        let name = |speed| match speed {
            Speed::Slow => t.speed_slow(),
            Speed::Normal => t.speed_normal(),
            Speed::Fast => t.speed_fast(),
            Speed::Instant => t.speed_instant(),
        };
        let item = |speed| Item {
            text: name(speed),
            intent: Intent::Set(Setting::Speed(speed)),
            is_chosen: speed == scene.settings.speed,
        };
        Some(Speed::every().map(item).collect())
    });
    let sets_the_pace = select(|scene| scene.guest().is_none());
    view! {
        <div class="setting" data-focus="language" data-testid="language">
            <span>{t.setting_language()}</span>
            <Picker label=t.setting_language() items=languages />
        </div>
        <Show when=move || sets_the_pace.get()>
            <div class="setting" data-testid="speed">
                <span>{t.setting_speed()}</span>
                <Picker label=t.setting_speed() items=speeds />
            </div>
        </Show>
        <Switch text=t.setting_sound() is_on=select(|scene| !scene.settings.muted) set=|on| Intent::Set(Setting::Muted(!on)) />
        <p class="note" data-testid="silent-mode">{t.setting_sound_note()}</p>
        <Switch
            text=t.setting_lessons()
            is_on=select(|scene| !scene.settings.hide_lessons)
            set=|on| Intent::Set(Setting::HideLessons(!on))
        />
        <Switch
            text=t.setting_quips()
            is_on=select(|scene| !scene.settings.hide_quips)
            set=|on| Intent::Set(Setting::HideQuips(!on))
        />
        <Switch
            text=t.setting_ask_split()
            is_on=select(|scene| scene.settings.ask_split)
            set=|on| Intent::Set(Setting::AskSplit(on))
        />
        <Switch
            text=t.setting_auto_throw()
            is_on=select(|scene| scene.settings.auto_throw)
            set=|on| Intent::Set(Setting::AutoThrow(on))
        />
        <Switch
            text=t.setting_large_text()
            is_on=select(|scene| scene.settings.large_text)
            set=|on| Intent::Set(Setting::LargeText(on))
        />
        <Button class="link" intent=RemoteIntent::OpenBrokerSetting text=t.broker_setting() testid="menu-broker" />
    }
}
