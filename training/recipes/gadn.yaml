# The shipped gadn: gadn-things continued on clips, with the mask network and the video discriminator.
extends: gadn-things
name: gadn
steps: 800
batch: 2
frames: 3
log_every: 100
checkpoint_every: 200
init: runs/gadn-things
network: {least_draft: 0.1}
optimiser: {lr: 3.0e-4, poly_power: 1.0}
critic_optimiser: {lr: 6.0e-4, poly_power: 1.0}
train:
  - {layout: camvid11, path: camvid, splits: [train], share: 80}
  - {layout: camvid11, path: camvid, splits: [val], consecutive: true, share: 20}
