# UDAMAN-MF at the paper's size and settings, GTA5 to Cityscapes. For GPUs; not run to its end.
method: udaman
name: udaman-gta5
steps: 372000  # 500 passes over Cityscapes train
batch: 4
workers: 4
log_every: 200
checkpoint_every: 2000
validate_every: 20000
classes: [road, sidewalk, building, wall, fence, pole, traffic_light, traffic_sign, vegetation, terrain, sky,
          pedestrian, rider, car, truck, bus, train, motorcycle, bicycle]
network: {kind: udaman}
backbone_weights: resnet101.tv_in1k
augmentation: {crop: [1024, 512], scale: [1.0, 1.3], rare_share: 0, colour: 0}
train:
  - {layout: gta5, path: gta5}
target:
  - {layout: cityscapes, path: cityscapes, splits: [train]}
test:
  - {layout: cityscapes, path: cityscapes, splits: [val]}
