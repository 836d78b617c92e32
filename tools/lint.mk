# `make lint` checks all code. `make lint LINTED=core/hitori` checks one folder or file.
LINTED := core events console repl replay web tests bench packaging
CODE = $(sort $(shell find $(LINTED) -name '*.cpp' -o -name '*.h'))
TIDIED = $(patsubst %,build/lint/%.ok,$(filter %.cpp,$(CODE)))

.PHONY: lint tidy format
lint: lint-page
	sh tools/layers
	clang-format --dry-run --Werror $(CODE)
	@$(MAKE) $(AGAIN) --keep-going tidy

tidy: $(TIDIED)

build/lint/%.ok: % .clang-tidy
	@mkdir -p $(@D)
	@echo clang-tidy $<
	@clang-tidy --quiet $< -- $(PREPROCESS) -Wall -Wextra -pedantic 2> $@.err || { cat $@.err; false; }
	@$(CXX) $(PREPROCESS) -MM -MP -MT $@ $< > $@.d
	@touch $@

format:
	clang-format -i $(CODE)

-include $(shell find build/lint -name '*.d' 2>/dev/null)

# Brings po/pt.po up to date with the code. A text that is new or changed is left to translate.
.PHONY: update-po
update-po:
	@mkdir -p build
	sh tools/messages > build/jogo.pot
	msgmerge --quiet --update --backup=none po/pt.po build/jogo.pot
	msgattrib --no-obsolete --output-file=po/pt.po po/pt.po
