/** A name for a download that every file system accepts. */
export function fileName(projectName: string, extension: string): string {
  return `${projectName.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "project"}.${extension}`;
}
