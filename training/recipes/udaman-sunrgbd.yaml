# The same indoors, from SUN RGB-D to NYUD-v2, in 37 classes.
extends: udaman-gta5
name: udaman-sunrgbd
steps: 100000  # 500 passes over NYUD-v2 train
classes: [wall, floor, cabinet, bed, chair, sofa, table, door, window, bookshelf, picture, counter, blinds, desk,
          shelves, curtain, dresser, pillow, mirror, floor_mat, clothes, ceiling, books, fridge, tv, paper, towel,
          shower_curtain, box, whiteboard, person, night_stand, toilet, sink, lamp, bathtub, bag]
preprocessing: {pixels: 307200}
augmentation: {crop: [544, 416]}
train:
  # SUN RGB-D holds all of NYUD-v2, at this size. B3DO's frames have it too, and go with them.
  - {layout: sunrgbd, path: sunrgbd, splits: [train], without_size: [561, 427]}
target:
  - {layout: nyud, path: nyud, splits: [train]}
test:
  - {layout: nyud, path: nyud, splits: [test]}
