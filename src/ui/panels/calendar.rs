//! The calendar of daily races. A day that was missed looks like any other, and can still be raced.

use jamaica::app::{CalendarDay, Intent};
use jamaica::daily::Day;
use jamaica::text::signed;
use leptos::prelude::*;

use crate::browser::dates;
use crate::ui::kit::{Button, Icon, send_with, use_text};

const WEEK: usize = 7;

#[component]
pub fn Calendar(days: Memo<Vec<CalendarDay>>, picked: Memo<Option<Day>>) -> impl IntoView {
    let t = use_text();
    let weekdays = days.get_untracked().into_iter().take(WEEK).map(|it| dates::weekday(it.day, t.language()));
    let earlier = send_with(move |_| {
        Some(Intent::PickDay(Day(days.try_get_untracked()?.first()?.day.0.checked_sub(1)?)))
    });
    let later = send_with(move |_| Some(Intent::PickDay(Day(days.try_get_untracked()?.last()?.day.0 + 1))));
    view! {
        <div class="calendar" role="group" aria-label=t.calendar() data-testid="calendar">
            <div class="turns">
                <button type="button" class="knob" aria-label=t.calendar_earlier() data-testid="earlier" on:click=earlier>
                    <Icon name="previous" />
                </button>
                <p class="note">{t.calendar_note()}</p>
                <button type="button" class="knob" aria-label=t.calendar_later() data-testid="later" on:click=later>
                    <Icon name="next" />
                </button>
            </div>
            <div class="days">
                {weekdays.map(|name| view! { <span class="weekday" aria-hidden="true">{name}</span> }).collect_view()}
                <For each=move || days.get() key=|day| *day let:day>
                    <Date day picked />
                </For>
            </div>
        </div>
    }
}

#[component]
fn Date(day: CalendarDay, picked: Memo<Option<Day>>) -> impl IntoView {
    let (t, CalendarDay { day, score, has_come }) = (use_text(), day);
    let (date, score) = (dates::day(day, t.language()), score.map(|score| signed(score, "")));
    let label = score.as_ref().map_or_else(|| date.clone(), |score| t.calendar_scored(&date, score));
    let pressed = Signal::derive(move || picked.get() == Some(day));
    let class = if score.is_some() { "date raced" } else { "date" };
    view! {
        <Button class intent=Intent::PickDay(day) pressed enabled=has_come>
            <span class="spoken">{label}</span>
            <small aria-hidden="true">{dates::day_of_month(day, t.language())}</small>
            {score.map(|score| view! { <span aria-hidden="true">{score}</span> })}
        </Button>
    }
}
