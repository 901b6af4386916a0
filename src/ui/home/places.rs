//! All else that is one tap from the first screen. A new place is one more signpost.

use jamaica::app::scene::HomeScene;
use jamaica::app::{Intent, LogbookIntent, Page};
use jamaica::text::{Text, signed};
use leptos::prelude::*;

use crate::ui::kit::{Button, FilePicker, Fresh, select, use_text};

#[component]
pub fn Places() -> impl IntoView {
    let t = use_text();
    view! {
        <nav class="places">
            <Place intent=Intent::StartTutorial icon="power-map" name=t.learn() news=of_tutorial testid="learn" />
            <Place intent=Intent::Show(Page::Campaign) icon="star" name=t.campaign() news=of_campaign testid="campaign" />
            <Place intent=Intent::OpenDaily icon="sun" name=t.daily() news=of_today testid="daily" />
            <Place intent=LogbookIntent::Open(None) icon="finish" name=t.logbook() news=of_logbook testid="logbook" />
            <div class="links">
                <Button class="link" intent=Intent::OpenShelf text=t.shelf() testid="shelf" />
                <FilePicker class="link" text=t.import_file() testid="import" />
            </div>
        </nav>
    }
}

#[component]
fn Place(
    #[prop(into)] intent: Intent,
    icon: &'static str,
    name: String,
    /// The line under its name: what is new there, or else what it is.
    news: fn(&HomeScene, Text) -> String,
    testid: &'static str,
) -> impl IntoView {
    let news = select(move |scene| Some(news(scene.home()?, scene.text)));
    view! {
        <Button class="signpost" intent icon testid>
            <span class="lines">
                <span>{name}</span>
                <Fresh of=news let:news>
                    <small>{news}</small>
                </Fresh>
            </span>
        </Button>
    }
    .into_any()
}

fn of_tutorial(home: &HomeScene, t: Text) -> String {
    if home.tutorial_is_begun {
        t.learn_resume()
    } else if home.is_first_visit {
        t.learn_first()
    } else {
        t.learn_does()
    }
}

fn of_campaign(HomeScene { campaign, .. }: &HomeScene, t: Text) -> String {
    match campaign.stars_earned() {
        0 => t.campaign_does(campaign.stars.len()),
        earned => t.campaign_stars(earned, campaign.stars_in_all()),
    }
}

fn of_today(home: &HomeScene, t: Text) -> String {
    let score = home.daily_score.map(|score| t.daily_today(signed(score, "")));
    let streak = home.streak.as_ref().filter(|streak| streak.days > 1);
    let streak = streak.map(|streak| t.daily_streak_of(&streak.name, streak.days));
    let news: Vec<_> = [score, streak].into_iter().flatten().collect();
    if news.is_empty() { t.daily_does() } else { news.join(" · ") }
}

fn of_logbook(home: &HomeScene, t: Text) -> String {
    home.leader.as_ref().map_or_else(|| t.logbook_does(), |it| t.logbook_leader(&it.short_name, it.wins))
}
