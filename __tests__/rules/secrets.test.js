import { expect, test } from "@jest/globals";
import { findSecrets, isRedactionOf, redact } from "../../src/text/secrets.ts";

const madeUp = (length) => "q7Zk2Wm9Xc4Vb1Nr8Ty5Lp3Hd6".repeat(8).slice(0, length);

test.each([
  ["", `sk-proj-${madeUp(60)}_-${madeUp(60)}`],
  ["", `sk-svcacct-${madeUp(100)}`],
  ["", `sk-${madeUp(48)}`],
  ["", `AIza${madeUp(17)}-${madeUp(17)}`],
  ["", `GOCSPX-${madeUp(28)}`],
  ["", `ya29.${madeUp(80)}`],
  ["", `sk_live_${madeUp(24)}`],
  ["", `rk_test_${madeUp(99)}`],
  ["", `whsec_${madeUp(32)}`],
  ["", `glpat-${madeUp(20)}`],
  ["", `glpat-${madeUp(30)}.01.1a2b3c4d5`],
  ["", `glrt-${madeUp(20)}`],
  ["", `npm_${madeUp(36)}`],
  ["Authorization: Bearer ", madeUp(40)],
  ["authorization: bearer ", `eyJ${madeUp(20)}.eyJ${madeUp(30)}.${madeUp(43)}`],
  ["the bearer token ", `${madeUp(22)}==`],
  ["Bearer ", "0b1c2d3e-aaaa-4bbb-8ccc-1d2e3f4a5b6c"],
])("%s%s is found, whole and no more", (lead, secret) => {
  expect(redact(`Call it with ${lead}${secret}. Then stop.`)).toBe(`Call it with ${lead}[REDACTED]. Then stop.`);
});

test.each([
  `pk_live_${madeUp(24)}`,
  `task-${madeUp(40)}`,
  "sk-proj- keys",
  `sk-proj-${"x".repeat(40)}`,
  `ghp_${"X".repeat(36)}`,
  "sk-proj-YOUR_OPENAI_KEY_GOES_HERE",
  "sk-admin-dashboard-redesign-v2-notes",
  "glpat-your-access-token-here",
  "npm_config_registry_url_for_the_private_packages",
  "Bearer authentication/authorization",
  "Bearer YOUR_ACCESS_TOKEN_HERE",
  "Bearer base64url-encoded-oauth2-token",
  "Bearer accessTokenFromKeychain",
  "Bearer $ACCESS_TOKEN_FOR_CI_2026",
  "Bearer <token>",
  "mysql://user:password@localhost/shop",
  "postgres://USER:DB_PASSWORD@db.example.com",
  "https://oauth2:token@example.com/a.git",
  "postgres://postgres:postgres@localhost:5432",
])("%s is no secret", (text) => {
  expect(findSecrets(`Use ${text} here`)).toEqual([]);
});

test.each(["mysql://user:password1x@localhost", "postgres://admin:admin@localhost.example.com", "redis://a:a@db"])(
  "%s holds a password",
  (text) => {
    expect(redact(text)).toContain(":[REDACTED]@");
  },
);

test("an example may still be redacted, as a history may show", () => {
  expect(isRedactionOf("mysql://user:password@localhost", "mysql://user:[REDACTED]@localhost")).toBe(true);
});
