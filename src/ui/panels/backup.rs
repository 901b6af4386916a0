//! Saving a backup, and what has come of opening one.

use jamaica::app::{BackupReport, Intent, UnreadableGame};
use jamaica::saves::Preference;
use jamaica::text::Text;
use leptos::prelude::*;

use crate::browser::dates;
use crate::ui::kit::{Button, use_text};
use crate::ui::parts::about::Fact;
use crate::ui::parts::games::problem_in_words;

#[component]
pub fn SaveBackup(class: &'static str) -> impl IntoView {
    view! { <Button class intent=Intent::SaveBackup text=use_text().backup_save() testid="backup" /> }
}

#[component]
pub fn Restored(report: BackupReport) -> impl IntoView {
    let t = use_text();
    let icon = if report.is_all_stored() { "tick" } else { "warning" };
    let added = t.backup_restored(report.stored.races, report.stored.games);
    let warning = |text| view! { <Fact icon="warning" text role="alert" testid="not-restored" /> };
    view! {
        <Fact icon text=added role="status" testid="restored" />
        {warnings(&report, t).into_iter().map(warning).collect_view()}
    }
}

fn warnings(report: &BackupReport, t: Text) -> Vec<String> {
    let mut lines = Vec::new();
    if report.unsaved.races + report.unsaved.games > 0 {
        lines.push(t.backup_unsaved(report.unsaved.races, report.unsaved.games));
    }
    if report.are_settings_unsaved {
        lines.push(t.backup_settings_unsaved());
    }
    if !report.not_taken.is_empty() {
        let names: Vec<_> = report.not_taken.iter().map(|&setting| name_of(setting, t)).collect();
        lines.push(t.backup_not_taken(names.join(", ")));
    }
    for UnreadableGame { time, game, problem } in &report.unreadable {
        let names = game.as_ref().map(|game| format!("{} · ", game.crew.names(game.progress.players, t)));
        let game = names.unwrap_or_default() + &dates::date_and_time(*time, t.language());
        lines.push(t.backup_unreadable(game, problem_in_words(problem, t)));
    }
    if report.unreadable_count > report.unreadable.len() {
        lines.push(t.backup_unreadable_count(report.unreadable_count));
    }
    lines
}

fn name_of(setting: Preference, t: Text) -> String {
    match setting {
        Preference::Language => t.setting_language(),
        Preference::Speed => t.setting_speed(),
        Preference::Sound => t.setting_sound(),
        Preference::AskSplit => t.setting_ask_split(),
        Preference::AutoThrow => t.setting_auto_throw(),
        Preference::LargeText => t.setting_large_text(),
        Preference::Lessons => t.setting_lessons(),
        Preference::Quips => t.setting_quips(),
        Preference::Seating => t.seats(),
        Preference::Relay => t.broker_setting(),
        Preference::Players => t.backup_players(),
    }
}
