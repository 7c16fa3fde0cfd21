import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { isVisible } from "../../src/domain/diary/play.js";
import { readDiary } from "../../src/services/call/call.js";
import { lines } from "./harness.js";

// The model is what the user meant: for each item, the watches in the order that they were made. No fault may change
// what it predicts. It looks into the diary only to find a play's id, and to keep clear of the cases that
// docs/trakt.md lists as impossible to tell apart.

const FOUR_FILMS = ["Alien", "Heat", "Inception", "Interstellar"];
export const SUBJECTS = [
  { args: { type: "movies", movieNames: ["Alien"] }, items: ["Alien"] },
  { args: { type: "movies", movieNames: ["Alien", "Heat"] }, items: ["Alien", "Heat"] },
  { args: { type: "episodes", showName: "Severance", season: 1, episodes: "1" }, items: ["Severance S1E1"] },
  {
    args: { type: "episodes", showName: "Severance", season: 1, episodes: "1-2" },
    items: ["Severance S1E1", "Severance S1E2"],
  },
  // Enough titles for their write to be checked by one read of its day.
  { args: { type: "movies", movieNames: FOUR_FILMS }, items: FOUR_FILMS },
];
const WRITES_OUT = ["in_doubt", "accepted", "given_up"];
const YEARS = { Alien: 1979, Heat: 1995 };

const itemOf = (line) => line.replace(/ \S+$/, "");
const lineOf = ({ item, at }) => `${item} ${at}`;
const chosen = (list, pick) => list[pick % list.length];

export class Model {
  /** `{item, at, receipts}`. One that is `kept` was made before a login. */
  watches = [];
  logs = [];
  imports = [];
  /**
   * With Multiple Plays off, which of an item's watches Trakt ends with depends on what had been sent when a login or
   * an edit on the website came. Such items are held to rules instead of to one result.
   */
  open = new Set();
  isLoggedIn = false;
  days = 0;
  /** The lines that the website has deleted or moved away, which the diary may not know yet. */
  deleted = new Set();
  notes = 0;

  constructor(h) {
    this.h = h;
    this.multiplePlays = h.trakt.switches.multiplePlays;
  }

  // Out of order, so that the newest log is often not the latest watch.
  freshDay() {
    return new Date(Date.UTC(2024, 0, 1 + ((++this.days * 37) % 353))).toISOString().slice(0, 16);
  }

  standing() {
    const isLast = (watch) => this.watches.findLast(({ item }) => item === watch.item) === watch;
    return this.watches.filter((watch) => this.multiplePlays || this.open.has(watch.item) || isLast(watch));
  }

  drop(isGone) {
    this.watches = this.watches.filter((watch) => !isGone(watch));
  }

  /** The diary's rows, each with its line. */
  async rows() {
    const plays = await this.h.run(readDiary((tables) => tables.plays.select({})));
    return plays.map((play) => {
      const [line] = lines([{ ...play, title: play.title.name, watchedAt: new Date(play.watchedAt).toISOString() }]);
      return { ...play, line };
    });
  }

  /** A standing watch and its play, if any fits. */
  async choose(pick, fits = () => true) {
    const rows = (await this.rows()).filter(isVisible);
    const pairs = this.standing().map((watch) => [watch, rows.find(({ line }) => line === lineOf(watch))]);
    return (
      chosen(
        pairs.filter(([watch, play]) => play && !watch.isReplaced && fits(watch, play)),
        pick,
      ) ?? []
    );
  }

  async stored(tool, args) {
    const { body } = await this.h.call(tool, args);
    expect(body.success || body.error?.details.saved, JSON.stringify(body)).toBe(true);
    return body.data;
  }

  /** False where the play of an open item turns out to be overwritten, or to be held to its date. */
  async edited(watch, args) {
    if (!this.open.has(watch.item)) return this.stored("edit_history", args);
    const { body } = await this.h.call("edit_history", args);
    return (body.success || body.error.details.saved) && body.data;
  }

  async edit(watch, args, change) {
    const [before, data] = [JSON.stringify(this.watches), await this.edited(watch, args)];
    if (!data) return;
    change();
    this.lastEdit = { receipt: data.receipt, before, after: JSON.stringify(this.watches) };
  }

  mend() {
    this.h.trakt.clearFaults();
    this.h.trakt.switches.down = false;
    this.h.clock.advance("2 minutes");
  }

  async settle() {
    this.mend();
    return (await this.h.call("sync_diary")).body;
  }

  async log({ subject, twice }) {
    const [{ args, items }, at] = [SUBJECTS[subject], this.freshDay()];
    const { logged, receipt } = await this.stored("bulk_log", { ...args, watchedAt: at.slice(0, 10) });
    expect(lines(logged)).toEqual(items.map((item) => lineOf({ item, at })));
    this.watches.push(...items.map((item) => ({ item, at, receipts: [receipt] })));
    this.logs.push(receipt);
    if (twice) expect((await this.stored("bulk_log", { ...args, watchedAt: at.slice(0, 10) })).logged).toEqual([]);
  }

  /** Imports a file that records a logged viewing too. */
  async secondSource({ pick }) {
    const [watch] = await this.choose(
      pick,
      ({ item, receipts, isImported }) => YEARS[item] && receipts.length > 0 && !isImported && !this.open.has(item),
    );
    if (!watch) return;
    const [path, day] = [join(this.h.home, "diary.csv"), watch.at.slice(0, 10)];
    const header = "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date";
    writeFileSync(path, `${header}\n${day},${watch.item},${YEARS[watch.item]},,,,,${day}\n`);
    const { receipt } = await this.stored("import_history", { path, confirm: true });
    Object.assign(watch, { isImported: true, receipts: [...watch.receipts, receipt] });
    this.imports.push(receipt);
    // With no catalogue to ask, the two are not yet known to be of one film.
    const records = (await this.rows()).filter((play) => isVisible(play) && play.line === lineOf(watch));
    if (records.length > 1) await this.settle();
  }

  async undo({ pick, newest }) {
    const receipt = newest ? this.logs.at(-1) : chosen([...this.logs, ...this.imports], pick);
    if (!receipt) return;
    await this.stored("undo_log", newest ? {} : { receipt });
    this.lastEdit = undefined;
    this.drop(({ receipts }) => receipts.length === 1 && receipts[0] === receipt);
    for (const watch of this.watches) watch.receipts = watch.receipts.filter((other) => other !== receipt);
  }

  async move({ pick }) {
    const [[watch, play], at] = [await this.choose(pick), this.freshDay()];
    if (!watch) return;
    const watchedAt = `${at}Z`;
    await this.edit(watch, { action: "move", playIds: [play.id], watchedAt }, () => Object.assign(watch, { at }));
  }

  async remove({ pick }) {
    const [watch, play] = await this.choose(pick);
    if (watch) await this.edit(watch, { action: "remove", playIds: [play.id] }, () => this.drop((it) => it === watch));
  }

  async correct({ pick }) {
    const other = (item) => (item === "Alien" ? "Heat" : "Alien");
    // A correction joins a watch of the same day, and is refused where it would overwrite one.
    const isTaken = (item, at) =>
      this.open.has(item) ||
      this.deleted.has(lineOf({ item, at })) ||
      this.watches.some(
        (watch) => watch.item === item && (!this.multiplePlays || watch.at.slice(0, 10) === at.slice(0, 10)),
      );
    const fits = ({ item, at }) => YEARS[item] && !this.open.has(item) && !isTaken(other(item), at);
    const [watch, play] = await this.choose(pick, fits);
    if (!watch) return;
    const item = other(watch.item);
    await this.edit(watch, { action: "correct", playIds: [play.id], title: item }, () =>
      Object.assign(watch, { item }),
    );
  }

  async annotate({ pick }) {
    const [[watch, play], note] = [await this.choose(pick), `Note ${++this.notes}`];
    if (!watch) return;
    await this.edit(watch, { action: "annotate", playIds: [play.id], note }, () => Object.assign(watch, { note }));
  }

  /** Undoes the last edit, or the undoing of it, as long as nothing else has changed what is meant. */
  async undoEdit() {
    const { receipt, before, after } = this.lastEdit ?? {};
    if (after !== JSON.stringify(this.watches) || this.open.size > 0) return;
    const { undoReceipt } = await this.stored("undo_log", { receipt });
    this.watches = JSON.parse(before);
    this.lastEdit = { receipt: undoReceipt, before: after, after: before };
  }

  async editOnWebsite({ pick, deletes }) {
    const rowsOf = (watch) => this.h.trakt.plays().filter((row) => lines([row])[0] === lineOf(watch));
    const isSeen = (watch, { historyId }) => rowsOf(watch).some(({ id }) => id === historyId);
    const isLostReply = (watch, { delivery, sends }) => delivery === "in_doubt" && sends === 1 && rowsOf(watch)[0];
    const [watch, play] = await this.choose(pick, (...pair) => isSeen(...pair) || (!deletes && isLostReply(...pair)));
    if (!watch) return;
    const isWatchedFor = ({ line, delivery }) => itemOf(line) === watch.item && WRITES_OUT.includes(delivery);
    if (deletes && !this.h.trakt.switches.reportsMultiplePlays && (await this.rows()).some(isWatchedFor)) return;
    const [id, at] = [play.historyId ?? rowsOf(watch)[0].id, this.freshDay()];
    if (deletes) this.h.trakt.removePlay(id);
    else this.h.trakt.movePlay(id, `${at}Z`);

    this.deleted.add(lineOf(watch));
    if (!this.multiplePlays) {
      this.open.add(watch.item);
      // Trakt's one row may by now stand for a later watch of the diary's, and a new date there is a new watch.
      Object.assign(watch, { kept: false, isReplaced: true });
      if (!deletes) this.watches.push({ item: watch.item, at, receipts: [] });
    } else if (deletes) this.drop((it) => it === watch);
    else watch.at = at;
    if (play.historyId === undefined) await this.settle();
  }

  watchElsewhere() {
    const item = this.multiplePlays ? "Heat" : "Interstellar";
    if (!this.multiplePlays && this.watches.some((watch) => watch.item === item)) return;
    if (!this.multiplePlays) this.open.add(item);
    this.h.clock.advance("2 minutes");
    const { watchedAt } = this.h.trakt.addPlay({ title: item, watchedAt: this.h.clock.now() });
    this.watches.push({ item, at: watchedAt.slice(0, 16), receipts: [] });
  }

  async logInOrOut() {
    this.isLoggedIn = !this.isLoggedIn;
    if (!this.isLoggedIn) return this.stored("authenticate", { action: "logout" });
    const unsent = (await this.rows()).filter(({ delivery, origin }) => delivery === "unsent" && origin !== "edit");
    for (const watch of this.multiplePlays ? [] : this.watches) {
      if (!unsent.some(({ line }) => line === lineOf(watch))) continue;
      watch.kept = true;
      this.open.add(watch.item);
    }
    this.h.trakt.switches.down = false;
    // Trakt may have asked for a pause, which a login keeps to.
    this.h.clock.advance("2 minutes");
    await this.h.login();
  }

  /** Whatever Trakt does, a history that says it is complete is the one that was meant. */
  async read() {
    const { plays, complete } = (await this.h.call("get_history", { limit: 250 })).body.data;
    if (complete && this.multiplePlays && this.isLoggedIn) {
      expect(lines(plays).sort()).toEqual(this.watches.map(lineOf).sort());
    }
  }

  /** With every fault over and every late write landed, one sync must put the diary and Trakt right. */
  async check() {
    this.mend();
    this.h.trakt.landLateWrites();
    if (!this.isLoggedIn) await this.logInOrOut();
    const synced = await this.settle();
    expect(synced).toMatchObject({ success: true, data: { remaining: 0, complete: true } });
    const { plays, complete } = (await this.h.call("get_history", { limit: 250 })).body.data;
    const [inDiary, onTrakt] = [lines(plays).sort(), lines(this.h.trakt.plays()).sort()];
    const meant = this.standing().map(lineOf).sort();
    expect(complete).toBe(true);
    expect(lines(plays.filter(({ status }) => status === "synced")).sort()).toEqual(onTrakt);

    const exact = (list) => list.filter((line) => !this.open.has(itemOf(line)));
    // An account that hides the setting is taken to have it off, which may keep a play from before a login local.
    const mayHold = this.multiplePlays && !this.h.trakt.switches.reportsMultiplePlays;
    const held = mayHold ? lines(plays.filter(({ status }) => status === "local")) : [];
    expect({ inDiary: exact(inDiary), onTrakt: exact([...onTrakt, ...held].sort()) }).toEqual({
      inDiary: exact(meant),
      onTrakt: exact(meant),
    });
    expect(inDiary).toEqual([...new Set(inDiary)]);
    expect(meant).toEqual(expect.arrayContaining(inDiary));
    expect(inDiary).toEqual(expect.arrayContaining(this.watches.filter(({ kept }) => kept).map(lineOf)));
    const noted = (list) => exact(list.map(({ line, note }) => `${line}~${note?.replace(" ", "")}`)).sort();
    expect(noted((await this.rows()).filter(isVisible))).toEqual(
      noted(this.standing().map((watch) => ({ ...watch, line: lineOf(watch) }))),
    );
    const stuck = synced.data.waiting.filter(({ reason }) => reason !== "date_would_overwrite" || this.open.size === 0);
    expect(stuck).toEqual([]);
  }
}
