# gadn-draft continued, with less weight on pixels and more on looking real and on being recognised.
extends: gadn-draft
name: gadn-things
steps: 4500
init: runs/gadn-draft
sought: [vehicle, pedestrian, cyclist]
weights: {pixels: 2.5, image: 2, reading: 0.7}
optimiser: {lr: 1.0e-3, poly_power: 0.9}
critic_optimiser: {lr: 1.0e-3, poly_power: 0.9}
