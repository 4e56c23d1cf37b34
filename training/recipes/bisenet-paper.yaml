# The paper's network and optimiser on CamVid, for a GPU. The paper leaves length, batch, crop and loss open.
method: segmentation
name: bisenet-paper
steps: 40000
batch: 16
workers: 8
checkpoint_every: 1000
validate_every: 2000
classes: [sky, building, pole, road, sidewalk, vegetation, sign, fence, vehicle, pedestrian, cyclist]
network: {semantic_skip: false, attention: parallel, fusion: two_way}
backbone_weights: resnet18.tv_in1k
optimiser: {kind: sgd, lr: 0.025, momentum: 0.9, weight_decay: 5.0e-4, poly_power: 0.9}
dice_weight: 0
preprocessing: {pixels: 691200}  # 960×720
augmentation: {crop: [704, 704], scale: [1, 1], rare_share: 0, colour: 0}
train:
  - {layout: camvid11, path: camvid, splits: [train]}
validation:
  - {layout: camvid11, path: camvid, splits: [val]}
test:
  - {layout: camvid11, path: camvid, splits: [test]}
licence: non-commercial use only, as CamVid is
