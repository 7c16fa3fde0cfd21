import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** A small `.xlsx` writer. Each sheet is a list of rows, or the XML of its rows. A `Date` gets a date's style. */
export const workbookOf = (sheets, settings = "") => {
  const strings = new Map();
  const cellOf = (value, address) => {
    if (value instanceof Date)
      return `<c r="${address}" s="1"><v>${(value.getTime() - SERIAL_EPOCH) / 86_400_000}</v></c>`;
    if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
    if (!strings.has(value)) strings.set(value, strings.size);
    return `<c r="${address}" t="s"><v>${strings.get(value)}</v></c>`;
  };
  const rowOf = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cellOf(value, String.fromCharCode(65 + column) + (at + 1))).join("")}</row>`;
  const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${typeof rows === "string" ? rows : rows.map(rowOf).join("")}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}">${settings}<sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => relation(`s${at}`, "worksheet", `worksheets/sheet${at}.xml`)).join("")}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    "xl/sharedStrings.xml": `<sst>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
};
