//! The value network: from a seat's outlook to its chance to win, on any track and at any table.
//!
//! Two layers read the waters as they look from a ship. With that, one layer looks at the seat's own ship,
//! and another at each rival in turn, whose outputs are added up. Two more mix the results.

mod features;
mod file;
mod fingerprint;
#[cfg(not(target_arch = "wasm32"))]
mod gradient;
#[cfg_attr(target_arch = "wasm32", path = "kernels_wasm.rs")]
mod kernels;
mod layer;
mod lookout;
mod navigator;

use std::sync::LazyLock;

pub use file::BadWeights;
pub use navigator::Navigator;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use {fingerprint::fingerprint, gradient::Student};

use layer::{GROUP, Layer};

/// The units of each layer.
const WATERS: usize = GROUP;
const OWN: usize = 3 * GROUP;
const RIVAL: usize = GROUP;
const MIX: usize = GROUP;

#[derive(Clone)]
pub struct Network {
    waters: Layer<WATERS>,
    own_waters: Layer<OWN>,
    rival_waters: Layer<RIVAL>,
    own: Layer<OWN>,
    rival: Layer<RIVAL>,
    mix: Layer<MIX>,
    deep: Layer<MIX>,
    out: Layer<MIX>,
}

/// One layer's weights, a row for each input.
pub(super) type Rows<'a> = Vec<&'a mut [f32]>;

impl Network {
    /// The network that `jamaica-cli train` made.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../weights.bin"))
                .unwrap_or_else(|why| panic!("{}", why.message()))
        });
        &SHIPPED
    }

    pub(super) fn zeroed() -> Self {
        Self {
            waters: Layer::zeroed(lookout::ROWS),
            own_waters: Layer::zeroed(WATERS + 1),
            rival_waters: Layer::zeroed(WATERS + 1),
            own: Layer::zeroed(features::OWN_ROWS),
            rival: Layer::zeroed(features::RIVAL_ROWS),
            mix: Layer::zeroed(OWN + RIVAL + 1),
            deep: Layer::zeroed(MIX + 1),
            out: Layer::zeroed(1),
        }
    }

    pub(super) fn layers(&mut self) -> [Rows<'_>; 8] {
        let Self { waters, own_waters, rival_waters, own, rival, mix, deep, out } = self;
        [
            waters.rows(),
            own_waters.rows(),
            rival_waters.rows(),
            own.rows(),
            rival.rows(),
            mix.rows(),
            deep.rows(),
            out.rows(),
        ]
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.layers().into_iter().flatten()
    }
}
