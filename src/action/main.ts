import { describeError } from "../errors.ts";
import { logError } from "./log.ts";
import { run } from "./run.ts";

// Until there is a verdict, any way of ending is a failure.
process.exitCode = 2;
run().then(
  (passed) => (process.exitCode = passed ? 0 : 1),
  (error: unknown) => logError(`plangate could not judge this change. ${describeError(error)}`),
);
