# UDAMAN-MF on a CPU: labelled CARLA to unlabelled CamVid.
method: udaman
name: udaman-small
steps: 700
batch: 2
log_every: 100
checkpoint_every: 400
validate_every: 700
network: {kind: udaman, backbone: resnet18, visual_widths: [96, 64], sweep_widths: [32, 32], fusion_widths: [64, 48]}
backbone_weights: resnet18.tv_in1k
frozen: [backbone.conv1, backbone.bn1, backbone.layer1]
backbone_lr_factor: 0.1
dice_weight: 1
source_optimiser: {lr: 2.0e-3, weight_decay: 0.05, warmup_steps: 30, poly_power: 0}
optimiser: {lr: 1.5e-3, weight_decay: 0.05, warmup_steps: 10, poly_power: 1.0}
critic_optimiser: {lr: 1.2e-3, weight_decay: 0, poly_power: 1.0}
critic_width: 16
critic_stride: 2
adversarial_weights: [0.006, 0.018, 0.03]
preprocessing: {pixels: 184320}  # 480×384
augmentation: {crop: [256, 192], scale: [0.75, 1.3], harsh_share: 0.15}
train:
  - {layout: idda, path: carla_idda, splits: [train]}
target:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
test:
  - {layout: camvid11, path: camvid, splits: [test]}
