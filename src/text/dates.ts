/** `YYYY-MM-DD`, and a day that the calendar has. */
export function isIsoDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).getUTCDate() === Number(text.slice(8));
}

/** `YYYY-MM-DD` and `HH:MM:SS`, as the user's clock shows them. */
export function localTime(now: Date): { date: string; time: string } {
  const iso = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return { date: iso.slice(0, 10), time: iso.slice(11, 19) };
}
