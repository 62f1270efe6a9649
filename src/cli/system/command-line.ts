/** A path as it must be typed in a shell. */
export function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** A command as this user must type it: a checkout has no `jabita` on the PATH. */
export function commandLine(args: string): string {
  return `${process.env.npm_package_name === "jabita" ? "npm run -s jabita --" : "jabita"} ${args}`;
}
