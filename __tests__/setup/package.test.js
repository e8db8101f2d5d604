import { expect } from "@jest/globals";
import { PROJECT, Repo } from "../support/repo.js";
import { STORE } from "../support/samples.js";
import { expectGate, manifest, posixTest, succeeded } from "./support.js";

// Offline, so that an install which needed anything else would fail.
const npm = (repo, args, options) =>
  succeeded(repo.run("npm", ["--offline", "--no-audit", "--no-fund", "--no-update-notifier", ...args], options));

function installedFrom(source) {
  const repo = Repo.with({ ...STORE, "package.json": manifest(), ".gitignore": "node_modules\n" });
  npm(repo, ["install", "--save-dev", source]);
  npm(repo, ["exec", "plangate", "init"]);
  repo.commit();
  return repo;
}

posixTest("the tarball holds only what runs, and gates a project and its clones", () => {
  const shelf = new Repo();
  const listing = npm(shelf, ["pack", "--json", "--pack-destination", shelf.dir], { cwd: PROJECT }).stdout;
  const [{ files, filename }] = Object.values(JSON.parse(listing));
  const runs = /^((dist|hooks)\/[\w.-]+|action\.yml|plangate\.schema\.json|package\.json|README\.md|LICENSE)$/;
  expect(files.filter(({ path }) => !runs.test(path))).toEqual([]);

  const repo = installedFrom(shelf.path(filename));
  const [teammate, server] = [repo.clone("teammate"), repo.clone("server")];
  expectGate(repo);
  npm(teammate, ["install"]);
  expectGate(teammate);
  npm(server, ["install", "--omit=dev"]);
  expect(server.has(".husky/_")).toBe(false);
});
