//! What the table asks of the seats, and all that a seat can say to the table.

use serde::{Deserialize, Serialize};

use super::{Entry, News, Table, TakeBack};
use crate::bots::Plan;
use crate::rules::{Awaiting, Card, Game, Race, Seat, Seats, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// An answer gives it back, so that one which comes late or twice answers nothing else.
    pub number: u32,
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// Throw the Captain's dice, or the combat die with no gunpowder.
    Throw,
    /// Every seat is asked for its card at once, and they may answer in any order.
    Card,
    /// Any other choice, which only the seat that is to act is asked for.
    Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub seat: Seat,
    /// The question's number.
    pub question: u32,
    pub response: Response,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Throw,
    Plan(Plan),
}

/// What a device says to the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Call {
    Answer(Answer),
    /// `moment` is that of the seat's last report, so that a call which comes twice takes back one thing.
    TakeBack {
        seat: Seat,
        moment: u32,
        what: TakeBack,
    },
    /// This seat looks at its own secrets, which the log notes.
    Look(Seat),
    /// This seat asks for a hint, which the record notes.
    Hint(Seat),
    /// The caller wants to see the last round again, which needs no seat.
    ShowAgain,
}

impl Call {
    fn seat(self) -> Option<Seat> {
        match self {
            Self::Answer(Answer { seat, .. })
            | Self::TakeBack { seat, .. }
            | Self::Look(seat)
            | Self::Hint(seat) => Some(seat),
            Self::ShowAgain => None,
        }
    }
}

/// Why a call has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The caller does not serve that seat.
    OtherSeat,
    /// Its question has been answered, or its moment has passed.
    TooLate,
    Illegal,
}

/// What people are not asked for, although they could be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// If not, a price pays itself as it is proposed.
    pub asks_split: bool,
    /// The dice throw themselves.
    pub auto_throw: bool,
}

/// What the table keeps in mind about its questions, beside the game.
#[derive(Default)]
pub(super) struct Asking {
    /// Counts the times that the game has moved. It is the number of a throw or a choice.
    pub moment: u32,
    /// The number of this round's question for cards, which lasts while other seats play theirs.
    cards: u32,
    /// The actor has been asked. The question stands, also if it is for a payment that would make itself.
    pub stands: bool,
    has_thrown: bool,
    /// By seat, the cards that were chosen ahead of their turn.
    pub ready: [Option<Card>; Seat::MOST],
}

impl Asking {
    pub fn move_on(&mut self, before: &Race, after: &Race) {
        let awaits_cards = |race: &Race| matches!(race.awaiting, Awaiting::Play { .. });
        self.moment += 1;
        self.stands = false;
        self.has_thrown = false;
        if !(awaits_cards(before) && awaits_cards(after)) {
            self.cards = self.moment;
            self.ready = [None; Seat::MOST];
        }
    }
}

impl Table {
    pub fn question_to(&self, seat: Seat) -> Option<Question> {
        let race = self.race();
        if !self.record.has_room() || !race.players().contains(seat) {
            return None;
        }
        if self.thrower() == Some(seat) {
            return Some(Question { number: self.asking.moment, ask: Ask::Throw });
        }
        if matches!(race.awaiting, Awaiting::Play { .. }) {
            let has_chosen = race.has_chosen(seat) || self.asking.ready[seat.index()].is_some();
            return (!has_chosen).then_some(Question { number: self.asking.cards, ask: Ask::Card });
        }
        let is_asked = race.actor() == Some(seat) && (self.asking.stands || self.unasked_step().is_none());
        is_asked.then_some(Question { number: self.asking.moment, ask: Ask::Choice })
    }

    /// Hears a call from whoever serves the seats `from`.
    pub fn hear(&mut self, from: Seats, call: Call) -> Result<News, Refused> {
        if call.seat().is_some_and(|seat| !from.contains(seat)) {
            return Err(Refused::OtherSeat);
        }
        match call {
            Call::Answer(answer) => return self.answer(answer),
            Call::ShowAgain => return Ok(self.last_round()),
            Call::TakeBack { moment, .. } if moment != self.asking.moment => return Err(Refused::TooLate),
            Call::TakeBack { seat, what, .. } => self.take_back(seat, what)?,
            Call::Look(seat) => {
                self.record.note_look(seat);
                self.log.push(Entry::Look(seat));
                self.revision += 1;
            }
            Call::Hint(_) if self.record.hinted => {}
            Call::Hint(_) => {
                self.record.hinted = true;
                self.revision += 1;
            }
        }
        Ok(News::default())
    }

    fn answer(&mut self, Answer { seat, question, response }: Answer) -> Result<News, Refused> {
        let asked =
            self.question_to(seat).filter(|asked| asked.number == question).ok_or(Refused::TooLate)?;
        match (asked.ask, response) {
            (Ask::Throw, Response::Throw) => {
                self.asking.has_thrown = true;
                Ok(News::default())
            }
            (Ask::Card, Response::Plan(Plan { step: Step::Play(card), card: None })) => self.play(seat, card),
            (Ask::Choice, Response::Plan(plan)) => self.choose(seat, plan),
            (Ask::Throw | Ask::Card, Response::Plan(_)) | (Ask::Card | Ask::Choice, Response::Throw) => {
                Err(Refused::Illegal)
            }
        }
    }

    /// The record has the cards in the order of the turns, so one that comes early lies ready until then.
    fn play(&mut self, seat: Seat, card: Card) -> Result<News, Refused> {
        if self.race().actor() == Some(seat) {
            return self.take(Step::Play(card)).ok_or(Refused::Illegal);
        }
        if !self.game.secrets(seat).hand.contains(card) {
            return Err(Refused::Illegal);
        }
        self.asking.ready[seat.index()] = Some(card);
        Ok(News::default())
    }

    /// A person's choice can be undone, unless it [is final](super::is_final).
    fn choose(&mut self, seat: Seat, plan: Plan) -> Result<News, Refused> {
        let mut trial = self.game;
        plan.steps().try_for_each(|step| trial.apply_and_pause(step, &mut ())).or(Err(Refused::Illegal))?;
        if self.bot(seat).is_some() || super::is_final(&self.view(seat), plan.step, self.habits[seat.index()])
        {
            self.checkpoints.clear();
        } else {
            self.set_checkpoint(TakeBack::Answer);
        }
        Ok(plan.steps().map_while(|step| self.take(step)).collect())
    }

    /// The cards that were chosen ahead of their turn, and are not in the record yet.
    pub fn early_cards(&self) -> Vec<(Seat, Card)> {
        self.race().players().iter().filter_map(|seat| Some((seat, self.early_card(seat)?))).collect()
    }

    pub(super) fn early_card(&self, seat: Seat) -> Option<Card> {
        self.asking.ready[seat.index()].filter(|_| !self.race().has_chosen(seat))
    }

    /// Lays down a card that was chosen on an earlier visit, if the seat can still choose it.
    pub fn choose_again(&mut self, seat: Seat, card: Card) {
        let is_asked = self.question_to(seat).is_some_and(|question| question.ask == Ask::Card);
        if is_asked && self.game.secrets(seat).hand.contains(card) {
            self.asking.ready[seat.index()] = Some(card);
        }
    }

    /// The card of the seat that is next to play one, if it has been chosen.
    pub(super) fn ready_card(&self) -> Option<Card> {
        let Awaiting::Play { seat } = self.race().awaiting else { return None };
        self.asking.ready[seat.index()]
    }

    /// The person whose dice wait to be thrown. With gunpowder to choose, firing it is the throw.
    pub(super) fn thrower(&self) -> Option<Seat> {
        let race = self.race();
        let seat = if race.awaiting == Awaiting::Roll {
            race.captain
        } else if let Awaiting::Powder { ship } = race.awaiting {
            race.forced_step().map(|_| ship)?
        } else {
            return None;
        };
        let is_by_hand = self.people().contains(seat) && !self.habits[seat.index()].auto_throw;
        (is_by_hand && !self.asking.has_thrown).then_some(seat)
    }

    /// A bot shares out its own payments.
    pub(super) fn unasked_step(&self) -> Option<Step> {
        let actor = self.race().actor()?;
        unasked_step(&self.game, self.habits[actor.index()].asks_split || self.bot(actor).is_some())
    }
}

/// The only step that there is, or a payment as it is proposed.
pub(super) fn unasked_step(game: &Game, asks_split: bool) -> Option<Step> {
    let race = game.race();
    let pays_itself = matches!(race.awaiting, Awaiting::Pay { .. }) && !asks_split;
    if pays_itself { game.choices().first().copied() } else { race.forced_step() }
}
