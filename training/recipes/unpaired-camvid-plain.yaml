# The paper's baseline for unpaired-camvid: log losses and an L1 cycle.
extends: unpaired-camvid
name: unpaired-camvid-plain
adversarial: log
cycle: l1
