"""Supervised segmentation on several data sets at once."""
