import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { toJsonSchema } from "../../src/adapters/edge/json-schema.js";
import { createTranslator } from "../../src/adapters/edge/translator.js";
import { LANGUAGES } from "../../src/services/ports/configuration.js";
import { TOOLS } from "../../src/services/tools/registry.js";

/** Each text under its dotted key. A list of advice is one text, as its length may differ by language. */
const flatten = (value, key) =>
  typeof value === "string" || Array.isArray(value)
    ? [{ key, text: [value].flat().join("\n") }]
    : Object.entries(value).flatMap(([name, inner]) => flatten(inner, key ? `${key}.${name}` : name));

const textsIn = (language) =>
  readdirSync(`locales/${language}`).flatMap((file) =>
    flatten(JSON.parse(readFileSync(`locales/${language}/${file}`, "utf8"))).map((entry) => ({ ...entry, file })),
  );

const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const placeholders = (text) => [...new Set(captured(text, /\{\{([^,}]*).*?\}\}/g))].sort();
const withoutForm = (key) => key.replace(/_(one|other)$/, "");
/** Only English has plural forms, and so nouns to count with. */
const shapes = (texts) =>
  new Set(
    texts
      .filter(({ key }) => !key.startsWith("counts."))
      .map(({ file, key, text }) => `${file} ${withoutForm(key)} ${placeholders(text)}`),
  );

const english = textsIn("en");
const keys = english.filter(({ key }) => !key.endsWith("_one")).map(({ key }) => withoutForm(key));

describe.each(LANGUAGES)("%s", (language) => {
  const texts = textsIn(language);

  it("has English's keys and placeholders, in the same files", () => expect(shapes(texts)).toEqual(shapes(english)));

  it("has no empty text, and none that the translator does not load", () => {
    const translator = createTranslator(language);
    const single = texts.filter(({ key }) => !key.endsWith(".advice"));
    expect(single.filter(({ key, text }) => !text.trim() || translator.say({ key }) !== text)).toEqual([]);
  });
});

it("no key is in two files", () => expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]));

describe("counts", () => {
  const nounsIn = (texts) => texts.flatMap(({ text }) => captured(text, /\{\{\w+,\s*(.*?)\}\}/g));
  const say = (language, key, params) => createTranslator(language).say({ key, params });

  it("have both forms in English, and a noun for each that is named", () => {
    const inForm = (form) => english.filter(({ key }) => key.endsWith(form)).map(({ key }) => withoutForm(key));
    expect(inForm("_one")).toEqual(inForm("_other"));
    const nouns = keys.filter((key) => key.startsWith("counts."));
    expect(new Set(nounsIn(english).map((noun) => `counts.${noun}`))).toEqual(new Set(nouns));
  });

  it("agree one by one, and the sentence with the first", () => {
    expect(say("en", "notes.imported", { plays: 3, ratings: 1, skipped: 0 })).toBe(
      "Added 3 plays and 1 rating to the diary, and skipped 0 rows.",
    );
    expect([1, 2].map((episodes) => say("en", "notes.binge_estimated", { episodes, minutes: 45 }))).toEqual([
      "1 episode has no known runtime, and is estimated at 45 minutes.",
      "2 episodes have no known runtime, and are estimated at 45 minutes each.",
    ]);
  });

  it.each(["zh-CN", "ja"])("bring no English into %s", (language) => {
    expect(nounsIn(textsIn(language))).toEqual([]);
    expect(say(language, "report.playCount", { count: 1, plays: 1 })).toMatch(/^[^a-z]*1[^a-z]+$/);
  });

  it("leave a user's text as it is", () => {
    const path = "$t(counts.play) {{plays, play}} {{plays}} $&";
    expect(say("en", "notes.exported", { plays: 1, path })).toBe(`Wrote 1 play to ${path}.`);
  });
});

describe("the source and the texts", () => {
  const source = readdirSync("src", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(`src/${file}`, "utf8"))
    .join("\n");
  const literals = new Set(captured(source, /"([\w.-]+)(?=")/g));
  const words = new Set(source.match(/\w+/g));
  /** Keys put together at run time, such as `top.${list}.heading`. Each gap stands for one word of the source. */
  const templates = [...new Set(captured(source, /`((?:[\w.]|\$\{[^}`]+\})+)(?=`)/g))]
    .map((template) => template.split(/\$\{[^}]+\}/))
    .filter((parts) => /\w/.test(parts.join("")))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("([\\w-]+)")}$`));
  const isWord = (text) => words.has(text) || literals.has(text);
  const isSpelt = (key) =>
    literals.has(key) || templates.some((template) => template.exec(key)?.slice(1).every(isWord));
  /** Some modules name their texts without the area's prefix. */
  const endings = (key) => key.split(".").map((_, index, parts) => parts.slice(index).join("."));

  it("every reason has a message", () => {
    const errors = /new (?:\w+Error|InvalidInput|UnreadableDate|NotFound|AmbiguousTitle)\(\{[^}]*?\breason: "(\w+)"/g;
    const reasons = captured(source, errors);
    expect(reasons.length).toBeGreaterThan(100);
    expect(reasons.filter((reason) => !keys.includes(`errors.${reason}.message`))).toEqual([]);
  });

  it("every phrase has a text", () => {
    const whole = captured(source, /(?:\bphrase\(\s*|\{ key: )"(\w+\.[\w.]+)"/g);
    const notes = [...literals].filter((literal) => /^(notes|progress)\.\w/.test(literal));
    expect(whole.length).toBeGreaterThan(30);
    expect([...whole, ...notes].filter((key) => !keys.includes(key))).toEqual([]);
    const known = new Set(keys.flatMap(endings));
    expect(captured(source, /\bsay\(\s*"([\w.]+)"/g).filter((key) => !known.has(key))).toEqual([]);
  });

  it("every text is used", () => {
    const listed = TOOLS.flatMap(({ name, input }) => [
      `tools.${name}.title`,
      `tools.${name}.description`,
      ...Object.keys(toJsonSchema(input).properties).map((argument) =>
        keys.includes(`tools.${name}.args.${argument}`) ? `tools.${name}.args.${argument}` : `args.${argument}`,
      ),
    ]);
    const isUsed = (key) => {
      const [area, name] = key.split(".");
      if (area === "tools" || area === "args") return listed.includes(key);
      if (area === "errors") return isSpelt(name) || literals.has(key);
      // Other texts name these, as checked above.
      if (area === "counts") return true;
      // The services name the genres.
      return key.startsWith("report.genre") || endings(key).some(isSpelt);
    };
    expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  });
});
