PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# The environment brings its own ROS 2 wheels, so a sourced ROS must not show through.
unexport PYTHONPATH LD_LIBRARY_PATH AMENT_PREFIX_PATH COLCON_PREFIX_PATH CMAKE_PREFIX_PATH
unexport RMW_IMPLEMENTATION ROS_DISTRO ROS_LOCALHOST_ONLY ROS_DISCOVERY_SERVER ROS_STATIC_PEERS
unexport _ROS_WHEELS_BOOTSTRAP_COMPLETE
export ROS_AUTOMATIC_DISCOVERY_RANGE := LOCALHOST

INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test lint pins

demo: $(VENV)/.demo-ready
	$(BIN)/road-seg demo $(ARGS)

test: $(VENV)/.test-ready
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: $(VENV)/.test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv. One file serves Python 3.10 to 3.12, through markers.
# uv would pin a `typing`, which cityscapesscripts asks for, that only Python 2 can install.
pins:
	printf 'torch==2.14.1\ntorchvision==0.29.1\n' | uv pip compile setup.py --constraint - --quiet --no-header \
		--no-annotate --no-emit-package typing --universal --python-version 3.10 --output-file constraints.txt \
		--extra ros-wheels --extra carla --extra train --extra test --extra lint

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; (3, 10) <= sys.version_info < (3, 13) or sys.exit("Python 3.10 to 3.12 is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.demo-ready: setup.py constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV)"
	$(INSTALL) '.[ros-wheels]'
	@touch $@

$(VENV)/.test-ready: setup.py constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV). With torch this takes a few minutes and about 6 GB."
	$(INSTALL) '.[ros-wheels,carla,train,test,lint]'
	@touch $@ $(VENV)/.demo-ready
