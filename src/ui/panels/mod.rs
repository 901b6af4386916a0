//! The panels that the dialog can show.

mod backup;
mod calendar;
mod daily;
mod log;
mod logbook;
mod menu;
mod options;
mod progress;
mod questions;
mod rules;
mod seats;
mod share;
mod shelf;
mod waters;

use jamaica::app::scene::{Company, Scene};
use jamaica::app::{Intent, Panel};
use jamaica::saves::Clash;
use jamaica::seat::Thing;
use leptos::prelude::*;

use super::campaign::{GoalsPanel, StagePanel};
use super::kit::{Button, Fresh, select, use_text};
use super::parts::about::{AboutThing, ChartInWords};
use super::parts::options::group_name;
use super::phones::BrokerSetting;
use super::play::details::PreviewDetails;
use daily::InvitationPanel;
use log::LogPanel;
use logbook::LogbookPanel;
use menu::Menu;
use options::GameOptions;
use questions::{
    HostedElsewhere, OtherCopy, Overtaken, Reveals, StorageWarning, TakeOver, TakeSeat, UnsavedUpdate,
    WhoLooks,
};
use rules::Rules;
use seats::SeatsPanel;
use share::{ShareChallenge, ShareGame};
use shelf::{Refusal, ShelfPanel};

/// The panel that is open. It is built anew for the next one.
#[component]
pub fn OpenPanel() -> impl IntoView {
    let opened = select(|scene| Some((scene.panel.as_ref()?.1.clone(), scene.company.clone())));
    view! {
        <div class="head">
            <Fresh of=select(heading) let:heading>
                <h2 id="panel-title">{heading}</h2>
            </Fresh>
            <Button class="drop" intent=Intent::ClosePanel icon="close" label=use_text().close() testid="close" />
        </div>
        <div class="body" tabindex="0">
            {opened.get_untracked().and_then(|(panel, company)| body(panel, company))}
        </div>
    }
}

fn heading(scene: &Scene) -> Option<String> {
    let (t, (_, panel)) = (scene.text, scene.panel.as_ref()?);
    let company = scene.company.as_ref();
    Some(match *panel {
        Panel::Menu => t.menu(),
        Panel::Options(group) => group_name(group, t),
        Panel::Log { .. } => t.log(),
        Panel::Rules(_) => t.rules(),
        Panel::InWords => t.in_words(),
        Panel::About(Thing::Space(space)) => t.site(company?.race.track(), space),
        Panel::About(Thing::Ship(seat) | Thing::Hold(seat, _)) => company?.crew.name(seat).to_string(),
        Panel::Preview => t.details_title(),
        Panel::WhoLooks => t.look(),
        Panel::Seats if scene.host().is_some() => t.seats_and_phones(),
        Panel::Seats => t.seats(),
        Panel::Reveals(_) | Panel::TakeOver(_) => t.reveals(),
        Panel::Broker { .. } => t.broker_setting(),
        Panel::HostedElsewhere => t.hosted_elsewhere(),
        Panel::Shelf(_) => t.shelf(),
        Panel::Share(_) => t.share_game(),
        Panel::Logbook(_) => t.logbook(),
        Panel::Invitation(ref invitation) if invitation.to_beat.is_none() => t.daily(),
        Panel::Invitation(_) => t.challenge(),
        Panel::Challenge(_) => t.challenge_send(),
        Panel::Stage(ref briefing) => t.stage(briefing.idea),
        Panel::Goals => t.goals(),
        Panel::Refused(_) => t.import_failed(),
        Panel::OtherCopy(_) => t.old_link(),
        Panel::TakeSeat(seat) => t.take_seat(company?.crew.name(seat)),
        Panel::StorageRisk => t.install_title(),
        Panel::Overtaken(Clash::Deleted) => t.deleted(),
        Panel::Overtaken(Clash::Replaced) => t.replaced(),
        Panel::Overtaken(Clash::MovedOn | Clash::Diverged) => t.overtaken(),
        Panel::UnsavedUpdate => t.update_unsaved(),
    })
}

/// Most are drawn once, as things stood when they were opened. Those with controls follow the scene.
fn body(panel: Panel, company: Option<Company>) -> Option<AnyView> {
    let (race, crew) = (company.as_ref().map(|it| it.race), company.as_ref().map(|it| it.crew.clone()));
    Some(match panel {
        Panel::Menu => view! { <Menu /> }.into_any(),
        Panel::Options(group) => view! { <GameOptions group island=race?.island() /> }.into_any(),
        Panel::Seats => view! { <SeatsPanel is_in_game=company?.is_in_game /> }.into_any(),
        Panel::Shelf(_) => view! { <ShelfPanel /> }.into_any(),
        Panel::Logbook(_) => view! { <LogbookPanel /> }.into_any(),
        Panel::Invitation(_) => view! { <InvitationPanel /> }.into_any(),
        Panel::Stage(briefing) => view! { <StagePanel briefing=(*briefing).clone() /> }.into_any(),
        Panel::Goals => view! { <GoalsPanel /> }.into_any(),
        Panel::Share(share) => view! { <ShareGame share /> }.into_any(),
        Panel::Challenge(share) => view! { <ShareChallenge share /> }.into_any(),
        Panel::Log { entries, is_shortened } => {
            view! { <LogPanel entries is_shortened crew=crew? /> }.into_any()
        }
        Panel::Rules(sought) => view! { <Rules sought island=race?.island() /> }.into_any(),
        Panel::InWords => view! { <ChartInWords race=race? crew=crew? /> }.into_any(),
        Panel::About(thing) => view! { <AboutThing thing race=race? crew=crew? /> }.into_any(),
        Panel::Preview => view! { <PreviewDetails /> }.into_any(),
        Panel::WhoLooks => view! { <WhoLooks people=company?.people crew=crew? /> }.into_any(),
        Panel::Reveals(reseat) => view! { <Reveals reseat company=company? /> }.into_any(),
        Panel::TakeOver(seat) => view! { <TakeOver seat name=crew?.name(seat).clone() /> }.into_any(),
        Panel::Broker { .. } => view! { <BrokerSetting /> }.into_any(),
        Panel::HostedElsewhere => view! { <HostedElsewhere /> }.into_any(),
        Panel::Refused(problem) => view! { <Refusal problem /> }.into_any(),
        Panel::OtherCopy(copies) => view! { <OtherCopy copies=*copies /> }.into_any(),
        Panel::TakeSeat(seat) => view! { <TakeSeat name=crew?.name(seat).clone() /> }.into_any(),
        Panel::StorageRisk => view! { <StorageWarning /> }.into_any(),
        Panel::Overtaken(clash) => view! { <Overtaken clash /> }.into_any(),
        Panel::UnsavedUpdate => view! { <UnsavedUpdate /> }.into_any(),
    })
}
