import { phrase } from "../../domain/phrase.js";
import type { Translator } from "../../services/ports/texts.js";
import { html } from "../../services/report/html.js";
import { stylesheet } from "../../services/report/stylesheet.js";
import { VERSION } from "../../services/version.js";
import { DRAW_TOOL, type Page } from "./listing.js";

const cards = html`<style>
body { padding: .25rem; background: none; }
#status { margin-top: .5rem; padding: .6rem 1rem; border-radius: .75rem; background: var(--card); font-size: .875rem; }
#status:empty { margin: 0; padding: 0; }
#page:focus { outline: none; }
.card { gap: .75rem; padding: 1rem 1.1rem; }
.card h2 { margin: 0; font-size: 1.2rem; }
.card h3 { padding: .75rem 0 0; font-size: 1rem; }
.card > p { color: var(--muted); font-size: .875rem; }
.rows li { display: flex; align-items: center; justify-content: space-between; gap: .75rem; padding: .6rem 0; border-top: 1px solid var(--line); }
.rows small { display: block; white-space: normal; }
.rows time { align-self: start; line-height: 1.5rem; color: var(--muted); font-size: .875rem; white-space: nowrap; }
.undone .rows { color: var(--muted); text-decoration: line-through; }
.undone .card > :not(h2, .rows) { display: none; }
.buttons { display: flex; flex-wrap: wrap; gap: .5rem; }
button {
  min-height: 2.75rem; padding: .4rem 1rem; border: 1px solid var(--accent); border-radius: .6rem; background: none;
  color: var(--accent); font: inherit; font-size: .875rem; font-weight: 600; cursor: pointer;
}
.rows button { flex: none; }
button:hover:enabled { background: var(--accent); color: var(--card); }
button:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px; }
button:disabled { border-color: var(--line); color: var(--muted); cursor: default; }
/* A chat's column is about this wide, and the report would otherwise run to several screens. */
@media (min-width: 38rem) and (max-width: 62rem) {
  header { padding-block: 2.75rem; }
  .total b { font-size: 4.5rem; }
  .facts { grid-auto-flow: column; grid-template-columns: none; }
  .months:not(.year) { --gap: 2px; grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr)); gap: .6rem .9rem; }
  .pair { grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); }
  .columns { min-height: 7rem; }
}
</style>`;

// It runs in the host's frame. All markup comes from the server, where the `html` tag has escaped every value.
const behaviour = html`<script>
const [page, status] = ["page", "status"].map((id) => document.getElementById(id));
const waiting = new Map();
const host = {};
const changes = [];
const answerReceipts = [];
let takesContext = false;
let lastId = 0;
let args = {};

const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
const ask = (method, params) =>
  new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    send({ id: lastId, method, params });
  });
const call = (name, given) => ask("tools/call", { name, arguments: given });
const textOf = (result) => result.content.find(({ type }) => type === "text").text;
const wordsOf = ({ error, message }) => [error?.message, message].filter(Boolean).join(" ");
const isDone = ({ success, error }) => success || error?.details.saved;

const follow = (context) => {
  Object.assign(host, context);
  if (host.theme) document.documentElement.dataset.theme = host.theme;
};

const draw = async (result) => {
  const [reply, name] = [textOf(result), document.body.dataset.page];
  try {
    const drawn = await call(document.body.dataset.draw, { page: name, reply, args, locale: host.locale });
    const { language, markup } = JSON.parse(textOf(drawn)).data;
    document.documentElement.lang = language;
    page.innerHTML = markup;
    status.textContent = "";
  } catch {
    status.textContent = wordsOf(JSON.parse(reply)) || status.dataset.failed;
  }
};

const setEnabled = (scope, isEnabled) => {
  for (const button of scope.querySelectorAll("button")) button.disabled = !isEnabled;
};

// Otherwise the model would go on asking a question that has been answered, or speak of a play that is gone.
const tellModel = (tool, reply) => {
  changes.push({ pressed: tool, outcome: wordsOf(reply), receipt: reply.data?.receipt });
  const content = [{ type: "text", text: JSON.stringify(changes) }];
  if (takesContext) ask("ui/update-model-context", { content }).catch(() => {});
};

// An answer to a list's question is a log of its own, but the person sees one receipt with one Undo.
const undoAnswers = async () => {
  while (answerReceipts.length > 0) {
    const reply = JSON.parse(textOf(await call("undo_log", { receipt: answerReceipts.at(-1) })));
    tellModel("undo_log", reply);
    if (!isDone(reply)) throw new Error("Not undone");
    answerReceipts.pop();
  }
};

const markDone = (button) => {
  const { tool, done } = button.dataset;
  button.textContent = done;
  if (tool !== "undo_log") return;
  page.classList.add("undone");
  page.querySelector("h2").textContent = done;
  page.focus();
};

// A button is switched off as it is pressed, and so for a moment are those drawn in its place, to sit out a double click.
const press = async (button) => {
  const { tool, given, done } = button.dataset;
  const group = button.parentElement;
  setEnabled(group, false);
  try {
    if (tool === "undo_log") await undoAnswers();
    const result = await call(tool, JSON.parse(given));
    const reply = JSON.parse(textOf(result));
    tellModel(tool, reply);
    if (done === undefined) {
      args = JSON.parse(given);
      await draw(result);
      setEnabled(page, false);
      setTimeout(() => setEnabled(page, true), 600);
      return page.focus();
    }
    status.textContent = reply.success ? "" : (reply.error ?? reply).message;
    if (tool === "bulk_log" && reply.data?.receipt) answerReceipts.push(reply.data.receipt);
    if (isDone(reply)) markDone(button);
    else setEnabled(group, true);
  } catch {
    status.textContent = status.dataset.failed;
    setEnabled(group, true);
  }
};

page.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button && !button.disabled) press(button);
});

const ready = ask("ui/initialize", {
  protocolVersion: "2026-01-26",
  appInfo: { name: "reeltime", version: document.body.dataset.version },
  appCapabilities: {},
}).then(({ hostContext, hostCapabilities }) => {
  takesContext = hostCapabilities?.updateModelContext !== undefined;
  follow(hostContext);
  send({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => {
    send({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } });
  }).observe(document.body);
});

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params, result, error } = data;
  if (method === undefined) return error ? waiting.get(id)?.reject(error) : waiting.get(id)?.resolve(result);
  if (method === "ui/notifications/tool-input") args = params.arguments ?? {};
  if (method === "ui/notifications/tool-result") ready.then(() => draw(params));
  if (method === "ui/notifications/tool-cancelled") status.textContent = "";
  if (method === "ui/notifications/host-context-changed") follow(params);
  if (id !== undefined) send({ id, result: {} });
});
</script>`;

/** The fixed part of a page. It hands the tool's reply back to the server to be drawn, and works the buttons. */
export const frameOf = (page: Page, texts: Translator): string =>
  html`<!doctype html>
<html lang="${texts.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Reeltime</title>
${stylesheet}${cards}
</head>
<body data-page="${page}" data-draw="${DRAW_TOOL}" data-version="${VERSION}">
<div id="page" tabindex="-1"></div>
<p id="status" role="status" data-failed="${texts.say(phrase("pages.failed"))}">${texts.say(phrase("pages.loading"))}</p>
${behaviour}
</body>
</html>
`.toString();
