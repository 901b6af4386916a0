//! The menu with the settings, and the options of a new game.

use jamaica::app::{Intent, Panel, Screen, Setting, SetupChange, Slot, Tap};
use jamaica::record::Named;
use jamaica::rules::Options;
use jamaica::saves::{Language, Settings, Speed};
use jamaica::text::{Text, Topic, own_name};

use crate::ui::kit::{Markup, all, button, div, element, select, switch};

/// What can be done with the game on show.
#[derive(Clone, Copy, PartialEq)]
pub struct Abilities {
    pub can_reseat: bool,
    pub can_replay: bool,
    pub can_pause: bool,
}

pub fn menu(settings: Settings, game: Option<Abilities>, t: Text) -> Markup {
    let Settings { speed, muted, ask_split, auto_throw, large_text, .. } = settings;
    let item = |intent: Intent, text, testid| button("btn quiet", intent).caption(text).testid(testid);
    let of_the_game = |Abilities { can_reseat, can_replay, can_pause }| {
        all([
            Some(item(Intent::OpenLog, t.log(), "menu-log")),
            can_replay.then(|| item(Tap::Replay.into(), t.replay(), "menu-replay")),
            can_pause.then(|| item(Intent::TogglePause, t.pause(), "menu-pause")),
            can_reseat.then(|| item(Panel::Seats.into(), t.seats(), "seats")),
            Some(item(Panel::InWords.into(), t.in_words(), "in-words")),
            Some(item(Intent::Export(Slot::Table), t.share_game(), "share")),
            Some(item(Intent::Show(Screen::Title), t.leave_table(), "leave")),
        ])
    };
    let items = div("menu")
        .child(item(Panel::Rules(Topic::Goal).into(), t.rules(), "menu-rules"))
        .child(item(Intent::OpenShelf, t.shelf(), "menu-shelf"))
        .child(game.map(of_the_game));
    let list = |testid, label: String, options, chosen| {
        div("setting").testid(testid).caption(label.clone()).child(select(label, options, chosen))
    };
    let languages = Language::every()
        .map(|language| (own_name(language).into(), Intent::Set(Setting::Language(language))));
    let speeds = [t.speed_slow(), t.speed_normal(), t.speed_fast(), t.speed_instant()].into_iter();
    let speeds = speeds.zip(Speed::every().map(|speed| Intent::Set(Setting::Speed(speed))));
    let licences = element("a", "").attr("href", "licences.txt").attr("target", "_blank").text(t.licences());
    all([
        items,
        list("language", t.setting_language(), languages.collect(), t.language() as usize),
        list("speed", t.setting_speed(), speeds.collect(), speed as usize),
        switch(t.setting_sound(), !muted, Intent::Set(Setting::Muted(!muted))),
        switch(t.setting_ask_split(), ask_split, Intent::Set(Setting::AskSplit(!ask_split))),
        switch(t.setting_auto_throw(), auto_throw, Intent::Set(Setting::AutoThrow(!auto_throw))),
        switch(t.setting_large_text(), large_text, Intent::Set(Setting::LargeText(!large_text))),
        element("p", "note").caption(t.credit() + " ").child(licences),
    ])
}

pub fn options((options, hints): (Options, bool), t: Text) -> Markup {
    let Options { ghost_ship, reshuffle_last_card } = options;
    let with = |options| SetupChange::Options(options).into();
    all([
        switch(t.option_ghost(), ghost_ship, with(Options { ghost_ship: !ghost_ship, ..options })),
        switch(
            t.option_reshuffle(),
            reshuffle_last_card,
            with(Options { reshuffle_last_card: !reshuffle_last_card, ..options }),
        ),
        switch(t.option_hints(), hints, SetupChange::Hints(!hints).into()),
    ])
}
