# UDAMAN-MF on a CPU: labelled CARLA to unlabelled CamVid.
method: udaman
name: udaman-small
steps: 2000
stages: [8, 1, 1]
batch: 2
log_every: 100
checkpoint_every: 400
validate_every: 2000
network: {kind: udaman, backbone: resnet18, visual_widths: [96, 64], sweep_widths: [32, 32], fusion_widths: [64, 48]}
backbone_weights: resnet18.tv_in1k
frozen: [backbone.conv1, backbone.bn1, backbone.layer1]
backbone_lr_factor: 0.1
dice_weight: 1
source_optimiser: {lr: 2.0e-3, weight_decay: 0.05, warmup_steps: 30, hold_share: 0.4, poly_power: 1.0}
optimiser: {lr: 3.0e-4, weight_decay: 0.05, warmup_steps: 10, poly_power: 1.0}
critic_optimiser: {lr: 1.2e-3, weight_decay: 0, poly_power: 1.0}
critic_width: 16
critic_stride: 2
preprocessing: {pixels: 184320}  # 480×384
augmentation: {crop: [256, 192], scale: [0.75, 1.3], harsh_share: 0.15}
train:
  - {layout: idda, path: carla_idda, splits: [train]}
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
test:
  - {layout: camvid11, path: camvid, splits: [test]}
