# The same on a CPU:
#   road-seg-train run unpaired data=DIR classes=FILE
extends: unpaired-paper
name: unpaired
steps: 5000
batch: 2
validate_every: 1000
network: {width: 16, outer_kernel: 3, blocks: 4}
critic_width: 16
preprocessing: {pixels: 6144}  # 96×64
cycle_weight: 15
source_cycle_factor: 0.08
cycle_noise: 0.08
optimiser: {lr: 8.0e-4, poly_power: 1.0, hold_share: 0.5}
critic_optimiser: {lr: 8.0e-4, poly_power: 1.0, hold_share: 0.5}
