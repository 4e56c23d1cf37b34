# CycleGAN-AD on a CPU. It is what `road-seg-train expand` runs.
extends: cyclegan-ad-paper
name: cyclegan-ad
steps: 2000
checkpoint_every: 500
validate_every: 1000
network: {width: 16, outer_kernel: 3, blocks: 4, growth: 32, skip: true}
critic_width: 16
preprocessing: {pixels: 30720}  # whole frames, small: the change is enlarged, and the detail is the source's
cycle_weight: 5
smoothness_weight: 25
optimiser: {lr: 6.0e-4, poly_power: 1.0, hold_share: 0.3}
critic_optimiser: {lr: 6.0e-4, poly_power: 1.0, hold_share: 0.3}
