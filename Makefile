# `make play` and `make check` are all that a newcomer needs. docs/building.md lists the rest.

# The course brief's flags, exactly.
REQUIRED_FLAGS := -Wall -Wextra -pedantic -O1 -fsanitize=address -fno-omit-frame-pointer -g

# Another kind of build sets these three on a second make's command line.
FLAGS := $(REQUIRED_FLAGS)
BUILD := build/required
BIN := .

SPDLOG_FLAGS = $(shell pkg-config --cflags spdlog 2>/dev/null)
SPDLOG_LIBRARIES = $(shell pkg-config --libs spdlog)
PREPROCESS = -std=c++20 -I. $(SPDLOG_FLAGS)
LIBRARIES = $(SPDLOG_LIBRARIES) -lcadical -ledit -lz -lncursesw -lutf8proc -lzip

# Loading the shared C++ libraries takes as long as solving a thousand puzzles, so a release
# compiles them in.
RELEASE := BUILD=build/release BIN=build/release FLAGS="-Wall -Wextra -pedantic -O2 -flto=auto" \
    SPDLOG_FLAGS="-DSPDLOG_FMT_EXTERNAL -DFMT_HEADER_ONLY" \
    SPDLOG_LIBRARIES="-static-libstdc++ -static-libgcc"

JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 2))
AGAIN := --no-print-directory $(JOBS)

sources = $(sort $(shell find $(1) -name '*.cpp'))
objects = $(patsubst %,$(BUILD)/%.o,$(1))
without_main = $(filter-out %/main.cpp,$(1))

# Each folder is compiled as one unit, which takes under half the time of a file at a time.
# SEPARATE=1 does a file at a time, which is quicker while you edit just one.
units = $(if $(SEPARATE),$(call objects,$(call without_main,$(call sources,$(1)))), \
                         $(patsubst %,$(BUILD)/%folder.o,$(sort $(dir $(call sources,$(1))))))

CORE := $(call units,core) $(call objects,po/pt.po)
EVENTS := $(call units,events)
CONSOLE := $(call units,console)
REPL := $(call units,repl)
PAGE := $(call objects,$(wildcard $(foreach room,board report,web/$(room)/*.html web/$(room)/*.css web/$(room)/*.js)))
REPLAY := $(call units,replay) $(PAGE)

# `make testar SUITE=tests/core/hitori` builds and runs only the tests under that folder or file.
SUITE := tests
TESTS := $(call objects,$(sort $(call sources,tests/support) \
                               $(filter %_test.cpp,$(call sources,$(SUITE)))))
ONLY_CORE := $(filter tests/core%,$(SUITE))

.PHONY: all programs play check testar coverage release clean
all: programs
programs: $(BIN)/jogo $(BIN)/jogo-replay

$(BIN)/jogo: $(call objects,repl/main.cpp) $(BUILD)/libjogo.a
	$(CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

$(BIN)/jogo-replay: $(call objects,replay/main.cpp) $(REPLAY) $(BUILD)/libjogo.a
	$(CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/libjogo.a: $(REPL) $(CONSOLE) $(EVENTS) $(CORE)
$(BUILD)/libcore.a: $(CORE)
$(BUILD)/libreplay.a: $(REPLAY)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcsT $@ $^

$(BUILD)/%.cpp.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(PREPROCESS) $(FLAGS) -MMD -MP -c $< -o $@

.SECONDEXPANSION:
$(BUILD)/%/folder.o: $$(call without_main,$$(sort $$(wildcard $$*/*.cpp)))
	@mkdir -p $(@D)
	@printf '#include "%s"\n' $(call without_main,$(sort $(wildcard $*/*.cpp))) > $(@:.o=.cpp)
	$(CXX) $(PREPROCESS) $(FLAGS) -MMD -MP -c $(@:.o=.cpp) -o $@

$(BUILD)/po/%.po.o: po/%.po tools/catalogue.awk core/language.h
	@mkdir -p $(@D)
	awk -f tools/catalogue.awk $< > $(@:.o=.cpp)
	$(CXX) $(PREPROCESS) $(FLAGS) -c $(@:.o=.cpp) -o $@

# The class report's page, styles and script are compiled in as strings.
$(PAGE): $(BUILD)/%.o: % tools/embed
	@mkdir -p $(@D)
	sh tools/embed $< > $(@:.o=.cpp)
	$(CXX) $(PREPROCESS) $(FLAGS) -c $(@:.o=.cpp) -o $@

# Wrapping lets tests/support/faults.cpp make these system calls fail.
WRAPPED := write fsync rename close
$(BUILD)/run-tests: $(TESTS) $(if $(ONLY_CORE),$(BUILD)/libcore.a,$(BUILD)/libreplay.a $(BUILD)/libjogo.a) FORCE
	@$(CXX) $(FLAGS) $(filter-out FORCE,$^) $(WRAPPED:%=-Wl,--wrap=%) $(LIBRARIES) -lcunit -lrapidcheck -o $@
FORCE:

play: deps-play
	@$(MAKE) $(AGAIN) jogo
	./jogo examples/hitori-5x5.txt

check: deps-check
	@$(MAKE) $(AGAIN) testar

testar: $(BUILD)/run-tests $(if $(ONLY_CORE),,programs)
	JOGO_PROGRAMS=$(BIN) $(BUILD)/run-tests

# Fails under 100% of lines. COVERED narrows the report, to go with SUITE.
COVERED := core/ events/ console/ repl/ replay/
coverage:
	@if [ -d build/coverage ]; then find build/coverage -name '*.gcda' -delete; fi
	@$(MAKE) $(AGAIN) testar BUILD=build/coverage BIN=build/coverage \
	    FLAGS="$(REQUIRED_FLAGS) --coverage -fprofile-update=atomic"
	gcovr --root . $(COVERED:%=--filter %) --fail-under-line 100 \
	    $(addprefix build/coverage/,$(sort $(dir $(COVERED))))

release:
	@$(MAKE) $(AGAIN) programs $(RELEASE)

clean:
	rm -rf build jogo jogo-replay

include $(wildcard tools/*.mk)
-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
