import { expect } from "@jest/globals";
import * as fs from "node:fs";
import { pathToFileURL } from "node:url";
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
  const runs = /^(dist\/[\w.]+|hooks\/[\w-]+|action\.yml|plangate\.schema\.json|package\.json|README\.md|LICENSE)$/;
  expect(files.filter(({ path }) => !runs.test(path))).toEqual([]);

  const repo = installedFrom(shelf.path(filename));
  const [teammate, server] = [repo.clone("teammate"), repo.clone("server")];
  expectGate(repo);
  npm(teammate, ["install"]);
  expectGate(teammate);
  npm(server, ["install", "--omit=dev"]);
  expect(server.has(".husky/_")).toBe(false);
});

posixTest("the repository, installed by its git URL, gates a project", () => {
  // A commit of the files as they are now: the checkout may have changes, or be no repository at all.
  const source = new Repo();
  const isSource = (path) => !/^\/?(\.git|node_modules|\.stryker-tmp)$/.test(path.slice(PROJECT.length));
  fs.cpSync(PROJECT, source.dir, { recursive: true, filter: isSource });
  source.commit();
  expectGate(installedFrom(`git+${pathToFileURL(source.dir)}`));
});
