//! What brings people back: today's race, and the family's table.

use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, LogbookIntent};
use jamaica::logbook::Sailor;
use jamaica::text::{Text, signed};

use crate::ui::kit::{Element, button, div, words};
use crate::ui::shared::family;

/// The logbook has the others.
const NAMES_SHOWN: usize = 4;

#[derive(PartialEq)]
pub struct Comeback {
    family: Arc<[Sailor]>,
    daily_score: Option<i32>,
    streak: usize,
}

impl Comeback {
    pub fn of(scene: &Scene) -> Option<Self> {
        let title = scene.title.as_ref()?;
        Some(Self { family: title.family.clone(), daily_score: title.daily_score, streak: title.streak })
    }

    pub fn draw(&self, t: Text) -> Element {
        let score = self.daily_score.map(|score| t.daily_today(signed(score, "")));
        let news: Vec<_> =
            score.into_iter().chain((self.streak > 1).then(|| t.daily_streak(self.streak))).collect();
        let daily = button("btn quiet", Intent::OpenDaily)
            .caption(t.daily())
            .child((!news.is_empty()).then(|| words("news-of-today", format!(" {}", news.join(" · ")))))
            .testid("daily");
        let leaders = &self.family[..self.family.len().min(NAMES_SHOWN)];
        let logbook = button("btn quiet", LogbookIntent::Open(None)).caption(t.logbook()).testid("logbook");
        div("comeback")
            .child((!leaders.is_empty()).then(|| div("leaders paper").child(family(leaders, None, t))))
            .children([daily, logbook])
    }
}
