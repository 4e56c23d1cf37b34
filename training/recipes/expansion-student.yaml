# The segmenter of benchmarks/expansion.py, which gives it each data set in turn.
extends: ablation
name: expansion-student
validation: []
test:
  - {layout: camvid11, path: camvid, splits: [test]}
