"""Benchmarks. Each bench_NAME.py has a `run(table)`; `./dev bench NAME` calls it."""
