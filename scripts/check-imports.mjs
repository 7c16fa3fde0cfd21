// Holds the source to .dependency-cruiser.cjs. Without a TypeScript that it supports, dependency-cruiser reads no
// file and still passes, so this also checks that it saw every one.
import { readdirSync } from "node:fs";
import { cruise, format } from "dependency-cruiser";
import extractOptions from "dependency-cruiser/config-utl/extract-depcruise-options";

const { output: result } = await cruise(["src"], await extractOptions("./.dependency-cruiser.cjs"));
const { output: report, exitCode } = await format(result, { outputType: "err-long" });
console.log(report.trim());

const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts")).length;
const seen = result.modules.filter(({ source }) => /^src\/.*\.ts$/.test(source)).length;
const sawAll = seen > 0 && seen === sources;
if (!sawAll) console.error(`dependency-cruiser read ${seen} of the ${sources} source files.`);
process.exitCode = exitCode === 0 && sawAll ? 0 : 1;
