//! What brings people back: today's race, and the family's table.

use jamaica::app::{Intent, LogbookIntent};
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, While, select, use_text};
use crate::ui::parts::Family;

/// The logbook has the others.
const NAMES_SHOWN: usize = 4;

#[component]
pub fn Comeback() -> impl IntoView {
    let t = use_text();
    let leaders = select(|scene| {
        let leaders: Vec<_> = scene.home()?.family.iter().take(NAMES_SHOWN).cloned().collect();
        (!leaders.is_empty()).then_some(leaders)
    });
    let news = select(move |scene| {
        let home = scene.home()?;
        let score = home.daily_score.map(|score| t.daily_today(signed(score, "")));
        let streak = home.streak.as_ref().filter(|streak| streak.days > 1);
        let streak = streak.map(|streak| t.daily_streak_of(&streak.name, streak.days));
        let news: Vec<_> = [score, streak].into_iter().flatten().collect();
        (!news.is_empty()).then(|| format!(" {}", news.join(" · ")))
    });
    view! {
        <div class="comeback">
            <While some=leaders let:sailors>
                <div class="leaders paper">
                    <Family sailors />
                </div>
            </While>
            <Button class="btn quiet" intent=Intent::OpenDaily text=t.daily() testid="daily">
                <Fresh of=news let:news>
                    <span class="news-of-today">{news}</span>
                </Fresh>
            </Button>
            <Button class="btn quiet" intent=LogbookIntent::Open(None) text=t.logbook() testid="logbook" />
        </div>
    }
}
