//! What outlasts a screen, and what every screen and panel may use.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::home::Setup;
use super::keeper::Keeper;
use super::platform::{Area, Guard, Platform, Worker};
use super::{Effect, Focus, Input, Setting, Shell};
use crate::bots::Seeded;
use crate::saves::{Saves, Snapshot, Speed};
use crate::sound::Sound;
use crate::table::Habits;
use crate::text::Text;

pub(super) struct Context {
    pub saves: Saves,
    pub keeper: Keeper,
    /// The next game's table. Races that start from a panel take their names and ships from it too.
    pub setup: Setup,
    pub worker: Worker,
    pub guard: Guard,
    pub platform: Platform,
    /// Seeded anew for each input.
    pub rng: Seeded,
    /// Likewise, and fit for keys.
    pub key_rng: StdRng,
    /// The host's speed, while this device is a guest.
    pub tables_speed: Option<Speed>,
    pub effects: Vec<Effect>,
    /// For a sound of this input. It is drawn whether or not there is one, so that muting changes no die.
    sound_seed: u64,
}

impl Default for Context {
    fn default() -> Self {
        Self {
            saves: Saves::default(),
            keeper: Keeper::default(),
            setup: Setup::default(),
            worker: Worker::default(),
            guard: Guard::default(),
            platform: Platform::default(),
            rng: Seeded::seed_from_u64(0),
            key_rng: StdRng::seed_from_u64(0),
            tables_speed: None,
            effects: Vec::new(),
            sound_seed: 0,
        }
    }
}

impl Context {
    pub fn begin_input(&mut self, &Input { time, zone, entropy, key_entropy, .. }: &Input) {
        self.key_rng = StdRng::from_seed(key_entropy);
        self.rng = Seeded::from_seed(entropy);
        self.saves.set_clock(time, self.rng.next_u32());
        self.guard.set_clock(time);
        self.sound_seed = self.rng.next_u64();
        self.platform.calendar.set_clock(time, zone);
        self.keeper.zone = zone;
    }

    /// All that the browser is to do, the writes first.
    pub fn end_input(&mut self) -> Vec<Effect> {
        self.platform.follow(self.saves.settings(), &mut self.effects);
        let stores = self.saves.take_requests().into_iter().map(Effect::Store);
        stores.chain(self.effects.drain(..)).collect()
    }

    pub fn load(&mut self, stored: Snapshot, languages: &[String], shell: Shell) {
        self.platform.shell = shell;
        self.platform.prefer(languages);
        self.saves.hear_snapshot(stored);
        self.setup = self.saves.last_setup().map_or_else(Setup::default, Setup::from);
        self.keeper.follow(&mut self.saves);
        if self.saves.logbook().is_none() {
            self.keeper.log_shelf(&mut self.saves);
        }
        self.keeper.log_game_in_progress(&mut self.saves);
    }

    /// How many daily races in a row this person has finished by now.
    pub fn streak_of(&self, name: &str) -> usize {
        self.keeper.logbook.streak(name, self.platform.calendar.today, self.platform.calendar.zone)
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.saves.time()
    }

    /// Of the game's frames.
    pub fn speed(&self) -> Speed {
        self.tables_speed.unwrap_or(self.saves.settings().speed)
    }

    pub fn habits(&self) -> Habits {
        let settings = self.saves.settings();
        Habits { asks_split: settings.ask_split, auto_throw: settings.auto_throw }
    }

    pub fn text(&self) -> Text {
        Text::of(self.platform.language(self.saves.settings()))
    }

    /// Changes one setting, and leaves the others as any tab last stored them.
    pub fn set(&mut self, setting: Setting) {
        let mut settings = self.saves.settings();
        match setting {
            Setting::Language(language) => {
                settings.language = Some(language);
                // The page is drawn anew in another language, and the list with it.
                self.effects.push(Effect::Focus(Focus::Language));
            }
            Setting::Speed(speed) => settings.speed = speed,
            Setting::Muted(muted) => settings.muted = muted,
            Setting::AskSplit(ask_split) => settings.ask_split = ask_split,
            Setting::AutoThrow(auto_throw) => settings.auto_throw = auto_throw,
            Setting::LargeText(large_text) => settings.large_text = large_text,
            Setting::HideLessons(hide_lessons) => settings.hide_lessons = hide_lessons,
            Setting::HideQuips(hide_quips) => settings.hide_quips = hide_quips,
            Setting::Seating(seating) => settings.seating = Some(seating),
        }
        self.saves.keep_settings(settings);
    }

    /// Somebody has touched the page, which is the only time that sound may start.
    pub fn hear_person(&mut self) {
        self.platform.wake.hear_person();
        self.platform.decoration.start(&mut self.effects);
        if self.has_sound() {
            self.effects.push(Effect::StartSound { anew: self.platform.may_have_slept });
            self.platform.may_have_slept = false;
        }
    }

    fn has_sound(&self) -> bool {
        !self.saves.settings().muted && self.speed() != Speed::Instant
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.has_sound() {
            self.effects.push(Effect::Sound(sound, self.sound_seed));
        }
    }

    /// New choices are on show. They take no tap until they have been seen.
    pub fn guard_choices(&mut self) {
        self.guard.raise(Area::Choices, &mut self.effects);
    }

    pub fn restart_worker(&mut self) {
        self.worker.start_afresh(&mut self.effects);
    }
}
