# runs/carla-only continued, with CamVid's training photos as an unlabelled target.
extends: carla-only
method: self_training
name: self-training
steps: 800
batch: 2
init: runs/carla-only
fixed_norms: true
backbone_lr_factor: 0.3
optimiser: {lr: 3.0e-4}
augmentation: {crop: [320, 256]}
recolour_share: 0.5
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
