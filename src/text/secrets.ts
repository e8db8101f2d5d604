export const REDACTED = "[REDACTED]";

export interface Secret {
  start: number;
  end: number;
  /** What it is, in words that do not give it away. */
  kind: string;
  /** It has a secret's shape and stands for one, as in `user:password@host`. */
  isExample?: boolean;
}

const words = (list: string): Set<string> => new Set(list.split(" "));

/** Before "key" or "token", these make it a term of art. */
const HARMLESS_QUALIFIERS = words(
  "sort primary foreign partition cache hash lookup group row column idempotency shard routing public object unique " +
    "dedup dedupe index map range order composite natural surrogate cursor join storage locale translation i18n hot " +
    "short shortcut meta tag label config field state lock max min pad eos bos unk sep cls mask stop start end next page per",
);
const KEY_QUALIFIERS = words(
  "api secret access private signing encryption license licence auth master ssh client app service deploy",
);
/** After a secret's name, these make it a setting about the secret. */
const SETTINGS = words(
  "length len size ttl limit count file path dir name names url uri endpoint type id ids expiry expires lifetime timeout " +
    "budget policy header prefix format env var field arn ref version algorithm rotation required enabled mode days",
);
/** `password`, `apikey`, `pwd` */
const SECRET_WORD = /(?:password|passwd|passphrase|secret|token|(?:api|access|secret|private)key)$|^(?:pwd|pass)$/;
/** `<in the vault>`, `$TOKEN`, `***`, `process.env.TOKEN`, `getToken()`, `your-key`, `true` */
const PLACEHOLDER =
  /^(?:\[REDACTED\]|<|\$[{(]|\$[A-Za-z_]\w*(?:$|[/,;:])|\{\{|\{\w+\}$|%\w+%$|[*x•.…_-]+$|(?:process\.env|os\.environ|env|secrets)[.[(]|[\w.]+(?:\((?:[a-z_]\w*|\d{1,3})?\)?$|[([]["'])|your[-_]|(?:redacted|value|true|false|null|none|nil|undefined|yes|no|on|off|required|optional)$)/i;
/** `4`, `0.002` */
const SMALL_NUMBER = /^\d{1,2}(?:\.\d{1,6})?$/;

/** The prefix of each provider's tokens, and the least that follows it. */
const TOKEN_SHAPES = {
  GitHub: String.raw`gh[pousr]_[A-Za-z0-9]{36}\w*|github_pat_\w{22}\w*`,
  GitLab: String.raw`gl(?:pat|oas|dt|rtr?|cbt|ptt|ft|imt|agent|soat|ffct)-[\w-]{20}[\w-]*(?:(?:\.[a-z\d]{2})?\.[a-z\d]{9}\b)?`,
  Anthropic: String.raw`sk-ant-[\w-]{20}[\w-]*`,
  OpenAI: String.raw`sk-(?:proj|svcacct|admin)-[\w-]{20}[\w-]*|sk-[A-Za-z\d]{32}[A-Za-z\d]*`,
  Google: String.raw`AIza[\w-]{35}[\w-]*|GOCSPX-[\w-]{24}[\w-]*|ya29\.(?:c\.)?[\w-]{20}[\w-]*`,
  Stripe: String.raw`[sr]k_(?:live|test)_[A-Za-z\d]{16}[A-Za-z\d]*|whsec_[A-Za-z\d]{24}[A-Za-z\d+/=]*`,
  npm: String.raw`npm_[A-Za-z\d]{36}[A-Za-z\d]*`,
  AWS: String.raw`(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z\d])`,
  Slack: String.raw`xox[abprs]-\d[\w-]{9}[\w-]*`,
};
const ANY_SHAPE = Object.values(TOKEN_SHAPES).join("|");
/** One pass over the text finds them all. A last underscore is emphasis: `_ghp_…_` */
const TOKENS = new RegExp(String.raw`(?<![A-Za-z\d])(?:${ANY_SHAPE})(?<!_)`, "g");
/** Most texts have none of these, and one test is several times faster than the searches. */
const MAY_HOLD_SECRET = new RegExp(`=|://|earer|EARER|${ANY_SHAPE}`);
/** `sk-proj-xxxxxxxx`, and words in one letter case such as `glpat-your-token-goes-here` or `sk-proj-YOUR_KEY_GOES_HERE` */
const EXAMPLE_TOKEN =
  /x{8}|X{8}|^(?:[a-z]{1,12}\d{0,2}[-_]){2,12}(?:[a-z]{1,12}\d{0,2}|[A-Z]{1,12}(?:[-_][A-Z]{1,12}){1,12})$/;
/** `Authorization: Bearer abc…`, "the bearer token `abc…`" */
const BEARER = /\b[Bb](?:earer|EARER)(?: token)?:? {1,2}["'`]?([\w.~+/-]{16}[\w.~+/-]*(?<![._])=*)/dg;
/** What words do not have: a long run of letters and digits, as in `aB3dE6gH9jK2`, or a UUID's `-4e29b41d716a` */
const RANDOM_RUN = /(?=[A-Za-z]{0,24}\d)[A-Za-z\d]{12}/;
/** In a URL: `password`, `my-secret`, `DB_PASS` */
const EXAMPLE_PASSWORD = /^(?:(?:my|the|db|user|admin|access|api)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key)$/i;
/** A development server's well-known login: `postgres:postgres@localhost` */
const DEFAULT_LOGIN = /^:\/\/([a-z]+):\1@(?:localhost|127\.0\.0\.1)(?![\w-]|\.\w)/;
// A port is followed by a path, or by parameters. A password with a slash in it is taken to be base64.
const AFTER_PORT = String.raw`(?:\d{0,5}|port)(?:\/|[?#;]\w{1,40}=)`;
/** `postgres://app:PASSWORD@db`, and not `docker://node:20@sha256:…` */
const URL_PASSWORD = new RegExp(
  String.raw`://(?:[^\s:/@[]{0,128}:(?!${AFTER_PORT})([^\s/\x60]{1,256})|[\w-]{0,128}:(?!${AFTER_PORT})([\w+=/-]{1,256})(?<!/))@(?!sha256:)`,
  "dgi",
);
/** The name before `=`, with its markup: `**API_KEY** ` */
const NAME_BEFORE = /([A-Za-z][\w.-]*)["'`*]{0,2}( ?)$/;
const QUOTED = [
  String.raw`"([^"\n]+(?:(?<=\\)"[^"\n]*)*)"`,
  String.raw`\\"([^"\n]+)\\"`,
  String.raw`'([^'\n]+)'`,
  // With spaces it may be the prose between two code spans.
  String.raw`\x60([^\x60\s]+|\w[^\x60\n]*(?<! ))\x60`,
];
const BARE = String.raw`(?:["'](?=\w))?([^\s\x60"']+(?:["'](?=\w)[^\s\x60"']+)*)`;
/** What follows `=`: `"two words"`, `'abc'`, `abc` */
const VALUE = new RegExp(` ?(?:${[...QUOTED, BARE].join("|")})`, "dy");
/** `_PROD` in `DB_PASSWORD_PROD` */
const STAGE = /[_.-](?:prod|production|staging|stage|dev|test|local)$/i;

const looksRandom = (value: string): boolean => value.length >= 8 && /\d/.test(value) && /[A-Za-z]/.test(value);

/** Whether a name says that its value is a secret, or only that it might be. */
function weighName(name: string): "surely" | "perhaps" | "no" {
  const parts = name
    .replace(STAGE, "")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split(/[_.-]+/)
    .filter(Boolean);
  const last = parts.at(-1) ?? "";
  const qualifier = parts.at(-2) ?? "";
  const isConstant = name === name.toUpperCase();
  if ((last === "key" || last === "token") && HARMLESS_QUALIFIERS.has(qualifier)) return "no";
  if (last === "key") return isConstant || KEY_QUALIFIERS.has(qualifier) ? "surely" : "perhaps";
  if (last === "pass" || last === "pwd") return qualifier ? "surely" : "perhaps";
  if (SECRET_WORD.test(last)) return "surely";
  if (/^(?:key|token)s$/.test(last) ? KEY_QUALIFIERS.has(qualifier) : /^(?:password|secret)s$/.test(last))
    return "perhaps";
  return !SETTINGS.has(last) && parts.some((part) => part === "key" || SECRET_WORD.test(part)) ? "perhaps" : "no";
}

function* assignedSecrets(text: string): Generator<Secret> {
  for (let at = text.indexOf("="); at >= 0; at = text.indexOf("=", at + 1)) {
    if (text[at + 1] === "=" || text[at + 1] === ">") continue;
    const before = text.slice(Math.max(0, at - 64), at);
    if (!/key|token|secret|pass|pwd/i.test(before)) continue;
    const named = NAME_BEFORE.exec(before);
    const weight = named?.[1] ? weighName(named[1]) : "no";
    if (!named?.[1] || weight === "no") continue;

    // The window keeps a line of nothing but assignments linear; a real secret is then read to its end.
    const read = (end: number): RegExpExecArray | null => ((VALUE.lastIndex = 0), VALUE.exec(text.slice(at + 1, end)));
    const glimpse = read(at + 300);
    const isQuoted = glimpse?.at(-1) === undefined;
    const isQuery = /[?&]/.test(before[named.index - 1] ?? "");
    const valueOf = (match: RegExpExecArray | null): [number, string] => {
      const group = match?.findLastIndex((part: string | undefined) => part !== undefined) ?? 0;
      let value = match?.[group] ?? "";
      if (isQuery) value = value.split("&", 1)[0] ?? "";
      let length = value.length;
      while (!isQuoted && length && ".,;:)*|".includes(value.charAt(length - 1))) length--;
      if (value[length] === ")" && value.includes("(")) length++;
      return [at + 1 + (match?.indices?.[group]?.[0] ?? 0), value.slice(0, length)];
    };
    const [, sample] = valueOf(glimpse);
    if (!sample || PLACEHOLDER.test(sample) || SMALL_NUMBER.test(sample)) continue;
    // "token = one word" and "KEY= is redacted" are prose.
    const isSpaced = text[at + 1] === " ";
    const isPlain = weight === "surely" && (!isSpaced || (isQuoted && named[2] === " "));
    if (!isPlain && !looksRandom(sample)) continue;
    const [start, value] = valueOf(read(text.length));
    yield { start, end: start + value.length, kind: `a value for ${named[1]}` };
    at = start + value.length - 1;
  }
}

function findShapes(text: string): Secret[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const found = [...assignedSecrets(text)];
  for (const { index, 0: token } of text.matchAll(TOKENS)) {
    found.push({
      start: index,
      end: index + token.length,
      kind: "an access token",
      isExample: EXAMPLE_TOKEN.test(token),
    });
  }
  for (const { indices, 1: token = "" } of text.includes("earer") || text.includes("EARER")
    ? text.matchAll(BEARER)
    : []) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    if (RANDOM_RUN.test(token)) found.push({ start, end, kind: "a bearer token" });
  }
  for (const { index, indices } of text.matchAll(URL_PASSWORD)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    const password = text.slice(start, end);
    const isExample = EXAMPLE_PASSWORD.test(password) || DEFAULT_LOGIN.test(text.slice(index, end + 16));
    if (!PLACEHOLDER.test(password)) found.push({ start, end, kind: "a password in a URL", isExample });
  }
  return found;
}

/** In order, and without overlaps. */
export function findSecrets(text: string, { withExamples = false } = {}): Secret[] {
  const found = findShapes(text).filter(({ isExample }) => withExamples || !isExample);
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

function blankOut(text: string, secrets: Secret[]): string {
  let safe = "";
  let from = 0;
  for (const { start, end } of secrets) {
    safe += text.slice(from, start) + REDACTED;
    from = end;
  }
  return safe + text.slice(from);
}

export const redact = (text: string): string => blankOut(text, findSecrets(text));

/** Whether `after` is `before` with some of its secrets, or what looks like them, replaced by `[REDACTED]`, and nothing else changed. */
export function isRedactionOf(before: string, after: string): boolean {
  if (!after.includes(REDACTED)) return false;
  const find = (text: string): Secret[] => findSecrets(text, { withExamples: true });
  const values = (text: string): string[] => find(text).map(({ start, end }) => text.slice(start, end));
  const bare = (text: string): string => blankOut(text, find(text)).replace(/(\\?["'`])\[REDACTED\]\1/g, REDACTED);
  const known = new Set(values(before));
  return known.size > 0 && bare(before) === bare(after) && values(after).every((value) => known.has(value));
}
