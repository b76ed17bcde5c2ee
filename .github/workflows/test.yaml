name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: settings.ini
      - name: Make room for torch
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - run: .ci/run
  versions:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: floors, python: "3.11", resolution: lowest-direct }
          # CatBoost 1.2.10 has no wheel for Python 3.15.
          - { name: newest, python: "3.14", resolution: highest }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Make room for torch
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Install the versions that settings.ini admits
        run: |
          pip install uv
          uv venv --python ${{ matrix.python }} .venv
          uv pip install --resolution ${{ matrix.resolution }} --editable ".[dev,cluster,gpu,bench]"
      - name: Test the notebooks
        run: |
          . .venv/bin/activate
          OMP_NUM_THREADS=1 nbdev_test --flags slow --do_print | tee "$RUNNER_TEMP/test.log"
          grep -q -- "- Completed " "$RUNNER_TEMP/test.log"  # nbdev_test succeeds when it finds no notebook
        shell: bash
