import { posix } from "node:path";
import { type Archive, requireFew } from "./archive.ts";

/** A link from one part of a workbook to another. */
export interface Relationship {
  id: string | undefined;
  /** The end of its type, such as "worksheet", which strict and transitional workbooks share. */
  kind: string;
  path: string;
}

/** The links of the part at this path. Those of the whole package are at the empty path. */
export async function readRelationships(archive: Archive, source: string): Promise<Relationship[]> {
  const { dir, base } = posix.parse(source);
  const list = posix.join(dir, "_rels", `${base}.rels`);
  const relationships: Relationship[] = [];
  if (!archive.has(list)) return relationships;
  await archive.read(list, {
    open(tag, { Id, Type = "", Target = "", TargetMode }) {
      if (tag !== "Relationship" || TargetMode === "External") return;
      const path = posix.resolve("/", dir, Target.replaceAll("\\", "/")).slice(1);
      requireFew(relationships.push({ id: Id, kind: posix.basename(Type), path }));
    },
  });
  return relationships;
}

export function pathOf(kind: string, relationships: Relationship[]): string | undefined {
  return relationships.find((relationship) => relationship.kind === kind)?.path;
}
