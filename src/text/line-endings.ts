export const BOM = "\ufeff";

/** The one that the text's first line has. */
export const lineEnding = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export const toLf = (text: string): string => text.replaceAll("\r\n", "\n");
