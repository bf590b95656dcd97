# The front door. CMake does the work; docs/building.md describes each target.
export PATH := $(CURDIR)/.deps/bin:$(PATH)

.PHONY: all setup test

all: setup
	@test -f build/build.ninja || .deps/bin/cmake -S . -B build -G Ninja \
		-DCMAKE_PREFIX_PATH="$(CURDIR)/.deps" -DCMAKE_BUILD_TYPE=RelWithDebInfo
	@.deps/bin/cmake --build build

setup:
	@tools/setup.sh

test: all
	.deps/bin/ctest --test-dir build --parallel 2 --output-on-failure --label-exclude conformance
