// Paths as git writes them: from the root, with forward slashes.
export const isMarkdown = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path);
export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
