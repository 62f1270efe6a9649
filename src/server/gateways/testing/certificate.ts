import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

function der(tag: number, ...parts: Buffer[]): Buffer {
  const { length } = Buffer.concat(parts);
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), ...parts]);
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
const ECDSA_WITH_SHA256 = sequence(der(6, Buffer.from("2a8648ce3d040302", "hex")));
const commonName = (name: string): Buffer =>
  sequence(der(0x31, sequence(der(6, Buffer.from("550403", "hex")), der(12, Buffer.from(name)))));

/** A new key and its certificate, which no one trusts. Node can read certificates but not make them. */
export function newCertificate(issuer: string): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const content = sequence(
    der(2, Buffer.from([1])),
    ECDSA_WITH_SHA256,
    commonName(issuer),
    sequence(der(0x17, Buffer.from("200101000000Z")), der(0x18, Buffer.from("20990101000000Z"))),
    commonName("gateway"),
    publicKey.export({ type: "spki", format: "der" }),
  );
  const signature = der(3, Buffer.from([0]), sign("sha256", content, privateKey));
  return {
    key: String(privateKey.export({ type: "pkcs8", format: "pem" })),
    cert: new X509Certificate(sequence(content, ECDSA_WITH_SHA256, signature)).toString(),
  };
}
