/**
 * Two savings for which the router has no setting.
 * @returns {import("vite").Plugin}
 */
export function lighterRouterBuild() {
  return {
    name: "lighter-router-build",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    // Lets a shared chunk be one route's file. Otherwise that route gets a file that only points to the chunk.
    options: (options) => ({ ...options, preserveEntrySignatures: "allow-extension" }),
    // The package exports only its development build, which has warnings for programmers.
    async resolveId(source, importer) {
      if (!/^react-router(\/dom)?$/.test(source)) return null;
      const found = await this.resolve(source, importer);
      return found && { ...found, id: found.id.replace("/dist/development/", "/dist/production/") };
    },
  };
}
