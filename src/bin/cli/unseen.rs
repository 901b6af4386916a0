//! Does the network read waters that it has never seen, or has it only learned some by heart?

use anyhow::Result;
use jamaica::bots::arena::Estimate;
use jamaica::bots::train::{Course, Training, is_kept_out};
use jamaica::bots::{FULL_BUDGET, Network};
use jamaica::rules::{Island, Track};

use crate::arena::{Competitor, PlayedGame, island, series, shuffler};

#[derive(clap::Args)]
pub struct Args {
    /// jamaica or tortuga
    #[arg(long, value_parser = island, default_value = Island::printed().data.id)]
    island: &'static Island,
    /// How many shuffles
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    deals: u64,
    /// On each of them
    #[arg(long, default_value_t = 250, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The rivals first train on each shuffle for so many games
    #[arg(long, default_value_t = 0)]
    further: u64,
    /// How many positions the admiral may judge for one decision
    #[arg(long, default_value_t = FULL_BUDGET)]
    budget: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(&Args { island, deals, games, further, budget, seed }: &Args) -> Result<Vec<String>> {
    let entries = Competitor::list(&format!("admiral:{budget},admiral:0,admiral:0,admiral:0"))?;
    let tracks = (0..).map(|deal| Track::shuffled(island, &mut shuffler(seed, deal))).filter(is_kept_out);
    let mut shares = Vec::new();
    for (deal, track) in (0..deals).zip(tracks) {
        let rivals = Training::new(Course { games: further, seed, speciality: Some(track) }).finish();
        shares.extend(series(games, |number| {
            let networks = [Network::shipped(), &rivals];
            let PlayedGame { end, seats, .. } =
                PlayedGame::play_with(networks, &entries, track, seed, deal * games + number)?;
            Ok(f64::from(end.share_of_win(seats[0])))
        })?);
    }
    Ok(vec![format!("admiral {}", Estimate::of_shares(shares.into_iter()))])
}
