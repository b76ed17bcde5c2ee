description: >
  The gain of semantic groups with five training images, with and without a spatial pyramid. The classes are those of
  Caltech-101 other than faces and motorbikes, in alphabetical order, without every fourth: the setting of 16 groups was
  chosen on those.
notebook: group
parameters:
  data: caltech-101
  train_images: 5
grid:
  pyramid_levels:
    - {pyramid_levels: 0}
    - {pyramid_levels: 2}
    - {pyramid_levels: 2, cut: 0, max_groups: 16}
  category: [
    airplanes, anchor, ant, bass, beaver, binocular, brain, brontosaurus, buddha, camera, cannon, car_side, cellphone,
    chair, chandelier, cougar_face, crab, crayfish, crocodile_head, cup, dalmatian, dolphin, dragonfly,
    electric_guitar, emu, euphonium, ewer, flamingo, flamingo_head, garfield, gramophone, grand_piano, hawksbill,
    hedgehog, helicopter, ibis, joshua_tree, kangaroo, ketch, laptop, Leopards, llama, lotus, mandolin, mayfly,
    metronome, minaret, nautilus, okapi, pagoda, panda, pizza, platypus, pyramid, rhino, rooster, saxophone, scissors,
    scorpion, sea_horse, soccer_ball, stapler, starfish, stop_sign, strawberry, sunflower, trilobite, umbrella, watch,
    wheelchair, wild_cat, windsor_chair, yin_yang
    ]
  seed: [{seed: 2, split_seed: 2}, {seed: 3, split_seed: 3}, {seed: 4, split_seed: 4}]
figures:
  - gains.ungrouped.knn_accuracy
  - gains.random_merging_rare_words_pooled.knn_accuracy
  - gains.ungrouped.svm_accuracy
  - gains.random_merging_rare_words_pooled.svm_accuracy
  - grouped.knn_accuracy
  - grouped.svm_accuracy
