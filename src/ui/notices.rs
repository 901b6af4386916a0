//! What the page has to say whatever the screen: not saved, no worker, a new version.

use jamaica::app::scene::Notices;
use jamaica::app::{Intent, Setting, Slot};
use jamaica::text::{Text, own_name};

use super::kit::{Markup, all, button, div, part};

pub fn notices() -> Markup {
    div("notices").role("status").child(part(|scene| Some(scene.notices), draw)).into()
}

fn draw(notices: &Notices, t: Text) -> Markup {
    let not_saved = notices.not_saved.then(|| {
        let export = button("btn quiet", Intent::Export(Slot::InProgress)).caption(t.export());
        div("notice alert").testid("not-saved").caption(t.not_saved()).child(export)
    });
    let simple =
        notices.bots_are_simple.then(|| div("notice").testid("bots-simple").caption(t.bots_simple()));
    let waits = notices.waits_for_bot.then(|| {
        let retry = button("btn quiet", Intent::Retry).caption(t.retry()).testid("retry");
        div("notice").testid("bot-awaited").caption(t.bot_awaited()).child(retry)
    });
    let language = notices.missing_language.map(|language| {
        let retry = button("btn quiet", Intent::Set(Setting::Language(language))).caption(t.retry());
        div("notice").testid("language-missing").caption(t.language_missing(own_name(language))).child(retry)
    });
    let update = notices.update.then(|| {
        let dismiss = || button("knob", Intent::DismissUpdate).icon("close").label(t.dismiss());
        div("notice")
            .caption(t.update_ready())
            .child(button("btn quiet", Intent::Update).caption(t.update_now()).testid("update"))
            .child(notices.can_put_off_update.then(dismiss))
    });
    all([not_saved, simple, waits, language, update])
}
