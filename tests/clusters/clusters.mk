# Runs the recipes in docs/clusters.md. Needs GNU parallel, and Dask's distributed beside pytest.
.PHONY: clusters-test

clusters-test: python all
	$(PYTEST) tests/clusters
