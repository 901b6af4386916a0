//! The menu with the settings, and the question of who wants a private look.

use std::sync::Arc;

use jamaica::locker::{Settings, Speed};
use jamaica::record::Named;
use jamaica::table::Tap;
use jamaica::text::Language;
use leptos::prelude::*;

use super::Topic;
use crate::ui::parts::{Button, Select, Switch, all, crest, paragraph, span};
use crate::ui::state::{APP, Panel, Scene, Screen, change_settings, close_panel, games, play, show, t};

pub fn menu() -> AnyView {
    let Settings { speed, muted, ask_split, .. } = APP.settings.get();
    let languages = Language::every().map(Language::language).collect();
    let speeds = vec![t().speed_slow(), t().speed_normal(), t().speed_fast(), t().speed_instant()];
    let pick_language =
        Arc::new(|index| change_settings(&|settings| settings.language = Language::every().nth(index)));
    let pick_speed = Arc::new(|index| {
        change_settings(&|settings| settings.speed = Speed::every().nth(index).unwrap_or_default())
    });
    let in_game = (APP.screen.get() != Screen::Title).then(|| {
        view! {
            <Button class="btn quiet" text=t().log() press=Panel::Log />
            <Button class="btn quiet" text=t().account() testid="account" press=Panel::Account />
            <Button class="btn quiet" text=t().share_game() testid="share" press=games::share />
            <Button class="btn quiet" text=t().leave_table() testid="leave" press=|| show(Screen::Title) />
        }
    });
    view! {
        <div class="menu">
            <Button class="btn quiet" text=t().rules() testid="menu-rules" press=Panel::Rules(Topic::Goal) />
            <Button class="btn quiet" text=t().shelf() testid="menu-shelf" press=Panel::Shelf />
            {all(in_game)}
        </div>
        <div class="setting" data-testid="language">
            {span("", t().setting_language())}
            <Select label=t().setting_language() texts=languages chosen=t() as usize pick=pick_language />
        </div>
        <div class="setting" data-testid="speed">
            {span("", t().setting_speed())}
            <Select label=t().setting_speed() texts=speeds chosen=speed as usize pick=pick_speed />
        </div>
        <Switch
            text=t().setting_sound()
            on=!muted
            flip=|| change_settings(&|settings| settings.muted ^= true)
        />
        <Switch
            text=t().setting_ask_split()
            on=ask_split
            flip=|| change_settings(&|settings| settings.ask_split ^= true)
        />
        {paragraph("note", t().credit())}
    }
    .into_any()
}

pub fn who_looks(scene: &Scene) -> AnyView {
    let person = |seat| {
        let press = move || {
            play::tap(Tap::Look(seat));
            close_panel();
        };
        view! { <Button class="btn quiet" icon=crest(scene.crew[seat].colour) text=scene.name(seat) press /> }
    };
    view! {
        {paragraph("", t().look_who())}
        <div class="menu" data-testid="who-looks">
            {all(scene.people.iter().map(person))}
        </div>
    }
    .into_any()
}
