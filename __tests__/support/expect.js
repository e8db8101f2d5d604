import { expect } from "@jest/globals";

export function expectBlocked({ code, text }, rule = "decisions-append-only") {
  expect(text).toContain(`error[${rule}]`);
  expect(code).not.toBe(0);
}

export function expectPassed({ code, text }) {
  expect({ code, text }).toEqual({ code: 0, text: expect.not.stringContaining("error[") });
}

/** Exit 2, and one line with the cause. */
export function expectCannotJudge({ code, stderr }, cause) {
  expect(stderr).toMatch(/^plangate: .*\n$/);
  expect(stderr).toMatch(cause);
  expect(code).toBe(2);
}

export const onPosix = (test) => (process.platform === "win32" ? test.skip : test);
export const onLinux = (test) => (process.platform === "linux" ? test : test.skip);
