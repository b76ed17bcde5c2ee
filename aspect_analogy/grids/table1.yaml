description: >
  Table 1 of the analogies paper on public turntable data, with ResNet-50 and a sample of the training tuples.
  Each tree sees a random 64 of 250 screened columns in 16 bins, and has at most 256 leaves.
  With --set max_columns=all, every split sees all 10,240.
  The published values are for other pictures (RGB-D), ResNet-152 and all tuples.
  A shortcut that knows nothing of aspect scores an auc of 0.786 on the angle split and 0.571 on the
  object split, and 0.5 on both strict figures.
notebook: run
parameters:
  model: paper
  backbone: resnet50.tv_in1k
  experiment: [angle, object]
  no_plots: true
  max_tuples: 10000
grid:
  data: [coil-100, eth-80]
  loss:
    - {loss: auc, beta: 100}
    - {loss: auc, beta: 1000}
    - exponential
  min_leaf_size: [10, 50, 100]
  seed: [0, 1, 2]
figures: [object_split.auc_strict, angle_split.auc_strict, object_split.auc, angle_split.auc]
published:
  - {loss: auc, beta: 100, min_leaf_size: 10, angle_split.auc: 0.6728, object_split.auc: 0.5676}
  - {loss: auc, beta: 100, min_leaf_size: 50, angle_split.auc: 0.6925, object_split.auc: 0.5717}
  - {loss: auc, beta: 100, min_leaf_size: 100, angle_split.auc: 0.6950, object_split.auc: 0.5726}
  - {loss: auc, beta: 1000, min_leaf_size: 10, angle_split.auc: 0.6563, object_split.auc: 0.5676}
  - {loss: auc, beta: 1000, min_leaf_size: 50, angle_split.auc: 0.6904, object_split.auc: 0.5717}
  - {loss: auc, beta: 1000, min_leaf_size: 100, angle_split.auc: 0.6910, object_split.auc: 0.5726}
  - {loss: exponential, min_leaf_size: 10, angle_split.auc: 0.5980, object_split.auc: 0.5543}
  - {loss: exponential, min_leaf_size: 50, angle_split.auc: 0.6534, object_split.auc: 0.5415}
  - {loss: exponential, min_leaf_size: 100, angle_split.auc: 0.6393, object_split.auc: 0.5595}
