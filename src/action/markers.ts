// The hidden marks by which a later run knows what an earlier one posted. Pull requests store them, so a release that
// changes their shape must go on reading v1.
const REVIEW_MARKER = "<!-- plangate:v1 review -->";
const FINDING_MARKER = /^<!-- plangate:v1 finding (\w+) -->/;
const BEFORE_EACH_FINDING = /\r?\n\r?\n(?=<!-- plangate:v1 finding )/;

export const markFinding = (fingerprint: string, text: string): string =>
  `<!-- plangate:v1 finding ${fingerprint} -->\n${text}`;

/** Only a marker at the very start counts: a quotation of one does not. */
export const fingerprintIn = (text: string): string | undefined => FINDING_MARKER.exec(text)?.[1];

export interface ReviewBody {
  opening: string;
  /** Each made by `markFinding`. */
  findings: string[];
}

export const formatReviewBody = ({ opening, findings }: ReviewBody): string =>
  [`${REVIEW_MARKER}\n${opening}`, ...findings].join("\n\n");

export function parseReviewBody(text: string): ReviewBody | undefined {
  if (!text.startsWith(REVIEW_MARKER)) return undefined;
  const [opening = "", ...findings] = text.slice(REVIEW_MARKER.length).trimStart().split(BEFORE_EACH_FINDING);
  return { opening, findings };
}
