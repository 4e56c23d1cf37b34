# carla-only, with CamVid's training photos as an unlabelled target.
extends: carla-only
method: self_training
name: self-training
source_only_share: 0.3
average_decay: 0.98
recolour_share: 0.5
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
