description: >
  The gain of semantic groups over the ungrouped histogram, and over random merging with the rare words pooled, against
  the number of training images, with and without a spatial pyramid. The classes are the three largest distinct ones of
  Caltech-101 and the seven rendered families.
notebook: group
grid:
  - pyramid_levels:
      - {pyramid_levels: 0}
      - {pyramid_levels: 2}
      - {pyramid_levels: 2, cut: 0, max_groups: 16}
    category:
      - {category: box, data: rendered}
      - {category: bottle, data: rendered}
      - {category: mug, data: rendered}
      - {category: chair, data: rendered}
      - {category: vehicle, data: rendered}
      - {category: animal, data: rendered}
      - {category: ball, data: rendered}
    train_images: [5, 10, 20, 40]
    seed: [{seed: 2, split_seed: 2}, {seed: 3, split_seed: 3}, {seed: 4, split_seed: 4}]
  - pyramid_levels:
      - {pyramid_levels: 0}
      - {pyramid_levels: 2}
      - {pyramid_levels: 2, cut: 0, max_groups: 16}
    category:
      - {category: Faces_easy, data: caltech-101}
    train_images: [5, 10, 20, 40, 100, 200]
    seed: [{seed: 2, split_seed: 2}, {seed: 3, split_seed: 3}, {seed: 4, split_seed: 4}]
  - pyramid_levels:
      - {pyramid_levels: 0}
      - {pyramid_levels: 2}
      - {pyramid_levels: 2, cut: 0, max_groups: 16}
    category:
      - {category: Motorbikes, data: caltech-101}
    train_images: [5, 10, 20, 40, 100, 200, 380]
    seed: [{seed: 2, split_seed: 2}, {seed: 3, split_seed: 3}, {seed: 4, split_seed: 4}]
  - pyramid_levels:
      - {pyramid_levels: 0}
      - {pyramid_levels: 2}
      - {pyramid_levels: 2, cut: 0, max_groups: 16}
    category:
      - {category: airplanes, data: caltech-101}
    train_images: [5]
    seed: [{seed: 2, split_seed: 2}, {seed: 3, split_seed: 3}, {seed: 4, split_seed: 4}]
  # Small training sets vary most, so they get ten seeds in all.
  - pyramid_levels:
      - {pyramid_levels: 0}
      - {pyramid_levels: 2}
      - {pyramid_levels: 2, cut: 0, max_groups: 16}
    category:
      - {category: Faces_easy, data: caltech-101}
      - {category: Motorbikes, data: caltech-101}
    train_images: [5, 10]
    seed:
      - {seed: 5, split_seed: 5}
      - {seed: 6, split_seed: 6}
      - {seed: 7, split_seed: 7}
      - {seed: 8, split_seed: 8}
      - {seed: 9, split_seed: 9}
      - {seed: 10, split_seed: 10}
      - {seed: 11, split_seed: 11}
figures:
  - gains.ungrouped.knn_accuracy
  - gains.random_merging_rare_words_pooled.knn_accuracy
  - gains.ungrouped.svm_accuracy
  - gains.random_merging_rare_words_pooled.svm_accuracy
  - grouped.knn_accuracy
  - grouped.svm_accuracy
