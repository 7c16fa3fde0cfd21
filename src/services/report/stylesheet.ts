import { html, type Markup } from "./html.js";

const dark = html`
  --paper: #110c12; --card: #1c151e; --ink: #f5ece2; --muted: #ab9da6; --line: #322735; --accent: #ffc670;
  --bar: #b9573a; --heat0: #2d2430; --heat1: #70303b; --heat2: #a8442f; --heat3: #ec8a3c; --heat4: #ffd488;
  --on-cool: #fff6ec; --on-hot: #22121f; --reel: #2b1628;
`;

export const stylesheet: Markup = html`<style>
:root {
  --paper: #f6f0e6; --card: #fffcf7; --ink: #261a22; --muted: #6c5f65; --line: #e7ddcf; --accent: #b5341f;
  --bar: #f0a35e; --heat0: #efe7da; --heat1: #f9cf8e; --heat2: #f29c4e; --heat3: #c9421f; --heat4: #7d1d2c;
  --on-cool: #261a22; --on-hot: #fff; --reel: #22121f;
  --display: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif;
  --pad: clamp(1rem, 3.6vw, 2rem);
}
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme]) { ${dark} } }
/* In a chat, the host's theme counts and not the system's. */
:root[data-theme="dark"] { color-scheme: dark; ${dark} }
:root[data-theme="light"] { color-scheme: light; }
:lang(ja) { --display: "Hiragino Mincho ProN", "Yu Mincho", "Noto Serif CJK JP", serif; }
:lang(zh) { --display: "Songti SC", "Noto Serif CJK SC", serif; }
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  max-width: 66rem; margin: auto; padding: clamp(.75rem, 3vw, 2.5rem); background: var(--paper); color: var(--ink);
  font: 1rem/1.45 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  font-variant-numeric: lining-nums; overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
ol { list-style: none; }
small { color: var(--muted); font-size: .8125rem; font-weight: 400; white-space: nowrap; }
h2 { font: 700 1.4rem/1.2 var(--display); margin-bottom: 1.25rem; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

/* The header is a frame of film, dark in both schemes, with sprocket holes along its edges. */
header {
  --muted: #d3bfc6; --line: #ffffff2b; --accent: #ffc670;
  position: relative; padding: clamp(3.25rem, 8vw, 4.75rem) clamp(1.25rem, 5vw, 3.5rem); border-radius: 1rem; color: #fff6ec;
  background: radial-gradient(70% 110% at 100% 10%, #d9502a8c, #8c224440 55%, transparent), var(--reel);
}
header::before, header::after {
  content: ""; position: absolute; inset: .9rem .9rem auto; height: .7rem; opacity: .9;
  background: linear-gradient(90deg, transparent 24%, var(--paper) 24% 76%, transparent 76%) 0 0 / 1.9rem 100% round;
}
header::after { inset: auto .9rem .9rem; }
h1 { font: 700 clamp(1.75rem, 5.5vw, 3rem)/1.15 var(--display); }
h1 span {
  display: block; margin-bottom: .5rem; color: var(--muted); letter-spacing: .12em; text-transform: uppercase;
  font: 600 .8125rem/1.4 system-ui, "Liberation Sans", sans-serif;
}
.total { margin: clamp(1rem, 3vw, 1.5rem) 0 clamp(1.5rem, 4vw, 2.25rem); color: var(--muted); font-size: 1.0625rem; }
.total span { display: block; margin-bottom: .5rem; color: var(--accent); font: clamp(1.5rem, 5vw, 2.75rem)/1.1 var(--display); }
.total b { font-size: clamp(3.5rem, 16vw, 8rem); letter-spacing: -.01em; line-height: 1; }
.facts { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 1.25rem; }
.facts dt, .facts dd { color: var(--muted); font-size: .875rem; }
.facts .amount { color: inherit; font: 1.125rem/1.25 var(--display); }
.amount b { font-size: clamp(1.875rem, 4.5vw, 2.5rem); }
header .facts { padding-top: 1.5rem; border-top: 1px solid var(--line); }
.empty { margin: 2.5rem 0 .5rem; }
.empty h2 { margin-bottom: .75rem; color: var(--accent); font-size: clamp(2rem, 7vw, 4rem); }
.empty p { max-width: 34rem; color: var(--muted); }
code { display: inline-block; margin-top: 1.5rem; padding: .7rem 1rem; border-radius: .5rem; background: #0006; font: .875rem/1.4 ui-monospace, Menlo, Consolas, monospace; }

main, .pair { display: grid; gap: clamp(.75rem, 2vw, 1.25rem); grid-template-columns: minmax(0, 1fr); }
main { margin-top: clamp(.75rem, 2vw, 1.25rem); }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); }
.pair:empty { display: none; }
section, .notice { padding: var(--pad); border: 1px solid var(--line); border-radius: 1rem; background: var(--card); }
section { position: relative; display: flex; flex-direction: column; break-inside: avoid; }
.notice { padding-block: 1rem; border-color: var(--accent); }
.notice b, .records .amount { color: var(--accent); }
footer a { color: inherit; }
footer { padding: 1.5rem var(--pad) .5rem; color: var(--muted); font-size: .8125rem; line-height: 1.7; text-align: center; }

.heading { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 1rem; }
.legend { display: flex; align-items: center; gap: 3px; margin-bottom: .75rem; color: var(--muted); font-size: .75rem; }
.legend i { width: .75rem; height: .75rem; border-radius: 22%; }
.legend i:first-child { margin-left: .25rem; }
.legend i:last-child { margin-right: .25rem; }
.heat0 { background: var(--heat0); color: var(--muted); }
.heat1 { background: var(--heat1); color: var(--on-cool); }
.heat2 { background: var(--heat2); color: var(--on-cool); }
.heat3 { background: var(--heat3); color: var(--on-hot); }
.heat4 { background: var(--heat4); color: var(--on-hot); }
.outside { box-shadow: inset 0 0 0 1px var(--heat0); color: var(--muted); }
.days, .heads { display: grid; grid-template-columns: repeat(7, minmax(0, 1fr)); gap: var(--gap); }
.days > :first-child { grid-column-start: var(--first); }
.days i { aspect-ratio: 1; border-radius: 22%; }
.heads { margin-bottom: .25rem; color: var(--muted); font-size: .625rem; text-align: center; }
.months { --gap: 3px; display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: 1rem 1.4rem; }
.months > div { max-width: 17rem; }
.months p { margin-bottom: .2rem; font-size: .875rem; font-weight: 600; }
.year { --gap: 1.5px; grid-template-columns: repeat(12, minmax(0, 1fr)); gap: .3rem .55rem; }
.year p { color: var(--muted); font-size: .6875rem; font-weight: 400; }
h3 { display: flex; align-items: baseline; justify-content: space-between; padding: .7rem 0 .3rem; border-top: 1px solid var(--line); font-size: 1.0625rem; }
.year + h3 { margin-top: .9rem; }
.wall { --gap: clamp(3px, .8vw, 8px); }
.wall .heads { margin-bottom: .4rem; font-size: .75rem; }
.wall li {
  display: flex; flex-direction: column; justify-content: space-between; min-height: clamp(3.4rem, 8vw, 5rem);
  padding: clamp(.2rem, 1vw, .65rem); border-radius: .5rem; font-size: clamp(.625rem, 1.7vw, .8125rem); line-height: 1.2;
}
.wall time { white-space: nowrap; }
.wall b { font-size: clamp(.8125rem, 2.2vw, 1.25rem); }

.columns { display: flex; flex: 1; gap: clamp(3px, 1.2vw, 12px); min-height: 11rem; margin: 1.25rem 0 1.5rem; border-bottom: 1px solid var(--line); }
.columns li { position: relative; flex: 1; }
.bar { position: absolute; inset: auto 0 0; max-width: 4.5rem; margin: auto; border-radius: .3rem .3rem 0 0; background: var(--bar); }
.bar.peak { background: var(--accent); }
.bar b, .tick { position: absolute; left: 50%; translate: -50%; color: var(--muted); font-size: clamp(.625rem, 1.8vw, .8125rem); white-space: nowrap; }
.bar b { bottom: calc(100% + .2rem); font-weight: 400; }
.peak b { color: var(--accent); font-weight: 700; }
.tick { top: calc(100% + .4rem); }
.crowded { gap: clamp(1px, .3vw, 3px); }
.crowded .bar { border-radius: 2px 2px 0 0; }

.notes { display: grid; gap: .85rem; }
.notes p { margin: .2rem 0 0; overflow-wrap: anywhere; }
.ranking { display: grid; gap: .85rem; counter-reset: rank; }
.ranking li { display: grid; grid-template-columns: 1.4rem minmax(0, 1fr) auto; align-items: baseline; gap: .3rem .6rem; }
.ranking li::before { counter-increment: rank; content: counter(rank); color: var(--muted); font: 700 1rem var(--display); white-space: nowrap; }
.name { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; line-height: 1.3; }
.figure { font-size: .875rem; white-space: nowrap; }
.figure small { display: inline-block; min-width: 3.3em; margin-left: .2rem; text-align: right; }
.track { grid-column: 2 / -1; height: 4px; border-radius: 2px; background: linear-gradient(90deg, var(--bar) var(--share), var(--heat0) 0); }
.ranking li:first-child { --bar: var(--accent); font-weight: 700; }
.ranking li:first-child::before { color: var(--accent); }

@media (min-width: 62rem) {
  header:has(.facts) { display: grid; grid-template-columns: minmax(0, 1fr) 20rem; column-gap: 2rem; }
  header .facts { grid-area: 1 / 2 / 3; grid-template: auto auto / 1fr 1fr; grid-auto-flow: row; align-content: center; gap: 2.25rem 1rem; padding: 0 0 0 2.5rem; border-top: 0; border-left: 1px solid var(--line); }
  .total { margin-bottom: 0; }
}
@media (max-width: 44rem) {
  .facts { grid-auto-flow: row; grid-template-columns: 1fr 1fr; gap: 1rem; }
  .months { --gap: 2px; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: .6rem .9rem; }
  .wall b { display: block; }
  .year { --gap: 1px; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: .2rem .35rem; }
}
@media (forced-colors: active) { .days > *, .legend i, .bar, .track { forced-color-adjust: none; } }
</style>`;
