# The class report's page, driven in a real Chromium.
.PHONY: test-page
test-page: deps-page
	@$(MAKE) $(AGAIN) programs
	JOGO_PROGRAMS=$(BIN) python3 -m unittest discover --start-directory tests/page

# The types and the style of everything under web/. No other target needs Node.
.PHONY: lint-page
lint-page: node_modules/.package-lock.json
	node_modules/.bin/tsc
	node_modules/.bin/eslint web

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
