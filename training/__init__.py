"""Training for road_seg_ros: one loop, one data pipeline, one checkpoint format."""
