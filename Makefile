# The front door. CMake does the work; docs/building.md describes each target.
PREFIX = $(HOME)/.local
# The browser runtime needs 2 GB of tools. An archive always has it, and an install once `make web` has run.
WEB = $(if $(wildcard build/web/dist)$(filter package test-install,$(MAKECMDGOALS)),yes,no)
DATA = ../shared
FUZZ_SECONDS = 60
PORT = 8137
WICK = build/wick
NODE = .deps/envs/web/bin/node
BUILD = tools/build.sh build -DCMAKE_BUILD_TYPE=RelWithDebInfo $(CMAKE_FLAGS)
CTEST = .deps/bin/ctest --parallel 2 --output-on-failure --no-tests=error
# A driver must stay loaded for its leaks to be told from ours.
SANITIZER_OPTIONS = VK_LOADER_DISABLE_DYNAMIC_LIBRARY_UNLOADING=1 UBSAN_OPTIONS=print_stacktrace=1 \
	LSAN_OPTIONS="suppressions='$(CURDIR)/tools/driver-leaks.txt':print_suppressions=0"

.PHONY: all test test-faults test-threads conformance sanitize fuzz web test-web gallery bench bench-web bench-three bench-shadertoy bench-skia lint format install clean
.NOTPARALLEL:
.PHONY: test-docs installable package test-install windows

all:
	@$(BUILD)

test: all
	$(CTEST) --test-dir build --label-exclude 'conformance|faults'

test-faults: all
	$(CTEST) --test-dir build --label-regex faults

test-threads:
	@WICK_TARGET=test_threads tools/build.sh build-threads -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS=-O1 -fsanitize=thread" \
		-DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags $(CMAKE_FLAGS)
	TSAN_OPTIONS=ignore_noninstrumented_modules=1 $(CTEST) --test-dir build-threads --tests-regex '^threads$$'

conformance: all
	data=$$(cd "$(subst ~/,$(HOME)/,$(DATA))" && pwd) && WICK_DATA=$$data $(CTEST) --test-dir build --label-regex conformance

sanitize:
	@tools/build.sh build-sanitize -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 -DCMAKE_CXX_FLAGS=-O1 -DWICK_SANITIZE=ON $(CMAKE_FLAGS)
	$(SANITIZER_OPTIONS) $(CTEST) --test-dir build-sanitize --label-exclude 'conformance|faults'

fuzz:
	@tools/fuzz.sh $(FUZZ_SECONDS)

web:
	@tools/build-web.sh $(CMAKE_FLAGS)

test-web: all web
	@PATH="$(CURDIR)/.deps/envs/web/bin:$$PATH" tools/npm-install.sh tools/lint
	WICK="$(WICK)" PATH="$(CURDIR)/.deps/envs/web/bin:$$PATH" node --test --test-concurrency=1 'web/tests/*.test.mjs'
	WICK="$$(realpath "$(WICK)")" NODE="$(CURDIR)/$(NODE)" .deps/bin/python3 -B -m unittest tests.dawn.test_dawn

test-docs: all web installable
	@tools/setup.sh tests/docs/environment.yml .deps/envs/docs
	WICK="$(CURDIR)/$(WICK)" .deps/envs/docs/bin/python3 -B -m unittest --verbose -k "*$(ONLY)*" tests/docs/test_*.py

gallery: all web
	$(NODE) web/gallery/build.mjs build/wick build/gallery
	$(NODE) web/gallery/serve.mjs build/gallery $(PORT)

bench:
	@$(MAKE) --no-print-directory all web >&2
	@.deps/bin/python3 -B -m bench.wide.run $(OPTIONS)

bench-web:
	@$(MAKE) --no-print-directory all web >&2
	@$(NODE) web/bench/run.mjs $(OPTIONS)

bench-three:
	@$(MAKE) --no-print-directory all >&2
	@bench/three/run.sh --data="$(subst ~/,$(HOME)/,$(DATA))" $(OPTIONS)

bench-shadertoy:
	@$(MAKE) --no-print-directory all >&2
	@.deps/bin/python3 -B -m bench.shadertoy.run "$(subst ~/,$(HOME)/,$(SHADERS))" $(OPTIONS)

bench-skia:
	@$(MAKE) --no-print-directory all >&2
	@tools/npm-install.sh bench/skia >&2
	@.deps/bin/python3 -B -m bench.skia.run $(OPTIONS)

lint: all
	@tools/lint/run.sh $(ONLY)

format:
	@tools/lint/run.sh reformat

installable: $(if $(filter no,$(WEB)),,web)
	@WICK_TARGET=wick-installed $(BUILD)

install: installable
	.deps/bin/cmake --install build --prefix "$(subst ~/,$(HOME)/,$(PREFIX))"
	@[ -d build/web/dist ] || echo "For 'wick export' too, run 'make web' and install again."

package: installable
	.deps/bin/cpack --config build/CPackConfig.cmake -B build
	@rm -rf build/_CPack_Packages

test-install: package
	@WICK_TARGET=wick-app $(BUILD)
	.deps/bin/python3 -B -m unittest --verbose tests/install/test_archive.py

windows:
	@tools/cross-windows.sh

clean:
	rm -rf build build-sanitize build-threads build-fuzz build-web build-windows web/dist
