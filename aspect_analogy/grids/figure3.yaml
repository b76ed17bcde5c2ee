description: >
  Figure 3 of the grouping paper for both its categories: dimensions, accuracy and support vectors against the cut.
  One run gives every cut. The grouped figures are at the cut that each run chose on its training pictures.
notebook: group
parameters:
  data: caltech-101
grid:
  category: [Motorbikes, Faces_easy]
  seed: [0, 1, 2, 3, 4]
figures:
  - by_cut
  - ungrouped.knn_accuracy
  - grouped.knn_accuracy
  - ungrouped.svm_accuracy
  - grouped.svm_accuracy
  - ungrouped.support_vectors
  - grouped.support_vectors
  - grouped.dimensions
published:
  - {category: Motorbikes, ungrouped.knn_accuracy: 0.915, grouped.knn_accuracy: 0.954}
  - {category: Motorbikes, ungrouped.svm_accuracy: 0.977, grouped.svm_accuracy: 0.975}
  - {category: Faces_easy, ungrouped.support_vectors: 209, grouped.support_vectors: 179}
