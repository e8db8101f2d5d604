import { expect, test } from "@jest/globals";
import { clip, count, listOf, nearest, sameToken } from "../../src/text/wording.ts";

test("text is cut only past the limit, and never inside a character", () => {
  expect([clip("abcd", 4), clip("abcde", 4), clip("abc😀", 4), clip("😀abc", 4)]).toEqual([
    "abcd",
    "abcd…",
    "abc…",
    "😀ab…",
  ]);
});

test("a long list ends with a count of the rest", () => {
  const letters = [..."abcdefghijklm"];
  expect(listOf(letters.slice(0, 12))).toBe("a, b, c, d, e, f, g, h, i, j, k and l");
  expect(listOf(letters, "or")).toBe("a, b, c, d, e, f, g, h, i, j, k or 2 more");
});

test("a count agrees with its noun", () => {
  expect([count(1, "file"), count(2, "file")]).toEqual(["1 file", "2 files"]);
});

test("a guess needs more than two letters to go by", () => {
  expect([nearest("blo", ["Blocked"]), nearest("lo", ["Blocked"])]).toEqual(["Blocked", undefined]);
});

test("only markup around a token is ignored", () => {
  expect([sameToken("**done**.", ["Done"]), sameToken("d_one", ["Done"])]).toEqual(["Done", undefined]);
});
