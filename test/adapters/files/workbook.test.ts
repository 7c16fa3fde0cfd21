import { describe, expect, it } from "vitest";
import { day, firstMentions, instant, scratchFiles, skips, zipOf } from "./scratch-files.js";
import { workbookOf } from "./workbook-of.js";

const { read, refusal } = scratchFiles();

const films = (...titles) => [["Title", "Year"], ...titles.map((title) => [title, 2001])];
const names = (file) => firstMentions(file).map(({ name }) => name);

describe("a workbook", () => {
  it("is read as its table is, with its dates and times as the cells show them", async () => {
    const file = await read(
      workbookOf({
        Budget: [
          ["Rent", 900],
          ["Food", 300],
        ],
        Films: [
          ["My films"],
          [],
          ["Title", "Date", "Time", "Stars"],
          [1917, new Date("2024-04-25"), "", 4],
          ["Heat", new Date("2024-04-26T21:30Z")],
          ["Up", new Date("2024-04-27"), new Date("1899-12-30T20:15Z")],
        ],
      }),
    );
    expect(file.rows).toMatchObject([
      { line: 4, mentions: [{ name: "1917" }], watched: day("2024-04-25"), rating: 8 },
      { line: 5, watched: instant("2024-04-26T19:30:00Z") },
      { line: 6, watched: instant("2024-04-27T18:15:00Z") },
    ]);
    expect(file.layout).toMatchObject({ read: ["Films"], unread: ["Budget"] });
  });

  it.each([
    ["1", "2024-04-26"],
    ["true", "2024-04-26"],
    ["false", "2020-04-25"],
  ])("counts serial days, styled as dates or not, from its own epoch (date1904=%s)", async (flag, date) => {
    const rows = [
      ["Title", "Date"],
      ["Heat", 43946],
      ["Up", new Date("2020-04-25")],
    ];
    const file = await read(workbookOf({ Films: rows }, `<workbookPr date1904="${flag}"/>`));
    expect(file.rows).toMatchObject([{ watched: day(date) }, { watched: day(date) }]);
  });

  it("asks which of several histories, and takes a sheet's name or number", async () => {
    const book = workbookOf({ Mine: films("Up"), 2023: films("Heat"), Watchlist: films("Jaws") });
    expect(await refusal(book)).toMatchObject({ reason: "sheet_needed", offers: ["2023", "Mine"] });
    for (const [sheet, title] of [
      ["mine", "Up"],
      ["2023", "Heat"],
      ["2", "Up"],
    ]) {
      expect(names(await read(book, { sheet }))).toEqual([title]);
    }
    expect(skips(await read(book, { sheet: "Watchlist" }))).toEqual([[2, "watchlist"]]);
    expect((await refusal(book, { sheet: "Yours" })).reason).toBe("sheet_unknown");
  });

  it("from Douban gives the watched shelf, and the wished one when asked", async () => {
    const shelf = (title, site) => [
      ["标题", "简介", "豆瓣评分", "链接", "创建时间", "我的评分"],
      [title, "2002 / 中国", 9, `https://${site}.douban.com/subject/1/`, "2024-03-01 20:00:00", 3],
    ];
    const book = workbookOf({
      看过: shelf("英雄", "movie"),
      在看: shelf("功夫", "movie"),
      想看: shelf("一一", "movie"),
      读过: shelf("围城", "book"),
    });
    expect(await read(book)).toMatchObject({
      format: "douban-tofu",
      rows: [{ mentions: [{ name: "英雄" }], rating: 6 }],
      listed: [],
    });
    expect((await read(book, { watchlist: true })).listed).toMatchObject([{ mentions: [{ name: "一一" }] }]);
    expect((await read(book, { sheet: "在看" })).rows).toEqual([]);
    expect(skips(await read(book, { sheet: "读过" }))).toEqual([[2, "not_a_title"]]);
  });
});

describe("what cannot be opened", () => {
  const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
  const patched = (zip, patch) => {
    const bytes = Buffer.from(zip);
    patch(bytes, bytes.indexOf("PK\x01\x02"));
    return bytes;
  };
  const cellAt = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;

  it.each([
    ["a workbook with a password", "file_has_password", compound("EncryptedPackage")],
    [
      "a ZIP with one",
      "file_has_password",
      patched(zipOf({ "diary.csv": "a" }), (bytes, at) => bytes.writeUInt8(1, at + 8)),
    ],
    ["an .xls", "file_is_workbook", compound("Workbook")],
    ["an .ods", "file_is_workbook", zipOf({ "content.xml": "<a/>" })],
    ["a cell in the far corner", "file_too_large", workbookOf({ A: cellAt("XFD", 1_000_000) })],
    ["a row past Excel's last", "file_too_large", workbookOf({ A: '<row r="9000000000"/>' })],
    ["a workbook with no history", "not_a_history", workbookOf({ A: [["Rent", 900]] })],
  ])("%s", async (_name, reason, content) => {
    expect((await refusal(content)).reason).toBe(reason);
  });
});
