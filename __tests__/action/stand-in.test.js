import { expect, test } from "@jest/globals";
import { describeRequest } from "../support/openapi.js";

const REVIEWS = "/repos/example/project/pulls/1/reviews";

test.each([
  ["an unknown path", ["GET", `${REVIEWS}/1/files`, []], /GitHub has no/],
  ["an unknown parameter", ["GET", REVIEWS, [["perPage", "100"]]], /perPage/],
  ["a value outside its set", ["POST", REVIEWS, [], { event: "comment" }], /enum/],
  [
    "a field of another endpoint",
    ["POST", REVIEWS, [], { comments: [{ path: "a", body: "b", subject_type: "file" }] }],
    /subject_type/,
  ],
])("the stand-in refuses a request with %s", (_name, request, cause) => {
  expect(() => describeRequest(...request)).toThrow(cause);
});
