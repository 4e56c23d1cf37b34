# CycleGAN-AD at the paper's size, for `road-seg-train expand --recipe`. For a GPU; not run to its end.
method: cyclegan
name: cyclegan-ad-paper
steps: 200000
batch: 1
log_every: 500
checkpoint_every: 2000
validate_every: 2000
network: {attention: true, transformer: dense}
preprocessing: {pixels: 184320}
crop: [512, 256]
cycle_weight: 15
train:
  - {layout: idda, path: carla_idda, splits: [train]}
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
