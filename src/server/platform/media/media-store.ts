import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { isDiskFull } from "../disk-full.ts";
import { writeDurably } from "../durable-files.ts";
import { makeCollage } from "./collage.ts";
import { type Originals, PICTURE_NAME } from "./originals.ts";
import { makeSharePicture } from "./share-picture.ts";
import { makeSquare } from "./square-picture.ts";

export const MAX_PICTURE_PIXELS = 64_000_000;
const MAX_STORED_SIDE = 1600;
const ASKED_AT_ONCE = 8;
const FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"];

export class UnreadablePicture extends Error {}
export class TooManyPixels extends UnreadablePicture {}

export type StoredPictures = ReadonlySet<string>;

/** The pictures that make up the collage with this id. None if the store shows no such collage. */
type CollageTiles = (id: string) => Promise<string[]>;

export interface MediaStore {
  /** For backing up and restoring. */
  originals: Originals;
  /** Keeps a picture, upright and without its metadata, and gives its id: a hash of its content. */
  save(picture: Uint8Array): Promise<string>;
  /** Those of these ids that name a picture. Ask before a transaction, not inside it. */
  stored(ids: string[]): Promise<StoredPictures>;
  /** WebP at that width, made on first use. Null when there is no such picture. */
  read(id: string, width: number, isSquare?: boolean): Promise<Buffer | null>;
  /** The same, as the JPEG for a link's preview. */
  readForSharing(id: string): Promise<Buffer | null>;
}

async function normalise(picture: Uint8Array): Promise<Buffer> {
  try {
    const image = sharp(picture, { limitInputPixels: MAX_PICTURE_PIXELS });
    const { format } = await image.metadata();
    if (!FORMATS.includes(format)) throw new Error(`${format} is not a photograph's format`);
    return await image
      .rotate()
      .resize(MAX_STORED_SIDE, MAX_STORED_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ quality: 90, effort: 2 })
      .toBuffer();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw cause.includes("pixel limit") ? new TooManyPixels(cause) : new UnreadablePicture(cause);
  }
}

async function resize(original: Buffer, width: number, isSquare?: boolean): Promise<Buffer> {
  const image = isSquare
    ? await makeSquare(original, width)
    : sharp(original).resize({ width, withoutEnlargement: true });
  return image.webp({ quality: 62, alphaQuality: 70, effort: 5 }).toBuffer();
}

/** The data folder's `cache/media/` holds what is made from the originals, and can be deleted at any time. */
export function createMediaStore(
  originals: Originals,
  dataDir: string,
  collageTiles: CollageTiles = async () => [],
): MediaStore {
  const has = async (id: string): Promise<boolean> =>
    PICTURE_NAME.test(`${id}.webp`) && originals.has(`${id}.webp`);
  const making = new Map<string, Promise<Buffer | null>>();

  async function readOriginal(id: string): Promise<Buffer | null> {
    const stored = await originals.read(`${id}.webp`);
    if (stored) return stored;
    const tiles = await Promise.all((await collageTiles(id)).map((tile) => originals.read(`${tile}.webp`)));
    const found = tiles.filter((tile) => tile !== null);
    return found.length > 0 ? makeCollage(found) : null;
  }

  async function derive(
    id: string,
    suffix: string,
    make: (original: Buffer) => Promise<Buffer>,
  ): Promise<Buffer | null> {
    const path = join(dataDir, "cache", "media", `${id}-${suffix}`);
    if (existsSync(path)) return readFile(path);
    const makeAndKeep = async (): Promise<Buffer | null> => {
      const original = await readOriginal(id);
      if (!original) return null;
      const made = await make(original);
      // With no room to keep it, shoppers still get the picture.
      await writeDurably(path, made).catch((error: unknown) => {
        if (!isDiskFull(error)) throw error;
      });
      return made;
    };
    const work = making.get(path) ?? makeAndKeep().finally(() => making.delete(path));
    making.set(path, work);
    return work;
  }

  return {
    originals,

    async stored(ids) {
      const found = new Set<string>();
      const waiting = [...new Set(ids)];
      while (waiting.length > 0) {
        await Promise.all(
          waiting.splice(0, ASKED_AT_ONCE).map(async (id) => (await has(id)) && found.add(id)),
        );
      }
      return found;
    },

    async save(picture) {
      const original = await normalise(picture);
      const id = createHash("sha256").update(original).digest("hex").slice(0, 16);
      if (!(await has(id))) await originals.write(`${id}.webp`, original);
      return id;
    },

    read: (id, width, isSquare) =>
      derive(id, `${width}${isSquare ? "sq" : ""}.webp`, (original) => resize(original, width, isSquare)),
    readForSharing: (id) => derive(id, "share.jpg", makeSharePicture),
  };
}
