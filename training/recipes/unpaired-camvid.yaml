# `unpaired` on CamVid's training photos and label maps. No photo ever meets its own map.
extends: unpaired
name: unpaired-camvid
data: data
classes: [sky, building, pole, road, sidewalk, vegetation, sign, fence, vehicle, pedestrian, cyclist]
train:
  - {layout: unlabelled, path: camvid/train, title: CamVid photos, terms: non-commercial}
target:
  - {layout: label_maps, path: camvid/trainannot, labels: camvid11, title: CamVid label maps, terms: non-commercial}
validation:
  - {layout: camvid11, path: camvid, splits: [train], most_frames: 100}  # it has the dusk frames, which val lacks
  - {layout: camvid11, path: camvid, splits: [val]}
test:
  - {layout: camvid11, path: camvid, splits: [test]}
