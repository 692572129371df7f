#!/bin/sh
# The data-set recipe in the docs runs as written, and gives what it promises.
. support/lib.sh

awk '/^```/ { inside = $0 == "```sh"; next } inside' "$TESTS/../docs/datasets.md" >recipe
PATH=$(dirname "$NONET"):$PATH sh -e recipe >out 2>err
same "the recipe's status" $? 0

for level in easy medium hard diabolical; do
    same "$level puzzles" "$(grep -c "\"level\": \"$level\".*\"clues\": 28," train.jsonl test.jsonl | xargs)" \
        "train.jsonl:40 test.jsonl:10"
done
same "distinct puzzles" "$("$NONET" canon train.jsonl test.jsonl | sort -u | wc -l)" 200
same "traces" "$(grep '"steps": \[{' traces.jsonl | cut -c 1-94)" "$(cut -c 1-94 train.jsonl)"
holds "the backtracker's moves" grep -q '^push ' moves.txt
same "scores" "$(grep -c '"nonet_status": "correct", "right_cells": 53,' scored.jsonl)" 40
same "the summaries" "$(grep '^correct' err | xargs)" "correct: 40 of 40 (100.0%) correct: 10 of 10 (100.0%)"
same "variants" "$(cat variants-train.jsonl variants-test.jsonl | "$NONET" dedupe | wc -l)" 40
same "prompts" "$(grep -c '<answer>' prompts.txt)" 8
same "their traces" "$(grep -c '"steps": \[{"technique"' variant-traces.jsonl)" 32
finish
