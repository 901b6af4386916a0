//! The second step: who plays, how they sit, and the options that are folded away.

use jamaica::app::{Intent, OptionGroup, Page, Panel};
use leptos::prelude::*;

use super::players::Players;
use crate::ui::kit::{Button, Fresh, Icon, select, use_text};
use crate::ui::parts::MenuKnob;
use crate::ui::parts::options::{group_name, group_purpose, group_value};
use crate::ui::parts::seating::{self, Seatings};

/// Only the form scrolls, so the way back and the button that starts are always in sight.
#[component]
pub fn SetupScreen() -> impl IntoView {
    let (t, back) = (use_text(), Intent::Show(Page::Home));
    view! {
        <main class="setup" tabindex="-1">
            <div class="sheet paper">
                <header>
                    <Button class="btn quiet" intent=back icon="previous" text=t.back() testid="back" />
                    <h1>{t.new_game()}</h1>
                    <MenuKnob />
                </header>
                <div class="form">
                    <Players />
                    <div class="choices">
                        <HowTheySit />
                        <section>
                            <h2>{t.setup_more()}</h2>
                            {OptionGroup::ALL.map(|group| view! { <Fold group /> })}
                        </section>
                    </div>
                </div>
                <footer>
                    <Button class="btn next-thing" intent=Intent::StartGame text=t.start_game() testid="start" />
                </footer>
            </div>
        </main>
    }
}

#[component]
fn HowTheySit() -> impl IntoView {
    let t = use_text();
    let explanation = select(move |scene| {
        let company = scene.company.as_ref().filter(|company| company.people.len() > 1)?;
        Some(seating::explanation(company, t))
    });
    let has_stations =
        select(|scene| scene.company.as_ref().is_some_and(|company| company.privacy.has_stations()));
    view! {
        <Show when=move || explanation.read().is_some()>
            <section>
                <h2>{t.setup_how()}</h2>
                <Seatings />
                <div class="chosen-way">
                    <Fresh of=explanation let:explanation>
                        <p class="note">{explanation}</p>
                    </Fresh>
                    <Show when=move || has_stations.get()>
                        <Button class="link" intent=Panel::Seats text=t.who_sits_where() testid="seats" />
                    </Show>
                </div>
            </section>
        </Show>
    }
}

/// A group of options, shut: its name, what it is set to, and what it does.
#[component]
fn Fold(group: OptionGroup) -> impl IntoView {
    let t = use_text();
    let value = select(move |scene| Some(group_value(group, &scene.home()?.setup, t)));
    let (icon, testid) = match group {
        OptionGroup::Island => ("power-map", "options-island"),
        OptionGroup::HeadStart => ("gold", "options-head-start"),
        OptionGroup::HouseRules => ("die-5", "options-house-rules"),
    };
    view! {
        <Button class="signpost fold" intent=Panel::Options(group) icon testid>
            <span class="lines">
                <span class="named">
                    <span>{group_name(group, t)}</span>
                    <Fresh of=value let:value>
                        <span class="value">{value}</span>
                    </Fresh>
                </span>
                <small>{group_purpose(group, t)}</small>
            </span>
            <Icon class="i onward" name="next" />
        </Button>
    }
}
