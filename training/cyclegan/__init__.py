"""One CycleGAN trainer: segmentation from unpaired data, and restyling for sample expansion."""
