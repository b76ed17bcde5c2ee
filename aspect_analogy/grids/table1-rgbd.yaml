# For your own copies of the data and the weights, add: --set data=FOLDER --set weights=FILE
description: >
  Table 1 of the analogies paper with its own settings: RGB-D crops without masks, ResNet-152 and all tuples.
  Unlike the paper's, each tree sees a random 64 of 250 screened columns in 16 bins, and has at most 256 leaves.
  With --set max_columns=all, every split sees all 10,240, which needs 12 GB and hours for each run.
  A shortcut that knows nothing of aspect scores an auc of 0.786 on the angle split and 0.571 on the
  object split, and 0.5 on both strict figures.
notebook: run
parameters:
  data: rgbd
  no_mask: true
  model: paper
  backbone: resnet152.tv_in1k
  experiment: [angle, object]
  max_tuples: all
grid:
  loss:
    - {loss: auc, beta: 100}
    - {loss: auc, beta: 1000}
    - exponential
  min_leaf_size: [10, 50, 100]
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
