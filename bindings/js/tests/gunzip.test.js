import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { binary } from "../nonet/binary.js";
import { gunzip } from "../nonet/gunzip.js";

const module = gunzipSync(Buffer.from(binary, "base64"));

test("the embedded module unpacks as zlib has it", () => {
  assert.ok(module.equals(gunzip(atob(binary))));
});

test("so does each kind of block that another gzip might write", () => {
  const samples = [module.subarray(0, 150_000), Buffer.alloc(1000), Buffer.alloc(0)];
  for (const options of [{ level: 0 }, { strategy: constants.Z_FIXED }, { level: 1 }])
    for (const bytes of samples)
      assert.ok(bytes.equals(gunzip(gzipSync(bytes, options).toString("latin1"))));
});
