# Short names for the usual jobs. CMakeLists.txt is the build.
MAKEFLAGS += --no-print-directory
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE_CHECK = cmake -S . -B build/check -DCMAKE_BUILD_TYPE=Debug -DCINE_SANITIZE=ON -DCINE_WERROR=ON

.PHONY: all run test unit bench golden format clean

all:
	@scripts/need-packages.sh build
	cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
	cmake --build build -j $(JOBS)

run: all
	build/lba2cine play --tour

test:
	@scripts/need-packages.sh build test
	cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
	cmake --build build -j $(JOBS)
	$(CONFIGURE_CHECK)
	cmake --build build/check -j $(JOBS)
	scripts/lint.sh build/check
	scripts/check-layout.sh build/check
	ctest --test-dir build/check -j $(JOBS) --output-on-failure

# The unit tests alone, in the build folder of `make test`, with no lint.
unit:
	@scripts/need-packages.sh build test
	$(CONFIGURE_CHECK)
	cmake --build build/check -j $(JOBS) --target unit_tests
	ctest --test-dir build/check -j $(JOBS) --output-on-failure -R '^unit\.'

bench:
	@scripts/need-packages.sh build test
	cmake -S . -B build/bench -DCMAKE_BUILD_TYPE=Release
	cmake --build build/bench -j $(JOBS) --target bench

golden: all
	for route in $$(ls tests/golden); do \
	    build/lba2cine capture cfg/routes/$$route.ini -o build/golden && cp build/golden/index.txt tests/golden/$$route || exit; \
	done

format:
	scripts/format.sh fix

clean:
	rm -rf build
