//! Turning gradients into steps, by Adam with weight decay.

use crate::bots::Network;

const WEIGHT_DECAY: f32 = 0.08;

/// The running moments of each weight's slope.
pub(super) struct Optimiser {
    pub mean: Network,
    pub square: Network,
}

impl Optimiser {
    pub fn new() -> Self {
        Self { mean: Network::zeroed(), square: Network::zeroed() }
    }

    /// Takes one step down the gradients, which are added up in order, and zeroes them.
    pub fn descend(&mut self, network: &mut Network, gradients: &mut [Network], rate: f32) {
        let Some((total, others)) = gradients.split_first_mut() else { return };
        for other in others {
            for (total, other) in total.rows().zip(other.rows()) {
                for (total, other) in total.iter_mut().zip(other) {
                    *total += std::mem::take(other);
                }
            }
        }
        let moments = self.mean.rows().zip(self.square.rows());
        for ((weights, slopes), (means, squares)) in network.rows().zip(total.rows()).zip(moments) {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The offset keeps the moments of an idle weight from decaying into slow subnormal numbers.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
            }
        }
    }
}
