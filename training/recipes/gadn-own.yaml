# Your own camera's look, from a bag, a video or a folder of its consecutive frames, with no labels:
#   road-seg-train run gadn-own data=SOURCE
method: gadn
name: gadn-own
data: ???
init: gadn
labeller: bisenet-r18
front: gadn
feature_weights: bisenet-r18
export: true
network: {least_draft: 0.1}
steps: 1500
batch: 2
crop: [256, 192]
checkpoint_every: 100
validate_every: 250
optimiser: {lr: 6.0e-4, warmup_steps: 100}
critic_optimiser: {lr: 1.0e-3}
train:
  - {layout: unlabelled, consecutive: true}
licence: It continues gadn, whose weights come from non-commercial data. Use it for research and evaluation only.
