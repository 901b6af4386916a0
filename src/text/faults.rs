//! Why a record is refused, in words.

use super::Text;
use crate::record::{Fault, Flaw, MAX_BYTES, MAX_NAME, MAX_STEPS, site_word};
use crate::rules::{BadDeal, HeadStart, Illegal};
use crate::saves::{MOST_BACKUP_BYTES, MOST_BACKUP_GAMES, MOST_BACKUP_LINES};

impl Text {
    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::TooLarge => self.fault_too_large(MAX_BYTES / 1_000_000),
            Fault::TooManySteps => self.fault_too_many_steps(MAX_STEPS),
            Fault::LargeBackup => {
                self.fault_large_backup(MOST_BACKUP_BYTES / 1_000_000, MOST_BACKUP_GAMES, MOST_BACKUP_LINES)
            }
            Fault::BrokenLink => self.fault_broken_link(),
            Fault::NotJson { line, column } => self.fault_not_json(line, column),
            Fault::NotARecord => self.fault_not_a_record(),
            Fault::NewerVersion(version) => self.fault_newer_version(version),
            Fault::UnknownOption(name) => self.fault_unknown_option(name),
            Fault::UnknownBot(name) => self.fault_unknown_bot(name),
            Fault::UnknownIsland(name) => self.fault_unknown_island(name),
            Fault::UnknownSite(word) => self.fault_unknown_site(word),
            Fault::BadDeal(BadDeal::Length { found, needed }) => self.fault_deal_length(found, needed),
            Fault::BadDeal(BadDeal::PortMoved(space)) => self.fault_port_moved(space.index()),
            Fault::BadDeal(BadDeal::Surplus(site)) => self.fault_deal_surplus(site_word(*site)),
            Fault::HeadStartCount { found, seats } => self.fault_head_start_count(found, seats),
            Fault::HeadStart(json) => self.fault_head_start(json, HeadStart::ALL.len() - 1),
            Fault::BadField(name) => self.fault_bad_field(name),
            Fault::SeatCount(seats) => self.fault_seat_count(seats),
            Fault::LongName => self.fault_long_name(MAX_NAME),
            Fault::Step { index, flaw: Flaw::NotAStep } => self.flaw_not_a_step(index),
            Fault::Step { index, flaw: Flaw::Unknown(name) } => self.flaw_unknown(index, name),
            Fault::Step { index, flaw: Flaw::BadValue(json) } => self.flaw_bad_value(index, json),
            Fault::Step { index, flaw: Flaw::Illegal(illegal) } => {
                self.flaw_illegal(index, self.illegal(*illegal))
            }
        }
    }

    fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::GameOver => self.illegal_game_over(),
            Illegal::OutOfTurn(awaiting) => self.illegal_out_of_turn(awaiting.name().unwrap_or_default()),
            Illegal::NoSuchSeat => self.illegal_no_such_seat(),
            Illegal::NotInDeck => self.illegal_not_in_deck(),
            Illegal::NotRolled => self.illegal_not_rolled(),
            Illegal::NotInHand => self.illegal_not_in_hand(),
            Illegal::OutOfReach => self.illegal_out_of_reach(),
            Illegal::NoShipThere => self.illegal_no_ship_there(),
            Illegal::NotAboard => self.illegal_not_aboard(),
            Illegal::WrongAmount => self.illegal_wrong_amount(),
            Illegal::RewardNotOnOffer => self.illegal_reward(),
            Illegal::NotInPile => self.illegal_not_in_pile(),
            Illegal::CannotDump => self.illegal_cannot_dump(),
            Illegal::AlreadyFound => self.illegal_already_found(),
        }
    }
}
