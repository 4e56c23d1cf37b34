# runs/carla-only continued, with CamVid's training photos as an unlabelled target.
extends: carla-only
method: self_training
name: self-training
steps: 1600
validate_every: 1600
batch: 2
init: runs/carla-only
fixed_norms: true
backbone_lr_factor: 0.3
optimiser: {lr: 3.0e-4}
preprocessing: {pixels: 262144}
augmentation: {crop: [320, 256], scale: [0.75, 1.6]}
recolour_share: 0.5
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
