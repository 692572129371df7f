# The page. It needs what `make js` needs.
#   make web        builds it, and serves it on localhost (PORT=8080)
#   make web-site   only builds it, in web/site, for any static host
#   make web-test   tests it in Chromium, Firefox and WebKit
#   make web-lint   lints it and checks its types

PORT ?= 8080

.PHONY: web web-site web-test web-lint

web: web-site
	@node web/serve.js $(PORT)

web-site: $(JS_BINARY)
	@rm -rf web/site && cp -R web/src web/site && cp -R $(JS)/nonet LICENSE web/site/
	@node web/release.js web/site

web-test: web-site web/node_modules/.package-lock.json
	node --test web/tests/*.test.js
	WEB_BROWSER=firefox node --test web/tests/browser.test.js
	xvfb-run --auto-servernum node web/tests/webkit.js

web-lint: js
	$(JS_BIN)/eslint --config $(JS)/eslint.config.js web
	$(JS_BIN)/tsc -p web
