# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS; `make fuzz-boards` runs one.
# An input that fails is left in build/fuzz/findings/. Give it to build/fuzz/fuzz-NAME to see why.
FUZZ_SECONDS := 600
FUZZERS := boards commands logs rosters zips
# RapidJSON's empty stack adds an offset to a null pointer, so that one check is off.
FUZZ_FLAGS := -Wall -Wextra -pedantic -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS \
    -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=pointer-overflow -fno-sanitize-recover=all
FUZZ_MAKE = $(MAKE) $(AGAIN) CXX=clang++ BUILD=build/fuzz BIN=build/fuzz FLAGS="$(FUZZ_FLAGS)"

SEEDS_boards := tests/fuzz/seeds/boards
SEEDS_commands := tests/fuzz/seeds/commands
SEEDS_rosters := tests/fuzz/seeds/rosters
SEEDS_zips := tests/fuzz/seeds/zips
SEEDS_logs := build/fuzz/recordings

.PHONY: fuzz fuzz-programs $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)

# The log reader starts from what the program records when it is given the command seeds.
fuzz-programs: deps-fuzz
	@$(FUZZ_MAKE) build/fuzz/jogo $(FUZZERS:%=build/fuzz/fuzz-%)
	@rm -rf $(SEEDS_logs) && mkdir -p $(SEEDS_logs)
	@cd $(SEEDS_logs) && for script in "$(CURDIR)/$(SEEDS_commands)"/*; do \
	    ../jogo --log-dir . < "$$script" > /dev/null || exit 1; done

$(FUZZERS:%=fuzz-%): fuzz-%: fuzz-programs
	@mkdir -p build/fuzz/corpus/$* build/fuzz/findings
	build/fuzz/fuzz-$* -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=60 -print_funcs=0 \
	    -artifact_prefix="$(CURDIR)/build/fuzz/findings/$*-" \
	    $(foreach folder,build/fuzz/corpus/$* $(SEEDS_$*),"$(CURDIR)/$(folder)")

$(FUZZERS:%=$(BUILD)/fuzz-%): $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.cpp.o \
    $(BUILD)/libreplay.a $(BUILD)/libjogo.a
	$(CXX) $(FLAGS) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@
