import { describe, expect, it } from "vitest";
import { firstMentions, scratchFiles, skips } from "./scratch-files.js";

const { read, refusal } = scratchFiles();

const CLEAN = 'Title,Year,Date\nAmélie,2001,2024-04-25\n"Ocean’s Eleven, Again",2001,2024-03-04\n';
const separatedBy = (separator) => CLEAN.replace(/,(?! )/g, separator);
const windows1252 = (text) => Buffer.from(text.replace("’", "\x92"), "latin1");
const withoutLines = ({ rows, ...file }) => ({ ...file, rows: rows.map(({ line: _line, ...row }) => row) });

describe("a file as people save it", () => {
  it.each(
    Object.entries({
      "a byte-order mark": `\ufeff${CLEAN}`,
      "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
      "UTF-16, big-endian and unmarked": Buffer.from(CLEAN, "utf16le").swap16(),
      "Windows-1252": windows1252(CLEAN),
      "UTF-8 and Windows-1252 together": Buffer.concat([Buffer.from(CLEAN.slice(0, 30)), windows1252(CLEAN.slice(30))]),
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
    ["GBK", "b0d4cdf5b1f0bca7"],
    ["Shift JIS", "8341834c8389"],
    ["Windows-1251", "c1f0e0f2"],
  ])("refuses %s, and does not garble it", async (_name, title) => {
    const content = Buffer.concat([Buffer.from("Title,Year\n"), Buffer.from(title, "hex"), Buffer.from(",1993\n")]);
    expect((await refusal(content)).reason).toBe("file_encoding_unknown");
  });
});
