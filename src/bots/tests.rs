use rayon::prelude::*;

use super::*;
use crate::record::{Named, Player, Record};
use crate::rules::tests::{game_for, options_for, random_game, seat, seeded, won};
use crate::rules::{Event, Game, Good, HeadStart, Island, Loot, Options, Replay, Seat, Track, Treasure};

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

fn cheap_bots() -> [Bot<'static>; 4] {
    [
        Bot::Deckhand,
        Bot::at(Level::Mate),
        Bot::Admiral { network: Network::shipped(), budget: 60 },
        Bot::Random,
    ]
}

#[test]
fn a_thousand_games_at_mixed_levels_sizes_and_tracks_end_without_an_illegal_step() {
    play_mixed_games(1_000);
}

#[test]
#[ignore = "takes a minute"]
fn ten_thousand_games_end_without_an_illegal_step() {
    play_mixed_games(10_000);
}

fn play_mixed_games(games: u64) {
    (0..games).into_par_iter().for_each(|seed| {
        let mut rng = seeded(seed);
        let bots: Vec<_> = (0..2 + seed % 5).map(|_| *cheap_bots().choose(&mut rng).unwrap()).collect();
        let options = options_for(seed);
        let mut record = Record::new(vec![Player::default(); bots.len()], options).unwrap();
        assert!(arena::play(&mut record, &bots, seed).unwrap().race().is_over(), "game {seed}");
    });
}

#[test]
fn changing_what_a_seat_cannot_know_changes_neither_its_view_nor_its_choice() {
    let (mut rng, mut changed) = (seeded(3), 0);
    for record in (0..10).map(random_game) {
        for (seed, (game, _)) in (0..).zip(Replay::new(record.start(), &record.steps).positions()) {
            if let Some(seat) = game.race().actor().filter(|_| seed % 3 == 0) {
                let twins = [game, game.view(seat).imagine(&mut rng)];
                changed += usize::from(twins[0] != twins[1]);
                let same = |ask: &dyn Fn(&Game) -> Vec<u8>| assert_eq!(ask(&twins[0]), ask(&twins[1]));
                same(&|game| encode(&game.view(seat)));
                let navigator = Navigator::new(Network::shipped(), game.race().track());
                same(&|game| encode(&Lookahead::new(&navigator, seat, Care::Thorough).rate(game)));
                let rival = Bot::new(Level::Mate, Style::every().nth(seed as usize / 3 % 6));
                for bot in cheap_bots().into_iter().chain([rival]) {
                    same(&|game| encode(&bot.choose(&game.view(seat), seed)));
                }
            }
        }
    }
    assert!(changed > 500);
}

#[test]
fn a_bot_that_is_not_to_act_chooses_nothing() {
    let view = won(game_for(3)).view(seat(1));
    assert_eq!(cheap_bots().map(|bot| bot.choose(&view, 0)), [None; 4]);
}

#[test]
fn every_level_takes_six_gold_and_sheds_its_worst_curse() {
    let rich = won(game_for(4).laden(1, "1f 6g - - -")).view(seat(0));
    let cursed = won(game_for(4).laden(1, "- - - - -").owning(0, "-2 -4")).view(seat(0));
    for level in [Level::Deckhand, Level::Mate, Level::Admiral] {
        assert_eq!(Bot::at(level).choose(&rich, 1), Some(Step::Loot(Loot::Hold(crate::rules::Hold::ALL[1]))));
        assert_eq!(Bot::at(level).choose(&cursed, 1), Some(Step::Loot(Loot::Give(Treasure::Minus4))));
    }
}

#[test]
fn the_search_stops_within_one_deal_of_its_budget() {
    let record = random_game(4);
    let positions = Replay::new(record.start(), &record.steps[..200]).positions();
    let views = positions.filter_map(|(game, _)| Some(game.view(game.race().actor()?)));
    let most = views.map(|view| appraise(Network::shipped(), &view, 5_000, 0).judged).max().unwrap();
    assert!((5_000..8_000).contains(&most), "{most}");
}

#[test]
fn the_weights_pack_into_130_kb() {
    assert!(miniz_oxide::deflate::compress_to_vec(include_bytes!("weights.bin"), 6).len() < 130_000);
}

fn course(seed: u64) -> train::Course {
    train::Course { games: 140, seed, speciality: None }
}

#[test]
fn training_repeats_from_its_seed_even_if_it_is_interrupted() {
    let weights = |seed| train::Training::new(course(seed)).finish().to_bytes();
    let mut interrupted = train::Training::new(course(1));
    interrupted.advance();
    let resumed = train::Training::resume(course(1), &interrupted.checkpoint()).unwrap();
    assert!(resumed.games_played() > 0 && !resumed.is_done());
    let resumed = resumed.finish().to_bytes();
    assert!(resumed == weights(1) && resumed != weights(2));
    assert!(Network::from_bytes(&resumed).is_ok());
}

#[test]
fn a_checkpoint_of_another_training_or_a_damaged_one_is_refused() {
    let checkpoint = train::Training::new(course(1)).checkpoint();
    let refusal = |seed, bytes: &[u8]| train::Training::resume(course(seed), bytes).err().unwrap();
    assert!(refusal(2, &checkpoint).contains("other arguments"));
    assert!(refusal(1, &checkpoint[..checkpoint.len() - 1]).contains("damaged"));
    assert!(refusal(1, &[&[checkpoint[0] ^ 1], &checkpoint[1..]].concat()).contains("another build"));
}

#[test]
fn no_level_makes_a_silly_choice_and_random_play_does() {
    let mut silly = [0; 4];
    for seed in 0..60 {
        let mut record = Record::new(vec![Player::default(); 4], options_for(seed)).unwrap();
        arena::play(&mut record, &cheap_bots(), seed).unwrap();
        for choice in crate::review::decisions(record.start(), &record.steps) {
            silly[choice.seat.index()] += usize::from(is_silly(&choice.game, choice.played));
        }
    }
    assert!(matches!(silly, [0, 0, 0, random] if random > 100), "{silly:?}");
}

#[test]
fn weights_for_other_inputs_or_of_another_size_are_refused() {
    let mut bytes = include_bytes!("weights.bin").to_vec();
    assert_eq!(Network::from_bytes(&bytes).err(), None);
    assert_eq!(Network::from_bytes(&bytes[..bytes.len() - 1]).err(), Some(BadWeights::WrongSize));
    bytes[0] ^= 1;
    assert_eq!(Network::from_bytes(&bytes).err(), Some(BadWeights::Stale));
}

/// The stronger bot's share of wins at a table for two. Each set of dice is played from both seats.
fn duel(stronger: Bot, weaker: Bot, games: u64) -> arena::Estimate {
    let share = |number: u64| {
        let (mut bots, own) = ([weaker; 2], number as usize % 2);
        bots[own] = stronger;
        let mut record = Record::new(vec![Player::default(); 2], Options::default()).unwrap();
        f64::from(arena::play(&mut record, &bots, number / 2).unwrap().share_of_win(seat(own)))
    };
    let shares: Vec<_> = (0..games).into_par_iter().map(share).collect();
    arena::Estimate::of(shares.into_iter())
}

#[test]
fn each_level_beats_the_one_below_it() {
    let admiral = Bot::Admiral { network: Network::shipped(), budget: 100 };
    let mate = Bot::at(Level::Mate);
    let shares =
        [duel(Bot::Deckhand, Bot::Random, 40), duel(mate, Bot::Deckhand, 150), duel(admiral, mate, 300)];
    assert!(shares.iter().all(|share| share.mean - share.margin > 0.5), "{shares:?}");
}

/// The ends of games between four mates.
fn races_of_mates(games: u64, options: impl Fn(u64) -> Options + Sync) -> Vec<Game> {
    let race = |seed| {
        let mut record = Record::new(vec![Player::default(); 4], options(seed)).unwrap();
        arena::play(&mut record, &[Bot::at(Level::Mate); 4], seed).unwrap()
    };
    (0..games).into_par_iter().map(race).collect()
}

#[test]
fn four_mates_finish_a_thousand_deals_within_25_rounds() {
    for island in Island::all() {
        let dealt =
            |seed| Options { track: Track::shuffled(island, &mut seeded(seed)), ..Options::default() };
        let longest = races_of_mates(1_000 / Island::all().count() as u64, dealt)
            .iter()
            .map(|end| end.race().round)
            .max();
        assert!(longest <= Some(25), "{island:?}: {longest:?}");
    }
}

#[test]
fn what_the_first_screen_says_of_rounds_and_head_starts_is_what_happens() {
    for island in Island::all() {
        let measured = island.data.measured;
        for (head_start, said) in
            HeadStart::ALL.into_iter().zip([25].into_iter().chain(measured.head_start_wins))
        {
            let mut options = Options { track: Track::printed(island), ..Options::default() };
            options.head_start[0] = head_start;
            let ends = races_of_mates(300, |_| options);
            let wins = arena::Estimate::of(ends.iter().map(|end| end.share_of_win(seat(0)).into()));
            assert!(
                (wins.mean - f64::from(said) / 100.0).abs() < 1.5 * wins.margin,
                "{island:?}: {wins}, {said}"
            );
            let rounds = arena::Estimate::of(ends.iter().map(|end| end.race().round.into()));
            assert!((rounds.mean - f64::from(measured.rounds)).abs() < 1.0, "{island:?}: {rounds:?}");
        }
    }
}

#[test]
fn each_rival_does_more_of_what_it_likes_than_any_other_and_nothing_silly() {
    // By style: attacks, finds, gold aboard, spaces made, gunpowder fired, food aboard.
    let doings = |style| {
        let mut counts = [0; 6];
        for seed in 0..30 {
            let mut record = Record::new(vec![Player::default(); 3], Options::default()).unwrap();
            let bots = [Some(style), None, None].map(|style| Bot::new(Level::Mate, style));
            arena::play(&mut record, &bots, seed).unwrap();
            let choices = crate::review::decisions(record.start(), &record.steps);
            assert!(!choices.into_iter().any(|choice| is_silly(&choice.game, choice.played)), "{style:?}");
            record.replay(|_, event, race| match event.seen_by(None) {
                Event::Attacked { attacker: Seat::FIRST, .. } => counts[0] += 1,
                Event::Found { ship: Seat::FIRST, .. } => counts[1] += 1,
                Event::Fired { ship: Seat::FIRST, powder } => counts[4] += i32::from(powder),
                Event::Rolled { round: ..=7, .. } => {
                    counts[2] += i32::from(race[Seat::FIRST].holds.total(Good::Gold));
                    counts[3] -= race.to_go(Seat::FIRST);
                    counts[5] += i32::from(race[Seat::FIRST].holds.total(Good::Food));
                }
                _ => {}
            });
        }
        counts
    };
    let styles: Vec<_> = Style::every().collect();
    let all: Vec<_> = styles.par_iter().map(|&style| doings(style)).collect();
    let leaders: Vec<_> =
        (0..6).map(|count| (0..6).max_by_key(|&style| all[style][count]).unwrap()).collect();
    assert_eq!(leaders, [0, 1, 2, 3, 4, 5], "{all:?}");
}
