# What `road-seg-train adapt` runs. The command gives the model and the data, and skips steps to keep to its time.
method: self_training
name: adapt
steps: 20000
batch: 2
log_every: 2000
checkpoint_every: 4000
validate_every: 20000
backbone_lr_factor: 0.3
optimiser: {lr: 2.0e-4, weight_decay: 0.01, warmup_steps: 600, poly_power: 1.0}
augmentation: {crop: [320, 256], scale: [0.7, 1.2], harsh_share: 0.25}
fixed_norms: true
train:
  - {layout: unlabelled}
target:
  - {layout: unlabelled}
teacher: bisenet-r18
init: bisenet-r18
