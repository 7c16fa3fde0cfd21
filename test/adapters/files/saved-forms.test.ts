import { describe, expect, it } from "vitest";
import { firstMentions, scratchFiles, skips } from "./scratch-files.js";

const { read, refusal } = scratchFiles();

const CLEAN = 'Title,Year,Date\nAmélie,2001,2024-04-25\n"Ocean’s Eleven, Again",2001,2024-03-04\n';
const separatedBy = (separator) => CLEAN.replace(/,(?! )/g, separator);
const windows1252 = (text) => Buffer.from(text.replace("’", "\x92"), "latin1");
const withoutLines = ({ rows, layout: _layout, formerSpellings: _spellings, ...file }) => ({
  ...file,
  rows: rows.map(({ line: _line, ...row }) => row),
});

describe("a file as people save it", () => {
  it.each(
    Object.entries({
      "a byte-order mark": `\ufeff${CLEAN}`,
      "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
      "UTF-16, big-endian and unmarked": Buffer.from(CLEAN, "utf16le").swap16(),
      "separate accents": CLEAN.normalize("NFD"),
      "odd spaces": CLEAN.replace("Ocean’s ", "\u200eOcean’s\u00a0"),
      semicolons: separatedBy(";"),
      tabs: separatedBy("\t"),
      "spaces round the commas": separatedBy(" , "),
      "a separator hint": `sep=;\n${separatedBy(";")}`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "a header in capitals": CLEAN.replace("Title,Year,Date", "TITLE,YEAR,DATE"),
      "headings above": `Films\n"Mine, so far\n\n${CLEAN}`,
      "empty rows": `${CLEAN.replace("\n", "\n\n  \n,,\n")},,\n`,
      "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    }),
  )("reads the same with %s", async (_name, content) => {
    const file = await read(content);
    expect(firstMentions(file).map(({ name }) => name)).toEqual(["Amélie", "Ocean’s Eleven, Again"]);
    expect(withoutLines(file)).toEqual(withoutLines(await read(CLEAN)));
  });

  it.each(["\n", "\r\n", "\r"])("numbers lines as an editor does, with %j", async (end) => {
    const lines = ["My films", "", "Title,Year,Notes", 'Up,2009,"one', 'two"', "", " ", ",2001,", ",,", "Heat,1995"];
    const file = await read(lines.join(end));
    expect(file.rows.map(({ line }) => line)).toEqual([4, 10]);
    expect(skips(file)).toEqual([[8, "no_title"]]);
  });

  it("keeps count of lines through a long file with notes of two lines and stray quotes", async () => {
    const rowAt = (index) => (index % 1000 === 999 ? `${index}" Single,2001,\r\n` : `Film ${index},2001,"one\r\ntwo"`);
    const rows = Array.from({ length: 3000 }, (_, index) => rowAt(index));
    const file = await read(["Title,Year,Notes", ...rows].join("\r\n"));
    expect(file.rows.map(({ line }) => line)).toEqual(rows.map((_, index) => 2 + 2 * index));
  });

  it("keeps a quote inside a title", async () => {
    const file = await read('Title,Year\nThe 12" Single,2001\n"Crocodile" Dundee,1986\r\nUp,2009');
    expect(file.rows.map(({ line }) => line)).toEqual([2, 3, 4]);
    expect(firstMentions(file).map(({ name }) => name)).toEqual(['The 12" Single', '"Crocodile" Dundee', "Up"]);
  });

  it.each(['Up,2009\n"Heat,1995\nJaws,1975', 'Up,2009\n"Heat,1995\nJaws,1975\n"I, Tonya",2017'])(
    "does not let an open quote swallow the rows of %j",
    async (rows) => {
      expect(await refusal(`Title,Year\n${rows}`)).toMatchObject({ reason: "csv_malformed", params: { line: 3 } });
    },
  );

  it.each([
    ["GB18030", "霸王别姬", "b0d4cdf5b1f0bca7"],
    ["CP932", "アキラ", "8341834c8389"],
    ["Big5", "悲情城市", "b464b1a1abb0a5ab"],
  ])("reads %s, and names it", async (encoding, name, title) => {
    const content = Buffer.concat([Buffer.from("Title,Year\n"), Buffer.from(title, "hex"), Buffer.from(",1993\n")]);
    const file = await read(content);
    expect([firstMentions(file)[0].name, file.layout.encoding]).toEqual([name, encoding]);
  });

  it("reads Windows-1252, and a short file that passes for another encoding once it is told", async () => {
    const longer = await read(windows1252(`${CLEAN}La Cité de la peur,1994,2024-03-05\n`));
    const told = await read(windows1252(CLEAN), { encoding: "windows-1252" });
    expect(withoutLines(told)).toEqual(withoutLines(await read(CLEAN)));
    expect(longer.rows.slice(0, 2)).toEqual(told.rows);
  });

  it("reads any other encoding that it is told, and refuses a name that is none", async () => {
    const content = Buffer.from("Title,Year\n\xc1\xf0\xe0\xf2,1997", "latin1");
    expect(firstMentions(await read(content, { encoding: "Windows-1251" }))[0].name).toBe("Брат");
    expect((await refusal(content, { encoding: "russian" })).reason).toBe("encoding_unknown");
  });

  it("sees an accent that comes late in a long file", async () => {
    const file = await read(
      windows1252(`Title,Year,Notes\n${`Up,2009,${"so good ".repeat(200)}\n`.repeat(200)}Léon,1994,`),
    );
    expect(firstMentions(file).at(-1).name).toBe("Léon");
  });
});
