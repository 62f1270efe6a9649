/** What singular and plural share, in Spanish and English: nuez and nueces, battery and batteries. */
export function stemOf(word: string): string {
  const singular = word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word;
  if (singular.length <= 3) return singular;
  if (singular.endsWith("ce")) return `${singular.slice(0, -2)}z`;
  if (singular.endsWith("y")) return `${singular.slice(0, -1)}i`;
  return singular.endsWith("e") ? singular.slice(0, -1) : singular;
}

const DIMINUTIVE = /^(.{3,}?)(?:e?[cs]it|it|(?<=t)ic)[oa]$/;

export function isDiminutive(stem: string): boolean {
  return DIMINUTIVE.test(stem);
}

/** What a stem may share with its other gender and its diminutives: jugo and juguito, queso and quesito. */
export function rootsOf(stem: string): string[] {
  const base = DIMINUTIVE.exec(stem)?.[1];
  if (!base) return [stem.length > 3 ? stem.replace(/[oa]$/, "") : stem];
  // The c or s before the ending is the word's own in arrocito, and the ending's in pancito.
  const whole = stem.slice(0, -3).replace(/gu$/, "g").replace(/qu$/, "c");
  return [...new Set([base, whole, whole.replace(/[cs]$/, "z")])];
}

/** In order: each rule sees what the earlier ones left. */
const SOUND_RULES: [RegExp, string][] = [
  [/x/g, "s"],
  [/t?[cs]h/g, "x"],
  [/ph/g, "f"],
  [/z|c(?=[eiy])/g, "s"],
  [/qu?|c/g, "k"],
  // Huevo, güevo and webo; agua and awa.
  [/w|^gu(?=e)|gu(?=a)/g, "u"],
  [/gu(?=[ei]|$)|g/g, "j"],
  [/v/g, "b"],
  [/ll|y|ee/g, "i"],
  [/oo/g, "u"],
  [/h/g, ""],
  [/m(?=[bpf]|$)/g, "n"],
  [/(.)\1+/g, "$1"],
  [/^s(?=[^aeiou])/, "es"],
  // At a syllable's end, Cubans drop the s and may say l for r.
  [/s(?![aeiou])/g, ""],
  [/r(?![aeiou])/g, "l"],
  [/(..[ai])do$/, "$1o"],
  [/(...)ada$/, "$1a"],
];

/** The same for stems that a Cuban says alike: arroz and aros, pescado and pecao. */
export function soundOf(stem: string): string {
  return SOUND_RULES.reduce((sound, [pattern, spoken]) => sound.replace(pattern, spoken), stem);
}
