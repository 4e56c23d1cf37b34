# A narrow network on the built-in drive. It needs no data or downloads, and shows the whole way in a minute.
method: segmentation
name: tiny
steps: 120
batch: 4
checkpoint_every: 20
validate_every: 60
network: {stage_widths: [8, 16, 24, 32], width: 16}
preprocessing: {pixels: 32768}
augmentation: {crop: [128, 96]}
optimiser: {lr: 1.0e-2, warmup_steps: 5}
train:
  - {layout: builtin, seeds: [1000, 1012]}
validation:
  - {layout: builtin, seeds: [0, 3]}
licence: Apache-2.0
