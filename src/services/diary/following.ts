import { DELIVERIES, HIDDEN_DELIVERIES } from "../../domain/diary/play.js";
import { titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import type { Title } from "../../domain/titles/title.js";
import { type Following, followingOf, type ShowRecord, STATUS_LISTS } from "../../domain/watch-next/status.js";
import type { Tables } from "../ports/diary-store.js";

// Where Trakt keeps one play an item, only the overwritten one shows that the other is a repeat.
const COUNTED = DELIVERIES.filter((each) => each === "overwritten" || !HIDDEN_DELIVERIES.includes(each));

/** Reads the statuses once, and gives the way to gather what the diary knows of any show. */
export const showRecords = ({ account, plays, marks }: Tables): ((show: Title) => ShowRecord) => {
  const byShow = groupBy(
    STATUS_LISTS.flatMap((list) => marks.select({ list })),
    ({ title }) => titleKey(title),
  );
  const resets = new Map(account?.copy.resets?.map(({ show, at }) => [show, at]));
  const hidden = new Set(account?.copy.hiddenShows);
  return (show) => {
    const [own, id] = [byShow.get(titleKey(show)) ?? [], show.ids.trakt ?? 0];
    const filter = { titles: [show], withdrawn: false, deliveries: COUNTED };
    // Whole plays are slower to read, and only a mark needs them.
    const watches = own.length > 0 ? plays.select(filter) : [...plays.watches(filter)];
    return { watches, marks: own, resetAt: resets.get(id), isHidden: hidden.has(id) };
  };
};

/** The show's status and progress. A title from a catalogue is first matched to the diary's. */
export const followingIn = (tables: Tables, show: Title): Following => {
  const [kept = show] = tables.plays.mostWatched({ titles: [show] }, 1);
  return followingOf(showRecords(tables)(kept));
};
