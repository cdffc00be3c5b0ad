# make            builds merelsd, merels and libmerels.a in build/
# make run        starts the service; ARGS="--listen 0.0.0.0:80" passes flags
# make tables     solves the game into tables/, for perfect play; RULES=lounge for online games
# make weights    fits hard's evaluation to the classic tables again
# make test       unit, black-box, cluster and browser tests; test-postgres repeats them on PostgreSQL,
#                 and test-faults adds crashes, a full disk and clients that misbehave
# make lint       formatters, linters and the direction of includes; FILES narrows lint-c
# make sanitize   the tests again under ASan with UBSan, then under TSan
# make fuzz       every parser under libFuzzer: see tests/fuzz/rules.mk
# make bench      speed, memory and strength; ONLY=name picks one benchmark
# make reference  checks against other engines' values in the folder REFERENCE
# make install    and dist, deb and their checks: see packaging/rules.mk

MAKEFLAGS += --no-builtin-rules --no-print-directory -j$(shell nproc 2>/dev/null || echo 2)
BUILD ?= build
CFLAGS ?= -O2 -g
LIBRARIES = libmicrohttpd gnutls libcjson uuid sqlite3 libpq libzstd libcrypto cjose libcurl cairo libpng

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
           -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror
# Expanded late, since pkg-config and the libraries may be installed by this very run.
INCLUDES = -D_GNU_SOURCE -I. -Isrc $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES)))
# Hidden, or cjose would call our json_object in place of Jansson's.
SERVICE_LIBS = -Wl,--exclude-libs,libservice.a $(shell pkg-config --libs $(LIBRARIES)) -lm
SANITIZER = $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
COMPILE = $(CC) -std=c11 -pthread $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(SANITIZER)
LINK = $(CC) -pthread $(CFLAGS) $(SANITIZER) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(addsuffix /*.c,$1)))
ENGINE = $(call objects,src/engine src/engine/tables src/engine/solver)
SERVICE = $(call objects,api $(addprefix src/,base game render store app app/openid http))
UNIT_TESTS = $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*_test.c))
STORE_TESTS = $(patsubst %,$(BUILD)/tests/%_test,clock standings store upkeep)
UNIT_SUPPORT = $(call objects,tests/unit/support)
NODE_MODULES = tests/node_modules/.package-lock.json
PEERS = tests/bench/peers/node_modules/.package-lock.json
BENCH_PROGRAMS = $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
NODE = cd tests && MERELS_BUILD=$(abspath $(BUILD)) MERELS_SANITIZE=$(SANITIZE)

.PHONY: all run tables weights test test-unit test-api test-postgres test-cluster test-faults test-browser
.PHONY: lint lint-c lint-scripts format sanitize bench reference clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/merelsd $(BUILD)/merels $(BUILD)/libmerels.a $(BUILD)/include/merels.h

run: all
	$(BUILD)/merelsd $(ARGS)

tables: $(BUILD)/merels
	$(BUILD)/merels solve --out tables --rules $(or $(RULES),classic)

weights: $(BUILD)/merels-fit
	$(BUILD)/merels-fit $(or $(MERELS_TABLES),tables) src/engine/weights.bin

# ---- Building ----

$(BUILD)/obj/%.o: %.c | packages-build
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

# These files are compiled into the service.
$(BUILD)/obj/api/assets.o: openapi.yaml $(wildcard api/web/*)

$(BUILD)/obj/src/engine/network.o: src/engine/weights.bin
# It reads only constants, which cannot race, and watching that would make searches far too slow.
$(BUILD)/obj/src/engine/network.o: override SANITIZE := $(filter-out thread,$(SANITIZE))

$(BUILD)/libmerels.a: $(ENGINE)
$(BUILD)/libservice.a: $(SERVICE)
$(BUILD)/libsupport.a: $(UNIT_SUPPORT)
$(BUILD)/%.a:
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/include/merels.h: src/engine/merels.h
	@mkdir -p $(@D) && cp $< $@

$(BUILD)/merels: $(call objects,src/cmd/merels) $(BUILD)/libmerels.a
	@$(LINK) $^ $(shell pkg-config --libs libzstd) -lm -o $@

$(BUILD)/merels-fit: $(call objects,src/cmd/fit) $(BUILD)/libmerels.a
	@$(LINK) $^ $(shell pkg-config --libs libzstd) -lm -o $@

$(BUILD)/merelsd: $(call objects,src/cmd/merelsd) $(BUILD)/libservice.a $(BUILD)/libmerels.a
	@$(LINK) $^ $(SERVICE_LIBS) -o $@

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# ---- Testing ----

$(UNIT_SUPPORT) $(call objects,tests/unit): | packages-test

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(addprefix $(BUILD)/lib,support.a service.a merels.a)
	@mkdir -p $(@D)
	@$(LINK) $^ $(SERVICE_LIBS) -lcmocka -o $@

$(BUILD)/tests/arrivals_test: private SERVICE_LIBS += -Wl,--wrap=MHD_add_connection

$(NODE_MODULES) $(PEERS): %/node_modules/.package-lock.json: %/package-lock.json | packages-test
	cd $* && npm ci

test: all $(BUILD)/merels-fit $(UNIT_TESTS) $(NODE_MODULES)
	@$(MAKE) -j1 test-unit test-api test-cluster $(if $(SANITIZE),,test-browser)

test-unit: $(UNIT_TESTS)
	@for test in $^; do echo "$$test" && $$test || exit 1; done

test-api: all $(NODE_MODULES)
	@$(NODE) npm test --silent

# Whatever touches the store, once more. It would take `test` past five minutes.
test-postgres: all $(STORE_TESTS) $(NODE_MODULES)
	@$(NODE) node support/with-postgres.js \
	    sh -ec 'for test; do $$test; done; npm run --silent service' - $(abspath $(STORE_TESTS))

test-cluster: all $(NODE_MODULES)
	@$(NODE) npm run --silent cluster

# Crashes, a full disk and clients that misbehave: too slow for `test`.
test-faults: all $(BUILD)/merelsd-rigged $(NODE_MODULES)
	@$(NODE) npm run --silent faults

RIGGED = sqlite3_step sqlite3_exec clock_wall id_random random_bytes random_u64 scheduler_start scheduler_stop
$(BUILD)/merelsd-rigged: $(call objects,tests/faults/rig src/cmd/merelsd) $(BUILD)/libservice.a $(BUILD)/libmerels.a
	@$(LINK) $^ $(RIGGED:%=-Wl,--wrap=%) $(SERVICE_LIBS) -o $@

test-browser: all $(NODE_MODULES) | packages-browser
	@$(NODE) npm run --silent browser

sanitize:
	@$(MAKE) test BUILD=$(BUILD)/asan SANITIZE=address,undefined CFLAGS="-O1 -g"
	@$(MAKE) test BUILD=$(BUILD)/tsan SANITIZE=thread CFLAGS="-O1 -g"

reference: all $(NODE_MODULES) $(BUILD)/reference/census $(BUILD)/tests/counter_test
	@$(NODE) MERELS_REFERENCE=$(abspath $(REFERENCE)) npm run --silent reference

$(BUILD)/reference/census $(BENCH_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/tests/%.o $(BUILD)/libmerels.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(SERVICE_LIBS) -o $@

bench: all $(NODE_MODULES) $(PEERS) $(BENCH_PROGRAMS) | packages-bench
	@$(NODE) node bench/run.js $(ONLY)

lint: lint-c lint-scripts
	tools/check-includes

lint-c: | packages-lint
	@CPPFLAGS="$(INCLUDES)" tools/lint-c $(FILES)

lint-scripts: $(NODE_MODULES) | packages-lint
	shellcheck .ci/run tools/* examples/terminal/*.sh
	@$(NODE) npm run --silent lint

format: $(NODE_MODULES) | packages-lint
	git ls-files -co --exclude-standard '*.[ch]' | xargs clang-format -i
	@$(NODE) npm run --silent format

clean:
	rm -rf $(BUILD)

include packaging/rules.mk
-include tests/fuzz/rules.mk # the image is built without tests/

# ---- Packages: one group after another, since apt cannot run twice at once ----

.PHONY: packages-build packages-test packages-browser packages-lint packages-fuzz packages-bench
packages-test: packages-build
packages-browser packages-lint packages-fuzz packages-bench: packages-test
packages-build packages-test packages-browser packages-lint packages-fuzz packages-bench: packages-%:
	@tools/install-packages $*
