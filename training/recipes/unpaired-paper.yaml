# Segmentation from photos and label maps that are not paired, at the paper's size. For a GPU; not run to its end.
#   road-seg-train run unpaired-paper data=DIR classes=FILE
method: cyclegan
name: unpaired-paper
data: ???
classes: ???
export: true
steps: 200000
batch: 1
log_every: 500
checkpoint_every: 2000
validate_every: 2000
network: {kind: label_generator}
cycle: l2
train:
  - {layout: unlabelled, path: photos}
target:
  - {layout: label_maps, path: labels}
