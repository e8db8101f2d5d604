import type { Rule, Wording } from "../../../core/rule.ts";
import type { EntryLog } from "../../../policies/append-only/entries.ts";
import { findSecrets } from "../../../text/secrets.ts";
import { listOf } from "../../../text/wording.ts";
import { entry, LOG } from "../examples.ts";
import { nyiaLog } from "../types.ts";

const words = (kinds: string[]): Wording => ({
  message: `This line holds a secret: ${listOf([...new Set(kinds)])}.`,
  help: "Rotate it, and write [REDACTED] in its place. An entry that is not committed yet may have $VARIABLE or <where it is kept> instead.",
});

export const decisionSecret: Rule<EntryLog> = {
  id: "decision-secret",
  severity: "error",
  types: [nyiaLog],
  docs: {
    summary: "A decision in a Nyia log holds no key, token or password.",
    why: "The log is kept for good, and Nyia redacts only on display. The rule knows values given with `=` to a secret's name, bearer tokens, passwords in URLs, and the keys of Anthropic, AWS, GitHub, GitLab, Google, npm, OpenAI, Slack and Stripe. Placeholders such as `user:password@localhost` and settings such as `max_tokens=4096` pass. It is no general secret scanner.",
    wayOut: "Rotate the secret and write `[REDACTED]` in its place, which is allowed in a committed entry too.",
    example: {
      bad: { [LOG]: entry("Redis, with REDIS_PASSWORD=correct-horse-42") },
      good: { [LOG]: entry("Redis, with REDIS_PASSWORD=$FROM_VAULT") },
    },
  },

  inspect(log) {
    if (!findSecrets(log.text).length) return [];
    return log.model.entries.flatMap(({ key, lines }) =>
      lines.flatMap(({ number, text }) =>
        findSecrets(text).map(({ start, end, kind }) => ({
          line: number,
          // With its name, so that `publish` can take the value out of the key too.
          key: `secret=${text.slice(start, end)}`,
          ...words([kind]),
          group: { cause: `line ${number}`, item: kind, words },
          blocksAgentWrite: true,
          entries: { violating: [key] },
        })),
      ),
    );
  },
};
