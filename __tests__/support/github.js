import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeRequest } from "./openapi.js";
import { PullRequest, REPOSITORY } from "./pull-request.js";
import { Repo } from "./repo.js";

export const TOKEN = "token-of-the-stand-in";
export const BASIC_CREDENTIAL = Buffer.from(`x-access-token:${TOKEN}`).toString("base64");
export const BOT = { login: "github-actions[bot]", type: "Bot" };
export const FORBIDDEN = { status: 403, body: { message: "Resource not accessible by integration" } };
const NOT_FOUND = { status: 404, body: { message: "Not Found" } };
/** Where Enterprise Server has its API. */
const API = "/api/v3";
const VERSION_WITH_MERGE_COMMIT = "2022-11-28";

export const unprocessable = (reason) => ({ status: 422, body: { message: "Unprocessable Entity", errors: [reason] } });

/** Keyed by the operations' ids in GitHub's description. A `list` is paged. */
const OPERATIONS = {
  "users/get-authenticated": ({ github: { user } }) => (user.type === "Bot" ? FORBIDDEN : { body: user }),
  "pulls/get": ({ pull }) => ({ body: pull.toJSON() }),
  "pulls/list-files": ({ pull }) => ({ list: pull.files() }),
  "pulls/list-review-comments": ({ pull }) => ({ list: pull.comments }),
  "pulls/list-reviews": ({ pull }) => ({ list: pull.reviews }),
  // More than GitHub lists: it is for the Action to tell which of them a push merged.
  "repos/list-pull-requests-associated-with-commit": ({ github, version }) => ({
    list: github.pulls.map((pull) => ({
      ...pull.toJSON(),
      ...(version !== VERSION_WITH_MERGE_COMMIT && { merge_commit_sha: undefined }),
    })),
  }),
  "pulls/create-review"({ github, pull, body }) {
    const refusal = pull.refusalOf(body, github.user);
    return refusal ? unprocessable(refusal) : { body: pull.addReview(body, github.user) };
  },
  "pulls/update-review"({ pull, params, body }) {
    const review = pull.reviews.find(({ id }) => id === params.review_id);
    return review ? { body: Object.assign(review, body) } : NOT_FOUND;
  },
  "pulls/update-review-comment"({ github, params, body }) {
    const comment = github.pulls.flatMap(({ comments }) => comments).find(({ id }) => id === params.comment_id);
    return comment ? { body: Object.assign(comment, body) } : NOT_FOUND;
  },
  "pulls/delete-review-comment"({ github, params }) {
    const pull = github.pulls.find(({ comments }) => comments.some(({ id }) => id === params.comment_id));
    if (!pull) return NOT_FOUND;
    pull.comments = pull.comments.filter(({ id }) => id !== params.comment_id);
    return { status: 204 };
  },
};

function pageOf(list, { page = 1, per_page = 30 }, url) {
  const size = Math.min(per_page, 100);
  const next = new URL(url);
  next.searchParams.set("page", page + 1);
  const headers = page * size < list.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, body: list.slice((page - 1) * size, page * size) };
}

/** A stand-in for GitHub on the loopback interface: a bare copy of `repo`, and the part of the API that the Action uses. */
export class GitHub {
  pulls = [];
  /** Whose token it is. */
  user = BOT;
  /** `{ operation, status }` for each API request. */
  requests = [];
  /** Requests that GitHub's description does not allow. */
  violations = [];
  #interceptions = [];

  /** With `gitOverHttp`, git needs the token too. */
  constructor(repo, { gitOverHttp = false } = {}) {
    this.repo = repo;
    this.gitOverHttp = gitOverHttp;
    this.root = join(repo.home, "github");
    this.server = new Repo({
      home: repo.home,
      name: `github/${REPOSITORY}`,
      init: [
        "init",
        "-q",
        "--bare",
        "-b",
        "main",
        `--object-format=${repo.git("rev-parse", "--show-object-format").trim()}`,
      ],
    });
    for (const setting of ["allowFilter", "allowAnySHA1InWant"])
      this.server.git("config", `uploadpack.${setting}`, "true");
  }

  /** Makes the server's branches those of `repo`. A pull request's own branch stays in its fork. */
  sync() {
    const fetch = (...refspecs) => this.server.git("fetch", "-q", "--force", "--prune", this.repo.dir, ...refspecs);
    fetch("refs/heads/*:refs/heads/*", ...this.pulls.map(({ head }) => `^refs/heads/${head}`));
    for (const { head, number } of this.pulls) fetch(`refs/heads/${head}:refs/pull/${number}/head`);
  }

  openPull({ base = "main", head = "topic" } = {}) {
    this.pulls.push(new PullRequest(this.server, { number: this.pulls.length + 1, base, head }));
    return this.pulls.at(-1);
  }

  /**
   * Answers the next `times` requests for `operation`, or for "git", with what `respond` returns: `{ status, headers,
   * body }`, or "drop" to cut the connection. `respond` is handed a function that carries the request out.
   */
  intercept(operation, respond, times = 1) {
    this.#interceptions.push({ operation, respond, times });
  }

  statusesOf(operation) {
    return this.requests.filter((request) => request.operation === operation).map(({ status }) => status);
  }

  /** Listens while `use` runs, and hands it the variables by which a runner names the server. */
  async serve(use) {
    const listener = createServer((request, response) => this.#handle(request, response)).listen(0, "127.0.0.1");
    await once(listener, "listening");
    const origin = `http://127.0.0.1:${listener.address().port}`;
    try {
      const result = await use({
        GITHUB_API_URL: origin + API,
        GITHUB_GRAPHQL_URL: `${origin}/api/graphql`,
        GITHUB_SERVER_URL: this.gitOverHttp ? origin : pathToFileURL(this.root).href,
        GITHUB_REPOSITORY: REPOSITORY,
      });
      if (this.violations.length) throw new Error(this.violations.join("\n"));
      return result;
    } finally {
      listener.close().closeAllConnections();
    }
  }

  async #handle(request, response) {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const input = Buffer.concat(await request.toArray());
    let answer = { status: 400 };
    try {
      answer = url.pathname.startsWith(API)
        ? this.#answerApi(request, url, input)
        : this.#through("git", () => this.#answerGit(request, url, input));
    } catch (error) {
      this.violations.push(error.message);
    }
    if (answer === "drop") return request.socket.destroy();
    const { status = 200, headers, body } = answer;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  #through(operation, carryOut) {
    const interception = this.#interceptions.find((known) => known.operation === operation && known.times-- > 0);
    return interception ? interception.respond(carryOut) : carryOut();
  }

  #answerApi({ method, headers }, url, input) {
    const json = input.length ? JSON.parse(input) : null;
    const { operation, params, body } = describeRequest(method, url.pathname.slice(API.length), url.searchParams, json);
    if (!OPERATIONS[operation]) throw new Error(`The stand-in has no ${operation}`);
    const answer = this.#through(operation, () => {
      if (headers.authorization !== `token ${TOKEN}`) return { status: 401, body: { message: "Bad credentials" } };
      const pull = this.pulls.find(({ number }) => number === params.pull_number);
      const isElsewhere = params.repo && `${params.owner}/${params.repo}` !== REPOSITORY;
      if (isElsewhere || (params.pull_number && !pull)) return NOT_FOUND;
      const version = headers["x-github-api-version"];
      const { list, ...rest } = OPERATIONS[operation]({ github: this, pull, params, body, version });
      return list ? pageOf(list, params, url) : rest;
    });
    this.requests.push({ operation, status: answer === "drop" ? answer : (answer.status ?? 200) });
    return answer;
  }

  #answerGit({ method, headers, headersDistinct }, url, input) {
    if (String(headersDistinct.authorization) !== `Basic ${BASIC_CREDENTIAL}`) return { status: 401 };
    const env = {
      ...this.server.env,
      GIT_PROJECT_ROOT: this.root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: headers["git-protocol"],
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers["content-type"],
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
    };
    const { stdout } = spawnSync("git", ["http-backend"], { env, input, maxBuffer: 2 ** 28 });
    const end = stdout.indexOf("\r\n\r\n");
    const header = (name) => new RegExp(`^${name}: (.*)`, "m").exec(stdout.toString("latin1", 0, end))?.[1];
    return {
      status: parseInt(header("Status") ?? "200"),
      headers: { "content-type": header("Content-Type") ?? "text/plain" },
      body: stdout.subarray(end + 4),
    };
  }
}

/** Commits `base` on main and each of `commits` on the branch `topic`, and opens a pull request for that. */
export function proposeChange(base, commits, options) {
  const repo = Repo.with(base);
  repo.git("switch", "-qc", "topic");
  for (const files of commits) repo.commit(files);
  const github = new GitHub(repo, options);
  return { repo, github, pull: github.openPull() };
}
