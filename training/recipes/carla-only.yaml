# The deployable network, trained from ImageNet weights on CARLA alone: the baseline for adaptation.
method: segmentation
name: carla-only
steps: 1500
batch: 3
log_every: 100
checkpoint_every: 300
validate_every: 1500
backbone_weights: resnet18.tv_in1k
frozen: [backbone.conv1, backbone.bn1, backbone.layer1]
backbone_lr_factor: 0.1
optimiser: {lr: 2.0e-3, weight_decay: 0.05, warmup_steps: 50, poly_power: 1.0}
preprocessing: {pixels: 184320}  # 480×384
augmentation: {crop: [256, 192], scale: [0.75, 1.3], harsh_share: 0.15}
train:
  - {layout: idda, path: carla_idda, splits: [train]}
test:
  - {layout: camvid11, path: camvid, splits: [test]}
