//! What each space is in one race, what it costs, and which spaces a ship can pay.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Island, Space, Spaces};
use crate::rules::{Cargo, Good, Holds};

/// What a space is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Harbour,
    /// Costs this much food.
    Sea(u8),
    /// Costs this much gold.
    Port(u8),
    Lair,
}

/// Why a list of sites is no shuffle of an island's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDeal {
    Length {
        found: usize,
        needed: usize,
    },
    /// This space has a port where the island has none, or the other way round.
    PortMoved(Space),
    /// The island has not as many of these.
    Surplus(Site),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    pub island: &'static Island,
    /// The spaces with 1, with 2 and with 4 in their price. The bots copy a race for every move that they
    /// weigh, so it is kept small.
    price_bits: [Spaces; 3],
}

impl Track {
    pub const fn printed(island: &'static Island) -> Self {
        Self::with(island, island.data.sites)
    }

    /// The island with `sites` from space 1 on: its own, with ports where it has ports.
    pub fn dealt(island: &'static Island, sites: &[Site]) -> Result<Self, BadDeal> {
        let own = island.data.sites;
        if sites.len() != own.len() {
            return Err(BadDeal::Length { found: sites.len(), needed: own.len() });
        }
        for (space, site) in (1..).map(Space).zip(sites) {
            if matches!(site, Site::Port(_)) != island.ports.contains(space) {
                return Err(BadDeal::PortMoved(space));
            }
        }
        let count = |sites: &[Site], site| sites.iter().filter(|&&other| other == site).count();
        let surplus = sites.iter().find(|&&site| count(sites, site) > count(own, site));
        surplus.map_or_else(|| Ok(Self::with(island, sites)), |&site| Err(BadDeal::Surplus(site)))
    }

    pub(super) const fn with(island: &'static Island, sites: &[Site]) -> Self {
        let mut price_bits = [Spaces::NONE; 3];
        let mut space = Space(1);
        while space.0 as usize <= sites.len() {
            if let Site::Sea(price) | Site::Port(price) = sites[space.index() - 1] {
                let mut bit = 0;
                while bit < price_bits.len() {
                    if price >> bit & 1 == 1 {
                        price_bits[bit] = price_bits[bit].with(space);
                    }
                    bit += 1;
                }
            }
            space.0 += 1;
        }
        Self { island, price_bits }
    }

    pub fn is_shuffled(&self) -> bool {
        *self != Self::printed(self.island)
    }

    /// From space 1 on.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.island.all.without(Space::HARBOUR).iter().map(|space| self.site(space))
    }

    pub fn site(&self, space: Space) -> Site {
        match self.price(space) {
            Some(price) if price.good() == Good::Gold => Site::Port(price.count()),
            Some(price) => Site::Sea(price.count()),
            None if space == Space::HARBOUR => Site::Harbour,
            None => Site::Lair,
        }
    }

    pub fn price(&self, space: Space) -> Option<Cargo> {
        let [one, two, four] = self.price_bits.map(|spaces| u8::from(spaces.contains(space)));
        let good = if self.island.ports.contains(space) { Good::Gold } else { Good::Food };
        Cargo::new(good, one + 2 * two + 4 * four)
    }

    /// The lairs and the harbour.
    pub fn free(&self) -> Spaces {
        self.price_bits.into_iter().fold(self.island.all, Spaces::minus)
    }

    pub fn lairs(&self) -> Spaces {
        self.free().without(Space::HARBOUR)
    }

    /// The spaces whose price `holds` can pay, the free ones among them.
    pub fn payable(&self, holds: Holds) -> Spaces {
        let ports = self.island.ports;
        let with = |good| self.costing_at_most(holds.total(good).min(Cargo::MOST));
        with(Good::Food).minus(ports).union(with(Good::Gold).among(ports))
    }

    /// Compares all prices with `tokens` at once, from the lowest bit up.
    #[inline]
    pub(super) fn costing_at_most(&self, tokens: u8) -> Spaces {
        let all = self.island.all;
        self.price_bits.into_iter().zip(0..).fold(all, |cheap, (dear, bit)| {
            let with_bit = cheap.union(all.minus(dear));
            let without = cheap.minus(dear);
            std::hint::select_unpredictable(tokens >> bit & 1 == 1, with_bit, without)
        })
    }

    /// On each way back from `space`, the first space that `holds` can pay.
    pub fn fall_backs(&self, space: Space, holds: Holds) -> Spaces {
        let payable = self.payable(holds);
        self.island.first_astern(space, payable)
    }
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        (self.island.data.number, self.sites().collect::<Vec<_>>()).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (number, sites) = <(u8, Vec<Site>)>::deserialize(input)?;
        let track = Island::all().nth(number.into()).and_then(|island| Self::dealt(island, &sites).ok());
        track.ok_or_else(|| D::Error::custom("a track that no game can have"))
    }
}
