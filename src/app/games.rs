//! Starting, opening, exporting and deleting games.

use rand::Rng;

use super::panels::{GameSummary, Problem, Progress, Share};
use super::play::{Keeping, Sitting};
use super::session::Session;
use super::tutorial::Tutorial;
use super::{App, Effect, Panel, Screen, Slot};
use crate::record::{Challenge, Level, Record, link};
use crate::rules::Options;
use crate::saves::{Backup, Damaged, Unsaved};
use crate::text::{Crew, Text};

impl App {
    pub(super) fn game_in(&self, slot: &Slot) -> Option<Result<Record, Damaged>> {
        match slot {
            Slot::Table => Some(Ok(self.sitting.as_ref()?.session.table().record().clone())),
            Slot::InProgress => self.saves.in_progress(),
            Slot::Shelf(key) => self.saves.shelved(key),
            Slot::Panel => self.dialog.subject.clone().map(Ok),
        }
    }

    /// The game in progress first.
    pub(super) fn stored_games(&self) -> Vec<(Slot, Record)> {
        let in_progress = self.record_in(&Slot::InProgress).map(|record| (Slot::InProgress, record));
        let shelved = self.saves.shelf().into_iter();
        in_progress
            .into_iter()
            .chain(shelved.filter_map(|game| Some((Slot::Shelf(game.key), game.record.ok()?))))
            .collect()
    }

    /// Returns the id that the game gets.
    pub(super) fn start_game(&mut self, mut record: Record, rng: &mut impl Rng) -> String {
        let id = format!("{:016x}", rng.next_u64());
        record.id = Some(id.clone());
        self.log_stored_games(true);
        self.saves.make_way_for_a_new_game();
        self.begin(record);
        id
    }

    pub(super) fn race_bots(&mut self, name: Option<String>, level: Level, rng: &mut impl Rng) {
        let name = name.unwrap_or_else(|| self.setup.first_person());
        if let Some(record) = self.setup.alone(&name, &[level; 3], Options::default()) {
            self.start_game(record, rng);
        }
    }

    pub(super) fn start_tutorial(&mut self) {
        self.teach(Tutorial::after(self.saves.tutorial_steps()));
    }

    pub(super) fn go_to_note(&mut self, number: usize) {
        if self.sitting.as_ref().is_some_and(|sitting| sitting.keeping == Keeping::Tutorial) {
            let tutorial = Tutorial::at_note(number);
            tutorial.iter().for_each(|(_, record)| self.saves.keep_tutorial_steps(record.steps.len()));
            self.teach(tutorial);
        }
    }

    fn teach(&mut self, tutorial: Option<(Tutorial, Record)>) {
        let Some((tutorial, record)) = tutorial else { return };
        self.saves.let_go();
        self.sit_down(Session::new(record, Some(tutorial)), Keeping::Tutorial);
    }

    /// Makes `record` the game in progress. The one before it goes on the shelf.
    pub(super) fn begin(&mut self, mut record: Record) {
        if record.seed.is_some() {
            self.forbid_rewinding(&mut record);
        }
        self.sit_down(Session::new(record, None), Keeping::New);
    }

    fn sit_down(&mut self, session: Session, keeping: Keeping) {
        let screen = if session.stage() == super::Stage::Over { Screen::Results } else { Screen::Play };
        self.sitting = Some(Sitting::new(session, keeping));
        self.show(screen);
    }

    pub(super) fn open_game(&mut self, slot: &Slot) {
        match (slot, self.game_in(slot)) {
            (Slot::InProgress, Some(Ok(_))) => {
                let Some(record) = self.saves.resume() else { return };
                self.sit_down(Session::new(record, None), Keeping::InProgress);
            }
            // A finished game is only looked at. It keeps its place and its date, and ousts no other.
            (Slot::Shelf(_), Some(Ok(record))) if record.game().race().is_over() => {
                self.saves.let_go();
                self.sit_down(Session::new(record, None), Keeping::Shelved);
            }
            (_, Some(Ok(record))) => self.begin(record),
            (_, Some(Err(Damaged { refusal, .. }))) => {
                refusal.sound_part.into_iter().for_each(|record| self.begin(*record));
            }
            // Another tab has deleted it.
            (Slot::InProgress, None) => self.show(Screen::Title),
            (_, None) => {}
        }
    }

    /// Opens the text of a file at once. `None` is a file that could not be read.
    pub(super) fn import(&mut self, text: Option<&str>) {
        if let Some(backup) = text.and_then(Backup::read) {
            return self.restore(backup);
        }
        if text.is_some_and(|text| self.follow_challenge(text)) {
            return;
        }
        match text.map(link::open) {
            Some(Ok(record)) => self.begin(record),
            Some(Err(refusal)) => self.refuse(Problem::of(&refusal), refusal.sound_part.map(|part| *part)),
            None => self.refuse(Problem::Unreadable, None),
        }
    }

    pub(super) fn open_typed_link(&mut self) {
        match self.dialog.typed.trim() {
            "" => self.refuse(Problem::NothingTyped, None),
            _ => self.follow_link(&self.dialog.typed.clone()),
        }
    }

    /// A link stays in a chat for ever, so it may be an old one. It opens at once only if this device has
    /// no step of that game which the link lacks.
    pub(super) fn follow_link(&mut self, text: &str) {
        if self.follow_challenge(text) {
            return;
        }
        let linked = match link::open(text) {
            Ok(record) => record,
            Err(refusal) => return self.refuse(Problem::of(&refusal), refusal.sound_part.map(|part| *part)),
        };
        let mut games = self.stored_games().into_iter();
        let Some((slot, own)) = games.find(|(_, own)| own.is_same_game(&linked) && !linked.contains(own))
        else {
            return self.begin(linked);
        };
        let ([own_game, linked_game], link_is) =
            ([&own, &linked].map(|game| self.summary(game)), linked.steps.len().cmp(&own.steps.len()));
        self.open(Panel::OldLink { slot, own: own_game.into(), linked: linked_game.into(), link_is });
        self.dialog.subject = Some(linked);
    }

    /// Returns whether the text has one.
    fn follow_challenge(&mut self, text: &str) -> bool {
        match Challenge::within(text) {
            Some(Ok(Challenge { seed, score })) => self.invite(seed, Some(score)),
            Some(Err(fault)) => self.refuse(Problem::Fault(fault, None), None),
            None => return false,
        }
        true
    }

    pub(super) fn export(&mut self, slot: &Slot) {
        let Some(record) = self.record_in(slot) else { return };
        let tells_secrets = !record.game().race().is_over();
        let link = self.host.address.clone() + &link::fragment(&record);
        self.open(Panel::Share(Share { link: Some(link.into()), tells_secrets, copied: false }));
        self.dialog.subject = Some(record);
    }

    pub(super) fn save_file(&mut self, slot: &Slot) {
        let (name, text) = match self.game_in(slot) {
            Some(Ok(record)) => (file_name(&record), record.to_json()),
            Some(Err(Damaged { text, .. })) => (format!("jamaica-damaged-{}.json", text.len()), text),
            None => return,
        };
        self.effects.push(Effect::SaveFile { name, text });
    }

    pub(super) fn delete(&mut self) {
        match self.dialog.take_doomed() {
            Some(Slot::Shelf(key)) => self.saves.delete(&key),
            Some(Slot::InProgress) => {
                self.saves.delete_in_progress();
                if self.sitting.as_ref().is_some_and(|sitting| sitting.keeping == Keeping::InProgress) {
                    self.show(Screen::Title);
                }
            }
            _ => {}
        }
        self.follow_saves();
    }

    /// Brings all that shows what is stored up to date, and stops a game that another tab has overtaken.
    pub(super) fn follow_saves(&mut self) {
        self.follow_logbook();
        if let Some(Unsaved::Overtaken(clash)) = self.saves.unsaved().filter(|_| self.is_overtaken()) {
            return self.dialog.open(Panel::Overtaken(clash));
        }
        if self.screen == Screen::Title {
            let progress = |game: Result<_, Damaged>| {
                game.as_ref().map(Progress::of).map_err(|it| Problem::of(&it.refusal))
            };
            self.in_progress = self.saves.in_progress().map(progress);
        }
        self.list_shelf();
    }

    pub(super) fn summary(&self, record: &Record) -> GameSummary {
        let standings = record.game().outcome().map(|outcome| outcome.standings).unwrap_or_default();
        GameSummary {
            crew: Crew::new(record, self.languages.text()),
            progress: Progress::of(record),
            standings,
            seed: record.seed.clone(),
            is_first_try: self.begun_as(record).is_some(),
        }
    }
}

/// Who plays and how far they are, as in `jamaica-Anne-Mary-round-7-3fa9.json`.
fn file_name(record: &Record) -> String {
    let (crew, race) = (Crew::new(record, Text::english()), *record.game().race());
    let safe = |words: &str, most| -> String {
        words
            .chars()
            .filter(|letter| letter.is_ascii_alphanumeric() || !letter.is_ascii())
            .take(most)
            .collect()
    };
    let mut parts = vec!["jamaica".to_owned()];
    parts.extend(race.players().iter().map(|seat| safe(&crew.name(seat).to_string(), 8)));
    parts.push(format!("round-{}", race.round.max(1)));
    parts.extend(record.id.as_deref().map(|id| safe(id, 4)));
    parts.join("-") + ".json"
}
