//! The map of all stages, with one person's stars.

use jamaica::app::scene::Scene;
use jamaica::app::{CampaignMap, Intent, Page};
use jamaica::campaign::{Chapter, Idea, Stage, Stars};
use jamaica::logbook::Weakness;
use jamaica::record::Named;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, Icon, Labelled, NameField, select, use_text};
use crate::ui::parts::MenuKnob;

fn map(scene: &Scene) -> Option<CampaignMap> {
    Some(scene.home()?.campaign.clone())
}

#[component]
pub fn CampaignScreen() -> impl IntoView {
    let t = use_text();
    let name = select(|scene| map(scene).map(|map| map.name).unwrap_or_default());
    let stars =
        select(move |scene| map(scene).map(|map| t.campaign_stars(map.stars_earned(), map.stars_in_all())));
    view! {
        <main class="setup campaign" tabindex="-1" data-testid="campaign-map">
            <div class="sheet paper">
                <header>
                    <Button class="btn quiet" intent=Intent::Show(Page::Home) icon="previous" text=t.back() testid="back" />
                    <h1>{t.campaign()}</h1>
                    <MenuKnob />
                </header>
                <div class="form">
                    <div class="whose">
                        <NameField name rename=Intent::CampaignAs testid="campaign-as" />
                        <Fresh of=stars let:text>
                            <p data-testid="stars">
                                <Labelled icon="star" text />
                            </p>
                        </Fresh>
                    </div>
                    <p class="note">{t.campaign_about()}</p>
                    <Fresh of=select(map) let:map>
                        {map.weakness.map(|weakness| view! { <Coach weakness name=map.name.clone() /> })}
                        <ol class="voyage">{Chapter::ALL.map(|chapter| view! { <Isle chapter map=map.clone() /> })}</ol>
                    </Fresh>
                </div>
            </div>
        </main>
    }
}

/// A chapter is an island, with a landing for each of its stages.
#[component]
fn Isle(chapter: Chapter, map: CampaignMap) -> impl IntoView {
    let landing = |idea: Idea| {
        let stars = map.stars_at(idea);
        view! { <Landing idea stars name=map.name.clone() is_next=map.next() == Some(idea) /> }
    };
    view! {
        <li class="isle">
            <h2>{use_text().chapter(chapter)}</h2>
            <div class="landings">{chapter.ideas().map(landing).collect_view()}</div>
        </li>
    }
}

#[component]
fn Landing(idea: Idea, stars: Stars, name: String, is_next: bool) -> impl IntoView {
    let t = use_text();
    let label = format!("{}. {}", t.stage(idea), t.campaign_stars(stars.count(), Stars::MOST));
    let class = if is_next { "landing next" } else { "landing" };
    // The next stage has no star yet, so its tag takes their place.
    let progress = if is_next {
        view! { <span class="up-next">{t.stage_is_next()}</span> }.into_any()
    } else {
        let row = (0..Stars::MOST).map(|place| view! { <Icon name=star(place < stars.count()) /> });
        view! { <span class="stars">{row.collect_view()}</span> }.into_any()
    };
    view! {
        <Button class intent=Intent::OpenStage(idea, name) testid=format!("stage-{}", idea.name())>
            <span class="spoken">{label}</span>
            <span class="spot" aria-hidden="true">
                <Icon name=picture(idea) />
                <span class="number">{idea.number()}</span>
            </span>
            {progress}
            <span class="title" aria-hidden="true">{t.idea(idea).0}</span>
        </Button>
    }
}

pub(super) fn star(is_earned: bool) -> &'static str {
    if is_earned { "star" } else { "no-star" }
}

pub(super) fn picture(idea: Idea) -> &'static str {
    match idea {
        Idea::Food => "food",
        Idea::Ports => "wheel",
        Idea::Gold => "gold",
        Idea::Lairs => "lair-full",
        Idea::Lanes => "power-map",
        Idea::Backward => "backward",
        Idea::Powder => "powder",
        Idea::Rewards => "chest",
        Idea::Curses => "curse",
        Idea::Holds => "power-hold",
        Idea::Falling => "warning",
        Idea::Dice => "die-5",
        Idea::Powers => "power-sabre",
        Idea::Ghost => "crest-black",
        Idea::Finish => "finish",
        Idea::Chase => "forward",
        Idea::Crowd => "battle",
        Idea::Unknown => "captain",
    }
}

/// Somebody's costliest habit, and the stage that trains it.
#[component]
pub fn Coach(weakness: Weakness, name: String) -> impl IntoView {
    let t = use_text();
    let training = |stage: &Stage| {
        let (intent, text) = (Intent::OpenStage(stage.idea, name), t.coach_train(stage.idea.number()));
        view! { <Button class="btn quiet" intent text testid="train" /> }
    };
    view! {
        <div class="habit" data-testid="coach">
            <Icon name="hint" />
            <p>{t.coach_weakness(weakness.races, t.habit(weakness.habit))}</p>
            {Stage::that_trains(weakness.habit).map(training)}
        </div>
    }
    .into_any()
}
