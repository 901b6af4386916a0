//! The menu with the settings, and the options of a new game.

use jamaica::app::scene::{Mood, Setup};
use jamaica::app::{Intent, LogbookIntent, Panel, Screen, Setting, SetupChange, Slot, Tap};
use jamaica::record::Named;
use jamaica::rules::{HeadStart, Options, Seat};
use jamaica::saves::{Language, Settings, Speed};
use jamaica::text::{Text, Topic, own_name};

use crate::ui::kit::{Markup, all, button, div, element, name, portrait, select, switch};

/// What can be done with the game on show.
#[derive(Clone, Copy, PartialEq)]
pub struct Abilities {
    pub can_reseat: bool,
    pub is_tutorial: bool,
    pub can_replay: bool,
    pub can_pause: bool,
}

pub fn menu(settings: Settings, game: Option<Abilities>, t: Text) -> Markup {
    let Settings { speed, muted, ask_split, auto_throw, large_text, .. } = settings;
    let item = |intent: Intent, text, testid| button("btn quiet", intent).caption(text).testid(testid);
    let of_the_game = |Abilities { can_reseat, is_tutorial, can_replay, can_pause }| {
        all([
            Some(item(Intent::OpenLog, t.log(), "menu-log")),
            is_tutorial.then(|| item(Intent::GoToNote(0), t.tutorial_again(), "menu-again")),
            can_replay.then(|| item(Tap::ShowAgain.into(), t.replay(), "menu-replay")),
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
        .child(item(LogbookIntent::Open(None).into(), t.logbook(), "menu-logbook"))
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

pub fn options(setup: &Setup, t: Text) -> Markup {
    let Options { ghost_ship, reshuffle_last_card, track, head_start } = setup.options;
    let of_seat = |&(seat, _): &(Seat, _)| {
        let (pirate, index) = (&setup.crew[seat], seat.index());
        let step = |step| (t.head_start_step(step), SetupChange::HeadStart(index, step).into());
        let (steps, chosen) = (HeadStart::ALL.map(step).into(), head_start[index].tokens().into());
        div("setting")
            .child(div("who").child(portrait(pirate, Mood::Calm)).child(name(&pirate.name)))
            .child(select(t.head_start_for(&pirate.name), steps, chosen))
    };
    let [one, two, three] = track.island.data.measured.head_start_wins;
    all([
        switch(t.option_ghost(), ghost_ship, SetupChange::GhostShip(!ghost_ship).into()),
        switch(
            t.option_reshuffle(),
            reshuffle_last_card,
            SetupChange::ReshuffleLastCard(!reshuffle_last_card).into(),
        ),
        switch(t.option_hints(), setup.hints, SetupChange::Hints(!setup.hints).into()),
        element("h3", "").text(t.head_start()),
        element("p", "note").text(t.head_start_worth(one, two, three)),
        div("players").testid("head-starts").children(setup.players.iter().map(of_seat)),
    ])
}
