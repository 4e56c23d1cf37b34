# The paper's baseline for cyclegan-ad: residual blocks, and no attention.
extends: cyclegan-ad
name: cyclegan
network: {attention: false, transformer: residual}
