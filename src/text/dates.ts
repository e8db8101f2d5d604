/** `YYYY-MM-DD`, and a day that the calendar has. */
export function isIsoDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).getUTCDate() === Number(text.slice(8));
}
