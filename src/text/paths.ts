// Paths as git writes them: from the root, with forward slashes.
export const isMarkdown = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path);
export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Of folders that end in a slash, the innermost that `here` is in; else the only one; else the root, which is empty. */
export function nearestFolder(folders: string[], here: string): string {
  const [innermost] = folders.filter((folder) => here.startsWith(folder)).sort((a, b) => b.length - a.length);
  return innermost ?? (new Set(folders).size === 1 ? folders[0] : undefined) ?? "";
}
