# Short names for the usual jobs. CMakeLists.txt is the build.
MAKEFLAGS += --no-print-directory
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all run test bench golden format clean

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
	cmake -S . -B build/check -DCMAKE_BUILD_TYPE=Debug -DCINE_SANITIZE=ON -DCINE_WERROR=ON
	cmake --build build/check -j $(JOBS)
	scripts/lint.sh build/check
	ctest --test-dir build/check -j $(JOBS) --output-on-failure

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
