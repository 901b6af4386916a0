//! The logbook's panel, and the backup.

use std::sync::Arc;

use super::{BackupReport, Dialog, Panel};
use crate::app::context::Context;
use crate::app::{Effect, Focus, Next};
use crate::logbook::{Career, Sailor};
use crate::saves::Backup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogbookIntent {
    /// At the page of this name, or else of the first in the table.
    Open(Option<String>),
    /// Asks whether to change the name on show, or stops asking.
    Ask(Option<Rename>),
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rename {
    MergeInto(String),
    Remove,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogbookPage {
    pub table: Arc<[Sailor]>,
    pub career: Option<Career>,
    pub asked: Option<Rename>,
    /// What a backup has just brought.
    pub restored: Option<BackupReport>,
    pub is_unsaved: bool,
}

impl LogbookPage {
    fn name(&self) -> Option<String> {
        Some(self.career.as_ref()?.sailor.name.clone())
    }

    pub(super) fn follow_saves(&mut self, cx: &Context) {
        self.show(self.name().as_deref(), cx);
        if let Some(report) = &mut self.restored {
            report.follow_saves(cx);
        }
    }

    /// Turns to the page of `name`, or to the first if the logbook has no such name.
    fn show(&mut self, name: Option<&str>, cx: &Context) {
        let (logbook, table) = (&cx.keeper.logbook, &cx.keeper.table);
        let named = name.and_then(|name| logbook.career(name, table));
        if named.is_none() {
            // The question was about the name that was there.
            self.asked = None;
        }
        self.career = named.or_else(|| logbook.career(&table.first()?.name, table));
        self.table = table.clone();
        self.is_unsaved = cx.saves.is_logbook_unsaved();
    }

    fn rename(&mut self, rename: Rename, cx: &mut Context) {
        let Some(name) = self.name() else { return };
        let to = match rename {
            Rename::MergeInto(other) => Some(other),
            Rename::Remove => None,
        };
        cx.keeper.logbook.rename(&name, to.as_deref());
        cx.keeper.keep(&mut cx.saves);
        self.show(to.as_deref(), cx);
    }
}

pub(in crate::app) fn steer(intent: LogbookIntent, dialog: &mut Dialog, cx: &mut Context) -> Option<Next> {
    let Some(page) = dialog.logbook() else {
        let LogbookIntent::Open(name) = intent else { return None };
        cx.keeper.log_shelf(&mut cx.saves);
        cx.keeper.log_game_in_progress(&mut cx.saves);
        return Some(open(LogbookPage::default(), name.as_deref(), cx));
    };
    let asked = page.asked.take();
    match intent {
        LogbookIntent::Open(name) => page.show(name.as_deref(), cx),
        LogbookIntent::Ask(rename) => {
            page.asked = rename;
            cx.effects.push(Effect::Focus(Focus::Question));
        }
        LogbookIntent::Confirm => page.rename(asked?, cx),
    }
    None
}

pub(in crate::app) fn restore(mut backup: Backup, cx: &mut Context) -> Next {
    // The logbook goes first, as it is what outlives the games.
    let races = cx.keeper.logbook.merge(std::mem::take(&mut backup.logbook));
    cx.keeper.keep(&mut cx.saves);
    let restoring = cx.saves.restore(&backup);
    if let Some(setup) = backup.setup.filter(|_| cx.saves.last_setup().is_none()) {
        cx.setup = setup.into();
    }
    let leaves_table = restoring.changes_game_in_progress;
    let mut page =
        LogbookPage { restored: Some(BackupReport::new(races, restoring, cx)), ..LogbookPage::default() };
    page.show(None, cx);
    let panel = Panel::Logbook(Arc::new(page));
    if leaves_table { Next::OpenAtHome(panel) } else { Next::Open(panel) }
}

fn open(mut page: LogbookPage, name: Option<&str>, cx: &Context) -> Next {
    page.show(name, cx);
    Next::Open(Panel::Logbook(Arc::new(page)))
}
