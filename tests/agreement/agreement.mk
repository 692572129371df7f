# C, Python and JavaScript give the same answers. Needs what `make python` and `make js` need.
.PHONY: agreement-test

agreement-test: python all bindings/js/nonet/binary.js
	$(PYTEST) tests/agreement
