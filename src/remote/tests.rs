//! What somebody can do who has the invitation and all the traffic: nothing. And what the bytes give away.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::keys::{PairCipher, PrivateKey};
use super::messages::{Errand, Letter, Note, ToHost};
use super::packet::{self, Direction, Envelope, Plain};
use super::*;
use crate::record::{Fault, Player, Record, Seating, digest};
use crate::request::encode;
use crate::rules::tests::{random_game, seat};
use crate::rules::{Cards, Seats, Step};
use crate::saves::Broker;
use crate::table::{Answer, Call, Habits, Heard, News, Response, Table};

/// A host and two guests, with nothing between them.
struct Room {
    table: Table,
    host: Host,
    invite: Invite,
    guests: Vec<Guest>,
    now: u64,
    rng: StdRng,
    /// All the packets so far, to the host and from it.
    up: Vec<Vec<u8>>,
    down: Vec<Vec<u8>>,
}

/// Two people, who are both to pick their first card.
fn dealt(names: [&str; 2], hands: [usize; 2]) -> Record {
    let players = names.map(|name| Player { name: name.into(), ..Player::default() });
    let mut record = Record::new(players.into(), Default::default()).unwrap();
    let draws = hands.into_iter().flat_map(|first| Cards::ALL.iter().skip(first).take(3)).map(Step::Draw);
    let dice = [2, 3].map(|pips| crate::rules::Die::new(pips).unwrap());
    record.steps = [Step::Captain(seat(0))]
        .into_iter()
        .chain(draws)
        .chain([Step::Roll(dice), Step::Morning(dice[0])])
        .collect();
    record.seating = Seating::Devices;
    record.id = Some("game".into());
    record
}

impl Room {
    fn new() -> Self {
        Self::playing(dealt(["Anne", "Mary"], [0, 4]))
    }

    fn playing(record: Record) -> Self {
        let mut rng = StdRng::seed_from_u64(1);
        let host = Host::new(Hosted::new(&mut rng), 0, &mut rng);
        let invite = host.invite(vec![Broker::at("/mqtt").unwrap()]);
        let (up, down, guests) = Default::default();
        let mut room =
            Self { table: Table::new(record), host, invite, guests, now: 1_000_000, rng, up, down };
        for index in 0..2 {
            room.admit();
            room.guests[index].sit(Wish { seat: seat(index), name: None, is_request: false });
            room.talk();
        }
        room.host.begin(&room.table);
        room.talk();
        room
    }

    fn admit(&mut self) {
        let mut guest = Guest::new(&Pass::new(self.invite.clone(), &mut self.rng), self.now);
        guest.hear_connected(self.now, &mut self.rng);
        self.guests.push(guest);
        self.talk();
    }

    fn tell_host(&mut self, packet: &[u8]) -> bool {
        let news = self.host.receive(packet, &mut self.table, self.now, &mut self.rng);
        news.inspect(|news| self.host.hear_news(news)).is_some()
    }

    fn post(&mut self) -> Vec<Vec<u8>> {
        self.host.send(&self.table, Pacing::default(), self.now, &mut self.rng)
    }

    fn talk(&mut self) {
        for _ in 0..4 {
            self.now += 200;
            for index in 0..self.guests.len() {
                if let Some(packet) = self.guests[index].send(self.now, &mut self.rng) {
                    self.tell_host(&packet);
                    self.up.push(packet);
                }
            }
            for packet in self.post() {
                for guest in &mut self.guests {
                    guest.receive(&packet, self.now, &mut self.rng);
                }
                self.down.push(packet);
            }
        }
    }

    /// A legal card for this seat.
    fn card_of(&self, index: usize) -> Call {
        let card = self.table.view(seat(index)).own().hand.iter().next().unwrap();
        let question = self.table.question_to(seat(index)).unwrap().number;
        Call::Answer(Answer {
            seat: seat(index),
            question,
            response: Response::Plan(Step::Play(card).into()),
        })
    }

    fn envelopes(&self, packet: &[u8]) -> Vec<Envelope> {
        packet::unpack(packet, Direction::ToGuests, self.invite.secret).unwrap()
    }

    fn pack(&mut self, envelope: Envelope) -> Vec<u8> {
        packet::pack(&[envelope], self.invite.secret, &mut self.rng).remove(0)
    }

    /// Somebody with the invitation, who has said hello with keys of their own. Returns the host's answer too.
    fn snoop(&mut self) -> (PrivateKey, PairCipher, Letter) {
        let key = PrivateKey::new(&mut self.rng);
        let cipher = key.cipher_with(self.invite.host);
        let sealed = packet::seal(&ToHost::Hello(1), Direction::ToHost, 0, &cipher, &mut self.rng);
        let hello = self.pack(Envelope { guest: key.public(), sealed });
        assert!(self.tell_host(&hello));
        let answer = self.post().remove(0);
        let own = self.envelopes(&answer).pop().unwrap();
        for guest in &mut self.guests {
            guest.receive(&answer, self.now, &mut self.rng);
        }
        let letter = packet::open(&own.sealed, Direction::ToGuests, &cipher).unwrap().unwrap();
        (key, cipher, letter)
    }
}

#[test]
fn the_invitation_and_the_traffic_open_no_hand() {
    let mut room = Room::new();
    let (key, cipher, own) = room.snoop();
    let update = own.content.unwrap();
    assert!(update.report.seats.is_empty() && update.finished.is_none());
    let envelopes: Vec<_> = room.down.iter().flat_map(|packet| room.envelopes(packet)).collect();
    assert!(envelopes.len() > 5);
    for Envelope { guest, sealed } in envelopes {
        assert!(cipher.open(&sealed).is_none() && key.cipher_with(guest).open(&sealed).is_none());
        assert!(room.invite.secret.cipher().open(&sealed).is_none());
    }
    assert_eq!(room.guests[0].latest().unwrap().report.seats[0].view, room.table.view(seat(0)));
}

#[test]
fn nobody_moves_for_another_seat() {
    let mut room = Room::new();
    let (call, steps) = (room.card_of(0), room.table.record().steps.len());
    room.guests[1].call(call);
    room.talk();

    let (key, cipher, letter) = room.snoop();
    let sitting = letter.content.unwrap().sitting;
    let (habits, errand) = (Habits::default(), Some(Errand::Call(call)));
    let note =
        ToHost::Note(Note { ticket: letter.ticket, serial: 99, sitting, habits, is_looking: true, errand });
    let victim = room.envelopes(room.down.last().unwrap())[0].guest;
    for guest in [key.public(), victim] {
        let sealed = packet::seal(&note, Direction::ToHost, 0, &cipher, &mut room.rng);
        let packet = room.pack(Envelope { guest, sealed });
        assert_eq!(room.tell_host(&packet), guest != victim);
    }
    assert_eq!(room.table.record().steps.len(), steps);
    room.guests[0].call(call);
    room.talk();
    assert_eq!(room.table.record().steps.len(), steps + 1, "its own guest may");
}

#[test]
fn a_recorded_move_is_not_taken_again_even_where_it_would_be_legal() {
    let mut room = Room::new();
    let before = room.table.record().clone();
    let call = room.card_of(0);
    room.guests[0].call(call);
    room.talk();
    for is_a_reload in [false, true] {
        room.table = Table::new(before.clone());
        if is_a_reload {
            room.host = Host::new(room.host.hosted(), room.now, &mut room.rng);
        }
        assert_eq!(room.card_of(0), call);
        for packet in room.up.clone() {
            room.tell_host(&packet);
        }
        assert_eq!(*room.table.record(), before);
    }
}

#[test]
fn nobody_poses_as_the_host() {
    let mut room = Room::new();
    let (key, _, mut letter) = room.snoop();
    let victim = room.envelopes(room.down.last().unwrap())[0].guest;
    letter.content = Err(Farewell::Removed);
    let sealed = packet::seal(&letter, Direction::ToGuests, 0, &key.cipher_with(victim), &mut room.rng);
    let forged = room.pack(Envelope { guest: victim, sealed });
    let shown = room.guests[0].latest().cloned();
    // Nor do the host's earlier letters pass for new ones, or the guest's own notes for the host's.
    for packet in [forged].iter().chain(&room.down).chain(&room.up) {
        assert_eq!(room.guests[0].receive(packet, room.now, &mut room.rng), None);
    }
    assert_eq!((room.guests[0].contact(), room.guests[0].latest()), (Contact::InTouch, shown.as_ref()));
}

#[test]
fn a_guest_that_has_just_loaded_believes_no_recording() {
    let mut room = Room::new();
    let pass = Pass::new(room.invite.clone(), &mut room.rng);
    room.guests.push(Guest::new(&pass, room.now));
    room.guests[2].hear_connected(room.now, &mut room.rng);
    room.talk();
    assert!(room.guests[2].latest().is_some());
    let mut reloaded = Guest::new(&pass, room.now);
    reloaded.hear_connected(room.now, &mut room.rng);
    for packet in &room.down {
        reloaded.receive(packet, room.now, &mut room.rng);
    }
    assert!(reloaded.latest().is_none());
}

#[test]
fn sizes_and_topics_are_the_same_whatever_the_names_and_the_cards() {
    let games =
        [(["Al", "Bo"], [0, 0]), (["Bartholomew Roberts", "Чжэн Ши"], [8, 3]), (["", "Anne"], [5, 8])];
    let seen = games.map(|(names, hands)| {
        let mut room = Room::playing(dealt(names, hands));
        room.guests[0].sit(Wish { seat: seat(0), name: Some(names[0].repeat(10)), is_request: false });
        for index in [1, 0] {
            let call = room.card_of(index);
            room.guests[index].call(call);
            room.talk();
        }
        (
            room.host.topics(),
            [room.up, room.down].map(|packets| packets.iter().map(Vec::len).collect::<Vec<_>>()),
        )
    });
    assert!(seen.iter().all(|other| *other == seen[0]));
    assert!(seen[0].1[0].iter().all(|&size| size == seen[0].1[0][0]), "all notes look alike");
}

#[test]
fn all_through_a_game_each_seats_letter_is_as_long_as_a_watchers() {
    let game = (0..).map(random_game).find(|game| game.players().len() == 6).unwrap();
    let mut start = game.branch(0);
    start.seating = Seating::Devices;
    let mut room = Room::playing(start);
    room.admit();
    for rest in 2..6 {
        room.host.assign(seat(rest), Assignee::Host, &mut room.table);
    }
    room.host.begin(&room.table);
    let mut compared = 0;
    while let Some(news) =
        game.steps.get(room.table.record().steps.len()).and_then(|&step| room.table.dictate(step))
    {
        room.host.hear_news(&news);
        room.now += 60;
        for packet in room.post() {
            let sizes: Vec<_> =
                room.envelopes(&packet).iter().map(|envelope| envelope.sealed.len()).collect();
            assert!(sizes.iter().all(|&size| size == sizes[0]), "{sizes:?}");
            compared += usize::from(sizes.len() == 3);
        }
    }
    assert!(compared > 500);
}

#[test]
fn the_longest_name_fits_a_note() {
    let mut room = Room::new();
    let name = (0..200).map(|_| char::from_u32(room.rng.random_range(0x20000..0x2A000)).unwrap()).collect();
    room.guests[0].sit(Wish { seat: seat(0), name: Some(name), is_request: false });
    room.talk();
    assert!(
        !room.guests[0].is_sitting_down() && room.up.iter().all(|packet| packet.len() == room.up[0].len())
    );
}

#[test]
fn a_flood_of_strangers_and_of_recordings_unseats_nobody() {
    let mut room = Room::new();
    let (mut answered, mut sent) = (0, 0);
    for _ in 0..300 {
        let mut stranger = Guest::new(&Pass::new(room.invite.clone(), &mut room.rng), room.now);
        stranger.hear_connected(room.now, &mut room.rng);
        for packet in [stranger.send(room.now, &mut room.rng).unwrap(), room.up[0].clone()] {
            answered += usize::from(room.tell_host(&packet));
            sent += room.post().len();
        }
    }
    assert!(answered <= 16 + 6 && sent <= answered, "{answered} {sent}");
    let (call, steps) = (room.card_of(0), room.table.record().steps.len());
    room.guests[0].call(call);
    for _ in 0..5 {
        room.talk();
    }
    assert_eq!(room.table.record().steps.len(), steps + 1);
}

#[test]
fn a_guest_too_many_is_told_so() {
    let mut room = Room::new();
    while room.guests.len() <= MOST_GUESTS {
        room.admit();
    }
    let contacts: Vec<_> = room.guests.iter().map(Guest::contact).collect();
    assert_eq!(
        contacts,
        [vec![Contact::InTouch; MOST_GUESTS], vec![Contact::Farewell(Farewell::Full)]].concat()
    );
}

#[test]
fn a_mismatch_says_who_must_update() {
    for (version, outdated) in [(PROTOCOL + 1, Outdated::This), (PROTOCOL - 1, Outdated::Other)] {
        let mut room = Room::new();
        let other = PrivateKey::new(&mut room.rng);
        let seal = |direction, to, rng: &mut StdRng| {
            other.cipher_with(to).seal(&encode(&Plain { version, direction, content: vec![9; 40] }), rng)
        };
        let sealed = seal(Direction::ToHost, room.invite.host, &mut room.rng);
        let packet = room.pack(Envelope { guest: other.public(), sealed });
        assert!(room.tell_host(&packet) && room.host.mismatch == Some(outdated));
        let answer = room.post().remove(0);
        assert!(room.envelopes(&answer).iter().any(|envelope| envelope.guest == other.public()));

        let invite = Invite { host: other.public(), ..room.invite.clone() };
        let mut guest = Guest::new(&Pass::new(invite, &mut room.rng), room.now);
        guest.hear_connected(room.now, &mut room.rng);
        let hello = guest.send(room.now, &mut room.rng).unwrap();
        let own = room.envelopes(&hello)[0].guest;
        let sealed = seal(Direction::ToGuests, own, &mut room.rng);
        let packet = room.pack(Envelope { guest: own, sealed });
        guest.receive(&packet, room.now, &mut room.rng);
        assert_eq!(guest.contact(), Contact::Mismatch(outdated));
    }
}

/// If this fails, what a message holds has changed: raise `PROTOCOL`, and then put in the new digest.
#[test]
fn the_protocol_is_what_its_version_says() {
    let mut room = Room::new();
    let (_, _, letter) = room.snoop();
    let errands =
        [Errand::Call(room.card_of(0)), Errand::Sit(Wish { seat: seat(1), name: None, is_request: true })];
    let mut bytes = encode(&(letter.content.map(|update| Update { sitting: 0, ..*update }), errands));
    let game = crate::record::read(include_str!("../../tests/fixtures/record-1.json")).unwrap();
    let mut table = Table::new(game.branch(0));
    while let Some(news) = game.steps.get(table.record().steps.len()).and_then(|&step| table.dictate(step)) {
        bytes.extend(encode(&table.report(Seats::NONE.with(seat(0)), table.told(), &news)));
    }
    bytes.extend(encode(&table.report(Seats::NONE, Heard::default(), &News::default())));
    assert_eq!((PROTOCOL, digest(&format!("{bytes:?}"))), (1, 11_337_215_384_679_997_116));
}

#[test]
fn an_invitation_is_read_out_of_a_message_and_a_damaged_one_is_refused() {
    let invite = Room::new().invite;
    let link = format!("https://example.org/{}", invite.fragment());
    for text in [format!("Come and play! {link} See you."), link.replace('#', "%23").replace('=', "%3D")] {
        assert!(Invite::within(&text).unwrap().unwrap() == invite);
    }
    let start = link.find('=').unwrap() + 1;
    for end in start..link.len() {
        assert_eq!(Invite::within(&link[..end]).unwrap().err(), Some(Fault::BrokenLink));
    }
    let mistyped =
        format!("{}{}", &link[..start + 9], link[start + 9..].replacen(char::is_alphabetic, "0", 1));
    assert_eq!(Invite::within(&mistyped).unwrap().err(), Some(Fault::BrokenLink));
    assert_eq!(Invite::within("#join=AgAA").unwrap().err(), Some(Fault::NewerVersion(2)));
}

#[test]
fn only_a_plain_address_is_a_broker_and_its_server_is_named_truly() {
    let server = |address| Broker::at(address).map(|broker| broker.server().map(str::to_owned));
    assert_eq!(server("/mqtt"), Some(None));
    assert_eq!(server("wss://good.org:pw@other.org:8081/a@b"), Some(Some("other.org:8081".into())));
    for bad in
        ["", "//other.org", "/\\other.org", "https://a.org", "ws://", "ws:///a.org", "ws://a b", "ws://a#@b"]
    {
        assert_eq!(server(bad), None, "{bad}");
    }
    let site = Site::read(
        "\u{feff}{\"brokers\": [\"junk\", \"/a\", \"/b\", \"/c\", \"/d\"], \"address\": \"javascript:x\"}",
    );
    assert_eq!(site.map(|site| (site.brokers.len(), site.address)), Some((MOST_BROKERS, None)));
    assert_eq!(Site::read(r#"{"brokers": []}"#), None);
}
