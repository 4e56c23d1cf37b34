# bisenet-r18-cities continued, with frames of other cameras that runs/dinov2-small-teacher labels.
extends: bisenet-r18-cities
steps: 3600
out: runs/bisenet-r18-taught
init: runs/bisenet-r18-cities
teacher: runs/dinov2-small-teacher
teacher_weight: 0.4
validate_every: 3600
optimiser: {lr: 7.0e-4}
train:
  - {layout: camvid11, path: camvid, splits: [train], taught: false, share: 37}
  - {layout: camvid11, path: camvid, splits: [val], taught: false, share: 3}
  - {layout: camvid32, path: camvid_960x720, splits: [train, val], taught: false, share: 7}
  - {layout: idda, path: carla_idda, splits: [train], taught: false, share: 12}
  - {layout: builtin, seeds: [1000, 1300], taught: false, share: 4}
  - {path: cityscapes_640, title: Cityscapes train at 640x320, terms: non-commercial; by Cordts et al., taught: false, share: 19}
  - {layout: unlabelled, path: bdd100k_day, most_frames: 400, title: BDD100K by day, terms: non-commercial; by Yu et al., share: 12}
  - {layout: unlabelled, path: gtsdb/images, most_frames: 80, title: GTSDB, terms: none stated in the copy used; by Houben et al., share: 3}
  - {layout: unlabelled, path: carla_towns/images, most_frames: 80, title: CARLA Town01 to Town05, terms: MIT (DanielHfnr) and CC BY 4.0 (carla-m1eac on Roboflow), share: 3}
licence: >-
  These weights come from non-commercial data, unlike the Apache-2.0 code. Use them for research and evaluation only.
