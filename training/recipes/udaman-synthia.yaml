# The same from SYNTHIA. `road-seg-train score` gives the two usual means.
extends: udaman-gta5
name: udaman-synthia
train:
  - {layout: synthia, path: synthia}
means_without:
  16 classes: [terrain, truck, train]
  13 classes: [terrain, truck, train, wall, fence, pole]
