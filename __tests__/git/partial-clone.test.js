import { expect, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { Repo } from "../support/repo.js";
import { entry, log, LOG } from "../support/samples.js";

const VERSIONS = 12;

test.each([
  [["hook", "pre-commit"], 1],
  [["audit"], 0],
])("%j gets a log's old versions in one request", (args, code) => {
  const origin = new Repo();
  const numbers = [];
  while (numbers.push(numbers.length + 1) <= VERSIONS) origin.commit({ [LOG]: log(...numbers) });
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = origin.clone("blobless", "--filter=blob:none");
  clone.stage({ [LOG]: clone.read(LOG).replace(entry(VERSIONS), entry(VERSIONS, "Else")) });
  const packs = () => readdirSync(clone.path(".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
  const before = packs();
  expect([clone.cli(args).code, packs() - before]).toEqual([code, 1]);
});
