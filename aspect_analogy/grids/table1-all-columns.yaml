description: >
  The decisive cells of Table 1 of the analogies paper, with every split chosen among all 10,240 columns:
  the AUC loss against the exponential loss, at a minimum leaf size of 100.
  The published values are for other images (RGB-D), ResNet-152 and all tuples.
  A shortcut that knows nothing of aspect scores an auc of 0.786 on the angle split and 0.571 on the
  object split, and 0.5 on both strict figures.
notebook: run
parameters:
  data: coil-100
  model: paper
  backbone: resnet50.tv_in1k
  experiment: [angle, object]
  no_plots: true
  max_tuples: 10000
  max_columns: all
  min_leaf_size: 100
grid:
  loss:
    - {loss: auc, beta: 100}
    - exponential
  seed: [0, 1]
figures: [object_split.auc_strict, angle_split.auc_strict, object_split.auc, angle_split.auc]
published:
  - {loss: auc, beta: 100, angle_split.auc: 0.6950, object_split.auc: 0.5726}
  - {loss: exponential, angle_split.auc: 0.6393, object_split.auc: 0.5595}
