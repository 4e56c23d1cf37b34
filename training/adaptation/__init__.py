"""Adapting a segmenter to a domain without labels: UDAMAN-MF, and self-training."""
