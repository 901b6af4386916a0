//! All that goes into the app, and all that it asks of the browser.

use super::Intent;
use crate::saves::{Broker, Language, Receipt, Snapshot, Write};
use crate::sound::Sound;

/// A message, with the time and the randomness that handling it may use.
#[derive(Clone, Debug)]
pub struct Input {
    pub message: Message,
    /// In milliseconds since 1970.
    pub time: u64,
    /// How many minutes the device's clock is ahead of UTC.
    pub zone: i32,
    /// Fresh for each input, so that the app never holds a die that has not been rolled yet.
    pub entropy: [u8; 32],
    /// For keys and nonces. Those are sent in the open, so they must say nothing of the dice and the draws.
    pub key_entropy: [u8; 32],
}

/// A place on the screen, in CSS pixels.
pub type Point = [i32; 2];

#[derive(Clone, Debug)]
pub enum Message {
    /// The page has loaded. `languages` are the browser's tags, such as `de-AT`.
    Loaded {
        stored: Snapshot,
        languages: Vec<String>,
        entry: HistoryEntry,
        shell: Shell,
    },
    /// A person has used a control. A key, a typed letter or a list has no place.
    Tap {
        intent: Intent,
        at: Option<Point>,
    },
    /// The text of a file that was picked, unless it could not be read.
    File(Option<String>),
    Timer(Timer),
    /// The answer to [`Effect::Store`].
    Stored(Receipt),
    /// What the storage holds, on request or because another tab has written.
    StorageRead(Snapshot),
    /// The worker is ready, and is of this build.
    WorkerReady(String),
    WorkerReplied(Vec<u8>),
    WorkerDied,
    /// The browser has gone back or forward, or followed a link within the page.
    Navigated(HistoryEntry),
    Visible(bool),
    /// The wake lock was refused, or has been taken away.
    WakeLockLost,
    Shell(Shell),
    Display(Display),
    /// The system has taken the touches away, or the page has lost the keyboard.
    TouchesLost,
    Copied(bool),
    /// The site's list of brokers, unless it could not be fetched.
    Brokers(Option<String>),
    /// A broker has been reached, also anew, or the last one is lost.
    Connected(bool),
    Packet(Vec<u8>),
}

#[derive(Clone, Debug, Default)]
pub struct HistoryEntry {
    pub address: String,
    /// What [`Effect::PushHistory`] has marked it with, or else 0.
    pub depth: u8,
}

/// What the scripts around the page (`assets/shell`) report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shell {
    pub offline: bool,
    pub update: bool,
    /// The page is in another site's frame, whose address may not last.
    pub framed: bool,
    pub storage_risk: Option<StorageRisk>,
}

/// What kind of screen the page has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    /// It has room for flat seating.
    pub is_large: bool,
    pub is_touched: bool,
}

/// How this browser is known to lose saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageRisk {
    /// Safari on an iPad or iPhone, unless the game is on the home screen.
    AfterAWeek,
    /// Safari, in another site's frame.
    AtQuitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    Frame,
    /// The last moment in which a card that was chosen face down can be changed.
    Seal,
    /// A line of the count at the end.
    Count,
    /// A review that plays by itself.
    Review,
    Decoration,
    Guard(u32),
    Worker,
    Idle,
    Midnight,
    /// No broker has been reached in good time.
    Broker,
    /// The next packet may be due.
    Packet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Carry these out, and answer with [`Message::Stored`] before anything is drawn.
    Store(Vec<Write>),
    ReadStorage,
    /// Ask the browser not to evict the storage.
    PersistStorage,
    /// In milliseconds. It replaces the same timer, if that is running.
    StartTimer(Timer, u32),
    StopTimer(Timer),
    StartWorker,
    PostToWorker(Vec<u8>),
    StopWorker,
    SetLanguage(Language),
    SetLargeText(bool),
    PushHistory(u8),
    /// Go back by so many entries.
    TrimHistory(u8),
    /// A reload must not open a game's link again, and must follow an invitation again.
    ReplaceAddress(String),
    KeepAwake(bool),
    /// Comes with a tap, since only then may sound start. `anew` is for a device that may have slept.
    StartSound {
        anew: bool,
    },
    /// With the seed that makes it a little different each time.
    Sound(Sound, u64),
    SaveFile {
        name: String,
        text: String,
    },
    CopyLink,
    /// These three are for when the scene has been drawn.
    ShowDialog(bool),
    Focus(Focus),
    /// Have the goods that change holds fly from or to their ship.
    AimGoods,
    /// Have the shell make sure that the offline copy is still there.
    CheckOfflineCopy,
    TakeUpdate,
    /// Answer with [`Message::Brokers`].
    ListBrokers,
    /// Listen on this topic at each of them, in place of any earlier connection.
    Connect {
        brokers: Vec<Broker>,
        topic: String,
    },
    Publish {
        topic: String,
        packet: Vec<u8>,
    },
    Disconnect,
    SetTitle(String),
    Vibrate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Screen,
    /// The likeliest next choice.
    Choice,
    HintButton,
    /// The menu's list of languages.
    Language,
    /// What a panel asks before it deletes something, which may have appeared out of sight.
    Question,
}
