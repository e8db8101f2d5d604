// One run of a real agent, whose model is a generator: it yields a tool call, or nothing to stop, and gets what it hears.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { json, text } from "node:stream/consumers";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Agents run only without a network: npm run test:agents");

const TIME_LIMIT = 180_000;

const textIn = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {})
        .map(textIn)
        .join("\n")
    : String(value);

/**
 * Gives all that the agent printed. Returning from `script` is the model's last "Done.": to be sent back after that
 * fails the run, so every play also shows that there is no loop.
 */
export async function runSession({ api, start, tools }, repo, script, cwd = ".") {
  const model = script(tools);
  let [requests, isDone, failure] = [0, false];

  function answer(body) {
    const news = api.read(body);
    if (!news) return undefined;
    assert.ok(!isDone, `The model was sent back: ${textIn(news)}`);
    const { value, done } = model.next(textIn(news));
    isDone = done;
    return value;
  }

  const server = createServer(async (request, response) => {
    if (!api.path.test(request.url))
      return response.writeHead(api.otherwise ? 200 : 404).end(JSON.stringify(api.otherwise));
    try {
      const events = api.reply(answer(await json(request)), ++requests);
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of events)
        response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
      response.end();
    } catch (error) {
      stop(error);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { program, args, env, home = {} } = start(`http://127.0.0.1:${server.address().port}`, repo.dir);
  for (const [path, content] of Object.entries(home)) repo.write({ [`../${path}`]: content });
  const agent = spawn(program, args, {
    cwd: repo.path(cwd),
    env: { ...repo.env, TMPDIR: repo.home, PWD: repo.path(cwd), SHELL: "/bin/bash", LANG: "C.UTF-8", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  function stop(error) {
    if (!failure) process.kill(-agent.pid, "SIGKILL");
    failure ??= error;
  }
  const timer = setTimeout(() => stop(new Error("The agent hangs.")), TIME_LIMIT);
  const [[code], ...output] = await Promise.all([once(agent, "exit"), text(agent.stdout), text(agent.stderr)]);
  clearTimeout(timer);
  server.close().closeAllConnections();
  if (failure) throw failure;
  assert.ok(code === 0 && isDone, `The agent ended early, with exit code ${code}: ${output.join("\n")}`);
  return output.join("\n");
}
