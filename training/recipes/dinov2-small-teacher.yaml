# A DINOv2-small teacher, which takes 40 minutes on one core.
extends: dinov2-teacher
name: dinov2-small-teacher
steps: 1800
batch: 4
workers: 0
memory_gb: 0.7
checkpoint_every: 300
validate_every: 900
network: {heads: 6, width: 64}
backbone_weights: vit_small_patch14_dinov2.lvd142m
optimiser: {lr: 1.5e-3}
preprocessing: {pixels: 294912}  # 768×384
augmentation: {crop: [384, 288], scale: [0.8, 1.4], harsh_share: 0.25, mixed_share: 0.05}
