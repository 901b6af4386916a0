//! All that the page shows at one moment, as plain data. Components see this and nothing else.
//!
//! No game or record is in a scene. While a game is on, the only secrets in it are those of the one seat
//! that may see them now: [`PlayScene::secrets`], a secret [`Offer`] and a hint. At stations they are those
//! of an open hand, in a [`Peek`], and with open cards those of the people, in [`Board::open_cards`].

use std::sync::Arc;

pub use super::home::scene::{HomeScene, SetupScene};
pub use super::play::board::{Activity, Board, Mood, OpenCards};
pub use super::play::quip::Quip;
pub use super::play::scene::{Hint, Note, OwnCards, PlayScene};
pub use super::play::stations::{Peek, Peeked, Station, Task};
pub use super::remote::scene::{Connection, GuestScene, HostScene, RemoteScene, Role};
pub use super::results::scene::{Ending, ResultsScene, Scores};
pub use super::review::scene::{PuzzleScene, ReviewScene};

use super::context::Context;
use super::screen::Screen;
use super::{App, Panel, Point, Privacy, Room, Shell, Sight, Tally, home};
use crate::record::{Edge, Seating};
use crate::rules::{Race, Seat, Seats};
use crate::saves::{Settings, Unsaved};
use crate::seat::Offer;
use crate::table::Roster;
use crate::text::{Crew, Text};

pub struct Scene {
    pub text: Text,
    pub settings: Settings,
    /// `None` while there is nothing to show behind a panel, as in a tab that another has overtaken.
    pub screen: Option<ScreenScene>,
    /// With a number that tells it from the panel before.
    pub panel: Option<(usize, Panel)>,
    /// The edge that the panel faces, if it was opened at a station.
    pub panel_faces: Option<Edge>,
    /// At the game on show, or else at the next one.
    pub company: Option<Company>,
    /// While this device hosts a table of several, or is a guest at one.
    pub remote: Option<RemoteScene>,
    pub shell: Shell,
    pub notices: Notices,
    /// The places that take no tap at the moment, each with a number of its own.
    pub guarded: Vec<(u32, Point)>,
    pub guards_choices: bool,
    pub decoration_moves: bool,
}

pub enum ScreenScene {
    Home(Box<HomeScene>),
    /// Of a host or a guest, before the race. It shows [`Scene::remote`].
    Lobby,
    Play(Box<PlayScene>),
    Results(Box<ResultsScene>),
    Review(Box<ReviewScene>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Notices {
    pub not_saved: bool,
    pub bots_are_simple: bool,
    /// A daily race waits for a bot that is late, or has failed.
    pub waits_for_bot: bool,
    pub update: bool,
    pub can_put_off_update: bool,
}

/// Who is at the table and how they sit, which is what most panels are about.
#[derive(Clone, PartialEq)]
pub struct Company {
    pub crew: Arc<Crew>,
    /// As it is on show, or as the next game would start.
    pub race: Race,
    pub people: Seats,
    /// As they get it, which may not be as they have wished.
    pub seating: Seating,
    pub privacy: Privacy,
    pub edges: Vec<(Seat, Edge)>,
    /// The screen has room for stations.
    pub is_large: bool,
    /// A game is on show. If not, this is the next one.
    pub is_in_game: bool,
    pub can_reseat: bool,
}

impl ScreenScene {
    fn play(&self) -> Option<&PlayScene> {
        match self {
            Self::Play(play) => Some(play),
            Self::Review(review) => Some(&review.puzzle.as_ref()?.play),
            Self::Home(_) | Self::Lobby | Self::Results(_) => None,
        }
    }

    fn board(&self) -> Option<&Board> {
        match self {
            Self::Play(play) => Some(&play.board),
            Self::Review(review) => Some(self.play().map_or(&review.board, |puzzle| &puzzle.board)),
            Self::Home(_) | Self::Lobby | Self::Results(_) => None,
        }
    }
}

impl Scene {
    pub fn home(&self) -> Option<&HomeScene> {
        let ScreenScene::Home(home) = self.screen.as_ref()? else { return None };
        Some(home)
    }

    /// The table at which somebody may be asked: a game's, or a puzzle's.
    pub fn play(&self) -> Option<&PlayScene> {
        self.screen.as_ref()?.play()
    }

    pub fn results(&self) -> Option<&ResultsScene> {
        let ScreenScene::Results(results) = self.screen.as_ref()? else { return None };
        Some(results)
    }

    /// The count so far, until it is done.
    pub fn tally(&self) -> Option<&Tally> {
        match &self.results()?.shown {
            Ending::Count(tally) => Some(tally),
            Ending::Scores(_) => None,
        }
    }

    pub fn scores(&self) -> Option<&Scores> {
        match &self.results()?.shown {
            Ending::Scores(scores) => Some(scores),
            Ending::Count(_) => None,
        }
    }

    pub fn review(&self) -> Option<&ReviewScene> {
        let ScreenScene::Review(review) = self.screen.as_ref()? else { return None };
        Some(review)
    }

    pub fn host(&self) -> Option<&HostScene> {
        if let Role::Host(host) = &self.remote.as_ref()?.role { Some(host) } else { None }
    }

    pub fn guest(&self) -> Option<&GuestScene> {
        if let Role::Guest(guest) = &self.remote.as_ref()?.role { Some(guest) } else { None }
    }

    /// Whether this device is a guest, and the seat is its own.
    pub fn is_guest_in(&self, seat: Seat) -> bool {
        self.guest().is_some_and(|guest| guest.own_seat == Some(seat))
    }

    /// The plaques and the chart, on any screen that has them.
    pub fn board(&self) -> Option<&Board> {
        self.screen.as_ref()?.board()
    }

    /// The question that the whole screen shows.
    pub fn offer(&self) -> Option<&Arc<Offer>> {
        self.board()?.offer.as_ref()
    }

    pub fn station(&self, seat: Seat) -> Option<&Station> {
        self.play()?.station(seat)
    }

    /// Whether the tutorial's note names this.
    pub fn lights(&self, sight: Sight) -> bool {
        self.play().and_then(|play| play.note.as_ref()).is_some_and(|note| note.sights.contains(&sight))
    }
}

impl App {
    pub fn scene(&self) -> Scene {
        let cx = &self.cx;
        let remote = self.remote.scene(&self.screen, cx);
        let with_the_absent = |mut play: PlayScene| {
            for seat in remote.iter().flat_map(|remote| remote.deserted().iter()) {
                play.board.activities[seat.index()] = Some(Activity::Away);
            }
            play
        };
        let screen = match &self.screen {
            Screen::Lobby(sitting) => sitting.clash(&cx.saves).is_none().then_some(ScreenScene::Lobby),
            Screen::Door => Some(ScreenScene::Lobby),
            Screen::Home(home) => home.scene(cx).map(Box::new).map(ScreenScene::Home),
            Screen::Play(play) => play.scene(cx).map(with_the_absent).map(Box::new).map(ScreenScene::Play),
            Screen::Results(results) => results.scene(cx).map(Box::new).map(ScreenScene::Results),
            Screen::Review(review) => Some(ScreenScene::Review(Box::new(review.scene(cx)))),
        };
        Scene {
            text: cx.text(),
            settings: cx.saves.settings(),
            company: screen.as_ref().and_then(|shown| Company::of(self, shown)),
            remote,
            screen,
            panel: self.dialog.panel().map(|panel| (self.dialog.number, panel.clone())),
            panel_faces: self.dialog.faces,
            shell: cx.platform.shell,
            notices: Notices::of(&self.screen, cx),
            guarded: cx.guard.spots().collect(),
            guards_choices: cx.guard.guards_choices(),
            decoration_moves: cx.platform.decoration.moves,
        }
    }
}

impl Notices {
    fn of(screen: &Screen, cx: &Context) -> Self {
        let is_in_game = screen.sitting().is_some();
        Self {
            not_saved: cx.saves.unsaved() == Some(Unsaved::Refused),
            bots_are_simple: screen.sitting().is_some_and(|sitting| sitting.bots_are_simple),
            waits_for_bot: matches!(screen, Screen::Play(play) if play.waits_for_bot(cx)),
            update: cx.platform.shell.update && !(is_in_game && cx.platform.update_put_off),
            can_put_off_update: is_in_game,
        }
    }
}

impl Company {
    /// Whether people who ask for this seating get it.
    pub fn has_room_for(&self, seating: Seating) -> bool {
        let room = Room { is_large: self.is_large, is_in_plain_sight: false };
        Privacy::of(seating, self.people.len(), room).seating(seating) == seating
    }

    fn of(App { screen, remote, cx, .. }: &App, shown: &ScreenScene) -> Option<Self> {
        if let Screen::Door = screen {
            let report = &remote.latest_update()?.report;
            return Some(Self::before(&report.roster, report.state.race, cx));
        }
        let Some(device) = screen.device() else {
            let next = home::next_game(cx)?;
            return Some(Self::before(&Roster::from(&next), *next.start().race(), cx));
        };
        let race = shown.board().map_or(*device.race(), |board| board.race);
        Some(Self {
            is_in_game: !matches!(screen, Screen::Lobby(_)),
            can_reseat: screen.sitting().is_none_or(|sitting| sitting.session.can_reseat()),
            ..Self::before(device.roster(), race, cx)
        })
    }

    fn before(roster: &Roster, race: Race, cx: &Context) -> Self {
        let room = Room { is_large: cx.platform.display.is_large, is_in_plain_sight: false };
        let privacy = Privacy::of(roster.seating, roster.people.len(), room);
        Self {
            crew: Arc::new(Crew::of(&roster.players, &roster.colours, cx.text())),
            race,
            people: roster.people,
            seating: privacy.seating(roster.seating),
            privacy,
            edges: roster.edges.clone(),
            is_large: room.is_large,
            is_in_game: false,
            can_reseat: true,
        }
    }
}
