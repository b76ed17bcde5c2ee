description: >
  How much viewpoint do frozen features carry? The same linear probe is trained from scratch on each backbone, and tested
  on analogies between two objects that it has never seen. Read each score against the untrained controls, random:NAME.
  Chance is 0.5 for auc_strict and 1/7 for top1_strict.
notebook: run
parameters:
  model: probe
  experiment: unseen
  no_plots: true
grid:
  data: [coil-100, eth-80]
  backbone:
    - random:resnet18
    - random:vit_small_patch16_224
    - resnet50.tv_in1k
    - vit_small_patch16_224.augreg_in21k_ft_in1k
    - vit_small_patch14_dinov2.lvd142m
    # Add yours here: a timm name, network.py:function, or {backbone: resnet50, weights: mine.safetensors}
  # For intervals in the summary, add: split_seed: [0, 1, 2]
figures: [unseen_split.auc_strict, unseen_split.top1_strict]
