project:
  type: website
  output-dir: _docs
  pre-render: python ../docs/to_site.py
  render: ["**/*.ipynb", "overview.md", "CHANGELOG.md", "docs/*.md", "!samples/"]

format:
  html:
    theme: cosmo
    toc: true
    html-math-method: mathml  # needs no script from a CDN
    code-overflow: wrap
    grid: {sidebar-width: 280px, body-width: 880px}

website:
  title: aspect_analogy
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - href: index.ipynb
        text: Start here
      - section: Tutorials
        contents:
          - tutorials/visual_analogies.ipynb
          - tutorials/semantic_grouping.ipynb
          - tutorials/photographs.ipynb
          - tutorials/your_own_model.ipynb
          - tutorials/grids.ipynb
      - section: Manual
        contents:
          - href: overview.md
            text: Overview
          - docs/installation.md
          - docs/photographs.md
          - docs/analogies.md
          - docs/own_models.md
          - docs/backbones.md
          - docs/models.md
          - docs/model_card.md
          - docs/grouping.md
          - docs/boosting.md
          - docs/sweeps.md
          - docs/data.md
          - docs/results.md
          - docs/departures.md
          - docs/contributing.md
          - CHANGELOG.md
      - api.ipynb
      - section: Utilities
        contents: "00_utils/*"
      - section: Rendering
        contents: "01_rendering/*"
      - section: Data
        contents: "02_data/*"
      - section: Features
        contents: "03_features/*"
      - section: Tuples
        contents: "04_tuples/*"
      - section: Boosting
        contents: "05_boosting/*"
      - section: Evaluation
        contents: "06_evaluation/*"
      - section: Clustering
        contents: "07_clustering/*"
      - section: Models
        contents: "08_models/**"
      - section: Semantic grouping
        contents: "09_semantic_grouping/*"
      - section: Sweeps
        contents: "10_sweeps/*"
      - section: Command line
        contents: "11_cli/*"
      - section: Test support
        contents: "12_testing/*"
      - section: Experiments
        contents: "experiments/*"
      - section: Training
        contents: "training/*"
      - section: Benchmarks
        contents: "benchmarks/*"
